package backtrack.ui.theme;

import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Window;

import org.jspecify.annotations.Nullable;

/**
 * Shows where the keyboard is, for as long as it is in use. JavaFX does so only after Tab, and not
 * when a key such as F6 or Enter has the program move the focus.
 */
public final class FocusRing {
    private static final PseudoClass VISIBLE = PseudoClass.getPseudoClass("focus-visible");

    private boolean byKeys;
    private @Nullable Node ringed;

    private FocusRing() {}

    /** The window must have its scene. */
    public static void follow(Window window) {
        FocusRing ring = new FocusRing();
        Runnable move = () -> ring.moveTo(window.getScene().getFocusOwner());
        window.getScene().focusOwnerProperty().subscribe(move);
        window.addEventFilter(
                KeyEvent.KEY_PRESSED,
                key -> {
                    ring.byKeys |= !key.getCode().isModifierKey();
                    move.run();
                });
        window.addEventFilter(
                MouseEvent.MOUSE_PRESSED,
                _ -> {
                    ring.byKeys = false;
                    move.run();
                });
    }

    private void moveTo(@Nullable Node owner) {
        Node next = byKeys ? owner : null;
        if (ringed != null && !ringed.equals(next)) {
            ringed.pseudoClassStateChanged(VISIBLE, false);
        }
        ringed = next;
        if (next != null) {
            next.pseudoClassStateChanged(VISIBLE, true);
        }
    }
}
