import java.util.HashMap;
import java.util.Map;

class DigitTally {
    static Map<Integer, Integer> tally(int[][] grid) {
        Map<Integer, Integer> counts = new HashMap<>();
        for (int[] row : grid) {
            for (int digit : row) {
                if (digit != 0) counts.merge(digit, 1, (old, one) -> old + one);
            }
        }
        return counts;
    }
}
