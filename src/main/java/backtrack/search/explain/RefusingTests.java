package backtrack.search.explain;

import backtrack.run.Decision;
import backtrack.run.Decisions;
import backtrack.search.moves.MoveList;
import backtrack.trace.PackedValue;
import backtrack.trace.RecordedCall;
import backtrack.trace.Recording;
import backtrack.trace.RecordingCursor;
import backtrack.trace.Symbol;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Finds the test that refused a try. When that test only asked a method, as {@code if (isSafe(row,
 * col))} does, the test that gave the method its answer is found too, and so on inwards.
 */
public final class RefusingTests {
    private static final int MOST_STEPS = 600;
    private static final Pattern LOOP_HEAD = Pattern.compile("(while\\s*\\(|for\\s*\\(.*;)\\s*$");
    private static final Pattern FIXED_RESULT =
            Pattern.compile("return\\s*(true|false|null|-?\\d+)?\\s*;");

    private record Return(
            int step, int calledAt, int caller, Symbol.Routine routine, int result, int site) {}

    private final RecordingCursor cursor;
    private final List<Decision> tests = new ArrayList<>();
    private final List<Return> returns = new ArrayList<>();

    public RefusingTests(Recording recording) {
        cursor = recording.replay();
    }

    /** For the rejection with this number: the outermost first, or none if no test is recorded. */
    public List<Decision> of(MoveList moves, int number) {
        int step = moves.get(number).step();
        tests.clear();
        returns.clear();
        int previous = number == 0 ? 0 : moves.get(number - 1).step();
        cursor.seek(Math.max(0, Math.max(step - MOST_STEPS, Math.min(previous, step) - 1)));
        boolean more = true;
        while (more && cursor.step() < step) {
            more = advance();
        }
        RecordingCursor.Event stop = cursor.event();
        int asking = cursor.innermost().calledAt();
        Decision outer = firstTestAfter(step, stop == RecordingCursor.Event.CHANGE);
        List<Decision> chain = new ArrayList<>();
        if (outer == null || onlyCounts(outer)) {
            if (stop == RecordingCursor.Event.RETURN) {
                descend(last(returns, it -> it.step() == step), chain);
                return chain;
            }
            outer = last(tests, it -> it.calledAt() == asking && !onlyCounts(it));
        }
        follow(outer != null ? outer : last(tests, it -> it.calledAt() == asking), chain);
        return chain;
    }

    /** Code that writes first and checks afterwards makes its test in a later statement. */
    private @Nullable Decision firstTestAfter(int step, boolean checksLater) {
        int known = tests.size();
        while (cursor.step() < step + MOST_STEPS && advance()) {
            for (; known < tests.size(); known++) {
                if (tests.get(known).calledAt() <= step) {
                    return tests.get(known);
                }
            }
            if (!checksLater && !staysInStatement()) {
                break;
            }
        }
        return null;
    }

    private boolean staysInStatement() {
        return switch (cursor.event()) {
            case LOCAL, GLOBAL, CHANGE -> true;
            case LINE -> cursor.symbols().continuesCondition(cursor.innermost().site());
            case START, CALL, RETURN, THROW, UNWIND -> false;
        };
    }

    private boolean advance() {
        if (!Decisions.next(cursor, tests::add)) {
            return false;
        }
        if (cursor.event() == RecordingCursor.Event.RETURN) {
            List<RecordedCall> stack = cursor.stack();
            RecordedCall call = stack.getLast();
            int caller = stack.size() < 2 ? -1 : stack.get(stack.size() - 2).calledAt();
            returns.add(
                    new Return(
                            cursor.step(),
                            call.calledAt(),
                            caller,
                            call.routine(),
                            call.result(),
                            call.site()));
        }
        return true;
    }

    private void follow(@Nullable Decision test, List<Decision> chain) {
        if (test != null) {
            chain.add(test);
            descend(askedBy(test), chain);
        }
    }

    /** The call whose yes or no ended a test, if one did. */
    private @Nullable Return askedBy(Decision test) {
        String operand = test.code(test.deciding().getLast());
        return last(
                returns,
                it ->
                        it.caller() == test.calledAt()
                                && it.step() <= test.step()
                                && test.step() - it.step() <= 1
                                && isYesOrNo(it)
                                && (it.routine().isLambda()
                                        || operand.contains(it.routine().name() + "(")
                                        || operand.contains("::" + it.routine().name())));
    }

    private static boolean isYesOrNo(Return call) {
        return call.result() == PackedValue.TRUE || call.result() == PackedValue.FALSE;
    }

    private void descend(@Nullable Return call, List<Decision> chain) {
        if (call == null || call.site() < 0) {
            return;
        }
        Decision test = last(tests, it -> it.calledAt() == call.calledAt());
        Return passedOn = last(returns, it -> it.caller() == call.calledAt());
        if (passedOn != null && (test == null || passedOn.step() > test.step())) {
            boolean same = isYesOrNo(passedOn) && call.step() - passedOn.step() <= 2;
            descend(same ? passedOn : null, chain);
        } else if (test != null && givesResult(test, call)) {
            follow(test, chain);
        }
    }

    /** Before {@code return safe;} the last test only ended a loop, and is no reason. */
    private boolean givesResult(Decision test, Return call) {
        int line = cursor.symbols().site(call.site()).line();
        String text = test.source().text();
        long lastLine = test.line() + text.substring(test.start(), test.end()).lines().count() - 1;
        return (line >= test.line() && line <= lastLine)
                || text.lines().skip(line - 1L).limit(1).anyMatch(FIXED_RESULT.asPredicate());
    }

    /** Such as the {@code col < n} of a loop, which ends the tries and refuses none. */
    private boolean onlyCounts(Decision test) {
        String text = test.source().text();
        return test.operands().size() == 1
                && askedBy(test) == null
                && LOOP_HEAD
                        .matcher(
                                text.substring(
                                        text.lastIndexOf('\n', test.start()) + 1, test.start()))
                        .find();
    }

    private static <T> @Nullable T last(List<T> items, Predicate<T> wanted) {
        return items.reversed().stream().filter(wanted).findFirst().orElse(null);
    }
}
