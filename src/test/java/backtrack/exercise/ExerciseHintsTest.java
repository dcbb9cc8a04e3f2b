package backtrack.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

class ExerciseHintsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    Write left.remove( grid[row][other] ); there. | Write … there.
                    Try `left.remove(grid[row][other])`.          | Try ….
                    Use `left.remove`, and `return true`.         | Use `left.remove`, and `return true`.
                    """)
    void aLineThatAHintQuotesIsLeftOut(String hint, String shown, @TempDir Path course)
            throws IOException {
        Exercise exercise =
                new Exercise(
                        course,
                        "a",
                        "A",
                        ExerciseCatalogue.bundled().exercises().getFirst().notes());
        Files.createDirectories(exercise.starter().getParent());
        Files.createDirectories(exercise.solution().getParent());
        Files.writeString(exercise.starter(), "class A {\n}\n");
        Files.writeString(
                exercise.solution(),
                "class A {\nboolean go() {\nleft.remove(grid[row][other]);\nreturn true;\n}\n}\n");
        assertThat(new ModelAnswer(exercise).removeFrom(hint)).isEqualTo(shown);
    }

    @Test
    void noBundledExercisesAssignedHintsHoldALineThatOnlyItsModelAnswerHas() {
        List<Exercise> all = ExerciseCatalogue.bundled().exercises();
        int compared = 0;
        for (Exercise exercise : all) {
            String starter = Exercise.read(exercise.starter());
            List<String> lines =
                    Exercise.read(exercise.solution())
                            .lines()
                            .map(line -> line.strip().replaceFirst(" ?[;{]$", ""))
                            .filter(line -> line.length() > 12 && !starter.contains(line))
                            .toList();
            for (ExerciseHints.Hint hint : ExerciseHints.withoutAnswer(exercise)) {
                assertThat(lines).as(exercise.id()).noneMatch(hint.text()::contains);
                compared += lines.size();
            }
        }
        assertThat(compared).as("lines compared with a hint").isGreaterThan(all.size());
    }
}
