package backtrack.run.memory;

import java.util.Arrays;

/**
 * Numbers objects' ids from 0, in the order in which they are added. With 10,000 nodes, a hash
 * table would take most of the time that a seek has. Ids come in runs, and so are kept in pages.
 */
final class IdNumbering {
    private static final int PAGE = 64;

    /** Each entry is one more than its id's number. */
    private int[][] pages = new int[16][];

    private int size;

    /** Says whether it is new, in which case its number is the size before. */
    boolean add(int id) {
        if (numberOf(id) >= 0) {
            return false;
        }
        int page = id / PAGE;
        if (page >= pages.length) {
            pages = Arrays.copyOf(pages, page * 2);
        }
        if (pages[page] == null) {
            pages[page] = new int[PAGE];
        }
        pages[page][id % PAGE] = ++size;
        return true;
    }

    /** Or -1 if it was never added. */
    int numberOf(int id) {
        int[] page = id < 0 || id / PAGE >= pages.length ? null : pages[id / PAGE];
        return page == null ? -1 : page[id % PAGE] - 1;
    }
}
