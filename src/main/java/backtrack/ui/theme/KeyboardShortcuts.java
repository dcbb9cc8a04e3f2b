package backtrack.ui.theme;

import static backtrack.ui.theme.CommonControls.label;

import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** A window's keys, and the table that lists them. */
public final class KeyboardShortcuts {
    private record Binding(KeyCombination keys, Runnable action) {}

    private final List<Binding> bindings = new ArrayList<>();
    private final List<List<String>> rows = new ArrayList<>();

    public void bind(String keys, String purpose, Runnable action) {
        KeyCombination combination = KeyCombination.keyCombination(keys);
        bindings.add(new Binding(combination, action));
        // JavaFX draws these keys as signs, which a beginner may not know.
        mention(combination.getDisplayText().replace("↵", "Enter").replace("⌦", "Delete"), purpose);
    }

    /** A second key for something that is listed already. */
    public void alias(String keys, Runnable action) {
        bindings.add(new Binding(KeyCombination.keyCombination(keys), action));
    }

    /** Lists a key that a component handles for itself. */
    public void mention(String keys, String purpose) {
        rows.add(List.of(keys, purpose));
    }

    public boolean handle(KeyEvent key) {
        List<Binding> matching =
                bindings.stream().filter(binding -> binding.keys().match(key)).toList();
        matching.forEach(binding -> binding.action().run());
        return !matching.isEmpty();
    }

    /** A handler that offers each key to {@code uses}, and consumes those that it had a use for. */
    public static EventHandler<KeyEvent> consuming(Predicate<KeyEvent> uses) {
        return key -> {
            if (uses.test(key)) {
                key.consume();
            }
        };
    }

    /** A handler for the two keys that press a thing. */
    public static EventHandler<KeyEvent> onEnterOrSpace(Runnable action) {
        return key -> {
            if (key.getCode() == KeyCode.ENTER || key.getCode() == KeyCode.SPACE) {
                action.run();
                key.consume();
            }
        };
    }

    public Node table() {
        GridPane table = CommonControls.styled(new GridPane(), "keys");
        for (List<String> row : rows) {
            Label keys = CommonControls.rigid(label(row.getFirst(), "key"));
            table.addRow(table.getRowCount(), keys, CommonControls.paragraph(row.getLast()));
        }
        return table;
    }
}
