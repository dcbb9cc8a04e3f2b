// Choose the inputs that catch four broken methods.
//
// A palindrome reads the same in both directions, like "level". Four people have
// written a method that says whether a word is one, and each has a bug. The names
// of the tests say what the bugs are.
//
// `cases` holds the inputs for a test, each with the answer that a right method
// gives. Add cases until every broken method gets at least one wrong.

import java.util.HashMap;
import java.util.Map;

class PalindromeCases {
    static Map<String, Boolean> cases() {
        Map<String, Boolean> cases = new HashMap<>();
        cases.put("level", true);
        // TODO: add more words.
        return cases;
    }
}
