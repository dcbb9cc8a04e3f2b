package backtrack.kernel;

import backtrack.kernel.TestResult.Cause;
import backtrack.kernel.TestResult.Fault;
import backtrack.kernel.TestResult.Side;

import org.opentest4j.AssertionFailedError;

import java.time.Duration;
import java.util.List;
import java.util.Locale;

/**
 * Puts a test's failure into words, with none but the learner's own lines.
 *
 * @param file the answer's name
 * @param millis the time limit of a test
 */
record Faults(StackTraces traces, String file, long millis) {
    /** A plain loop makes this many in well under a millisecond, so it is stopped early. */
    private static final long TICKS_PER_MILLI = 10_000;

    private static final int LONGEST_TEXT = 2_000;

    /** The example in progress, as the number of its call in the test and what it printed. */
    record Context(Facts facts, int call, String printed) {}

    long mostTicks() {
        return Math.max(millis, 1_000) * TICKS_PER_MILLI;
    }

    Fault explain(Throwable failure, Context context) {
        if (failure instanceof Guard.Stopped stopped) {
            return limit(stopped.why, stopped.getStackTrace(), context);
        } else if (failure instanceof OutOfMemoryError) {
            return limit(Cause.MEMORY, failure.getStackTrace(), context);
        }
        Facts own = Facts.of(failure);
        Facts facts = own == null ? context.facts() : own;
        Throwable thrown = own != null && failure.getCause() != null ? failure.getCause() : failure;
        TestResult.Call call = facts.call(context.call());
        if (!(thrown instanceof AssertionError) || (own == null && isFromAnswer(thrown))) {
            Cause cause = thrown instanceof StackOverflowError ? Cause.OVERFLOW : Cause.EXCEPTION;
            Problem problem = traces.explain(thrown, file);
            return new Fault(
                    cause,
                    call,
                    facts.side("expected"),
                    Side.NONE,
                    problem,
                    null,
                    context.printed());
        }
        Side expected = facts.side("expected");
        Side got = facts.side("got");
        Problem problem = null;
        if (own == null) {
            String message = shorten(String.valueOf(thrown.getMessage()));
            if (thrown instanceof AssertionFailedError it && it.isExpectedDefined()) {
                expected = new Side(shorten(it.getExpected().getStringRepresentation()), null);
                got = new Side(shorten(it.getActual().getStringRepresentation()), null);
                message = message.replaceFirst("(?s)( ==> |^)expected: .*", "");
            }
            problem = message.isEmpty() ? null : Problem.of(message, "");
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
        return stack.length > 0 && traces.lineIn(new StackTraceElement[] {stack[0]}, file) > 0;
    }

    Fault limit(Cause cause, StackTraceElement[] stack, Context context) {
        Problem words = words(cause);
        Problem problem =
                new Problem(
                        words.message(),
                        words.explanation(),
                        traces.lineIn(stack, file),
                        -1,
                        -1,
                        traces.calls(stack, file));
        Facts facts = context.facts();
        return new Fault(
                cause,
                facts.call(context.call()),
                facts.side("expected"),
                Side.NONE,
                problem,
                null,
                context.printed());
    }

    private Problem words(Cause cause) {
        Problem tooLong = Endings.tooLong(Duration.ofMillis(millis)).problems().getFirst();
        return switch (cause) {
            case ENDLESS ->
                    Problem.of(
                            String.format(
                                    Locale.ROOT,
                                    "Stopped after %,d calls and turns of a loop, the limit.",
                                    mostTicks()),
                            tooLong.explanation());
            case OUTPUT ->
                    Problem.of(
                            "Stopped after printing 1 MB, the limit for output.",
                            "Look for a loop that never ends, or take out the line that prints.");
            case MEMORY ->
                    Problem.of(
                            "OutOfMemoryError: the code filled all %d MB of its memory."
                                    .formatted(Launch.HEAP_MEGABYTES),
                            Endings.outOfMemory().problems().getFirst().explanation());
            case EXIT ->
                    Problem.of(
                            "The code called `exit`, which would end the tests too.",
                            "To leave a method, use `return`.");
            default -> tooLong;
        };
    }

    /** For a test under which the worker ended. */
    static Fault ofDeath(List<Problem> lastWords, boolean stopped, Duration limit) {
        if (stopped) {
            return Fault.of(Cause.TIME, Endings.tooLong(limit).problems().getFirst());
        }
        String how = lastWords.getFirst().message().replace("the cells", "the tests");
        return Fault.of(
                Cause.EXIT,
                Problem.of(how, "Look for a call of `exit`. To leave a method, use `return`."));
    }

    static String shorten(String text) {
        return text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "…" : text;
    }
}
