package backtrack.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import backtrack.Tiers;
import backtrack.kernel.compile.InMemoryJavac;
import backtrack.kernel.protocol.AnswerWithTests.Source;
import backtrack.kernel.protocol.ClassPaths;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Proves the kit's own exercises. {@code -Dexercise=ID,ID} or {@code -Dlesson=ID,ID} picks a few.
 */
class ExercisesTest {
    private static final ExerciseCatalogue CATALOGUE = ExerciseCatalogue.bundled();
    private static final AnswerChecker CHECKER = new AnswerChecker(Duration.ofSeconds(30));
    private static final InMemoryJavac JAVAC = new InMemoryJavac(ClassPaths.javaFx());

    @AfterAll
    static void stop() {
        CHECKER.close();
        JAVAC.close();
    }

    @Test
    void everyFileBelongsToAWholeExercise() {
        assertThat(ExerciseVerifier.ofLayout(CATALOGUE)).isEmpty();
    }

    @TestFactory
    @Tag(Tiers.BOTH)
    Stream<DynamicTest> theStarterFailsTheModelPassesAndWrongAnswersGetTheirAdvice() {
        List<Exercise> chosen =
                CATALOGUE.exercises().stream()
                        .filter(
                                it ->
                                        isChosen("exercise", it.id())
                                                && isChosen("lesson", it.lesson()))
                        .toList();
        assertThat(chosen).isNotEmpty();
        boolean picked = chosen.size() < CATALOGUE.exercises().size();
        return (picked ? chosen.stream() : Tiers.share(chosen.stream(), Exercise::lesson))
                .map(it -> dynamicTest(it.id(), () -> prove(it)));
    }

    private static void prove(Exercise exercise) {
        List<String> faults = new ExerciseVerifier(CHECKER, true).of(exercise);
        assertThat(faults).withFailMessage(() -> "\n" + String.join("\n", faults)).isEmpty();
        assertThat(ExerciseHints.of(exercise).getLast().text().lines())
                .as("the shuffled lines")
                .hasSizeGreaterThan(1);
        assertThat(exercise.title()).as("the task's first line").hasSizeLessThanOrEqualTo(77);
        offersACallToTry(exercise);
    }

    /** It is only compiled, since a run in JShell costs many times as much. */
    private static void offersACallToTry(Exercise exercise) {
        String model = Exercise.read(exercise.solution());
        String call = CHECKER.sampleCall(exercise).orElseThrow().java();
        String java = new TrialInput(call, exercise.name(), model).java();
        String cell =
                "import java.util.*; class Cell { void show(javafx.scene.Node it) {} void run() {"
                        + (java.endsWith(";") ? java : java.replaceFirst(".+$", "var value = $0;"))
                        + "} }";
        var files =
                List.of(
                        new Source(exercise.name() + ".java", model),
                        new Source("Cell.java", cell));

        assertThat(JAVAC.compile(files, Map.of()).errors()).as(call).isEmpty();
    }

    private static boolean isChosen(String property, String id) {
        return List.of(System.getProperty(property, id).split(",", -1)).contains(id);
    }
}
