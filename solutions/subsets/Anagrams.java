import java.util.HashSet;
import java.util.Set;

class Anagrams {
    static Set<String> of(String word) {
        Set<String> found = new HashSet<>();
        arrange("", word, found);
        return found;
    }

    static void arrange(String done, String left, Set<String> found) {
        if (left.isEmpty()) found.add(done);
        for (int i = 0; i < left.length(); i++) {
            String others = left.substring(0, i) + left.substring(i + 1);
            arrange(done + left.charAt(i), others, found);
        }
    }
}
