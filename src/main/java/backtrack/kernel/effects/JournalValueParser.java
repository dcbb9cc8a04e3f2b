package backtrack.kernel.effects;

import java.io.File;
import java.nio.file.Path;
import java.util.UUID;

/** Reads back a value that a {@code ReplayJournal} holds as its {@code toString()}. */
public final class JournalValueParser {
    private JournalValueParser() {}

    public static Object parse(String text, Class<?> type) {
        return switch (type.getSimpleName()) {
            case "String" -> text;
            case "Boolean" -> Boolean.valueOf(text);
            case "Integer" -> Integer.valueOf(text);
            case "Long" -> Long.valueOf(text);
            case "Float" -> Float.valueOf(text);
            case "Double" -> Double.valueOf(text);
            case "UUID" -> UUID.fromString(text);
            case "Path" -> Path.of(text);
            case "File" -> new File(text);
            default -> time(text, type);
        };
    }

    /** Every class of {@code java.time} that has a {@code now} has a {@code parse}. */
    private static Object time(String text, Class<?> type) {
        try {
            return type.getMethod("parse", CharSequence.class).invoke(null, text);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("a journal cannot hold a " + type.getName(), e);
        }
    }
}
