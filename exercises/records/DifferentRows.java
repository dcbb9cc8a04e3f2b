// Count the different rows of a grid.
//
// Someone fills a Sudoku in a hurry, by copying rows. To catch them, `count` should
// say how many different rows the grid has. Two rows are alike if they have the
// same digits in the same order.
//
// It puts the rows in a Set, which should keep one of each, yet the Set keeps them
// all. Fix it. You may change the record `Row` as you like.

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

class DifferentRows {
    record Row(int[] digits) {}

    static int count(int[][] grid) {
        Set<Row> rows = new HashSet<>();
        for (int[] line : grid) {
            rows.add(new Row(line));
        }
        return rows.size();
    }
}
