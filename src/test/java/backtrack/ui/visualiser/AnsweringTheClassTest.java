package backtrack.ui.visualiser;

import static backtrack.ui.notebook.NotebookWindowUser.fx;
import static backtrack.ui.notebook.NotebookWindowUser.soon;
import static backtrack.ui.notebook.NotebookWindowUser.words;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.search.SearchAnalysis;
import backtrack.search.playback.Playback;
import backtrack.trace.Recording;
import backtrack.trace.TracedTestProgram;
import backtrack.ui.theme.Theme;
import backtrack.workspace.Workspace;

import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationExtension;

import java.nio.file.Path;

@ExtendWith(ApplicationExtension.class)
class AnsweringTheClassTest {
    private static final String ALL_QUEENS =
            """
            int n = 5;
            int[] queens = new int[n];
            boolean isSafe(int row, int col) {
                for (int above = 0; above < row; above++) {
                    int across = Math.abs(queens[above] - col);
                    if (across == 0 || across == row - above) return false;
                }
                return true;
            }
            void solve(int row) {
                for (int col = 0; col < n && row < n; col++) {
                    if (!isSafe(row, col)) continue;
                    queens[row] = col;
                    solve(row + 1);
                }
            }
            void main() { solve(0); }
            """;

    @TempDir private Path folder;
    private Workspace workspace;
    private Recording recording;
    private Visualiser visualiser;

    private void open(String source) {
        workspace = Workspace.at(folder);
        recording = TracedTestProgram.record(source);
        SearchAnalysis analysis = SearchAnalysis.start(recording, "");
        analysis.done().join();
        Playback playback = new Playback(analysis);
        playback.seekMove(9);
        visualiser = fx(Visualiser::new);
        act(
                () -> {
                    Theme.LIGHT.apply(new Scene(visualiser, 600, 680));
                    visualiser.keepMarksIn(workspace);
                    visualiser.load(playback, false);
                });
    }

    @AfterEach
    void close() {
        act(() -> visualiser.load(null, false));
        recording.close();
        workspace.close();
    }

    private void act(Runnable action) {
        fx(
                () -> {
                    action.run();
                    visualiser.applyCss();
                    visualiser.layout();
                    return action;
                });
    }

    private void press(KeyCode code) {
        KeyEvent key = new KeyEvent(KeyEvent.KEY_PRESSED, "", "", code, false, false, false, false);
        act(() -> Event.fireEvent(visualiser.lookup(".scrub"), key));
    }

    private String read(String selector) {
        return fx(() -> words(visualiser.lookup(selector)));
    }

    private void typeMove(String number) {
        press(KeyCode.G);
        act(
                () -> {
                    TextField field = (TextField) visualiser.lookup(".typed-move");
                    field.setText(number);
                    field.getOnAction().handle(null);
                });
    }

    @Test
    void whyNotGoesThroughTheCrossesAndStaysAtTheMove() {
        open(ALL_QUEENS);
        for (int column = 0; column < 4; column++) {
            press(KeyCode.W);
            assertThat(read(".caption")).contains("Row 2, column " + column).startsWith("Move ");
            assertThat(read(".position")).startsWith("9 / ");
        }
        press(KeyCode.W);
        assertThat(read(".caption")).startsWith("Row 2, column 4");
    }

    @Test
    void jumpsAreUndoneInTurnAndStepsAreNot() {
        open(ALL_QUEENS);
        typeMove("40");
        press(KeyCode.RIGHT);
        press(KeyCode.END);
        press(KeyCode.BACK_SPACE);
        assertThat(read(".position")).startsWith("41 / ");
        press(KeyCode.BACK_SPACE);
        typeMove("99,999,999");
        assertThat(read(".caption")).startsWith("There is no move 99,999,999.");
        press(KeyCode.BACK_SPACE);
        assertThat(read(".position")).startsWith("9 / ");
        assertThat(read(".caption")).startsWith("There is no jump to undo.");
    }

    @Test
    void aMarkIsFoundAnotherDayInTheSameSearchAndInNoOther() {
        open(ALL_QUEENS);
        typeMove("40");
        press(KeyCode.M);
        close();

        open(ALL_QUEENS.replace("n = 5", "n = 6"));
        press(KeyCode.J);
        assertThat(read(".caption")).startsWith("This run has no marks.");
        close();

        open("// Reworded.\n" + ALL_QUEENS.replace("isSafe", "fits"));
        press(KeyCode.J);
        assertThat(read(".position")).startsWith("40 / ");
        press(KeyCode.M);
        assertThat(workspace.marks()).isEmpty();
    }

    @Test
    void aSmallBoardGoesToItsSolution() {
        open(ALL_QUEENS);
        assertThat(read(".all-solutions")).isEqualTo("0 of 10 solutions");
        press(KeyCode.L);
        soon(() -> assertThat(fx(() -> visualiser.lookupAll(".solution"))).hasSize(10));
        act(
                () -> {
                    Node third =
                            visualiser
                                    .lookup(".solution")
                                    .getParent()
                                    .getChildrenUnmodifiable()
                                    .get(2);
                    assertThat(third.getAccessibleText()).startsWith("Number 3. Queens board");
                    ((Button) third).fire();
                });
        assertThat(read(".caption")).contains("that is solution 3 of 10.");
        assertThat(fx(() -> visualiser.lookup(".solutions").isVisible())).isFalse();
    }
}
