// List the words that some keys of a phone could spell.
//
// Each key of a phone has a few letters on it. `words(keys)` should list every
// word that takes one letter from each key in turn. For the keys "ab" and "xy",
// those are ax, ay, bx and by. Any order will do.
//
// Finish `spell`. `word` has a letter from each of the keys so far.

import java.util.ArrayList;
import java.util.List;

class PhoneWords {
    static List<String> words(List<String> keys) {
        List<String> found = new ArrayList<>();
        spell(keys, "", found);
        return found;
    }

    static void spell(List<String> keys, String word, List<String> found) {
        if (word.length() == keys.size()) {
            found.add(word);
            return;
        }
        // TODO: explore with each letter of the next key.
    }
}
