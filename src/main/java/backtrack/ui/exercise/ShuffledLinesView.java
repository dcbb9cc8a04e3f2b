package backtrack.ui.exercise;

import backtrack.ui.editor.MovableLinesView;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Theme;

import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

import java.util.ArrayList;
import java.util.List;

/** A hint: the model answer's lines, to be put in order. */
public final class ShuffledLinesView extends VBox {
    private final List<String> lines;
    private final List<String> inOrder;
    private final MovableLinesView rows = new MovableLinesView(this::move);
    private final Label state =
            CommonControls.paragraph(
                    "That is the model answer's order. Now write it in your code.",
                    "order-state",
                    "done");

    public ShuffledLinesView(List<String> shuffled, List<String> inOrder) {
        lines = new ArrayList<>(shuffled);
        this.inOrder = inOrder;
        getStyleClass().add("shuffled");
        Theme.style(this, ShuffledLinesView.class, "exercise.css");
        String how = MovableLinesView.HOW + " Lines with only a closing brace are left out.";
        getChildren().addAll(CommonControls.paragraph(how, "muted", "order-state"), rows, state);
        rows.show(lines);
        state.setVisible(false);
    }

    private void move(int from, int to) {
        lines.add(to, lines.remove(from));
        rows.show(lines);
        boolean done = lines.equals(inOrder);
        // Another order may work too, so none is ever called wrong.
        state.setVisible(done);
        CommonControls.markIf(done, this, "in-order");
    }
}
