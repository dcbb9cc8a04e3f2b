// Shuffle a Sudoku's rows in every way that keeps it solved.
//
// A band is the rows that run through the same boxes: rows 0 to 2 of a 9x9 grid
// are one. The rows of a band may change places, and so may whole bands.
//
// `shuffleRows` should return a new grid with both kinds of change, chosen with
// `random`. Every such order must have its chance. The new grid will have holes dug
// in it later, and that must not harm the old one.

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

class ShuffleBands {
    static int[][] shuffleRows(int[][] grid, Random random) {
        int box = grid.length == 9 ? 3 : 2;
        int[][] mixed = new int[grid.length][grid.length];
        // TODO: fill in its rows.
        return mixed;
    }

    /** Provided: the numbers from 0 to `count - 1`, in a random order. */
    static List<Integer> shuffled(int count, Random random) {
        List<Integer> numbers = new ArrayList<>();
        for (int i = 0; i < count; i++) numbers.add(i);
        Collections.shuffle(numbers, random);
        return numbers;
    }
}
