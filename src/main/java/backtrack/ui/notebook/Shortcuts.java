package backtrack.ui.notebook;

import static backtrack.ui.theme.Parts.label;

import backtrack.ui.theme.Parts;

import javafx.scene.Node;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;

import java.util.ArrayList;
import java.util.List;

/** The window's keys, and the table that lists them. */
final class Shortcuts {
    private record Binding(KeyCombination keys, Runnable action) {}

    private final List<Binding> bindings = new ArrayList<>();
    private final List<List<String>> rows = new ArrayList<>();

    void bind(String keys, String purpose, Runnable action) {
        KeyCombination combination = KeyCombination.keyCombination(keys);
        bindings.add(new Binding(combination, action));
        mention(combination.getDisplayText(), purpose);
    }

    /** Lists a key that a component handles for itself. */
    void mention(String keys, String purpose) {
        rows.add(List.of(keys, purpose));
    }

    boolean handle(KeyEvent key) {
        List<Binding> matching =
                bindings.stream().filter(binding -> binding.keys().match(key)).toList();
        matching.forEach(binding -> binding.action().run());
        return !matching.isEmpty();
    }

    Node table() {
        GridPane table = Parts.styled(new GridPane(), "keys");
        for (List<String> row : rows) {
            table.addRow(table.getRowCount(), label(row.getFirst(), "key"), label(row.getLast()));
        }
        return table;
    }
}
