// puzzle: queens
// variable: chosen
// solutions: 1
// placements: 11
// solution: 3,0,4,1,5,2
// fault: remove-by-index | chosen.remove((Integer) file); | chosen.remove(file);
// fault: ignored-result | if (build(chosen, rng)) return true; | build(chosen, rng);
// fault: illegal-placement/diagonal | Math.abs(chosen.get(i) - file) == chosen.size() - i | Math.abs(chosen.get(i) - file) == i - chosen.size() | chosen.add(file);
import java.util.*;

public class QueensShuffled {
    static final int N = 6;

    static boolean build(LinkedList<Integer> chosen, Random rng) {
        if (chosen.size() == N) {
            return true;
        }
        List<Integer> order = new ArrayList<>();
        for (int i = 0; i < N; i++) order.add(i);
        Collections.shuffle(order, rng);
        for (int file : order) {
            boolean bad = chosen.contains(file);
            for (int i = 0; i < chosen.size() && !bad; i++) {
                bad = Math.abs(chosen.get(i) - file) == chosen.size() - i;
            }
            if (bad) continue;
            chosen.add(file);
            if (build(chosen, rng)) return true;
            chosen.remove((Integer) file);
        }
        return false;
    }

    public static void main(String[] args) {
        LinkedList<Integer> chosen = new LinkedList<>();
        System.out.println(build(chosen, new Random(2024)) + " " + chosen);
    }
}
