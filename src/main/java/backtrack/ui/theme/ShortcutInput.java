package backtrack.ui.theme;

import backtrack.platform.OperatingSystem;

import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

import java.util.Optional;
import java.util.stream.Stream;

/**
 * One way to give a {@link Shortcut}: a key as JavaFX names it, keys in turn ("Esc then Tab"), any
 * key of a kind ("Arrows", "Digit", "Letter"), or something done with the mouse.
 *
 * @param key present if it is one key, and so can be bound to an action
 */
public record ShortcutInput(String name, Optional<KeyCombination> key) {
    static final boolean ON_MAC = OperatingSystem.CURRENT == OperatingSystem.MAC;

    static Stream<ShortcutInput> parse(String alternatives) {
        return Stream.of(alternatives.split(" \\| ")).map(ShortcutInput::of);
    }

    private static ShortcutInput of(String name) {
        boolean single = !isMouse(name) && !name.matches(".*( then |Arrows|Digit|Letter).*");
        return new ShortcutInput(
                name, single ? Optional.of(KeyCombination.valueOf(name)) : Optional.empty());
    }

    public boolean isMouse() {
        return isMouse(name);
    }

    private static boolean isMouse(String name) {
        return name.matches("(Click|Double-click|Point|Drag) .*");
    }

    boolean matches(KeyEvent pressed) {
        // Some layouts, such as the French, need Shift for a digit.
        boolean digit = name.matches("[0-9]") && pressed.getCode().getName().equals(name);
        return digit
                ? !pressed.isShortcutDown() && !pressed.isAltDown()
                : key.isPresent() && key.get().match(pressed);
    }

    /** JavaFX would draw some keys as signs, which a beginner may not know. */
    String words(boolean mac) {
        return name.replace("Shortcut", mac ? "Cmd" : "Ctrl")
                .replace("Period", "full stop")
                .replace("Slash", "/")
                .replace("Plus", "plus")
                .replace("Minus", "minus")
                .replace("+Digit", "+digit")
                .replaceAll("(\\+|then )Arrows", "$1arrows")
                .replace("Digit", "A digit")
                .replace("Letter", "A letter");
    }
}
