package backtrack.run;

import backtrack.run.Decision.Outcome;
import backtrack.trace.ConditionOperand;
import backtrack.trace.RecordedTest;
import backtrack.trace.Recording;
import backtrack.trace.RecordingCursor;
import backtrack.trace.RecordingCursor.Event;
import backtrack.trace.Symbol;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Reads a recording's tests as {@link Decision}s. Not for use by two threads. */
public final class Decisions {
    /** No line has this many steps of its own, unless it is a whole loop in a long method. */
    private static final int MOST_STEPS_AHEAD = 200;

    private final DecisionTrail trail;

    public Decisions(Recording recording) {
        trail = new DecisionTrail(recording);
    }

    /**
     * The tests that end between a step and the next line, call or return. So at the start of a
     * line they are that line's. At a return they are the one that led straight to it, and then
     * those that waited for its result. If a condition runs twice, only the later run is given.
     */
    public List<Decision> shownAt(int step) {
        DecisionTrail.Step stop = trail.at(step);
        if (stop == null) {
            return List.of();
        }
        List<Decision> made =
                new ArrayList<>(stop.event() == Event.RETURN ? stop.before() : List.of());
        for (int at = step + 1; at < step + MOST_STEPS_AHEAD; at++) {
            DecisionTrail.Step next = trail.at(at);
            if (next == null || !next.thread().equals(stop.thread())) {
                break;
            }
            for (Decision later : next.before()) {
                made.removeIf(
                        it -> it.start() == later.start() && it.source().equals(later.source()));
                made.add(later);
            }
            if (!staysInStatement(next)) {
                break;
            }
        }
        return List.copyOf(made);
    }

    private static boolean staysInStatement(DecisionTrail.Step step) {
        return switch (step.event()) {
            case LOCAL, GLOBAL, CHANGE -> true;
            case LINE -> step.continuesCondition();
            case START, CALL, RETURN, THROW, UNWIND -> false;
        };
    }

    /** The tests that chose a step's line, if nothing has happened since that line began. */
    public List<Decision> leadingTo(int step) {
        DecisionTrail.Step earlier = trail.at(step - 1);
        DecisionTrail.Step stop = trail.at(step);
        if (stop == null || earlier == null) {
            return List.of();
        }
        boolean sameLine =
                stop.event() == Event.RETURN
                        && stop.before().isEmpty()
                        && earlier.event() == Event.LINE
                        && earlier.calledAt() == stop.calledAt();
        return List.copyOf(sameLine ? earlier.before() : stop.before());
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
        boolean hidden = source.hides(condition.start(), condition.end());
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
                            hidden
                                    ? Decision.HIDDEN
                                    : Decision.oneLine(
                                            source.text().substring(part.start(), part.end())),
                            outcomes[at],
                            decided[at],
                            hidden ? List.of() : values.sentences(),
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
                parts.size() == 1 && parts.getFirst().isCall(),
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
