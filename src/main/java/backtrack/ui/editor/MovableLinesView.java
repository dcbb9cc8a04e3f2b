package backtrack.ui.editor;

import static backtrack.ui.theme.CommonControls.hbox;

import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Theme;

import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

import java.util.List;

/** Lines of code to be put in order, with the mouse or the keyboard. */
public final class MovableLinesView extends VBox {
    /** What to tell the learner. */
    public static final String HOW =
            "Drag the lines into order. Or choose one with Up and Down, and hold Shift to move it.";

    /** Makes a move, and then has the view {@link #show} the new order. */
    public interface Mover {
        void move(int from, int to);
    }

    private final Mover mover;
    private List<String> lines = List.of();
    private int held;
    private int firstNumber;

    public MovableLinesView(Mover mover) {
        this.mover = mover;
        getStyleClass().add("shuffled-lines");
        Theme.style(this, CodeEditor.class, "editor.css");
    }

    /** Numbers the rows, for lines that errors can name. Call it before the first are shown. */
    public void numberFrom(int first) {
        firstNumber = first;
    }

    /** The rows stay put and the lines move between them, so a drag never loses its node. */
    public void show(List<String> next) {
        List<String> before = lines;
        lines = List.copyOf(next);
        if (before.size() != lines.size()) {
            getChildren().clear();
            held = 0;
        }
        for (int at = 0; at < lines.size(); at++) {
            if (at == getChildren().size()) {
                getChildren().add(row(at));
                fill(at);
            } else if (!before.get(at).equals(lines.get(at))) {
                fill(at);
            }
        }
    }

    /** Puts the keyboard on the line that was last held. */
    public void focusLine() {
        hold(held).requestFocus();
    }

    private HBox row(int at) {
        String grip = (firstNumber == 0 ? "" : firstNumber + at + " ") + "≡";
        HBox row = hbox("shuffled-line", CommonControls.label(grip, "grip"), new Region());
        row.setAccessibleRole(AccessibleRole.LIST_ITEM);
        row.setAccessibleHelp(HOW);
        row.setFocusTraversable(at == held);
        row.addEventFilter(
                MouseEvent.MOUSE_PRESSED,
                press -> {
                    hold(at).requestFocus();
                    press.consume();
                });
        row.addEventFilter(MouseEvent.MOUSE_DRAGGED, this::drag);
        // On a busy computer, the end of a drag can arrive without its last movement.
        row.addEventFilter(MouseEvent.MOUSE_RELEASED, this::drag);
        row.setOnKeyPressed(this::press);
        return row;
    }

    private void fill(int at) {
        HBox row = (HBox) getChildren().get(at);
        Region code = CodeEditor.listing(lines.get(at), true);
        code.setMouseTransparent(true);
        HBox.setHgrow(code, Priority.ALWAYS);
        row.getChildren().set(1, code);
        row.setAccessibleText(
                "Line " + (at + 1) + " of " + lines.size() + ": " + lines.get(at).strip());
    }

    /** Tab stops at the list once, on the line that was last held. */
    private Node hold(int at) {
        getChildren().get(held).setFocusTraversable(false);
        held = at;
        Node row = getChildren().get(at);
        row.setFocusTraversable(true);
        return row;
    }

    private void drag(MouseEvent drag) {
        double y = sceneToLocal(drag.getSceneX(), drag.getSceneY()).getY();
        int to = held;
        // Middles, since a short line dragged over a wrapped one would flicker at their edge.
        while (to > 0 && y < middle(to - 1)) {
            to--;
        }
        while (to >= held && to < lines.size() - 1 && y > middle(to + 1)) {
            to++;
        }
        move(to);
        drag.consume();
    }

    private double middle(int at) {
        return getChildren().get(at).getBoundsInParent().getCenterY();
    }

    private void press(KeyEvent key) {
        int by = key.getCode() == KeyCode.DOWN ? 1 : key.getCode() == KeyCode.UP ? -1 : 0;
        if (by == 0) {
            return;
        }
        int to = Math.clamp((long) held + by, 0, lines.size() - 1);
        if (key.isAltDown() || key.isShiftDown()) {
            move(to);
        } else {
            reveal(hold(to));
        }
        key.consume();
    }

    private void move(int to) {
        if (to == held) {
            return;
        }
        mover.move(held, to);
        reveal(hold(to));
    }

    private void reveal(Node row) {
        row.requestFocus();
        CommonControls.scrollIntoView(row);
    }
}
