package backtrack.trace;

import org.jspecify.annotations.Nullable;

/** What the recording so far says of one object. */
final class ObjectImage {
    private static final ItemSequence UNDESCRIBED = new ItemSequence(new int[0]);

    final int id;
    final Object object;
    ObjectInspector inspector;
    ItemSequence items = UNDESCRIBED;
    int size;

    /** Null if it is not known, or not looked for. */
    @Nullable BackingStore store;

    /** With more items than this, only its size is recorded. A map's entry counts as one. */
    int limit = RecordedObject.MOST_ITEMS;

    /** It cost too much to keep up with, so it has the lower limit for good. */
    boolean tooCostly;

    /** It has been compared whole since it was described. */
    boolean compared;

    @Nullable ChangeLocator locator;

    /** How many locators in a row were of no use, and how many calls to wait before the next. */
    private int failures;

    private int wait;

    ObjectImage(int id, Object object, ObjectInspector inspector) {
        this.id = id;
        this.object = object;
        this.inspector = inspector;
    }

    void located() {
        failures = 0;
    }

    /** Making a locator costs more than a comparison, so it is tried less after each failure. */
    boolean deservesLocator() {
        if (wait-- > 0) {
            return false;
        }
        wait = (1 << Math.min(failures++, 10)) / 4;
        return true;
    }
}
