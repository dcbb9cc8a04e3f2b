package backtrack.ui.present;

import static backtrack.ui.notebook.NotebookWindowUser.fx;
import static backtrack.ui.notebook.NotebookWindowUser.soon;

import static javafx.scene.input.KeyCode.B;
import static javafx.scene.input.KeyCode.E;
import static javafx.scene.input.KeyCode.END;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.F5;
import static javafx.scene.input.KeyCode.HOME;
import static javafx.scene.input.KeyCode.K;
import static javafx.scene.input.KeyCode.LEFT;
import static javafx.scene.input.KeyCode.N;
import static javafx.scene.input.KeyCode.PAGE_DOWN;
import static javafx.scene.input.KeyCode.PAGE_UP;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.SPACE;
import static javafx.scene.input.KeyCode.T;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.lesson.LessonException;
import backtrack.ui.notebook.NotebookWindowUser;
import backtrack.ui.theme.RobotUser;

import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.framework.junit5.ApplicationExtension;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

@ExtendWith(ApplicationExtension.class)
class PresentingTest {
    private static final String LESSON =
            """
            = Sums

            [.try]
            ====
            Why multiply?

            [.teacher]
            =====
            Wait for hands.
            =====

            [%collapsible]
            =====
            It is quicker.
            =====
            ====

            == Sevens

            [source#sum,java,predict="value",because="Six sevens."]
            ----
            6 * 7
            ----

            Goodbye.
            """;
    private static final String SEARCH =
            """
            [source#search,java,pause="2"]
            ----
            int n = SIZE;
            List<Integer> queens = new ArrayList<>();
            boolean solve(int row) {
                if (row == n) return true;
                for (int col = 0; col < n; col++) {
                    boolean safe = true;
                    for (int above = 0; above < row; above++) {
                        int across = Math.abs(queens.get(above) - col);
                        if (across == 0 || across == row - above) safe = false;
                    }
                    if (!safe) continue;
                    queens.add(col);
                    if (solve(row + 1)) return true;
                    queens.removeLast();
                }
                return false;
            }
            solve(0)
            ----

            Goodbye.
            """;

    private final FxRobot robot = new FxRobot();
    @TempDir private Path folder;
    private NotebookWindowUser teacher;

    private void open(String lesson) throws IOException, LessonException {
        teacher =
                new NotebookWindowUser(
                        Files.writeString(folder.resolve("talk.adoc"), lesson),
                        folder.resolve("work"));
    }

    @AfterEach
    void closingTheNotebookEndsThePresentation() {
        teacher.close();
        assertThat(window("Presenting")).isEmpty();
        assertThat(window("Notes")).isEmpty();
    }

    @Test
    void aClickerGoesThroughAnswersCellsAndPredictionsAndNoNoteShows() throws Exception {
        open(LESSON);
        press(F5);
        assertThat(fx(window("Presenting").orElseThrow()::isFullScreen)).isTrue();
        assertThat(screen()).contains("Why multiply?", "1 / 4").doesNotContain("quicker", "hands");
        assertThat(reads("Notes")).contains("Slide 1 of 4").doesNotContain("hands");
        press(N);
        assertThat(reads("Notes"))
                .contains("Wait for hands.", "It is quicker.")
                .containsPattern("\\d\\d:\\d\\d");
        press(PAGE_DOWN, N);
        assertThat(screen()).contains("Why multiply?", "It is quicker.").doesNotContain("hands");
        press(B);
        assertThat(fx(find(".blank")::isVisible)).isTrue();
        press(PAGE_DOWN);
        assertThat(fx(find(".blank")::isVisible)).isFalse();
        press(SPACE);
        assertThat(screen()).contains("What value", "3 / 4").doesNotContain("42", "Six sevens");
        press(RIGHT);
        sees("The run gave 42.Six sevens.");
        soon(() -> assertThat(screen()).doesNotContain("Running"));
        press(PAGE_DOWN);
        assertThat(screen()).contains("Goodbye.", "The end");
        press(PAGE_UP, LEFT);
        assertThat(screen()).contains("2 / 4");
        press(ESCAPE);
        assertThat(window("Presenting")).isEmpty();
    }

    @Test
    @Tag(Tiers.RELEASE)
    void editsAreSavedOnlyIfTheyAreKept() throws Exception {
        open(LESSON);
        teacher.pastesOver("#cell-sum", "6 * 8");
        press(F5, END, PAGE_UP, E);
        type("1.b ");
        assertThat(screen()).contains("3 / 4");
        assertThat(fx(find(".blank")::isVisible)).isFalse();
        press(PAGE_UP);
        assertThat(screen()).contains("2 / 4");
        press(ESCAPE);
        assertThat(screen()).contains("Keep your changes to 1 cell?");
        press(T);
        assertThat(teacher.code("#cell-sum")).isEqualTo("6 * 8");

        press(F5, END, PAGE_UP, E, HOME);
        type("100 + ");
        press(PAGE_DOWN);
        sees("The run gave 148.");
        robot.push(SHORTCUT, B);
        type("777");
        assertThat(saved()).contains("6 * 8").doesNotContain("100 +", "1.b", "777");
        press(ESCAPE, ESCAPE);
        assertThat(screen()).contains("2 cells?");
        press(K);
        assertThat(teacher.code("#cell-sum")).isEqualTo("100 + 6 * 8");
        soon(() -> assertThat(saved()).contains("100 + 6 * 8", "777"));
    }

