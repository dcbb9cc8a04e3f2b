package backtrack.kernel.fx;

import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.text.Text;
import javafx.stage.Window;

import org.jspecify.annotations.Nullable;

import java.util.Locale;
import java.util.Optional;

/** Words for events and nodes. It calls only final methods, so none of the learner's code runs. */
public final class EventNames {
    private static final int LONGEST = 18;

    private EventNames() {}

    static String type(Event event) {
        String name = event.getEventType().getName();
        return name == null ? event.getClass().getSimpleName() : name;
    }

    static String detail(Event event) {
        if (event instanceof KeyEvent key) {
            return key.getEventType() == KeyEvent.KEY_TYPED
                    ? quoted(key.getCharacter())
                    : key.getCode().name();
        }
        return event instanceof MouseEvent mouse && mouse.getButton() != MouseButton.NONE
                ? mouse.getButton().name()
                : "";
    }

    /** Its class, and the best of what else tells it from its neighbours. */
    public static String node(Object place, Optional<String> variable) {
        if (place instanceof Window) {
            return "the window";
        }
        Class<?> type = place.getClass();
        while (type.isAnonymousClass() || type.getName().startsWith("com.sun.")) {
            type = type.getSuperclass();
        }
        String mark = variable.orElseGet(() -> place instanceof Node node ? mark(node) : "");
        return (type.getSimpleName() + " " + mark).strip();
    }

    private static String mark(Node node) {
        if (node.getId() != null) {
            return "#" + cut(node.getId());
        } else if (node.getParent() instanceof GridPane
                && GridPane.getRowIndex(node) != null
                && GridPane.getColumnIndex(node) != null) {
            return "at row "
                    + GridPane.getRowIndex(node)
                    + ", column "
                    + GridPane.getColumnIndex(node);
        }
        return switch (node) {
            case Labeled labeled -> quoted(labeled.getText());
            case Text text -> quoted(text.getText());
            default -> "";
        };
    }

    private static String quoted(@Nullable String text) {
        return text == null || text.isEmpty() ? "" : "\"" + cut(text) + "\"";
    }

    private static String cut(String text) {
        StringBuilder shown = new StringBuilder();
        text.codePoints().limit(LONGEST).forEach(it -> shown.append(spelt(it)));
        return shown + (text.codePointCount(0, text.length()) > LONGEST ? "…" : "");
    }

    private static String spelt(int character) {
        return switch (character) {
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            case '\b' -> "\\b";
            default ->
                    Character.isISOControl(character)
                            ? String.format(Locale.ROOT, "\\u%04x", character)
                            : Character.toString(character);
        };
    }
}
