package backtrack.released;

import static backtrack.released.CommandScript.FIXTURES;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.cli.TestAccount;
import backtrack.workspace.Settings;
import backtrack.workspace.Workspace;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * Work on the kit's own course, where {@code FormatOneMigrationTest} has work on a teacher's. The
 * learner passed {@code candidates}, and took a hint for {@code fill-sudoku}, which lacks its undo.
 * To keep it small, {@code week.zip} leaves out the exercises that were not assigned.
 */
class ReleasedWorkTest {
    @TempDir Path home;

    @Test
    void anAssignedFolderKeepsItsAnswersProgressAndSettings() throws IOException {
        Path folder =
                TestAccount.unzip(FIXTURES.resolve("files/week.zip"), home.resolve("week"))
                        .resolve("Ann-Lee");
        expectTheWork(folder);
        try (Workspace workspace = Workspace.at(folder)) {
            assertThat(workspace.settings()).isEqualTo(new Settings(true, true, false, "sets"));
        }
    }

    @Test
    void aHandedInZipKeepsItsAnswersAndProgress() throws IOException {
        Path folder = home.resolve("unpacked");
        Path zip = FIXTURES.resolve("files/handed-in/Ann-Lee.zip");
        TestAccount.at(home).runs("submit", "--unpack", zip, "--workspace", folder);
        expectTheWork(folder);
    }

    @Test
    void aWorkspaceKeepsItsEditsToTheKitsLessons() throws IOException {
        Path folder = TestAccount.unzip(TestAccount.FIXTURES.resolve("workspace.zip"), home);
        try (Workspace workspace = Workspace.at(folder)) {
            assertThat(workspace.load("sets").sources()).isEqualTo(Map.of("cell", "1 + 1"));
        }
    }

    private void expectTheWork(Path folder) throws IOException {
        TestAccount learner = TestAccount.at(home);
        Map<Object, Map<String, Object>> exercises = new HashMap<>();
        learner.runs("exercises", "--json", "--workspace", folder)
                .json()
                .forEach(exercise -> exercises.put(exercise.get("id"), exercise));
        assertThat(exercises.get("candidates")).containsEntry("status", "passed");
        assertThat(exercises.get("fill-sudoku")).containsEntry("status", "started");
        assertThat(Path.of((String) exercises.get("fill-sudoku").get("file")))
                .content()
                .contains("grid[row][col] = digit;")
                .doesNotContain("grid[row][col] = 0;");
        assertThat(learner.runs("hint", "fill-sudoku", "--workspace", folder).out())
                .contains("Hint 2");
        assertThat(folder.resolve("puzzles/queens-5-12225048.txt")).isNotEmptyFile();
    }
}
