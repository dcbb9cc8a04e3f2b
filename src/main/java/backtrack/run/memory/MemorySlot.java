package backtrack.run.memory;

/**
 * A variable, a field or an item, with what it holds.
 *
 * @param label its name or its index, if it has one
 * @param text its value, or the type of the object that it refers to
 * @param target the id of the object that it refers to, or 0 if the text says it all
 * @param changed whether it has changed since the last stop
 * @param read whether the test on this line reads it
 */
public record MemorySlot(
        Kind kind, String label, String text, int target, boolean changed, boolean read) {
    public enum Kind {
        VALUE,
        /** A field that leads on through a list or down a tree, such as {@code next}. */
        LINK,
        /** Stands for items that are left out. Its text says how many. */
        GAP
    }

    static MemorySlot gap(String text) {
        return new MemorySlot(Kind.GAP, "", text, 0, false, false);
    }

    MemorySlot asLink() {
        return new MemorySlot(Kind.LINK, label, text, target, changed, read);
    }

    public boolean isReference() {
        return target != 0;
    }

    public boolean isGap() {
        return kind == Kind.GAP;
    }
}
