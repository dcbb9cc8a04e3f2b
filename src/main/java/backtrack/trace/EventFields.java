package backtrack.trace;

import org.jspecify.annotations.Nullable;

import java.util.Arrays;
import java.util.EventObject;
import java.util.List;
import java.util.Map;

/**
 * What a JavaFX event shows of itself. Only JavaFX's own classes of event are read, whose getters
 * give a field and run none of the learner's code. They are called by name, so that a program with
 * no window loads nothing of JavaFX.
 */
final class EventFields {
    private static final List<Map.Entry<String, String>> GETTERS =
            List.of(
                    Map.entry("type", "getEventType"),
                    Map.entry("source", "getSource"),
                    Map.entry("key", "getCode"),
                    Map.entry("button", "getButton"),
                    Map.entry("x", "getX"),
                    Map.entry("y", "getY"));

    private EventFields() {}

    /** A learner's package may be called {@code javafx} too, so the class's module decides. */
    static boolean isEvent(Class<?> of) {
        return EventObject.class.isAssignableFrom(of)
                && of.getName().startsWith("javafx.")
                && (of.getModule().isNamed()
                        || EventFields.class.getClassLoader().equals(of.getClassLoader()));
    }

    static List<String> namesFor(Class<?> of) {
        return GETTERS.stream()
                .filter(it -> has(of, it.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }

    private static boolean has(Class<?> of, String getter) {
        return Arrays.stream(of.getMethods())
                .anyMatch(it -> it.getName().equals(getter) && it.getParameterCount() == 0);
    }

    static @Nullable Object read(EventObject event, String name) {
        String getter =
                GETTERS.stream()
                        .filter(it -> it.getKey().equals(name))
                        .findFirst()
                        .orElseThrow()
                        .getValue();
        Object value = call(event, getter);
        if (value != null && name.equals("type")) {
            return call(value, "getName");
        }
        // A typed key has a character in place of a code.
        return value instanceof Enum<?> code && code.name().equals("UNDEFINED")
                ? call(event, "getCharacter")
                : value;
    }

    private static @Nullable Object call(Object object, String getter) {
        try {
            return object.getClass().getMethod(getter).invoke(object);
        } catch (ReflectiveOperationException _) {
            return null;
        }
    }
}
