package backtrack.run.table;

import java.util.List;
import java.util.Map;

/**
 * What one call did on one line, up to the next line, call or return.
 *
 * @param order rises from row to row. Two rows can share a step: a return, and the test that its
 *     result settles.
 * @param from its first step
 * @param last its last step, where all that it changed can be seen
 * @param call the step that made its call
 * @param depth how many calls wait for that one
 * @param thread the name of its thread, or "" for the first
 * @param method the call's method, or "" for a cell's own statement
 * @param place its line's number, after the name of its file if the program has several
 * @param held the variables in reach, as they were when the row began
 */
public record TraceRow(
        long order,
        int from,
        int last,
        int call,
        int depth,
        String thread,
        String method,
        String place,
        String code,
        List<Entry> entries,
        Map<TraceColumn, String> held) {

    /**
     * Something written in a cell.
     *
     * @param step the first step at which it is known
     * @param brief the part that matters, for a column too narrow for the text
     * @param replaces whether it is a whole value, and so makes the cell's earlier entries stale
     * @param sentence the same in words, for a tip and a screen reader
     */
    public record Entry(
            TraceColumn column,
            int step,
            String text,
            String brief,
            boolean replaces,
            String sentence) {}

    /** Whether the row starts a call. */
    boolean isEntry() {
        return from == call;
    }
}
