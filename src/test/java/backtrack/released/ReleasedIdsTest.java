package backtrack.released;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.cli.TestAccount;
import backtrack.lesson.Course;
import backtrack.puzzle.PuzzleId;
import backtrack.puzzle.PuzzleText;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * Scripts name these, and learners' work is saved under them. {@link ReleasedEditsTest} has the ids
 * of cells.
 */
class ReleasedIdsTest {
    private static final String MISTAKES =
            """
            forgotten-undo partial-undo undo-after-success remove-by-index aliased-solution
            ignored-result gives-up-early missing-base-case no-progress illegal-placement
            overwrites-given skips-candidate record-identity array-in-record changed-key
            put-overwrites shallow-copy remove-while-iterating set-order box-formula handler-twice
            work-on-ui-thread
            """;

    @TempDir private static Path home;

    @ParameterizedTest(name = "{1}")
    @CsvFileSource(resources = "ids.csv", numLinesToSkip = 1)
    void aLessonKeepsItsNumberAndTheIdsOfItsExercises(String number, String id, String exercises)
            throws Exception {
        Course.Entry lesson = Course.bundled().find(number).orElseThrow();
        assertThat(lesson.id()).isEqualTo(id);

        assertThat(TestAccount.at(home).runs("exercises", "--json").json())
                .filteredOn(exercise -> id.equals(exercise.get("lesson")))
                .map(exercise -> exercise.get("id"))
                .contains((Object[]) exercises.split(" "));
    }

    @ParameterizedTest
    @CsvSource({
        "queens-5-7, AABBB AACCB DDCCB DDCCC EEECC",
        "queens-classic-8, classic queens 8",
        "queens-4_A2BAB4C4D4, AABA BBBB CCCC DDDD",
        "sudoku-4_1e2b3e4, 1.....2..3.....4",
        "sudoku-x-4-7-easy, ....41........2. # variant: x"
    })
    void aPuzzlesIdNamesTheSamePuzzle(String id, String text) throws Exception {
        assertThat(PuzzleId.parse(id).puzzle()).isEqualTo(PuzzleText.read(text));
    }

    /** Other tests run these cases, and prove that each gets the name that it is labelled with. */
    @Test
    void everyMistakeStillHasACaseUnderItsName() throws IOException {
        StringBuilder cases = new StringBuilder();
        for (String folder : new String[] {"solvers", "backtrack/exercise"}) {
            for (Path file : TestAccount.files(Path.of("src/test/resources", folder))) {
                cases.append(Files.readString(file));
            }
        }
        assertThat(
                        Pattern.compile("(?m)^(?:// fault:|===) ([a-z-]+)")
                                .matcher(cases)
                                .results()
                                .map(label -> label.group(1)))
                .contains(MISTAKES.strip().split("\\s+"));
    }
}
