package backtrack.run.memory;

/**
 * Numbers objects' ids from 0, in the order in which they are added. With 10,000 nodes, a map of
 * boxed integers would take most of the time that a seek has.
 */
final class IdNumbering {
    // A hash table with open addressing. No object has the id 0.
    private int[] ids = new int[64];
    private int[] numbers = new int[64];
    private int size;

    /** Says whether it is new, in which case its number is the size before. */
    boolean add(int id) {
        int free = slotOf(id);
        if (ids[free] != 0) {
            return false;
        }
        ids[free] = id;
        numbers[free] = size++;
        if (size * 2 >= ids.length) {
            int[] oldIds = ids;
            int[] oldNumbers = numbers;
            ids = new int[oldIds.length * 4];
            numbers = new int[ids.length];
            for (int slot = 0; slot < oldIds.length; slot++) {
                if (oldIds[slot] != 0) {
                    put(oldIds[slot], oldNumbers[slot]);
                }
            }
        }
        return true;
    }

    /** Or -1 if it was never added. */
    int numberOf(int id) {
        int slot = slotOf(id);
        return ids[slot] == 0 ? -1 : numbers[slot];
    }

    private void put(int id, int number) {
        int slot = slotOf(id);
        ids[slot] = id;
        numbers[slot] = number;
    }

    private int slotOf(int id) {
        int mask = ids.length - 1;
        // Ids come in runs. Each run of eight stays together, to be read from memory at once.
        int run = ((id >>> 3) * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(mask);
        int slot = (run + id % 8) & mask;
        while (ids[slot] != id && ids[slot] != 0) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }
}
