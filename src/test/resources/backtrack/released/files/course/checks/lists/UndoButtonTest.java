import org.junit.jupiter.api.Test;

import support.Example;
import support.Grids;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;

class UndoButtonTest {
    private final Deque<Integer> history = new ArrayDeque<>();
    private final Deque<int[][]> earlier = new ArrayDeque<>();
    private final List<String> done = new ArrayList<>();
    private int[][] grid = Grids.of("1... ..2. .3.. ...4");

    @Test
    void undoRubsOutTheDigit() {
        write(1, 2);
        undo();
    }

    @Test
    void theLatestWriteGoesFirst() {
        write(1, 2);
        write(7, 3);
        undo();
        undo();
    }

    @Test
    void undoBringsBackADigitThatWasWrittenOver() {
        write(1, 2);
        write(1, 4);
        undo();
        undo();
    }

    @Test
    void withNothingToTakeBackUndoDoesNothing() {
        undo();
        write(2, 3);
        undo();
        undo();
    }

    @Test
    void followsALongGameOnALargeGrid() {
        grid = Grids.solvable(9, 50, 1);
        Random random = new Random(1);
        for (int turn = 0; turn < 100; turn++) {
            if (random.nextInt(100) < turn) {
                undo();
            } else {
                write(random.nextInt(81), 1 + random.nextInt(9));
            }
        }
    }

    private void write(int cell, int digit) {
        earlier.push(Grids.copy(grid));
        int[][] expected = Grids.copy(grid);
        expected[cell / grid.length][cell % grid.length] = digit;
        expect(
                expected,
                "write(grid, history, %s, %s)".formatted(cell, digit),
                () -> UndoButton.write(grid, history, cell, digit));
    }

    private void undo() {
        int[][] expected = earlier.isEmpty() ? Grids.copy(grid) : earlier.pop();
        expect(expected, "undo(grid, history)", () -> UndoButton.undo(grid, history));
    }

    private void expect(int[][] expected, String call, Runnable action) {
        String lately =
                String.join(" and ", done.subList(Math.max(0, done.size() - 2), done.size()));
        Example example = Example.of(done.isEmpty() ? call : call + ", after " + lately).on(grid);
        example.perform(action);
        example.expect("afterwards, the grid is", expected, grid);
        done.add(call);
    }
}
