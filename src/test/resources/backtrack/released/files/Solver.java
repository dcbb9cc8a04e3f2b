import java.util.ArrayList;
import java.util.List;

public class Solver {
    static void search(int n, List<Integer> placed, List<List<Integer>> answers) {
        if (placed.size() == n) {
            answers.add(new ArrayList<>(placed));
            return;
        }
        for (int col = 0; col < n; col++) {
            if (attacked(placed, col)) {
                continue;
            }
            placed.add(col);
            search(n, placed, answers);
            placed.remove(Integer.valueOf(col));
        }
    }

    static boolean attacked(List<Integer> placed, int col) {
        int distance = placed.size();
        for (int other : placed) {
            if (other == col || Math.abs(other - col) == distance) {
                return true;
            }
            distance--;
        }
        return false;
    }

    public static void main(String[] args) {
        List<List<Integer>> answers = new ArrayList<>();
        search(Integer.parseInt(args[0]), new ArrayList<>(), answers);
        answers.forEach(System.out::println);
    }
}
