package backtrack.search.findings;

import backtrack.puzzle.Cell;
import backtrack.run.SourceLine;
import backtrack.trace.RecordedCall;
import backtrack.trace.RecordingCursor;

import java.util.List;
import java.util.Locale;

/**
 * A known way for a program to go wrong, found in a recording.
 *
 * @param step the first step that shows it
 * @param sentence what happened, where, and what to try, with code in backticks
 * @param marks the cells that the sentence names, the main one first. A sequence is row 0.
 */
public record Finding(
        Name name, Grade grade, int step, SourceLine line, String sentence, List<Cell> marks) {
    public enum Grade {
        /** The run is proved to have gone wrong. */
        MISTAKE,
        /** A fact about the run, with no blame. */
        OBSERVATION
    }

    /** One at the step and the line that a cursor is at. */
    public static Finding at(Name name, Grade grade, RecordingCursor cursor, String sentence) {
        return new Finding(name, grade, cursor.step(), lineOf(cursor), sentence, List.of());
    }

    /** A call that has only just begun is placed at the line that made it. */
    public static SourceLine lineOf(RecordingCursor cursor) {
        for (RecordedCall call : cursor.stack().reversed()) {
            if (call.site() >= 0) {
                return SourceLine.at(call.site(), cursor.symbols());
            }
        }
        return new SourceLine("", "", 1, "");
    }

    public boolean isMistake() {
        return grade == Grade.MISTAKE;
    }

    public Finding withSentence(String other) {
        return new Finding(name, grade, step, line, other, marks);
    }

    /** Its name as a heading. */
    public String title() {
        return switch (name) {
            case MISSING_BASE_CASE -> "Missing or wrong base case";
            case WORK_ON_UI_THREAD -> "Work on the UI thread";
            default -> name.name().charAt(0) + name.toString().substring(1).replace('-', ' ');
        };
    }

    /** Lessons, exercises and the JSON use these names. */
    public enum Name {
        REMOVE_BY_INDEX,
        OVERWRITES_GIVEN,
        NO_PROGRESS,
        GIVES_UP_EARLY,
        FORGOTTEN_UNDO,
        PARTIAL_UNDO,
        ILLEGAL_PLACEMENT,
        IGNORED_RESULT,
        UNDO_AFTER_SUCCESS,
        MISSING_BASE_CASE,
        SKIPS_CANDIDATE,
        ALIASED_SOLUTION,
        NO_SUCH_DIGIT,
        UNDO_REMOVED_NOTHING,
        STOPPED,
        CLASHING_GIVENS,
        NEVER_BACKTRACKS,
        PASSES_OVER_CELL,
        COUNTS_TWICE,
        OFF_THE_GRID,

        // These need no search.
        RECORD_IDENTITY,
        STRING_IDENTITY,
        ARRAY_IN_RECORD,
        CHANGED_KEY,
        PUT_OVERWRITES,
        SHALLOW_COPY,
        REMOVE_WHILE_ITERATING,
        SET_ORDER,
        BOX_FORMULA,
        HANDLER_TWICE,
        WORK_ON_UI_THREAD,
        RETURNS_IN_LOOP,
        TOTAL_OVERWRITTEN,
        UNSEEDED_CHANCE,
        MISSING_RETURN,
        ASSIGNS_PARAMETER,
        NOT_REDRAWN,

        /** No mistake by name, but where a failed test's wrong value came from. */
        CLOSER_LOOK;

        /** As in the JSON, such as {@code forgotten-undo}. */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }
}
