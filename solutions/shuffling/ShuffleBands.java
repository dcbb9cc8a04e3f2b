import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

class ShuffleBands {
    static int[][] shuffleRows(int[][] grid, Random random) {
        int box = grid.length == 9 ? 3 : 2;
        int[][] mixed = new int[grid.length][grid.length];
        int next = 0;
        for (int band : shuffled(box, random)) {
            for (int row : shuffled(box, random)) {
                mixed[next] = grid[band * box + row].clone();
                next++;
            }
        }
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
