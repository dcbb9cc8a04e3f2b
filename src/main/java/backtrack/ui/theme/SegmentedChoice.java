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
            button.addEventFilter(KeyEvent.KEY_PRESSED, key -> steer(key, button));
            buttons.put(choice, button);
            getChildren().add(button);
        }
    }

    /** The arrows only move the keyboard, since choosing can start a game or spend a hint. */
    private void steer(KeyEvent key, ToggleButton button) {
        int by = key.getCode() == KeyCode.RIGHT ? 1 : key.getCode() == KeyCode.LEFT ? -1 : 0;
        if (by != 0) {
            int to = getChildren().indexOf(button) + by;
            getChildren().get(Math.floorMod(to, getChildren().size())).requestFocus();
            key.consume();
        }
    }

    /** Shows only these of its choices. */
    public void offer(List<T> some) {
        List<ToggleButton> wanted =
                buttons.keySet().stream().filter(some::contains).map(buttons::get).toList();
        getChildren().retainAll(wanted);
        for (int at = 0; at < wanted.size(); at++) {
            if (!getChildren().contains(wanted.get(at))) {
                getChildren().add(at, wanted.get(at));
            }
        }
    }

    /** Turns one on without telling anyone. */
    public void select(T choice) {
        buttons.forEach((its, button) -> button.setSelected(its.equals(choice)));
    }
}
