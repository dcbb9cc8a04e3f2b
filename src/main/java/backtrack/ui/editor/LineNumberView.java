package backtrack.ui.editor;

import javafx.scene.layout.StackPane;
import javafx.scene.text.Text;

/** One line's part of the gutter. */
final class LineNumberView extends StackPane {
    LineNumberView(int line) {
        var number = new Text(String.valueOf(line));
        number.getStyleClass().add("line-number");
        getStyleClass().add("gutter");
        getChildren().add(number);
    }
}
