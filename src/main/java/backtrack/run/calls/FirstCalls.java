package backtrack.run.calls;

/** The first call with each fingerprint: a hash table in one flat array, as it holds millions. */
final class FirstCalls {
    /** A fingerprint and a {@link Call#id} in turn. No fingerprint is 0. */
    private long[] table = new long[128];

    private int size;

    int size() {
        return size;
    }

    /** The call's id, or 0 if there is none. */
    long get(long print) {
        return table[slotOf(print) + 1];
    }

    void put(long print, long id) {
        if (++size > table.length / 8 * 3) {
            long[] old = table;
            table = new long[old.length * 2];
            for (int slot = 0; slot < old.length; slot += 2) {
                store(old[slot], old[slot + 1]);
            }
        }
        store(print, id);
    }

    private void store(long print, long id) {
        int slot = slotOf(print);
        table[slot] = print;
        table[slot + 1] = id;
    }

    private int slotOf(long print) {
        int slot = (int) print & (table.length - 2);
        while (table[slot] != 0 && table[slot] != print) {
            slot = (slot + 2) & (table.length - 2);
        }
        return slot;
    }
}
