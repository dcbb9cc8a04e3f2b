// Count the ways to read a text that has lost its spaces.
//
// `splits(text, words)` should count the ways to cut all of the text into words
// from the list. A word may be used any number of times. With the words no, now,
// here, where and nowhere, the text "nowhere" has three.
//
// `text.startsWith(word, at)` says whether the word is in the text at index `at`.
// One test has a long text with billions of ways, so you will need a memo.

import java.util.HashMap;
import java.util.List;
import java.util.Map;

class SplitWords {
    static long splits(String text, List<String> words) {
        // TODO
        return 0;
    }
}
