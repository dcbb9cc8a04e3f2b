package backtrack.run.memory;

import java.util.List;

/** An object as it is shown, which for a big one is a part of it. */
public sealed interface MemoryObject {
    /**
     * The top line of an object.
     *
     * @param note how big it is, if that can vary
     * @param changed whether it is new since the last stop, or has another size
     */
    record Heading(int id, String type, String note, boolean changed) {}

    /**
     * A variable that is used as an index.
     *
     * @param position that of the slot it points at: -1 is before the first, and the number of
     *     slots is after the last
     * @param running false if it belongs to a call that is waiting
     */
    record Marker(String name, int position, boolean running) {}

    /**
     * An object, a record or a StringBuilder.
     *
     * @param fixed whether it is a record of plain values, which can never change
     */
    record Fields(Heading heading, List<MemorySlot> slots, boolean fixed) implements MemoryObject {}

    /**
     * An array, a list, a queue or a set.
     *
     * @param ofObjects whether its items are references, or will be when they are not null
     * @param longest how many characters to leave room for, even while a swap has the longest value
     *     out
     */
    record Items(
            Heading heading,
            List<MemorySlot> slots,
            List<Marker> markers,
            boolean isSet,
            boolean ofObjects,
            int longest)
            implements MemoryObject {}

    /** A map. Its slots are keys and values in turn, and a gap takes two. */
    record Entries(Heading heading, List<MemorySlot> slots) implements MemoryObject {}

    /** An array of arrays of plain values, none of whose rows is in another array too. */
    record Grid(
            Heading heading,
            List<String> columns,
            List<Row> rows,
            List<Marker> rowMarkers,
            List<Marker> columnMarkers)
            implements MemoryObject {
        /** Its id is 0 if the row is null, or stands for rows that are left out. */
        public record Row(int id, String label, List<MemorySlot> cells) {}

        @Override
        public List<MemorySlot> slots() {
            return rows.stream().flatMap(row -> row.cells().stream()).toList();
        }
    }

    /** Stands for nodes that are left out. Its slots are their links to nodes that are shown. */
    record LeftOut(Heading heading, List<MemorySlot> slots) implements MemoryObject {}

    Heading heading();

    List<MemorySlot> slots();

    default int id() {
        return heading().id();
    }
}
