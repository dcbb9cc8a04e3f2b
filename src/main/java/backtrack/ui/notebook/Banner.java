package backtrack.ui.notebook;

import backtrack.ui.theme.Icon;
import backtrack.ui.theme.Parts;

import javafx.scene.Node;
import javafx.scene.layout.HBox;

/** A message above the lesson, which stays until it is dismissed. */
final class Banner extends HBox {
    Banner() {
        getStyleClass().add("banner");
        Parts.showIf(false, this);
    }

    void warn(String message) {
        show(Parts.paragraph(message));
        Parts.markIf(true, this, "warning");
    }

    void show(Node content) {
        Parts.markIf(false, this, "warning");
        getChildren().setAll(content, Parts.gap(), Icon.CLOSE.button("Dismiss", this::dismiss));
        Parts.showIf(true, this);
    }

    void dismiss() {
        Parts.showIf(false, this);
    }
}
