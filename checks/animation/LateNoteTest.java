import org.junit.jupiter.api.Test;

import support.Example;
import support.Grids;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

class LateNoteTest {
    private final List<LateNote.Move> moves = new ArrayList<>();

    @Test
    void aMoveKnowsWhatWasThereBefore() {
        write(Grids.of("..3. 3... ...1 .1.."), 0, 1, 2);
    }

    @Test
    void rubbingOutIsAMoveToo() {
        write(Grids.of(".23. 3... ...1 .1.."), 0, 1, 0);
    }

    @Test
    void rewindingRestoresTheStart() {
        Random random = new Random(1);
        for (int size : List.of(4, 9)) {
            int[][] start = Grids.solvable(size, size * size / 2, 1);
            int[][] grid = Grids.copy(start);
            moves.clear();
            for (int turn = 0; turn < 30; turn++) {
                write(grid, random.nextInt(size), random.nextInt(size), random.nextInt(size + 1));
            }
            Example example =
                    Example.of("30 calls of write, and then rewind(grid, moves)").on(start);
            example.perform(() -> LateNote.rewind(grid, moves));
            example.expect("the grid is", start, grid);
        }
    }

    private void write(int[][] grid, int row, int col, int digit) {
        List<LateNote.Move> expected = new ArrayList<>(moves);
        expected.add(new LateNote.Move(row, col, grid[row][col], digit));
        Example example =
                Example.of("write(grid, moves, %s, %s, %s)", row, col, digit).on(grid).at(row, col);
        example.perform(() -> LateNote.write(grid, moves, row, col, digit));
        example.expect("the cell holds", digit, grid[row][col]);
        example.expect("the moves", expected, moves);
    }
}
