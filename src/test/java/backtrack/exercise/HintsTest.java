package backtrack.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

import java.util.List;

class HintsTest {
    @Test
    void noBundledExercisesAssignedHintsHoldALineThatOnlyItsModelAnswerHas() {
        List<Exercise> all = Catalogue.bundled().exercises();
        assertThat(all).isNotEmpty();
        for (Exercise exercise : all) {
            String starter = Exercise.read(exercise.starter());
            List<String> lines =
                    Exercise.read(exercise.solution())
                            .lines()
                            .map(line -> line.strip().replaceFirst(" ?[;{]$", ""))
                            .filter(line -> line.length() > 12 && !starter.contains(line))
                            .toList();
            for (Hints.Hint hint : Hints.withoutAnswer(exercise)) {
                assertThat(lines).as(exercise.id()).noneMatch(hint.text()::contains);
            }
        }
    }
}
