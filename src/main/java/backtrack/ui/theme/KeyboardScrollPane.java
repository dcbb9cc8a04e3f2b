package backtrack.ui.theme;

import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** A scroll pane that the keyboard can read: Tab stops at it whenever it has more than it shows. */
public final class KeyboardScrollPane extends ScrollPane {
    /** Of the height in view. The rest shows the reader where they were. */
    private static final double PAGE = 0.9;

    public KeyboardScrollPane(Node content) {
        super(content);
        getStyleClass().add("scrolling");
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        Runnable offer = () -> setFocusTraversable(hidden() > 1);
        viewportBoundsProperty().subscribe(offer);
        content.layoutBoundsProperty().subscribe(offer);
        addEventFilter(KeyEvent.KEY_PRESSED, this::press);
    }

    private double hidden() {
        return getContent().getLayoutBounds().getHeight() - getViewportBounds().getHeight();
    }

    /** A ScrollPane's own Page Down moves only a few lines of a long page. */
    private void press(KeyEvent key) {
        boolean down = key.getCode() == KeyCode.PAGE_DOWN;
        if (equals(key.getTarget()) && (down || key.getCode() == KeyCode.PAGE_UP)) {
            double by = PAGE * getViewportBounds().getHeight() / Math.max(1, hidden());
            setVvalue(Math.clamp(getVvalue() + (down ? by : -by), 0, 1));
            key.consume();
        }
    }
}
