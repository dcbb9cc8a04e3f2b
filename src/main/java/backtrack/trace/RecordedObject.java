package backtrack.trace;

import java.util.Arrays;

/** An object of the recorded program, as it is at a {@link RecordingCursor}'s current step. */
public final class RecordedObject {
    /** A longer array, collection or text is recorded with its size but without its contents. */
    public static final int MOST_ITEMS = 1024;

    /** How to read a thing's items. */
    public enum Kind {
        ARRAY,
        LIST,
        SET,
        QUEUE,
        /** Keys and values in turn. */
        MAP,
        /** One item a field. */
        RECORD,
        /** One item a field. */
        OBJECT,
        /** One item a character. */
        STRING,
        /** The characters of how it prints: a large number, an enum constant, a StringBuilder. */
        TEXT,
        /** Library objects that are not looked into. */
        OPAQUE
    }

    private final int id;
    private final Symbol.Type type;
    private int size;
    private int[] items;

    RecordedObject(int id, Symbol.Type type, int size, int[] items) {
        this.id = id;
        this.type = type;
        this.size = size;
        this.items = items;
    }

    /** The same for every name of one object, for as long as the program can reach it. */
    public int id() {
        return id;
    }

    public Symbol.Type type() {
        return type;
    }

    public Kind kind() {
        return type.kind();
    }

    /** How many items it really has, which is more than {@link #count} if it is too long. */
    public int size() {
        return size;
    }

    public int count() {
        return items.length;
    }

    /** An item, as a {@link PackedValue}. */
    public int item(int index) {
        return items[index];
    }

    /** Whether it is a record, an object or a short array that could hold a row and a column. */
    public boolean startsWithTwoNumbers() {
        return count() >= 2
                && (kind() == Kind.RECORD || kind() == Kind.OBJECT || count() <= 3)
                && PackedValue.isInteger(item(0))
                && PackedValue.isInteger(item(1));
    }

    /** The characters of a string or a text. */
    public String text() {
        StringBuilder text = new StringBuilder(items.length);
        for (int item : items) {
            text.append((char) PackedValue.content(item));
        }
        return items.length < size ? text + "…" : text.toString();
    }

    void set(int index, int value) {
        items[index] = value;
    }

    void splice(int start, int removed, int newSize, int[] words, int from, int count) {
        int[] spliced = Arrays.copyOf(items, items.length - removed + count);
        System.arraycopy(words, from, spliced, start, count);
        System.arraycopy(
                items, start + removed, spliced, start + count, items.length - start - removed);
        items = spliced;
        size = newSize;
    }
}
