package backtrack.kernel.junit;

import backtrack.kernel.diagnostics.LearnerStackTraces;
import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.TestResult;
import backtrack.kernel.protocol.TestResult.Cause;
import backtrack.kernel.protocol.TestResult.Fault;
import backtrack.kernel.protocol.TestResult.Side;
import backtrack.kernel.protocol.WorkerEndMessages;

import org.opentest4j.AssertionFailedError;

import java.time.Duration;
import java.util.Locale;

/**
 * Puts a test's failure into words, with none but the learner's own lines.
 *
 * @param file the answer's name
 * @param millis the time limit of a test
 */
record TestFailureText(LearnerStackTraces traces, String file, long millis) {
    /** A plain loop makes this many in well under a millisecond, so it is stopped early. */
    private static final long TICKS_PER_MILLI = 10_000;

    private static final int LONGEST_TEXT = 2_000;

    /** The example in progress, as the number of its call in the test and what it printed. */
    record Context(TestExampleData facts, int call, String printed) {}

    long mostTicks() {
        return Math.max(millis, 1_000) * TICKS_PER_MILLI;
    }

    Fault explain(Throwable failure, Context context) {
        if (failure instanceof RunawayGuard.Stopped stopped) {
            CellProblem words = words(stopped.why, String.valueOf(stopped.getMessage()));
            return limit(stopped.why, words, stopped.getStackTrace(), context);
        } else if (failure instanceof OutOfMemoryError) {
            return limit(Cause.MEMORY, failure.getStackTrace(), context);
        }
        TestExampleData own = TestExampleData.of(failure);
        TestExampleData facts = own == null ? context.facts() : own;
        Throwable thrown = own != null && failure.getCause() != null ? failure.getCause() : failure;
        if (!(thrown instanceof AssertionError) || (own == null && isFromAnswer(thrown))) {
            Cause cause = thrown instanceof StackOverflowError ? Cause.OVERFLOW : Cause.EXCEPTION;
            return fault(cause, traces.explain(thrown, file), facts, context);
        }
        TestResult.Call call = facts.call(context.call());
        Side expected = facts.side("expected");
        Side got = facts.side("got");
        CellProblem problem = null;
        if (own == null) {
            String message = shorten(String.valueOf(thrown.getMessage()));
            if (thrown instanceof AssertionFailedError it && it.isExpectedDefined()) {
                expected = new Side(shorten(it.getExpected().getStringRepresentation()), null);
                got = new Side(shorten(it.getActual().getStringRepresentation()), null);
                message = message.replaceFirst("(?s)( ==> |^)expected: .*", "");
            }
            problem = message.isEmpty() ? null : CellProblem.of(message, "");
        }
        return new Fault(
                Cause.WRONG_ANSWER,
                call,
                expected,
                got,
                problem,
                facts.advice(),
                context.printed());
    }

    private boolean isFromAnswer(Throwable thrown) {
        StackTraceElement[] stack = thrown.getStackTrace();
        return stack.length > 0
                && traces.outermostCell(new StackTraceElement[] {stack[0]}).isPresent();
    }

    Fault limit(Cause cause, StackTraceElement[] stack, Context context) {
        return limit(cause, words(cause, ""), stack, context);
    }

    private Fault limit(
            Cause cause, CellProblem words, StackTraceElement[] stack, Context context) {
        CellProblem problem = traces.problem(words.message(), words.explanation(), stack, file);
        return fault(cause, problem, context.facts(), context);
    }

    private static Fault fault(
            Cause cause, CellProblem problem, TestExampleData facts, Context context) {
        TestResult.Call call = facts.call(context.call());
        return new Fault(
                cause, call, facts.side("expected"), Side.NONE, problem, null, context.printed());
    }

    private CellProblem words(Cause cause, String refused) {
        CellProblem tooLong =
                WorkerEndMessages.tooLong(Duration.ofMillis(millis)).problems().getFirst();
        return switch (cause) {
            case ENDLESS ->
                    CellProblem.of(
                            String.format(
                                    Locale.ROOT,
                                    "Stopped after %,d calls and turns of a loop, the limit.",
                                    mostTicks()),
                            tooLong.explanation());
            case OUTPUT ->
                    CellProblem.of(
                            "Stopped after printing 1 MB, the limit for output.",
                            "Look for a loop that never ends, or take out the line that prints.");
            case MEMORY -> WorkerEndMessages.memoryFull();
            case EXIT ->
                    CellProblem.of(
                            "The code called `exit`, which would end the tests too.",
                            "To leave a method, use `return`.");
            case REFUSED ->
                    CellProblem.of(
                            "An answer may not use `" + refused + "` while it is tested.",
                            "The tests run beside your code, so it is kept to its own classes and"
                                    + " the everyday parts of Java. Take this out, or move it to a"
                                    + " method that no test calls, such as `main`.");
            default -> tooLong;
        };
    }

    static String shorten(String whole) {
        String text = LearnerStackTraces.plain(whole);
        return text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "…" : text;
    }
}
