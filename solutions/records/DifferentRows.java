import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

class DifferentRows {
    record Row(List<Integer> digits) {}

    static int count(int[][] grid) {
        Set<Row> rows = new HashSet<>();
        for (int[] line : grid) {
            List<Integer> digits = new ArrayList<>();
            for (int digit : line) digits.add(digit);
            rows.add(new Row(digits));
        }
        return rows.size();
    }
}
