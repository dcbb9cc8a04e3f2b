package backtrack.ui.theme;

import javafx.scene.Node;
import javafx.scene.layout.HBox;

/** A message above a page, which stays until it is dismissed. */
public final class Banner extends HBox {
    public Banner() {
        getStyleClass().add("banner");
        Parts.showIf(false, this);
    }

    public void warn(String message) {
        show(Parts.paragraph(message));
        Parts.markIf(true, this, "warning");
    }

    /** Shows a list of keys, or puts away the one that is shown. */
    public void toggleKeys(Node table) {
        if (!dismissKeys()) {
            show(table);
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
        Parts.markIf(false, this, "warning");
        getChildren().setAll(content, Parts.gap(), Icon.CLOSE.button("Dismiss", this::dismiss));
        Parts.showIf(true, this);
    }

    public void dismiss() {
        Parts.showIf(false, this);
    }
}
