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
        hint.setOnAction(event -> advice.setText(advise()));
    }

    String advise() {
        String best = "Nothing left to do";
        int fewest = 5;
        for (int cell = 0; cell < 16; cell++) {
            int row = cell / 4;
            int col = cell % 4;
            if (grid[row][col] != 0) continue;
            int count = candidates(row, col).size();
            if (count == 0) return "Something is wrong";
            if (count < fewest) {
                fewest = count;
                best = "Try row " + row + ", column " + col;
            }
        }
        return best;
    }

    Set<Integer> candidates(int row, int col) {
        Set<Integer> digits = new HashSet<>(Set.of(1, 2, 3, 4));
        for (int i = 0; i < 4; i++) {
            digits.remove(grid[row][i]);
            digits.remove(grid[i][col]);
            digits.remove(grid[row / 2 * 2 + i / 2][col / 2 * 2 + i % 2]);
        }
        return digits;
    }
}
