import org.junit.jupiter.api.Test;

import support.Example;
import support.Grids;

import java.util.ArrayList;
import java.util.List;

class TakeBackTest {
    private TakeBack search;
    private int[][] start;
    private int[][] solution;
    private final List<int[][]> history = new ArrayList<>();
    private final List<String> story = new ArrayList<>();

    @Test
    void takingBackEverythingLeavesTheGivens() {
        open(4);
        write(2, 3);
        write(1, 0);
        takeBack(2);
    }

    @Test
    void theNewestDigitGoesFirst() {
        open(4);
        write(2, 3);
        write(1, 0);
        takeBack(1);
    }

    @Test
    void followsASearchThatGoesForwardsAndBack() {
        open(9);
        for (int turn = 0; turn < 3; turn++) {
            write(4 + turn, 7 - turn);
            write(8, turn);
            write(1 + turn, 3);
            takeBack(turn % 2 + 1);
        }
        takeBack(4);
    }

    /** Only row 0 is given. */
    private void open(int size) {
        solution = Grids.solvable(size, 0, 1);
        start = new int[size][size];
        start[0] = solution[0].clone();
        history.add(start);
        search = new TakeBack(Grids.copy(start));
    }

    private void write(int row, int col) {
        int digit = solution[row][col];
        history.add(Grids.copy(history.getLast()));
        history.getLast()[row][col] = digit;
        call("write(%d, %d, %d)".formatted(row, col, digit), () -> search.write(row, col, digit));
    }

    private void takeBack(int count) {
        history.subList(history.size() - count, history.size()).clear();
        call("takeBack(" + count + ")", () -> search.takeBack(count));
    }

    private void call(String words, Runnable action) {
        story.add(words);
        Example example = Example.of(String.join("; ", story)).on(start);
        example.perform(action);
        example.expect("the grid is", history.getLast(), search.grid);
    }
}