    @Test
    @Tag(Tiers.RELEASE)
    void closingTheNotebooksWindowAsksAboutEditsFirst() throws Exception {
        open(LESSON);
        Window notebook = fx(teacher.find("#cell-sum").getScene()::getWindow);
        press(F5, END, PAGE_UP, E);
        type("1");
        robot.interact(
                () ->
                        notebook.fireEvent(
                                new WindowEvent(notebook, WindowEvent.WINDOW_CLOSE_REQUEST)));
        assertThat(fx(notebook::isShowing)).isTrue();
        assertThat(screen()).contains("Keep your changes to 1 cell?");
    }

    @Test
    @Tag(Tiers.RELEASE)
    void itStartsWhereTheReaderIs() throws Exception {
        open(
                "Some words.\n\n".repeat(60)
                        + "== Here\n\n[source#far,java]\n----\n1\n----\n\n"
                        + "More.\n\n".repeat(60));
        teacher.goesTo("#cell-far");
        press(F5);
        assertThat(screen()).contains("Here", "Cell 1");
        press(HOME, ESCAPE);
        soon(() -> assertThat(teacher.hasInSight(".lesson-title")).isTrue());
    }

    @Test
    @Tag(Tiers.RELEASE)
    void aShortSearchGoesMoveByMoveAndStopsToAsk() throws Exception {
        startSearch(4);
        press(PAGE_DOWN);
        assertThat(screen()).contains("1 / 30", "Where does the next queen go?");
        press(PAGE_DOWN);
        assertThat(screen()).contains("4 / 30", "queens.add(col);");
        for (int move = 5; move <= 30; move++) {
            press(PAGE_DOWN);
            assertThat(screen()).contains(move + " / 30");
        }
        press(PAGE_UP);
        assertThat(screen()).contains("29 / 30");
        press(PAGE_DOWN, PAGE_DOWN);
        assertThat(screen())
                .contains("the puzzle is solved", "Next: the result")
                .doesNotContain("placements");
        press(PAGE_DOWN);
        assertThat(screen()).contains("8 placements").doesNotContain("30 / 30");
        press(PAGE_UP);
        assertThat(screen()).contains("30 / 30").doesNotContain("placements");
        press(PAGE_DOWN, PAGE_DOWN);
        assertThat(screen()).contains("Goodbye.");
    }

    @Test
    @Tag(Tiers.RELEASE)
    void aLongSearchGoesRowByRowBothWaysForAsLongAsTheTeacherLikes() throws Exception {
        startSearch(8);
        RobotUser user = RobotUser.at("Presenting");
        user.clicks(user.find(".toggle-button", "row"::equals));
        user.presses("Page Down", "Page Down");
        List<String> stops = new ArrayList<>();
        for (int row = 0; row < 20; row++) {
            stops.add(user.reads(".position"));
            user.presses("Page Down");
        }
        assertThat(stops).doesNotHaveDuplicates();
        assertThat(screen()).contains("Next: the next row");
        for (String stop : stops.reversed()) {
            user.presses("Page Up");
            assertThat(user.reads(".position")).isEqualTo(stop);
        }
        user.presses("End", "Page Up", "Page Up");
        assertThat(user.reads(".position")).matches("97\\d / 981");
        user.presses("F5");
        assertThat(screen()).contains("113 placements");
        user.presses("Page Down");
        assertThat(screen()).contains("Goodbye.");
    }

    @Test
    @Tag(Tiers.RELEASE)
    void theClickerAloneGetsPastACellThatNeverEnds() throws Exception {
        open("[source,java]\n----\nIO.readln(\"Na\" + \"me?\")\n----\n\nGoodbye.\n");
        press(F5, PAGE_DOWN);
        sees("Name?");
        press(PAGE_DOWN);
        assertThat(screen()).contains("Next: stop the cell");
        press(PAGE_DOWN);
        soon(() -> assertThat(screen()).doesNotContain("Next: stop", "Running"));
        press(PAGE_DOWN);
        assertThat(screen()).contains("Goodbye.");
    }

    @Test
    @Tag(Tiers.RELEASE)
    void aCellThatWasStoppedByLeavingItsSlideIsRunAgain() throws Exception {
        open("[source,java]\n----\nIO.readln(\"Na\" + \"me?\")\n----\n\nGoodbye.\n");
        press(F5, PAGE_DOWN);
        sees("Name?");
        RobotUser.at("Presenting").presses("Shift+Page Down");
        sees("Goodbye.");
        press(KeyCode.PAGE_UP);
        sees("Next: run the cell");
    }

    private void startSearch(int size) throws IOException, LessonException {
        open(SEARCH.replace("SIZE", String.valueOf(size)));
        press(F5, PAGE_DOWN);
        sees("The search is about to start.");
    }

    private void press(KeyCode... keys) {
        for (KeyCode key : keys) {
            robot.push(key);
        }
    }

    private void type(String text) {
        robot.targetWindow(window("Presenting").orElseThrow()).write(text, 0);
    }

    private String saved() {
        teacher.waitsForTheDisk();
        try (Stream<Path> files = Files.walk(folder.resolve("work"))) {
            StringBuilder all = new StringBuilder();
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                all.append(Files.readString(file));
            }
            return all.toString();
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    private static Optional<Stage> window(String title) {
        return fx(
                () ->
                        Window.getWindows().stream()
                                .filter(
                                        it ->
                                                it instanceof Stage stage
                                                        && String.valueOf(stage.getTitle())
                                                                .startsWith(title + ":"))
                                .map(Stage.class::cast)
                                .findFirst());
    }

    private static Node find(String selector) {
        Stage stage = window("Presenting").orElseThrow();
        return fx(() -> stage.getScene().lookup(selector));
    }

    private static String reads(String title) {
        Stage stage = window(title).orElseThrow();
        return fx(() -> NotebookWindowUser.words(stage.getScene().getRoot()));
    }

    private static String screen() {
        return reads("Presenting");
    }

    private static void sees(String words) {
        soon(() -> assertThat(screen()).contains(words));
    }
}
