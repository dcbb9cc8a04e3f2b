package backtrack.kernel.protocol;

import org.jspecify.annotations.Nullable;

import java.io.Serializable;

/**
 * How one test ended.
 *
 * @param id JUnit's name for it
 * @param title its name as a sentence
 * @param fault why it failed, or null if it passed
 * @param search its first call of a search, if it made one
 * @param millis how long it ran, by the clock
 */
public record TestResult(
        String id,
        String method,
        String title,
        @Nullable Fault fault,
        @Nullable Call search,
        long millis)
        implements Serializable {
    /**
     * A call that a test made into the learner's code.
     *
     * @param number its place among that test's calls, from 1
     * @param board the input, if that is a board
     * @param cell the index of the cell that the call is about, or -1
     */
    public record Call(
            int number, String text, @Nullable BoardData board, int cell, boolean isSearch)
            implements Serializable {}

    /** What was expected or what came back: words, or "", and perhaps a board. */
    public record Side(String text, @Nullable BoardData board) implements Serializable {
        public static final Side NONE = new Side("", null);
    }

    /** How a test can fail. */
    public enum Cause {
        WRONG_ANSWER,
        EXCEPTION,
        OVERFLOW,
        ENDLESS,
        TIME,
        OUTPUT,
        MEMORY,
        EXIT,
        REFUSED
    }

    /**
     * Why a test failed.
     *
     * @param problem the exception or the limit, for any cause but a wrong answer
     * @param advice the mistake, if the test itself names it
     * @param printed the start of what the learner's code printed during the call
     */
    public record Fault(
            Cause cause,
            @Nullable Call call,
            Side expected,
            Side got,
            @Nullable CellProblem problem,
            @Nullable AnswerMistake advice,
            String printed)
            implements Serializable {
        public static Fault of(Cause cause, CellProblem problem) {
            return new Fault(cause, null, Side.NONE, Side.NONE, problem, null, "");
        }
    }

    public boolean passed() {
        return fault == null;
    }

    public TestResult ended(@Nullable Fault why, @Nullable Call firstSearch, long took) {
        return new TestResult(id, method, title, why, firstSearch, took);
    }
}
