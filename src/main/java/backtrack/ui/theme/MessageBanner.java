package backtrack.ui.theme;

import backtrack.workspace.SaveStatus;

import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;

import java.util.List;

/** A message above a page, which stays until it is dismissed. */
public final class MessageBanner extends HBox {
    private boolean untilSaved;

    public MessageBanner() {
        getStyleClass().add("banner");
        CommonControls.showIf(false, this);
    }

    public void warn(String message) {
        show(CommonControls.paragraph(message));
        CommonControls.markIf(true, this, "warning");
    }

    /** Warns of a problem with saving, and takes the warning back once it is no longer true. */
    public void report(SaveStatus status) {
        if (status instanceof SaveStatus.Problem problem) {
            warn(problem.message());
            untilSaved = problem.endsWithASave();
        } else if (status instanceof SaveStatus.Saved && untilSaved) {
            dismiss();
        }
    }

    /** A message that is no warning, with any buttons that answer it. Each also dismisses it. */
    public void tell(String message, Button... answers) {
        show(CommonControls.paragraph(message, "news"));
        for (Button answer : answers) {
            answer.addEventFilter(ActionEvent.ACTION, _ -> dismiss());
            getChildren().add(getChildren().size() - 1, CommonControls.rigid(answer));
        }
    }

    /** Puts away what {@link #tell} showed. */
    public void dismissNews() {
        if (lookup(".news") != null) {
            dismiss();
        }
    }

    /** Shows a list of keys, or puts away the one that is shown. */
    public void toggleKeys(List<Shortcut> rows) {
        if (!dismissKeys()) {
            show(new ShortcutTableView(rows, 0.55 * getScene().getHeight()));
            // The list takes all the width.
            getChildren().remove(1);
        }
    }

    /** Puts away a list of keys, but no warning, and gives whether there was one. */
    public boolean dismissKeys() {
        boolean listing = isVisible() && lookup(".keys") != null;
        if (listing) {
            dismiss();
        }
        return listing;
    }

    private void show(Node content) {
        untilSaved = false;
        CommonControls.markIf(false, this, "warning");
        getChildren()
                .setAll(content, CommonControls.gap(), Icon.CLOSE.button("Dismiss", this::dismiss));
        CommonControls.showIf(true, this);
    }

    public void dismiss() {
        CommonControls.showIf(false, this);
    }
}
