package backtrack.trace;

import java.util.Arrays;

/** An object of the recorded program, as it is at a {@link RecordingCursor}'s current step. */
public final class RecordedObject {
    /** A longer array, collection or builder is recorded with its size but not its contents. */
    public static final int MOST_ITEMS = 100_000;

    /** The same for a string, and for an object that would cost too much to keep up with. */
    static final int ALWAYS_LISTED = 1024;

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
    private final ItemSequence items;

    RecordedObject(int id, Symbol.Type type, int size, int[] items) {
        this.id = id;
        this.type = type;
        this.size = size;
        this.items = new ItemSequence(items);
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
        return items.size();
    }

    /** Whether it has too many items for anyone to go through them at every step. */
    public boolean isLong() {
        return count() > ALWAYS_LISTED;
    }

    /** An item, as a {@link PackedValue}. */
    public int item(int index) {
        return items.get(index);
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
        return text(count());
    }

    /** At most so many of them, and "…" if there are more. */
    public String text(int most) {
        int length = Math.min(most, count());
        StringBuilder text = new StringBuilder(length);
        for (int at = 0; at < length; at++) {
            text.append((char) PackedValue.content(item(at)));
        }
        return length < size ? text + "…" : text.toString();
    }

    /** Readies it to be copied by any thread. It must not be changed afterwards. */
    void freeze() {
        items.flatten();
    }

    RecordedObject copy() {
        return new RecordedObject(id, type, size, Arrays.copyOf(items.flatten(), count()));
    }

    void set(int index, int value) {
        items.set(index, value);
    }

    void splice(int start, int removed, int newSize, int[] words, int from, int count) {
        items.change(start, removed, newSize, words, from, count);
        size = newSize;
    }
}
