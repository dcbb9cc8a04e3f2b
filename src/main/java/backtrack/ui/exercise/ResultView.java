package backtrack.ui.exercise;

import static backtrack.ui.theme.CommonControls.hbox;
import static backtrack.ui.theme.CommonControls.styled;
import static backtrack.ui.theme.CommonControls.vbox;

import backtrack.ui.theme.CommonControls;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/**
 * The Result tab: the latest verdict, which is greyed while it is not of the text in the editor.
 */
final class ResultView extends VBox {
    private final Label reason = CommonControls.paragraph("");
    private final Button again;
    private final HBox note;
    private Node shown = new VBox();

    ResultView(Runnable check) {
        again = CommonControls.rigid(CommonControls.button("Check again", check));
        note = styled(hbox("row", reason, CommonControls.gap(), again), "stale-note");
        getStyleClass().add("result-view");
        say(
                "Press Check, or Shift+Enter, to run the tests. You can check before you change"
                        + " anything. Esc and then Tab leaves the editor, and F1 lists the keys.");
    }

    void say(String words) {
        show(vbox("panel", CommonControls.paragraph(words, "muted")));
    }

    void show(Node content) {
        shown = content;
        getChildren().setAll(note, content);
        mark(false, false);
    }

    void mark(boolean changed, boolean checking) {
        reason.setText(checking ? "Checking…" : "You have changed your answer since this check.");
        CommonControls.showIf(changed || checking, note);
        again.setVisible(!checking);
        CommonControls.markIf(changed || checking, shown, "stale");
    }
}
