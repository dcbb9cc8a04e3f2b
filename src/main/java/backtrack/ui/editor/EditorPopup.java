package backtrack.ui.editor;

import backtrack.ui.theme.Theme;

import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.stage.Popup;

/** A small window beside some text. It never takes the keyboard from the editor. */
final class EditorPopup extends Popup {
    private static final double GAP = 4;

    EditorPopup(Parent content) {
        Theme.style(content, EditorPopup.class, "editor.css");
        content.getStyleClass().add("code-flyout");
        getContent().add(content);
        setAutoHide(true);
        setConsumeAutoHidingEvents(false);
        setHideOnEscape(false);
    }

    static EditorPopup note(String text, String styleClass) {
        var label = new Label(text);
        label.getStyleClass().add(styleClass);
        return new EditorPopup(label);
    }

    void showBelow(Node owner, Bounds onScreen) {
        setAnchorLocation(AnchorLocation.CONTENT_TOP_LEFT);
        show(owner.getScene().getWindow(), onScreen.getMinX() - 2 * GAP, onScreen.getMaxY() + GAP);
    }

    void showAbove(Node owner, Bounds onScreen) {
        setAnchorLocation(AnchorLocation.CONTENT_BOTTOM_LEFT);
        show(owner.getScene().getWindow(), onScreen.getMinX() - 2 * GAP, onScreen.getMinY() - GAP);
    }
}
