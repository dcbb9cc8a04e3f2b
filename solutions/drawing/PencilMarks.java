import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;

import java.util.Set;

class PencilMarks {
    static GridPane marks(Set<Integer> candidates, int box) {
        GridPane pane = new GridPane();
        for (int digit = 1; digit <= box * box; digit++) {
            int row = (digit - 1) / box;
            int col = (digit - 1) % box;
            pane.add(mark(candidates.contains(digit) ? "" + digit : ""), col, row);
        }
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
