import java.util.HashMap;
import java.util.Map;
import java.util.Random;

/** Counts random words. Arguments: how many words, and how many different ones. */
public class WordCount {
    public static void main(String[] args) {
        int words = Integer.parseInt(args[0]);
        int different = Integer.parseInt(args[1]);
        Random random = new Random(7);
        Map<String, Integer> counts = new HashMap<>();
        for (int read = 0; read < words; read++) {
            String word = "word" + random.nextInt(different);
            counts.merge(word, 1, Integer::sum);
        }
        System.out.println(counts.size() + " " + counts.get("word0"));
    }
}
