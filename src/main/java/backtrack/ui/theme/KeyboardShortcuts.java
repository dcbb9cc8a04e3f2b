package backtrack.ui.theme;

import javafx.event.EventHandler;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/** The actions that a part of a window gives to its {@link Shortcut}s. */
public final class KeyboardShortcuts {
    private final Map<Shortcut, Runnable> actions = new LinkedHashMap<>();
    private final List<Shortcut> rows = new ArrayList<>();

    public void bind(Shortcut shortcut, Runnable action) {
        actions.put(shortcut, action);
        mention(shortcut);
    }

    /** Lists a key that a component handles for itself. */
    public void mention(Shortcut shortcut) {
        rows.add(shortcut);
    }

    /** Those that were bound or mentioned. */
    public List<Shortcut> rows() {
        return List.copyOf(rows);
    }

    /** Does what its key would. */
    public void run(Shortcut shortcut) {
        Objects.requireNonNull(actions.get(shortcut)).run();
    }

    /** Gives whether the key was bound. */
    public boolean handle(KeyEvent key) {
        Optional<Shortcut> match =
                actions.keySet().stream().filter(it -> it.matches(key)).findFirst();
        match.map(actions::get).ifPresent(Runnable::run);
        return match.isPresent();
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
}
