package backtrack.run.calls;

/** The first call with each fingerprint: a hash table of flat arrays, since it holds millions. */
final class FirstCalls {
    private long[] prints = new long[64];
    private int[] steps = new int[64];
    private int[] labels = new int[64];
    private int size;

    int size() {
        return size;
    }

    /** Where a fingerprint is, or would go. The slot holds until the next {@link #put}. */
    int slotOf(long print) {
        int slot = (int) print & (prints.length - 1);
        while (steps[slot] != 0 && prints[slot] != print) {
            slot = (slot + 1) & (prints.length - 1);
        }
        return slot;
    }

    /** The step of the call in a slot, or 0 if the slot is free. */
    int step(int slot) {
        return steps[slot];
    }

    int label(int slot) {
        return labels[slot];
    }

    void put(long print, int step, int label) {
        if (++size > prints.length / 4 * 3) {
            grow();
        }
        store(print, step, label);
    }

    private void store(long print, int step, int label) {
        int slot = slotOf(print);
        prints[slot] = print;
        steps[slot] = step;
        labels[slot] = label;
    }

    private void grow() {
        long[] oldPrints = prints;
        int[] oldSteps = steps;
        int[] oldLabels = labels;
        prints = new long[oldPrints.length * 2];
        steps = new int[prints.length];
        labels = new int[prints.length];
        for (int slot = 0; slot < oldPrints.length; slot++) {
            if (oldSteps[slot] != 0) {
                store(oldPrints[slot], oldSteps[slot], oldLabels[slot]);
            }
        }
    }
}
