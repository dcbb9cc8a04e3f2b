// Give a 4x4 Sudoku a Hint button.
//
// Pressing `hint` should tell the player where to look: at the empty cell that has the
// fewest digits left to choose from. If several are equal, take the first in reading
// order. It changes no digit, and makes `advice` say one of these:
//
//   "Try row 1, column 2"      for that cell
//   "Something is wrong"       if no digit at all fits that cell
//   "Nothing left to do"       if the grid is full
//
// Other code changes `grid` as the player goes on.

import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

import java.util.HashSet;
import java.util.Set;

class HintButton {
    final Button hint = new Button("Hint");
    final Label advice = new Label();
    final HBox page = new HBox(12, hint, advice);
    final int[][] grid;

    HintButton(int[][] grid) {
        this.grid = grid;
        // TODO: add any methods that you need.
    }
}
