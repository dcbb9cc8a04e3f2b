package backtrack.ui.notebook;

import static backtrack.ui.notebook.NotebookWindowUser.soon;

import static javafx.scene.input.KeyCode.ALT;
import static javafx.scene.input.KeyCode.B;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.END;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.F7;
import static javafx.scene.input.KeyCode.F9;
import static javafx.scene.input.KeyCode.HOME;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.Z;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.lesson.LessonException;

import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationExtension;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

@ExtendWith(ApplicationExtension.class)
class NotebookWindowTest {
    private static final Path SEARCHES = Path.of("src/test/resources/searches.adoc");
    private static final String FIRST = "#cell-first";
    private static final String SECOND = "#cell-second";
    private static final String CAPTION = ".visualiser .caption";
    private static final String LESSON =
            """
            = Two cells

            [source#first,java]
            ----
            int n = 4;
            ----

            [source#second,java]
            ----
            6 * 7
            ----
            """;

    @TempDir private Path folder;
    private Path lesson;

    @BeforeEach
    void writeTheLesson() throws IOException {
        lesson = Files.writeString(folder.resolve("two.adoc"), LESSON);
    }

    @AfterEach
    void noWorkerOutlivesItsWindow() {
        soon(() -> assertThat(workers()).isEmpty());
    }

    private static List<ProcessHandle> workers() {
        return ProcessHandle.current().children().filter(ProcessHandle::isAlive).toList();
    }

    private NotebookWindowUser open(Path file) throws LessonException {
        return new NotebookWindowUser(file, folder.resolve("work"));
    }

    private static void seesTheSearchEnd(
            NotebookWindowUser learner, String cell, String placements) {
        learner.sees(cell + " .watch", placements);
        learner.clicks(cell + " .watch");
        learner.presses(END);
    }

