import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

import support.Example;
import support.Grids;
import support.Screen;

import java.util.Set;
import java.util.TreeSet;

@ExtendWith(Screen.class)
class PencilMarksTest {
    @Test
    void nineCandidatesReadLikeAKeypad() {
        expectMarks(Set.of(1, 2, 3, 4, 5, 6, 7, 8, 9), 3);
    }

    @Test
    void aDigitThatIsNoCandidateLeavesABlankLabel() {
        expectMarks(Set.of(2, 7, 9), 3);
        expectMarks(Set.of(), 3);
        int[][] grid = Grids.solvable(9, 60, 1);
        for (int row = 0; row < 9; row++) {
            expectMarks(Grids.candidates(grid, row, row), 3);
        }
    }

    @Test
    void aSmallSudokuHasTwoRowsOfTwo() {
        expectMarks(Set.of(1, 2, 3, 4), 2);
        expectMarks(Set.of(3), 2);
    }

    private static void expectMarks(Set<Integer> candidates, int box) {
        Example example = Example.of("marks(%s, %s)", candidates, box);
        GridPane pane = example.run(() -> PencilMarks.marks(new TreeSet<>(candidates), box));
        example.check(pane != null, "a GridPane", pane);
        example.check(
                pane.getChildren().size() == box * box,
                box * box + " Labels",
                pane.getChildren().size());
        String[][] expected = new String[box][box];
        String[][] shown = new String[box][box];
        for (int digit = 1; digit <= box * box; digit++) {
            expected[(digit - 1) / box][(digit - 1) % box] =
                    candidates.contains(digit) ? "" + digit : "";
        }
        for (Node child : pane.getChildren()) {
            Integer row = GridPane.getRowIndex(child);
            Integer col = GridPane.getColumnIndex(child);
            if (row == null || col == null || row >= box || col >= box) {
                example.fail(
                        "rows and columns from 0 to " + (box - 1),
                        "a Label at row " + row + ", column " + col);
            }
            shown[row][col] = child instanceof Label label ? label.getText() : null;
        }
        example.expect("the rows", expected, shown);
    }
}
