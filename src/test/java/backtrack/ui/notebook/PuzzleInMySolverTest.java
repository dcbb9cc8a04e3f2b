package backtrack.ui.notebook;

import static backtrack.ui.notebook.NotebookWindowUser.soon;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.lesson.LessonException;
import backtrack.puzzle.PuzzleId;
import backtrack.puzzle.Sudoku;

import javafx.scene.input.KeyCode;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationExtension;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

@Tag(Tiers.RELEASE)
@ExtendWith(ApplicationExtension.class)
class PuzzleInMySolverTest {
    private static final String GRID = "#cell-grid";
    private static final String FILL = "#cell-fill";
    private static final String CAPTION = ".visualiser .caption";
    private static final String SOLVER =
            """
            boolean fill(int cell) {
                if (cell == 16) return true;
                int row = cell / 4, col = cell % 4;
                if (grid[row][col] != 0) return fill(cell + 1);
                for (int digit = 1; digit <= 4; digit++) {
                    if (fits(row, col, digit)) {
                        grid[row][col] = digit;
                        if (fill(cell + 1)) return true;
                        grid[row][col] = 0;
                    }
                }
                return false;
            }
            fill(0)\
            """;
    private static final String LESSON =
            """
            = Sudoku

            [source#grid,java]
            ----
            int[][] grid = {{0, 3, 0, 0}, {0, 0, 0, 0}, {2, 0, 3, 0}, {0, 0, 1, 2}};
            boolean fits(int row, int col, int digit) {
                for (int i = 0; i < 4; i++) {
                    if (grid[row][i] == digit || grid[i][col] == digit) return false;
                    if (grid[row / 2 * 2 + i / 2][col / 2 * 2 + i % 2] == digit) return false;
                }
                return true;
            }
            ----

            [source#fill,java,puzzle="sudoku",placements="17",marks="12: A box says no"]
            ----
            SOLVER
            ----

            [source#sum,java]
            ----
            6 * 7
            ----
            """
                    .replace("SOLVER", SOLVER);

    @TempDir private Path folder;

    @Test
    void marksAndComparisonsHoldOnlyUntilAnotherPuzzleIsPasted()
            throws IOException, LessonException {
        Path lesson = Files.writeString(folder.resolve("sudoku.adoc"), LESSON);
        try (NotebookWindowUser teacher = new NotebookWindowUser(lesson, folder.resolve("work"))) {
            run(teacher, "17 placements");
            teacher.presses(KeyCode.J);
            teacher.sees(CAPTION, "A box says no. Row 1, column 1");

            teacher.pastesOver(
                    FILL, SOLVER.replace("1; digit <= 4; digit++", "4; digit > 0; digit--"));
            run(teacher, "12 placements");
            teacher.presses(KeyCode.C);
            teacher.sees(
                    ".comparison-verdict", "first solution. This run makes 5 fewer placements.");
            assertThat(teacher.count(".scrub .mark")).isZero();

            String before = teacher.code(GRID);
            teacher.pastesOver(GRID, "1 2 3 4\n3 4 1 2\n. . . .\n. . . .");
            soon(() -> assertThat(teacher.code(GRID)).contains("{3, 4, 1, 2},", "boolean fits"));
            teacher.presses(KeyCode.SHORTCUT, KeyCode.Z);
            assertThat(teacher.code(GRID)).isEqualTo(before);
            teacher.pastesOver(GRID, PuzzleId.of(Sudoku.of("12343412........")).toString());
            soon(() -> assertThat(teacher.code(GRID)).contains("{1, 2, 3, 4},", "boolean fits"));
            run(teacher, "8 placements");
            teacher.presses(KeyCode.C);
            teacher.sees(CAPTION, "They do different jobs: the puzzle is not the same in both.");

            teacher.runs("#cell-sum");
            soon(() -> assertThat(teacher.count(".visualiser")).isZero());
        }
    }

    private static void run(NotebookWindowUser teacher, String placements) {
        teacher.runs(FILL);
        teacher.sees(FILL + " .watch", placements);
        teacher.activates(FILL + " .watch");
    }
}
