package backtrack.run;

import backtrack.trace.PackedValue;
import backtrack.trace.RecordedObject;
import backtrack.trace.RecordingCursor;

/**
 * An element that a test looked at or looked for.
 *
 * @param object the id of the array, collection or string; for a cell of a grid, of its row
 * @param key the index, or what was looked for, as a {@link PackedValue}
 * @param keyText what was looked for, if it is equal to whatever prints the same; or else ""
 * @param byIndex whether the key is an index
 * @param name such as "board[2][3]"
 */
public record ElementRead(int object, int key, String keyText, boolean byIndex, String name) {
    static final int ROOM = 200;

    /** Its index among the object's items (for a map, its key's), or -1 if it is not there. */
    public int position(RecordingCursor cursor) {
        RecordedObject holder = cursor.thingWithId(object);
        if (holder == null) {
            return -1;
        } else if (byIndex) {
            return PackedValue.content(key) < holder.count() ? PackedValue.content(key) : -1;
        }
        int stride = holder.kind() == RecordedObject.Kind.MAP ? 2 : 1;
        for (int at = 0; at < holder.count(); at += stride) {
            // Spelling out every key of a long collection would take longer than a frame.
            if (holder.isLong() ? holder.item(at) == key : isKey(holder.item(at), cursor)) {
                return at;
            }
        }
        return -1;
    }

    /** Whether an item of a collection, or a key of a map, is the one that was looked for. */
    public boolean isKey(int item, RecordingCursor cursor) {
        return item == key
                || (!keyText.isEmpty()
                        && PackedValue.isThing(item)
                        && keyText.equals(RecordedValueText.of(item, cursor, ROOM)));
    }
}
