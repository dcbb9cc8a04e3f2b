package backtrack.classroom.coursework;

import backtrack.exercise.Exercise;
import backtrack.exercise.Verdict;
import backtrack.kernel.TestResult;

import java.math.BigDecimal;
import java.util.Optional;

/**
 * One learner's result for one exercise.
 *
 * @param percent from 0 to 100
 * @param verdict without its recording, or empty if nothing was run
 * @param summary how it went, in a few words
 * @param watchable whether it failed in a search that the visualiser can play
 */
public record Mark(
        Exercise exercise,
        int percent,
        String summary,
        Optional<Verdict> verdict,
        boolean watchable) {
    static Mark nothing(Exercise exercise, String why) {
        return new Mark(exercise, 0, why, Optional.empty(), false);
    }

    /**
     * The share of the way from the starter to a pass, so that doing nothing earns nothing.
     *
     * @param free how many tests the starter passes
     */
    static Mark of(Verdict verdict, int free) {
        int all = verdict.tests().size();
        int passed = verdict.testsPassed();
        int percent =
                verdict.passed()
                        ? 100
                        : passed <= free
                                ? 0
                                : Math.min(99, Math.round(100f * (passed - free) / (all - free)));
        String summary = all == 0 ? "No test could run" : passed + " of " + all + " tests pass";
        if (all > 0 && free > 0 && !verdict.passed()) {
            summary += ", and the starter passes " + free;
        }
        return new Mark(
                verdict.exercise(),
                percent,
                summary,
                Optional.of(verdict.withoutSearch()),
                verdict.search().isPresent());
    }

    /** From 0 to 1, with no more digits than it needs. */
    public BigDecimal score() {
        return BigDecimal.valueOf(percent, 2).stripTrailingZeros();
    }

    /** The name of the mistake behind it, or else how it failed. Empty for a pass or no answer. */
    public Optional<String> trouble() {
        return verdict.filter(it -> !it.passed())
                .map(
                        it ->
                                it.advice().isEmpty()
                                        ? it.failure()
                                                .map(TestResult::fault)
                                                .map(Mark::symptom)
                                                .orElse("cannot-be-tested")
                                        : it.advice().getFirst().name());
    }

    private static String symptom(TestResult.Fault fault) {
        return switch (fault.cause()) {
            case WRONG_ANSWER -> "wrong-answer";
            case EXCEPTION -> "exception";
            case OVERFLOW -> "stack-overflow";
            case ENDLESS, TIME -> "does-not-end";
            case OUTPUT -> "too-much-output";
            case MEMORY -> "out-of-memory";
            case EXIT -> "exit";
            case REFUSED -> "refused";
        };
    }
}
