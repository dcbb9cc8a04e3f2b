package backtrack.run.memory;

import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;

/**
 * Shares out a column's height among the calls, which go by their depths. The running call is shown
 * whole. Then, while there is room, so are the outermost and the caller; the rest get a line each,
 * from the inside out; and last those are unfolded too.
 */
final class StackFolding {
    /** The space after a frame, in rows. */
    private static final double SPACE = 1.0 / 3;

    private static final double FOLDED = 1 + SPACE;

    private final NavigableSet<Integer> whole = new TreeSet<>();
    private final IntUnaryOperator rowsOf;
    private double room;
    private int firstAfterGap;

    StackFolding(int first, int running, IntUnaryOperator rowsOf, int rows, int framesAbove) {
        this.rowsOf = rowsOf;
        whole.add(running);
        room = rows - framesAbove * SPACE - rowsOf.applyAsInt(running);
        int waiting = running - first;
        room -= Math.min(waiting, 3) * FOLDED;
        unfold(first);
        unfold(Math.max(first, running - 1));
        int lines = 3 + (int) Math.max(0, room / FOLDED);
        // With a gap, one line is for the outermost call and one is for the gap.
        firstAfterGap = waiting <= lines ? first + 1 : running - (lines - 2);
        room -= Math.clamp(waiting - 3, 0, lines - 3) * FOLDED;
        int depth = running - 1;
        while (waiting <= lines && depth > first && unfold(depth)) {
            depth--;
        }
    }

    private boolean unfold(int depth) {
        int more = whole.contains(depth) ? 0 : rowsOf.applyAsInt(depth) - 1;
        if (more > Math.max(0, room)) {
            return false;
        }
        room -= more;
        whole.add(depth);
        return true;
    }

    Set<Integer> whole() {
        return whole;
    }

    /**
     * The calls between the outermost and this one are left out. There are none, or two or more.
     */
    int firstAfterGap() {
        return firstAfterGap;
    }
}
