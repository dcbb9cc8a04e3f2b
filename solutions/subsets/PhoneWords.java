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
        String letters = keys.get(word.length());
        for (int i = 0; i < letters.length(); i++) {
            spell(keys, word + letters.charAt(i), found);
        }
    }
}
