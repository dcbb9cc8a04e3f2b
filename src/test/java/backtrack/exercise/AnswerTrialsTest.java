package backtrack.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.kernel.protocol.CellOutcome;
import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.CellUpdate;
import backtrack.kernel.protocol.TestProgress;
import backtrack.lesson.LessonException;

import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

class AnswerTrialsTest {
    private static final ExerciseCatalogue CATALOGUE = ExerciseCatalogue.bundled();
    private static final AnswerChecker CHECKER = new AnswerChecker(Duration.ofSeconds(30));
    private static final AnswerTrials TRIALS = new AnswerTrials(false);

    private final List<CellUpdate> updates = new CopyOnWriteArrayList<>();

    @AfterAll
    static void stop() {
        CHECKER.close();
        TRIALS.close();
    }

    private AnswerTrials.Trial run(Exercise exercise, String answer, String typed) {
        updates.clear();
        return TRIALS.run(exercise, answer, List.of(), typed, updates::add, () -> false);
    }

    private static Exercise teachers(Path course, String answer, String tests)
            throws IOException, LessonException {
        Files.writeString(course.resolve("01-own.adoc"), "= Own\n");
        Path checks = Files.createDirectories(course.resolve("checks/own"));
        Files.writeString(
                Files.createDirectories(course.resolve("exercises/own")).resolve("Till.java"),
                answer);
        Files.writeString(checks.resolve("TillTest.java"), tests);
        Files.writeString(checks.resolve("Till.txt"), "order: 1\nkind: fill in\nnudge: a\nidea: b");
        return ExerciseCatalogue.in(course).exercises().getFirst();
    }

    @Test
    @Tag(Tiers.RELEASE)
    void aTeachersPlainJUnitTestGivesItsFailingCallWhichRunsAndCanBeChanged(@TempDir Path course)
            throws IOException, LessonException {
        String answer =
                """
                import java.util.*;
                class Till {
                    record Item(String name, long pence) {}
                    static long total(List<Item> items, double rate, Random luck) {
                        IO.println(luck.nextInt(1000));
                        return items.removeFirst().pence();
                    }
                }
                """;
        Exercise till =
                teachers(
                        course,
                        answer,
                        """
                        import static org.junit.jupiter.api.Assertions.*;
                        import java.util.*;
                        class TillTest {
                            @org.junit.jupiter.api.Test void adds() {
                                var tea = new Till.Item("\\"t\\"", 3);
                                assertEquals(3, Till.total(new ArrayList<>(List.of(tea)), 1, new Random(1)));
                                assertEquals(6, Till.total(new ArrayList<>(List.of(tea, tea)), 0.5, new Random(7)));
                            }
                        }
                        """);
        TestProgress.Written call =
                CHECKER.failedCall(CHECKER.test(till, answer, List.of())).orElseThrow();

        assertThat(call.exact()).isTrue();
        assertThat(call.java())
                .isEqualTo(
                        """
                        List<Item> items = new ArrayList<>(List.of(new Item("\\"t\\"", 3L), new Item("\\"t\\"", 3L)));
                        Random luck = new Random(7);
                        total(items, 0.5, luck)\
                        """);
        try (var trial = run(till, answer, call.java().replace("3L", "40"))) {
            assertThat(trial.outcome().value()).isEqualTo("40");
            assertThat(trial.run()).isPresent();
            assertThat(updates).anyMatch(it -> it instanceof CellUpdate.Printed);
        }
        String bad = "Item one = new Item(\"a\", 1);\ntotal(itmes, 1, null)";
        try (var trial = run(till, answer, bad)) {
            CellProblem problem = trial.outcome().problems().getFirst();
            assertThat(trial.inAnswer()).isFalse();
            assertThat(problem.line()).isEqualTo(2);
            assertThat(bad.substring(problem.start(), problem.end())).isEqualTo("itmes");
        }
        try (var trial = run(till, answer.replace("luck.next", "lcuk.next"), call.java())) {
            assertThat(trial.inAnswer()).isTrue();
            assertThat(trial.outcome().problems().getFirst().line()).isEqualTo(5);
        }
    }

    /** {@code -Dtrials=.*} runs every exercise. {@link ExercisesTest} compiles all their calls. */
    @Test
    @Tag(Tiers.RELEASE)
    void theOfferedCallGivesAValueOrAWindow() {
        SoftAssertions softly = new SoftAssertions();
        for (Exercise exercise : CATALOGUE.exercises()) {
            String id = exercise.id();
            if (!id.matches(System.getProperty("trials", "take-back|click-to-place"))) {
                continue;
            }
            String model = Exercise.read(exercise.solution());
            String call = CHECKER.sampleCall(exercise).map(TestProgress.Written::java).orElse("");
            try (var trial = run(exercise, model, call)) {
                CellOutcome outcome = trial.outcome();
                boolean opened =
                        updates.stream().anyMatch(CellUpdate.WindowOpened.class::isInstance);
                softly.assertThat(outcome.problems()).as(id + ": " + call).isEmpty();
                softly.assertThat(trial.run()).as(id + " has steps").isPresent();
                softly.assertThat(model.contains("javafx") ? opened : outcome.value() != null)
                        .as(id + " shows a window or a value")
                        .isTrue();
            }
        }
        softly.assertAll();
    }
}
