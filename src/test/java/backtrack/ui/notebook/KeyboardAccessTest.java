package backtrack.ui.notebook;

import static backtrack.ui.notebook.NotebookWindowUser.fx;
import static backtrack.ui.notebook.NotebookWindowUser.soon;

import static javafx.scene.input.KeyCode.ALT;
import static javafx.scene.input.KeyCode.C;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.END;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.F1;
import static javafx.scene.input.KeyCode.F4;
import static javafx.scene.input.KeyCode.F6;
import static javafx.scene.input.KeyCode.HOME;
import static javafx.scene.input.KeyCode.L;
import static javafx.scene.input.KeyCode.LEFT;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.TAB;
import static javafx.scene.input.KeyCode.UP;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.lesson.LessonException;

import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.util.Duration;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationExtension;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;

/** The notebook with no mouse. */
@ExtendWith(ApplicationExtension.class)
class KeyboardAccessTest {
    private static final String LESSON =
            """
            = Four queens

            [source#solve,java]
            ----
            List<Integer> queens = new ArrayList<>();
            boolean isSafe(int row, int col) {
                for (int r = 0; r < row; r++) {
                    int across = Math.abs(queens.get(r) - col);
                    if (across == 0 || across == row - r) return false;
                }
                return true;
            }
            boolean solve(int row) {
                if (row == 4) return true;
                for (int col = 0; col < 4; col++) {
                    if (isSafe(row, col)) {
                        queens.add(col);
                        if (solve(row + 1)) return true;
                        queens.removeLast();
                    }
                }
                return false;
            }
            IO.println(solve(0) + " " + queens);
            ----
            """;

    @TempDir private Path folder;

    private NotebookWindowUser open() throws LessonException, IOException {
        return new NotebookWindowUser(
                Files.writeString(folder.resolve("four.adoc"), LESSON), folder.resolve("work"));
    }

    private static void hits(NotebookWindowUser learner, KeyCode... keys) {
        for (KeyCode key : keys) {
            learner.presses(key);
        }
    }

    private static boolean isRinged(Node node) {
        return fx(
                () ->
                        node.getPseudoClassStates()
                                .contains(PseudoClass.getPseudoClass("focus-visible")));
    }

    private static void tabsTo(NotebookWindowUser learner, String selector, KeyCode... tab) {
        Node wanted = learner.find(selector);
        for (int stop = 0; stop < 12 && !fx(wanted::isFocused); stop++) {
            learner.presses(tab);
        }
        assertThat(isRinged(wanted)).as(selector + " has the ring").isTrue();
    }

    @Test
    void theKeyboardStaysOnThePageWhileTheVisualiserIsPrepared() throws Exception {
        try (NotebookWindowUser learner = open()) {
            // The window's own pause began earlier, and is shorter.
            CompletableFuture<Void> prepared = new CompletableFuture<>();
            PauseTransition pause = new PauseTransition(Duration.millis(300));
            pause.setOnFinished(_ -> prepared.complete(null));
            Platform.runLater(pause::play);
            prepared.join();
            Node page = learner.find(".middle .scrolling");
            assertThat(NotebookWindowUser.fx(() -> page.getScene().getFocusOwner())).isSameAs(page);
        }
    }

    @Test
    void theRingFollowsF6AndGoesAtAClick() throws Exception {
        try (NotebookWindowUser learner = open()) {
            Node entry = learner.find(".entry.current");
            learner.presses(F6);
            assertThat(isRinged(entry)).isTrue();
            learner.clicks(".brand");
            assertThat(isRinged(entry)).isFalse();

            learner.presses(F1);
            learner.sees(".middle .banner", "The next pane");
            learner.sees(".middle .banner", "Next backtrack");
            learner.presses(ESCAPE);
            assertThat(learner.reads(".middle .banner")).isEmpty();
        }
    }

    @Test
    void f6StillGoesRoundOnceTheFocusedPageHasBeenReplaced() throws Exception {
        try (NotebookWindowUser learner = open()) {
            learner.presses(ALT, DOWN);
            learner.drops(Files.writeString(folder.resolve("other.adoc"), "= Other\n\nWords.\n"));
            learner.sees(".lesson-title", "Other");
            learner.presses(F6);
            assertThat(isRinged(learner.find(".entry.current"))).isTrue();
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void theOutputTheTreeTheBoardAndALineAreAllReachedByKeys() throws Exception {
        try (NotebookWindowUser learner = open()) {
            learner.presses(ALT, DOWN);
            learner.sees(".way-out", "Esc, then Tab");
            learner.presses(SHIFT, ENTER);
            learner.sees(".watch", "8 placements");
            learner.presses(ESCAPE);
            tabsTo(learner, ".printed .label", TAB);
            learner.presses(SHORTCUT, C);
            assertThat(fx(() -> Clipboard.getSystemClipboard().getString()))
                    .isEqualTo("true [1, 3, 0, 2]\n");

            soon(() -> assertThat(learner.board()).startsWith("Queens board"));
            hits(learner, F6, END);
            tabsTo(learner, ".tree", SHIFT, TAB);
            hits(learner, UP, UP, UP, LEFT, DOWN, ENTER);
            soon(
                    () ->
                            assertThat(learner.board())
                                    .endsWith("Queens on row 0, column 0; row 1, column 2."));

            tabsTo(learner, ".visualiser .board", SHIFT, TAB);
            hits(learner, RIGHT, ENTER);
            soon(() -> assertThat(learner.board()).endsWith("Queens on row 0, column 1."));

            learner.presses(HOME);
            learner.goesTo("#cell-solve");
            learner.presses(SHORTCUT, END);
            hits(learner, UP, UP, UP, UP, UP, F4);
            learner.sees(".visualiser .current-line", "queens.removeLast()");
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void theExercisesListTheirKeysAndAKeyLeavesThem() throws Exception {
        try (NotebookWindowUser learner = open()) {
            learner.activates(".entry.action");
            learner.presses(F1);
            learner.sees(".exercises .banner", "Leave the editor");
            learner.presses(SHORTCUT, L);
            assertThat(learner.reads(".exercises")).isEmpty();
        }
    }
}
