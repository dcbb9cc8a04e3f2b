package backtrack.run;

import backtrack.run.Decision.Outcome;
import backtrack.trace.ConditionOperand;
import backtrack.trace.RecordedTest;
import backtrack.trace.Recording;
import backtrack.trace.RecordingCursor;
import backtrack.trace.Symbol;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Reads a recording's tests as {@link Decision}s. Not for use by two threads. */
public final class Decisions {
    /** No line has this many steps of its own, unless it is a whole loop in a long method. */
    private static final int MOST_STEPS_AHEAD = 200;

    private final RecordingCursor scout;

    public Decisions(Recording recording) {
        scout = recording.replay();
    }

    /**
     * The tests that end between a step and the next line, call or return. So at the start of a
     * line they are that line's, and at a return they are those that waited for its result.
     */
    public List<Decision> shownAt(int step) {
        List<Decision> made = new ArrayList<>();
        scout.seek(step);
        String thread = scout.thread();
        Consumer<Decision> onThisThread =
                decision -> {
                    if (scout.thread().equals(thread)) {
                        made.add(decision);
                    }
                };
        boolean more = step > 0 && scout.step() == step;
        while (more && scout.step() < step + MOST_STEPS_AHEAD) {
            more = next(scout, onThisThread) && staysInStatement();
        }
        return List.copyOf(made);
    }

    private boolean staysInStatement() {
        return switch (scout.event()) {
            case LOCAL, GLOBAL, CHANGE -> true;
            case LINE -> scout.symbols().continuesCondition(scout.innermost().site());
            case START, CALL, RETURN, THROW, UNWIND -> false;
        };
    }

    /** Takes one step, and first hands over each test that ends on the way to it. */
    public static boolean next(RecordingCursor cursor, Consumer<Decision> made) {
        return cursor.next(test -> made.accept(of(test, cursor)));
    }

    /** The cursor must be handing over this test. */
    public static Decision of(RecordedTest test, RecordingCursor cursor) {
        Symbol.Condition condition = test.condition();
        List<ConditionOperand> parts = condition.operands();
        Outcome[] outcomes = new Outcome[parts.size()];
        Arrays.fill(outcomes, Outcome.SKIPPED);
        int last = 0;
        int exit = 0;
        for (; exit >= 0; exit = parts.get(exit).next(test.wasTrue(exit))) {
            outcomes[exit] = test.wasTrue(exit) ? Outcome.TRUE : Outcome.FALSE;
            last = exit;
        }
        boolean[] decided = deciding(test, outcomes, exit);
        Symbol.Source source = cursor.symbols().source(condition.source());
        List<Decision.Operand> operands = new ArrayList<>();
        for (int at = 0; at < parts.size(); at++) {
            ConditionOperand part = parts.get(at);
            OperandValues values = new OperandValues(test, cursor, at == last);
            if (outcomes[at] != Outcome.SKIPPED) {
                values.describe(part, test.wasTrue(at));
            }
            operands.add(
                    new Decision.Operand(
                            part.start(),
                            part.end(),
                            Decision.oneLine(source.text().substring(part.start(), part.end())),
                            outcomes[at],
                            decided[at],
                            values.sentences(),
                            values.reads()));
        }
        return new Decision(
                cursor.step(),
                cursor.innermost().calledAt(),
                source,
                condition.line(),
                condition.start(),
                condition.end(),
                exit == ConditionOperand.TRUE,
                List.copyOf(operands));
    }

    /**
     * An operand decided if its other outcome could have led to the other exit, with the later
     * operands that decided left as they were.
     */
    private static boolean[] deciding(RecordedTest test, Outcome[] outcomes, int exit) {
        boolean[] decided = new boolean[outcomes.length];
        boolean[] settled = new boolean[outcomes.length];
        for (int at = outcomes.length - 1; at >= 0; at--) {
            ConditionOperand part = test.condition().operands().get(at);
            int taken = part.next(test.wasTrue(at));
            int other = part.next(!test.wasTrue(at));
            boolean eitherWay =
                    (taken < 0 ? taken == exit : settled[taken])
                            && (other < 0 ? other == exit : settled[other]);
            decided[at] = outcomes[at] != Outcome.SKIPPED && !eitherWay;
            settled[at] = eitherWay || decided[at];
        }
        return decided;
    }
}
