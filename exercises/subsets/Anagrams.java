// List the anagrams of a word, even if it has a letter twice.
//
// `of(word)` should return a Set of every order of the word's letters. For "top"
// there are six. For "see" there are three: ees, ese and see.
//
// You will need a second method, whose parameters hold the state. If you want to
// cut a String, `text.substring(0, i)` is all that comes before index `i`, and
// `text.substring(i + 1)` is all that comes after it.

import java.util.HashSet;
import java.util.Set;

class Anagrams {
    static Set<String> of(String word) {
        Set<String> found = new HashSet<>();
        // TODO: start a search that fills `found`.
        return found;
    }
}
