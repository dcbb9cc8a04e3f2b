// Find the longest chain of words, each starting as the one before it ends.
//
// In the chain cat, toad, dog, each word starts with the last letter of the word
// before. `longest(words)` should return how many words are in the longest chain.
// A chain may start with any word, and may use each word once. The words are all
// different, and none is empty.
//
// You will need a second method. Decide first whether its marks may stay.

import java.util.HashSet;
import java.util.List;
import java.util.Set;

class LongestChain {
    static int longest(List<String> words) {
        // TODO
        return 0;
    }
}
