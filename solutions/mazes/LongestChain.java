import java.util.HashSet;
import java.util.List;
import java.util.Set;

class LongestChain {
    static int longest(List<String> words) {
        int best = 0;
        for (String first : words) {
            best = Math.max(best, from(first, words, new HashSet<>()));
        }
        return best;
    }

    static int from(String word, List<String> words, Set<String> used) {
        if (!used.add(word)) return 0;
        int rest = 0;
        for (String next : words) {
            if (next.charAt(0) == word.charAt(word.length() - 1)) {
                rest = Math.max(rest, from(next, words, used));
            }
        }
        used.remove(word);
        return 1 + rest;
    }
}