    @Test
    @Tag(Tiers.RELEASE)
    void aReplayThatComesToAnEffectOffersBothWaysOn() throws LessonException, IOException {
        Path notes = Files.writeString(folder.resolve("notes.txt"), "mine");
        String delete = "new File(\"%s\").delete();".formatted(notes.toString().replace('\\', '/'));
        Files.writeString(lesson, LESSON.replace("int n = 4;", delete));
        try (NotebookWindowUser learner = open(lesson)) {
            learner.runs(SECOND);
            learner.sees(SECOND + " .problem", "line 1 of cell 1 would delete a file");
            learner.clicks(SECOND + " .go-on");
            learner.sees(SECOND + " .short-value", "42");
            assertThat(notes).exists();
        }
        try (NotebookWindowUser learner = open(lesson)) {
            learner.runs(SECOND);
            learner.sees(SECOND + " .run-above", "Run cell 1");
            learner.clicks(SECOND + " .run-above");
            learner.sees(SECOND + " .short-value", "42");
            assertThat(notes).doesNotExist();
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void aDroppedProgramRunsInItsOwnWindowAndShowMeGoesToTheFileOfItsMistake()
            throws LessonException, IOException {
        String solver = Files.readString(Path.of("src/test/resources/solvers/QueensDeque.java"));
        String undo =
                solver.lines()
                        .filter(it -> it.startsWith("// fault: forgotten-undo"))
                        .findFirst()
                        .orElseThrow()
                        .split(" \\| ", -1)[1];
        try (NotebookWindowUser learner = open(lesson)) {
            int cells = learner.count(".code-editor");
            Files.writeString(
                    folder.resolve("QueensDeque.java"),
                    solver.replace(undo, ";").replaceFirst("(?m)^package .*", ""));
            learner.drops(
                    Files.writeString(
                            folder.resolve("Mine.java"),
                            "void main() {\n IO.println(\"first\");\n QueensDeque.main(null); }"));
            learner.inWindow(
                    "Mine.java",
                    () -> {
                        learner.sees(".source", "Forgotten undo");
                        learner.clicks(".show-me");
                        learner.sees(CAPTION, "is still there");
                        learner.sees(".file-menu", "QueensDeque.java");
                        learner.sees(".run-output", "first");
                        learner.presses(KeyCode.HOME);
                        learner.sees(".file-menu", "Mine.java");
                        learner.sees(".run-output", "Nothing yet");
                    });

            assertThat(learner.count(".code-editor")).isPositive().isEqualTo(cells);
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void aSearchCanBeJumpedThroughAndComparedWithAnother() throws LessonException {
        try (NotebookWindowUser learner = open(SEARCHES)) {
            learner.runs("#cell-solve");
            seesTheSearchEnd(learner, "#cell-solve", "8 placements");
            learner.presses(KeyCode.HOME);
            learner.presses(KeyCode.B);
            learner.sees(CAPTION, "Row 1, column 2: a dead end");
            learner.sees(".visualiser .current-line", "queens.removeLast();");
            learner.presses(KeyCode.S);
            learner.sees(CAPTION, "Row 3, column 2: a queen fits");
            learner.presses(KeyCode.B);
            learner.sees(CAPTION, "Nothing is taken back after this.");

            learner.clicks(".compare");
            learner.clicksWords("With the kit's “rows”: top to bottom");
            learner.sees(".rival .score", "8 of 8 placements, solved");
        }
    }

    @Test
    void anEditedQueensSolverPlaysAsItWasEditedAndCanBeStepped() throws LessonException {
        try (NotebookWindowUser learner = open(SEARCHES)) {
            String cell = "#cell-solve";
            learner.runs(cell);
            seesTheSearchEnd(learner, cell, "8 placements");
            assertThat(learner.board()).contains("row 0, column 1; row 1, column 3");

            learner.pastesOver(
                    cell,
                    learner.code(cell)
                            .replace("col = 0; col < n; col++", "col = n - 1; col >= 0; col--"));
            learner.sees(cell + " .state", "Stale");
            learner.presses(SHIFT, ENTER);
            soon(() -> assertThat(learner.reads(cell + " .state")).isEmpty());
            seesTheSearchEnd(learner, cell, "8 placements");
            assertThat(learner.board()).contains("row 0, column 2; row 1, column 0");
            learner.sees(CAPTION, "solved");

            learner.presses(HOME);
            learner.presses(RIGHT);
            learner.sees(CAPTION, "Row 0, column 3: place a queen.");
            assertThat(learner.board()).endsWith("Queens on row 0, column 3.");
            learner.presses(F9);
            learner.sees(CAPTION, "Row 1, column 3: column 3 already has a queen.");
            learner.clicks(".step-forward");
            learner.sees(CAPTION, "Row 1, column 2");
            learner.clicks(".step-back");
            learner.sees(CAPTION, "Row 1, column 3");
            learner.presses(F7);
            learner.sees(CAPTION, "Row 0, column 3");
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void aSudokuSolverThatLosesItsUndoNoLongerSolves() throws LessonException {
        try (NotebookWindowUser learner = open(SEARCHES)) {
            String cell = "#cell-fill";
            learner.runs(cell);
            seesTheSearchEnd(learner, cell, "17 placements");
            assertThat(learner.board()).contains("Row 0: 4, 3, 2, 1");
            learner.sees(CAPTION, "the puzzle is solved");

            learner.pastesOver(cell, learner.code(cell).replace("grid[row][col] = 0;", ""));
            learner.presses(SHIFT, ENTER);
            learner.sees(cell + " .short-value", "false");
            seesTheSearchEnd(learner, cell, "placements");
            assertThat(learner.board())
                    .contains("Sudoku", "empty")
                    .doesNotContain("Row 0: 4, 3, 2, 1");
            assertThat(learner.reads(CAPTION)).isNotEmpty().doesNotContain("the puzzle is solved");
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void aRecursionPlaysUnaskedInAPaneThatTakesNoRoomWithoutARun() throws Exception {
        String sum = "int sum(int n) {\n    return n == 0 ? 0 : n + sum(n - 1);\n}";
        Files.writeString(
                lesson,
                LESSON.replace("int n = 4;", sum)
                        .replace("#first,", ".given#first,")
                        .replace("6 * 7", "sum(3)"));
        try (NotebookWindowUser learner = open(lesson)) {
            assertThat(learner.count(".search-pane")).isZero();
            learner.runs(SECOND);
            learner.sees(".search-pane .source-title", "Cell 2");
            learner.sees(".running-code", "Cell 1");
            learner.sees(".running-code", "int sum(int n)");

            learner.pastesOver(SECOND, "sum(");
            learner.presses(SHIFT, ENTER);
            soon(() -> assertThat(learner.count(".search-pane")).isZero());
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void theComputerIsCheckedFromTheSettingsMenu() throws LessonException {
        try (NotebookWindowUser learner = open(lesson)) {
            learner.clicks(".sidebar .settings");
            learner.clicksWords("Check this computer…");
            learner.inWindow(
                    "Check this computer",
                    () -> {
                        learner.sees(".checks", "Work can be saved in");
                        learner.sees(".checks", "runs cells.");
                        soon(
                                () ->
                                        assertThat(learner.reads(".summary"))
                                                .doesNotContain("Checking"));
                        learner.activates(".copy");
                        assertThat(
                                        NotebookWindowUser.fx(
                                                () -> Clipboard.getSystemClipboard().getString()))
                                .startsWith("Java (ok): ");
                        learner.presses(KeyCode.ESCAPE);
                    });
        }
    }

    @Test
    void aCompileErrorIsUnderlinedUntilTheNextEdit() throws LessonException {
        try (NotebookWindowUser learner = open(lesson)) {
            learner.pastesOver(FIRST, "int n = \"four\";");
            learner.clicks(FIRST + " .run");
            learner.sees(FIRST + " .failure", "incompatible types");
            javafx.scene.shape.Path waves =
                    (javafx.scene.shape.Path) learner.find(FIRST + " .error-waves");
            soon(
                    () ->
                            assertThat(NotebookWindowUser.fx(() -> waves.getElements().size()))
                                    .isPositive());
            learner.goesTo(FIRST);
            learner.types(" ");
            soon(
                    () ->
                            assertThat(NotebookWindowUser.fx(() -> waves.getElements().size()))
                                    .isZero());
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void stopEndsEndlessPrintingAndTheNextCellRuns() throws LessonException {
        try (NotebookWindowUser learner = open(lesson)) {
            learner.pastesOver(FIRST, "while (true) IO.println(\"again and again and again\");");
            learner.presses(SHIFT, ENTER);
            learner.sees(FIRST + " .result", "passed its limit of 1 MB");
            learner.clicks(FIRST + " .stop");
            learner.sees(FIRST + " .result", "Stopped");
            learner.presses(ALT, DOWN);
            learner.presses(SHIFT, ENTER);
            learner.sees(SECOND + " .short-value", "42");
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void theInputFieldComesIntoSightAndTheKeyboardStaysWithItsCell() throws LessonException {
        try (NotebookWindowUser learner = open(lesson)) {
            learner.pastesOver(
                    FIRST, "\n".repeat(35) + "IO.println(\"Hi \" + IO.readln(\"Name? \"));");
            learner.presses(SHIFT, ENTER);
            learner.sees(FIRST + " .state", "Waiting for input");
            soon(() -> assertThat(learner.hasInSight(FIRST + " .input")).isTrue());
            learner.types("Zoë");
            learner.presses(ENTER);
            learner.sees(FIRST + " .result", "Hi Zoë");
            learner.presses(ALT, DOWN);
            learner.presses(SHIFT, ENTER);
            learner.sees(SECOND + " .short-value", "42");
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void anEditMakesTheResultsBelowStaleAndRestoringUndoesThat() throws LessonException {
        try (NotebookWindowUser learner = open(lesson)) {
            learner.clicks(".run-all");
            learner.sees(SECOND + " .short-value", "42");
            learner.goesTo(FIRST);
            learner.presses(END);
            learner.types(" n++;");
            learner.sees(SECOND + " .state", "Stale");
            learner.clicks(FIRST + " .restore");
            assertThat(learner.code(FIRST)).isEqualTo("int n = 4;");
            soon(() -> assertThat(learner.reads(SECOND + " .state")).isEmpty());
            learner.presses(SHORTCUT, Z);
            assertThat(learner.code(FIRST)).isEqualTo("int n = 4; n++;");
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void aScratchCellGoesBelowTheCurrentOneAndCanBeBroughtBack() throws LessonException {
        try (NotebookWindowUser learner = open(lesson)) {
            learner.clicks(FIRST + " .code-editor");
            learner.clicks(".new-cell");
            learner.types("n * n");
            learner.presses(SHIFT, ENTER);
            String scratch =
                    "#" + NotebookWindowUser.fx(learner.find(".cell-card:focus-within")::getId);
            learner.sees(scratch + " .short-value", "16");
            learner.sees(SECOND + " .cell-number", "Cell 3");
            learner.clicks(scratch + " .delete-cell");
            learner.sees(SECOND + " .cell-number", "Cell 2");
            learner.clicks(".undelete");
            learner.sees(SECOND + " .cell-number", "Cell 3");
            assertThat(learner.code(".cell-card:focus-within")).isEqualTo("n * n");
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void editsComeBackUnrunAndTheLessonFileIsUnchanged() throws LessonException, IOException {
        Path footprint = folder.resolve("ran");
        String source =
                "java.nio.file.Files.createFile(java.nio.file.Path.of(\"%s\"));"
                        .formatted(footprint.toString().replace('\\', '/'));
        try (NotebookWindowUser learner = open(lesson)) {
            learner.pastesOver(FIRST, source);
            learner.presses(SHORTCUT, B);
            learner.types("// mine");
        }
        soon(() -> assertThat(workers()).isEmpty());
        // Typing in the cell below had the spare worker replay the first one, with no effect.
        assertThat(footprint).doesNotExist();
        try (NotebookWindowUser learner = open(lesson)) {
            assertThat(learner.code(FIRST)).isEqualTo(source);
            assertThat(learner.count(".cell-card")).isEqualTo(3);
            assertThat(learner.reads(".page")).contains("// mine");
            soon(() -> assertThat(workers()).isNotEmpty());
            // By the end of a whole run, anything that opening had started would have shown.
            learner.pastesOver(FIRST, "1 + 1");
            learner.presses(SHIFT, ENTER);
            learner.sees(FIRST + " .short-value", "2");
            assertThat(footprint).doesNotExist();
        }
        assertThat(lesson).hasContent(LESSON);
    }

    @Test
    @Tag(Tiers.RELEASE)
    void theSidebarOpensAnotherLessonAndEditsWaitForTheReturn() throws LessonException {
        try (NotebookWindowUser learner = open(lesson)) {
            learner.pastesOver(FIRST, "int n = 5;");
            learner.clicks(".sidebar .entry");
            soon(() -> assertThat(learner.reads(".lesson-title")).isNotEqualTo("Two cells"));
            learner.clicksWords("two.adoc");
            learner.sees(".lesson-title", "Two cells");
            assertThat(learner.code(FIRST)).isEqualTo("int n = 5;");
        }
    }
}
