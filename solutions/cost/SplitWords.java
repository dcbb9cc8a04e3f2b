import java.util.HashMap;
import java.util.List;
import java.util.Map;

class SplitWords {
    static long splits(String text, List<String> words) {
        return from(0, text, words, new HashMap<>());
    }

    static long from(int at, String text, List<String> words, Map<Integer, Long> memo) {
        if (at == text.length()) return 1;
        if (memo.containsKey(at)) return memo.get(at);
        long total = 0;
        for (String word : words) {
            if (text.startsWith(word, at)) total += from(at + word.length(), text, words, memo);
        }
        memo.put(at, total);
        return total;
    }
}
