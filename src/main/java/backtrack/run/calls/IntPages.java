package backtrack.run.calls;

import java.util.Arrays;

/**
 * A list of numbers that only grows, and never copies them to do so. One thread writes. Others may
 * read whatever was added before a volatile write that they have seen.
 */
final class IntPages {
    private static final int SHIFT = 8;
    private static final int PAGE = 1 << SHIFT;

    private volatile int[][] pages = new int[1][];
    private int size;

    int size() {
        return size;
    }

    void add(int value) {
        if (size % PAGE == 0) {
            int page = size >> SHIFT;
            int[][] grown = page < pages.length ? pages : Arrays.copyOf(pages, page * 2);
            grown[page] = new int[PAGE];
            pages = grown;
        }
        set(size++, value);
    }

    int get(int index) {
        return pages[index >> SHIFT][index & (PAGE - 1)];
    }

    void set(int index, int value) {
        pages[index >> SHIFT][index & (PAGE - 1)] = value;
    }

    /**
     * Reads the list as rows in order of their first numbers, and finds the last row that starts
     * with at most the value. It gives row 0 if there is none.
     */
    int lastRowUpTo(int value, int rows, int columns) {
        int low = 0;
        int high = rows - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (get(middle * columns) <= value) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }
}
