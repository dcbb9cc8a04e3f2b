// Lay out a Sudoku cell's candidates as pencil marks.
//
// A player notes candidates in small print, each digit always in the same spot:
//
//     1 2 3
//     4 5 6        1 2
//     7 8 9        3 4
//
// `marks` should return a GridPane with a Label for each candidate, in its spot.
// `box` is 3 for a 9x9 Sudoku, and 2 for a 4x4. Every other spot gets a Label
// with the text "", or else a row with no candidates would shrink to nothing.

import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;

import java.util.Set;

class PencilMarks {
    static GridPane marks(Set<Integer> candidates, int box) {
        GridPane pane = new GridPane();
        // TODO: add a Label for each spot.
        return pane;
    }

    /** Provided: a Label of the right size for one spot. */
    static Label mark(String text) {
        Label mark = new Label(text);
        mark.setMinSize(18, 18);
        mark.setStyle("-fx-alignment: center; -fx-font-size: 12;");
        return mark;
    }
}
