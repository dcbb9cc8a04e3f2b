package backtrack.exercise;

import backtrack.kernel.protocol.AnswerWithTests;
import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.TestResult;
import backtrack.search.SearchAnalysis;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a check found. A view shows the errors if there are any, or else the first failure, and the
 * advice. Closing it deletes its recording.
 *
 * @param answer the text that was checked
 * @param helpers the learner's other files that it needed
 * @param conclusive false if the tests could not finish, through no known fault of the answer
 * @param errors why no test ran: the answer does not compile, or does not fit the tests
 * @param advice the mistakes behind the first failure, the root cause first
 * @param search the recording of the call that failed, if that was a search
 */
public record CheckVerdict(
        Exercise exercise,
        String answer,
        List<AnswerWithTests.Source> helpers,
        boolean conclusive,
        List<CellProblem> errors,
        List<TestResult> tests,
        List<Advice> advice,
        Optional<SearchAnalysis> search)
        implements AutoCloseable {
    /**
     * A mistake, by name.
     *
     * @param name such as {@code forgotten-undo} or {@code shallow-copy}
     * @param line the line of the answer, or 0
     * @param step where to open the search for Show me
     * @param sentence what happened and what to try, with code in backticks
     */
    public record Advice(String name, int line, OptionalInt step, String sentence) {
        /** Its name as a heading. */
        public String title() {
            String words = name.replace('-', ' ').replace(" ui ", " the UI ");
            return words.isEmpty()
                    ? ""
                    : Character.toUpperCase(words.charAt(0)) + words.substring(1);
        }
    }

    /** For an answer that could not even be read. */
    public static CheckVerdict unread(Exercise exercise, String why) {
        return new CheckVerdict(
                exercise,
                "",
                List.of(),
                false,
                List.of(CellProblem.of(why, "")),
                List.of(),
                List.of(),
                Optional.empty());
    }

    public boolean passed() {
        return !tests.isEmpty() && failure().isEmpty();
    }

    /** The first test that failed. */
    public Optional<TestResult> failure() {
        return tests.stream().filter(test -> !test.passed()).findFirst();
    }

    public int testsPassed() {
        return (int) tests.stream().filter(TestResult::passed).count();
    }

    /** Whether it passed, with a search that {@link AnswerChecker#watch} can record. */
    public boolean canBeWatched() {
        return passed() && tests.stream().anyMatch(test -> test.search() != null);
    }

    /** The step of the search that shows its mistake, if one was named. */
    public OptionalInt step() {
        return advice.isEmpty() ? OptionalInt.empty() : advice.getFirst().step();
    }

    /** The same, to keep after this one is closed. */
    public CheckVerdict withoutSearch() {
        return with(advice, Optional.empty());
    }

    CheckVerdict with(List<Advice> found, Optional<SearchAnalysis> recorded) {
        return new CheckVerdict(
                exercise, answer, helpers, conclusive, errors, tests, List.copyOf(found), recorded);
    }

    @Override
    public void close() {
        search.ifPresent(analysis -> analysis.recording().close());
    }
}
