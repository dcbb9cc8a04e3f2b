package backtrack.trace;

import java.util.Arrays;

/**
 * One call on the recorded program's stack, as it is at a {@link RecordingCursor}'s current step.
 */
public final class RecordedCall {
    static final int NO_SITE = -1;

    private final int routineNumber;
    private final Symbol.Routine routine;
    private final int calledAt;
    final int[] values;
    int site = NO_SITE;

    /** The variables assigned since the line began, which its scope does not list yet. */
    long justAssigned = -1L;

    boolean leaving;
    int result = PackedValue.NONE;

    /** Whether a bookmark holds it, so that a cursor may change only a copy. */
    boolean shared;

    RecordedCall(int routineNumber, Symbol.Routine routine, int calledAt) {
        this.routineNumber = routineNumber;
        this.routine = routine;
        this.calledAt = calledAt;
        values = new int[routine.variables().size()];
        Arrays.fill(values, PackedValue.NONE);
    }

    RecordedCall copy() {
        RecordedCall copy = new RecordedCall(routineNumber, routine, calledAt);
        System.arraycopy(values, 0, copy.values, 0, values.length);
        copy.site = site;
        copy.justAssigned = justAssigned;
        copy.leaving = leaving;
        copy.result = result;
        return copy;
    }

    /** The same for every call of one method. */
    public int routineNumber() {
        return routineNumber;
    }

    public Symbol.Routine routine() {
        return routine;
    }

    /** The step that made this call, which tells it from every other. */
    public int calledAt() {
        return calledAt;
    }

    /** The number of the {@link Symbol.Site} it is at, or -1 before its first line. */
    public int site() {
        return site;
    }

    /** The last {@link PackedValue} that a variable was given, even if it has left scope since. */
    public int value(int variable) {
        return values[variable];
    }

    public boolean inScope(int variable, SymbolTable symbols) {
        long scope = site == NO_SITE ? justAssigned : symbols.site(site).scope() | justAssigned;
        return values[variable] != PackedValue.NONE
                && (variable >= 64 || (scope >>> variable & 1) != 0);
    }

    /** Whether the current step is this call's last. */
    public boolean isLeaving() {
        return leaving;
    }

    public int result() {
        return result;
    }
}
