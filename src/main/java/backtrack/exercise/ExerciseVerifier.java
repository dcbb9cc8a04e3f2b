package backtrack.exercise;

import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.TestResult;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Proves exercises sound: the starter compiles and fails, the model answer and every right answer
 * pass, and every wrong answer fails with its advice. The build and {@code verify} both use it.
 *
 * @param exact whether a wrong answer that is noted by its test must get no observation either. A
 *     teacher's notes need not, so that a new kind of observation does not make them fail.
 */
public record ExerciseVerifier(AnswerChecker checker, boolean exact) {
    public ExerciseVerifier(AnswerChecker checker) {
        this(checker, false);
    }

    /** What is wrong with a course's files, apart from what {@link #of} finds in each exercise. */
    public static List<String> ofLayout(ExerciseCatalogue catalogue) {
        List<String> faults = new ArrayList<>(catalogue.faults());
        for (Path stray : catalogue.strays()) {
            faults.add(stray + ": no starter in exercises/ goes with this file.");
        }
        return faults;
    }

    /** What is wrong with an exercise, each with its file. */
    public List<String> of(Exercise exercise) {
        List<String> faults = new ArrayList<>();
        ExerciseNotesFile notes = exercise.notes();
        try {
            if (exercise.task().isBlank()) {
                faults.add(exercise.starter() + ": it must start with its task, as a // comment.");
            }
            if (notes.recordedAnswers().stream().allMatch(AlternativeAnswer::right)) {
                faults.add(notes.file() + ": it needs a `wrong:` answer for the tests to reject.");
            }
            String model = Exercise.read(exercise.solution());
            List<String> unsound =
                    passes(exercise, model, exercise.solution() + ": the model answer");
            faults.addAll(unsound);
            String starter = Exercise.read(exercise.starter());
            String who = exercise.starter() + ": the starter";
            faults.addAll(fails(exercise, starter, notes.starter(), who));
            for (AlternativeAnswer other :
                    unsound.isEmpty() ? notes.recordedAnswers() : List.<AlternativeAnswer>of()) {
                faults.addAll(of(exercise, other, model));
            }
        } catch (ExerciseException e) {
            faults.add(e.getMessage());
        }
        return faults;
    }

    private List<String> of(Exercise exercise, AlternativeAnswer other, String model) {
        Path notes = exercise.notes().file();
        String who = notes + ", line " + other.line() + ": this answer";
        try {
            String answer = other.applyTo(model, notes);
            return other.right()
                    ? passes(exercise, answer, who)
                    : fails(exercise, answer, other.label(), who);
        } catch (ExerciseException e) {
            return List.of(String.valueOf(e.getMessage()));
        }
    }

    private List<String> passes(Exercise exercise, String answer, String who) {
        try (CheckVerdict verdict = checker.checkWithHiddenTests(exercise, answer, List.of())) {
            return verdict.passed()
                    ? List.of()
                    : List.of(who + " must pass, but " + describe(verdict));
        }
    }

    private List<String> fails(Exercise exercise, String answer, String label, String who) {
        try (CheckVerdict verdict = checker.checkWithHiddenTests(exercise, answer, List.of())) {
            if (verdict.failure().isEmpty()) {
                return List.of(who + " must compile and fail, but " + describe(verdict));
            }
            if (verdict.subject() instanceof HiddenTests
                    && answer.equals(Exercise.read(exercise.starter()))) {
                return List.of(who + " must fail a test that is not hidden.");
            }
            String test = verdict.failure().orElseThrow().method();
            String got = verdict.mistakes().isEmpty() ? test : verdict.mistakes().getFirst().name();
            boolean onlyObserved = verdict.finding().filter(it -> !it.isMistake()).isPresent();
            String fault = "%s must get `%s`, but gets `%s`: ".formatted(who, label, got);
            return label.isEmpty()
                            || label.equals(got)
                            || (!exact && onlyObserved && label.equals(test))
                    ? List.of()
                    : List.of(fault + describe(verdict));
        }
    }

    private static String describe(CheckVerdict verdict) {
        if (!verdict.errors().isEmpty()) {
            return "no test ran. " + verdict.errors().getFirst().headline();
        }
        TestResult test = verdict.failure().orElse(null);
        TestResult.Fault fault = test == null ? null : test.fault();
        if (test == null || fault == null) {
            return "it passes every test.";
        }
        String call = fault.call() == null ? "" : " on " + fault.call().text();
        CellProblem problem = fault.problem();
        String why =
                problem != null
                        ? problem.headline()
                        : "Expected "
                                + fault.expected().text()
                                + "; got "
                                + fault.got().text()
                                + ".";
        return "it fails " + test.method() + call + ". " + why;
    }
}
