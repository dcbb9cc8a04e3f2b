package backtrack.exercise;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** An exercise made up on the spot, whose class is {@code Answer}. */
final class TestExercise {
    private TestExercise() {}

    /** Each body is a test, with an {@code example} and a {@code grid} to hand. */
    static Exercise withTests(Path root, String... bodies) throws IOException {
        StringBuilder tests =
                new StringBuilder(
                        """
                        import java.util.*;
                        import org.junit.jupiter.api.*;
                        import support.*;
                        class AnswerTest {
                            final Example example = Example.of("the call");
                            final int[][] grid = Grids.of(".3.. .2.. .... ...1");
                        """);
        for (int at = 0; at < bodies.length; at++) {
            tests.append("@Test void test")
                    .append(at)
                    .append("() {")
                    .append(bodies[at])
                    .append("}\n");
        }
        Exercise exercise =
                new Exercise(
                        root,
                        "lesson",
                        "Answer",
                        new ExerciseNotesFile(
                                root, 1, "", false, BigDecimal.ONE, false, "", "", "", List.of()));
        Files.createDirectories(exercise.tests().getParent());
        Files.writeString(exercise.tests(), tests + "}");
        Files.createDirectories(exercise.starter().getParent());
        Files.writeString(exercise.starter(), "class Answer {}");
        return exercise;
    }

    /** The members start on line 1. */
    static String answer(String members) {
        return "import java.util.*; class Answer { " + members + " }";
    }
}
