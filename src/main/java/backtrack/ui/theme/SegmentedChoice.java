package backtrack.ui.theme;

import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** A row of choices of which exactly one is on. */
public final class SegmentedChoice<T> extends HBox {
    private final Map<T, ToggleButton> buttons = new LinkedHashMap<>();

    public SegmentedChoice(List<T> choices, Function<T, String> name, Consumer<T> chosen) {
        getStyleClass().add("segments");
        setMinWidth(USE_PREF_SIZE);
        // In a ToggleGroup, an arrow key would turn a button on and tell no one.
        for (T choice : choices) {
            ToggleButton button = new ToggleButton(name.apply(choice));
            button.setOnAction(
                    _ -> {
                        select(choice);
                        chosen.accept(choice);
                    });
            int place = getChildren().size();
            button.addEventFilter(KeyEvent.KEY_PRESSED, key -> steer(key, place));
            buttons.put(choice, button);
            getChildren().add(button);
        }
    }

    /** The arrows only move the keyboard, since choosing can start a game or spend a hint. */
    private void steer(KeyEvent key, int from) {
        int by = key.getCode() == KeyCode.RIGHT ? 1 : key.getCode() == KeyCode.LEFT ? -1 : 0;
        if (by != 0) {
            getChildren().get(Math.floorMod(from + by, getChildren().size())).requestFocus();
            key.consume();
        }
    }

    /** Turns one on without telling anyone. */
    public void select(T choice) {
        buttons.forEach((its, button) -> button.setSelected(its.equals(choice)));
    }
}
