package backtrack.exercise;

import backtrack.kernel.protocol.AnswerWithTests;
import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.TestResult;
import backtrack.search.SearchAnalysis;
import backtrack.search.findings.Finding;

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
 * @param search the recording of the call that failed, whether or not that is a search
 * @param callStep the step at which that call begins, after any calls that led up to it; or 0
 */
public record CheckVerdict(
        CheckSubject subject,
        String answer,
        List<AnswerWithTests.Source> helpers,
        boolean conclusive,
        List<CellProblem> errors,
        List<TestResult> tests,
        List<Advice> advice,
        Optional<SearchAnalysis> search,
        int callStep)
        implements AutoCloseable {
    /**
     * A mistake, by name.
     *
     * @param name such as {@code forgotten-undo} or {@code shallow-copy}
     * @param line the line of the answer, or 0
     * @param finding what Show me shows, if the recording has it
     * @param sentence what happened and what to try, with code in backticks
     */
    public record Advice(String name, int line, Optional<Finding> finding, String sentence) {
        /** One with no place in the answer or its run. */
        public Advice(String name, String sentence) {
            this(name, 0, Optional.empty(), sentence);
        }

        public OptionalInt step() {
            return finding.stream().mapToInt(Finding::step).findFirst();
        }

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
        return unread(exercise, "", why);
    }

    /** For one whose tests could not be read or started. */
    public static CheckVerdict unread(CheckSubject subject, String answer, String why) {
        return new CheckVerdict(
                subject,
                answer,
                List.of(),
                false,
                List.of(CellProblem.of(why, "")),
                List.of(),
                List.of(),
                Optional.empty(),
                0);
    }

    /** The subject, of a verdict that is known to be about an exercise. */
    public Exercise exercise() {
        return subject instanceof HiddenTests(Exercise exercise) ? exercise : (Exercise) subject;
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

    /** The advice that names a mistake, without any that only takes a closer look. */
    public List<Advice> mistakes() {
        String unnamed = Finding.Name.CLOSER_LOOK.toString();
        return advice.stream().filter(it -> !it.name().equals(unnamed)).toList();
    }

    /** Whether it has no recording yet, and {@link AnswerChecker#watch} can make one. */
    public boolean canBeWatched() {
        return search.isEmpty()
                && failure()
                        .map(TestResult::fault)
                        .map(fault -> AnswerChecker.NOT_REPEATED.contains(fault.cause()))
                        .orElse(tests.stream().anyMatch(test -> test.search() != null));
    }

    /** What Show me shows: the first advice, if the recording has it. */
    public Optional<Finding> finding() {
        return advice.stream().findFirst().flatMap(Advice::finding);
    }

    /** The step that shows the first advice. */
    public OptionalInt step() {
        return advice.isEmpty() ? OptionalInt.empty() : advice.getFirst().step();
    }

    /** Where to open the recording: at the advice, or else where the call begins. */
    public int openingStep() {
        return step().orElse(callStep);
    }

    /** The same, to keep after this one is closed. */
    public CheckVerdict withoutSearch() {
        return with(advice, Optional.empty(), 0);
    }

    CheckVerdict with(List<Advice> found, Optional<SearchAnalysis> recorded, int begins) {
        return new CheckVerdict(
                subject,
                answer,
                helpers,
                conclusive,
                errors,
                tests,
                List.copyOf(found),
                recorded,
                begins);
    }

    @Override
    public void close() {
        search.ifPresent(analysis -> analysis.recording().close());
    }
}
