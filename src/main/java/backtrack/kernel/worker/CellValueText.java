package backtrack.kernel.worker;

import backtrack.kernel.diagnostics.LearnerStackTraces;

import org.jspecify.annotations.Nullable;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Prints a value as {@code toString} would, but with the contents of arrays at any depth. */
final class CellValueText {
    private static final int MOST_CHARACTERS = 4_000;

    private final StringBuilder text = new StringBuilder();
    private final Set<Object> open = Collections.newSetFromMap(new IdentityHashMap<>());

    private CellValueText() {}

    static String of(@Nullable Object value) {
        CellValueText printer = new CellValueText();
        switch (value) {
            case String string -> printer.text.append('"').append(string).append('"');
            case Character character -> printer.text.append('\'').append(character).append('\'');
            case null, default -> printer.print(value);
        }
        String text = LearnerStackTraces.plain(printer.text.toString());
        return text.length() > 2 * MOST_CHARACTERS
                ? text.substring(0, MOST_CHARACTERS) + "…"
                : text;
    }

    private void print(@Nullable Object value) {
        if (value == null) {
            text.append("null");
            return;
        }
        if (open.size() > 40 || !open.add(value)) {
            text.append("…");
            return;
        }
        boolean library = value.getClass().getModule().isNamed();
        if (value.getClass().isArray()) {
            int length = Array.getLength(value);
            list(
                    "[",
                    IntStream.range(0, length).iterator(),
                    at -> print(Array.get(value, at)),
                    "]");
        } else if (library && value instanceof Collection<?> items) {
            list("[", items.iterator(), this::print, "]");
        } else if (library && value instanceof Map<?, ?> map) {
            list("{", map.entrySet().iterator(), it -> pair(it.getKey(), it.getValue()), "}");
        } else if (value instanceof Record && hasDerivedToString(value)) {
            printRecord(value);
        } else {
            text.append(value.getClass().isHidden() ? "a lambda" : value.toString());
        }
        open.remove(value);
    }

    private void printRecord(Object value) {
        RecordComponent[] components = value.getClass().getRecordComponents();
        list(
                value.getClass().getSimpleName() + "[",
                IntStream.range(0, components.length).iterator(),
                at -> pair(components[at].getName(), component(components[at], value)),
                "]");
    }

    private void pair(@Nullable Object key, @Nullable Object value) {
        print(key);
        text.append('=');
        print(value);
    }

    private <T> void list(String before, Iterator<T> items, Consumer<T> each, String after) {
        text.append(before);
        for (boolean first = true; items.hasNext(); first = false) {
            text.append(first ? "" : ", ");
            if (text.length() > MOST_CHARACTERS) {
                text.append('…');
                break;
            }
            each.accept(items.next());
        }
        text.append(after);
    }

    /** javac makes the {@code toString} that it derives for a record final. */
    private static boolean hasDerivedToString(Object value) {
        try {
            return !value.getClass().getModule().isNamed()
                    && Modifier.isFinal(value.getClass().getMethod("toString").getModifiers());
        } catch (NoSuchMethodException e) {
            throw new LinkageError("every object has toString", e);
        }
    }

    private static @Nullable Object component(RecordComponent component, Object of) {
        Method accessor = component.getAccessor();
        try {
            accessor.setAccessible(true);
            return accessor.invoke(of);
        } catch (ReflectiveOperationException _) {
            return "?";
        }
    }
}
