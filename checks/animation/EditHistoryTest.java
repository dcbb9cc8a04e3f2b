import org.junit.jupiter.api.Test;

import support.Example;
import support.Grids;

import java.util.ArrayList;
import java.util.List;

class EditHistoryTest {
    private EditHistory history;
    private final List<String> story = new ArrayList<>();

    @Test
    void undoTakesBackOneWriteAtATime() {
        open();
        write(1, 2, ".2..");
        write(1, 3, ".3..");
        undo(".2..");
        undo("....");
    }

    @Test
    void redoMakesThemAgainInOrder() {
        open();
        write(0, 1, "1...");
        write(2, 4, "1.4.");
        undo("1...");
        undo("....");
        redo("1...");
        redo("1.4.");
        undo("1...");
    }

    @Test
    void nothingHappensPastEitherEnd() {
        open();
        undo("....");
        write(3, 2, "...2");
        redo("...2");
    }

    @Test
    void aNewWriteLeavesNothingToRedo() {
        open();
        write(0, 1, "1...");
        undo("....");
        write(1, 2, ".2..");
        redo(".2..");
    }

    @Test
    void writingTheSameDigitDoesNothingAtAll() {
        open();
        write(0, 1, "1...");
        write(1, 2, "12..");
        undo("1...");
        write(0, 1, "1...");
        redo("12..");
        undo("1...");
        undo("....");
    }

    private void open() {
        history = Example.of("new EditHistory(grid)").run(() -> new EditHistory(new int[4][4]));
    }

    private void write(int col, int digit, String topRow) {
        act("write(0, " + col + ", " + digit + ")", () -> history.write(0, col, digit), topRow);
    }

    private void undo(String topRow) {
        act("undo()", () -> history.undo(), topRow);
    }

    private void redo(String topRow) {
        act("redo()", () -> history.redo(), topRow);
    }

    private void act(String call, Runnable action, String topRow) {
        story.add(call);
        Example example = Example.of(String.join("; ", story)).on(new int[4][4]);
        example.perform(action);
        example.expect("the grid is", Grids.of(topRow + ".".repeat(12)), history.grid);
    }
}
