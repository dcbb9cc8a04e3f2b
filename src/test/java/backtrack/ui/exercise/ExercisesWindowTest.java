package backtrack.ui.exercise;

import static backtrack.ui.notebook.NotebookWindowUser.soon;

import static javafx.scene.input.KeyCode.ALT;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.F5;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.UP;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.exercise.Assignment;
import backtrack.lesson.LessonException;
import backtrack.ui.notebook.NotebookWindowUser;

import javafx.application.Platform;
import javafx.stage.Window;
import javafx.stage.WindowEvent;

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
class ExercisesWindowTest {
    private static final String EDITOR = ".exercises .source";
    private static final String ENTRY = ".column #lost-solution";

    @TempDir private Path work;

    private NotebookWindowUser atTheExercise() throws LessonException {
        NotebookWindowUser learner =
                new NotebookWindowUser(Path.of("lessons/08-backtracking.adoc"), work);
        learner.sees(ENTRY, "misses solutions");
        learner.activates(ENTRY);
        learner.sees(".exercises", "LostSolution.java");
        soon(() -> assertThat(learner.hasInSight(".exercises .tabs")).isTrue());
        return learner;
    }

    private Path file() {
        return work.resolve("exercises/lost-solution/src/backtracking/LostSolution.java");
    }

    @Test
    void aFailingSearchIsShownAtItsMistakeAndAMendedOnePasses() throws Exception {
        String answer = Files.readString(Path.of("solutions/backtracking/LostSolution.java"));
        try (NotebookWindowUser learner = atTheExercise()) {
            learner.sees(".check-state", "Saved as you type");
            learner.sees(".task-view", "misses solutions");
            learner.presses(SHIFT, ENTER);
            learner.sees(".verdict-view .mistake", "Partial undo");
            learner.sees(".verdict-view .boards", "INPUT");

            learner.clicks(".verdict-view .show-me");
            learner.sees(".exercises .visualiser", "usedColumns");

            learner.clicksWords("Result");
            assertThat(learner.count(".verdict-view.stale")).isZero();
            learner.pastesOver(EDITOR, answer);
            learner.sees(".verdict-view.stale", "Failed");
            learner.presses(SHIFT, ENTER);
            learner.sees(".verdict-view .outcome", "Passed");
            learner.sees(".verdict-view", "Next exercise");
            assertThat(file()).hasContent(answer);
            learner.sees(".verdict-view", "Compare");
            learner.activates(".verdict-view .compare");
            learner.sees(".model-answer", "every one of its lines");

            learner.clicks(".exercises .leave");
            soon(() -> assertThat(learner.reads(ENTRY + " .status")).contains("passed"));
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void hintsComeOneAtATime() throws LessonException {
        try (NotebookWindowUser learner = atTheExercise()) {
            learner.clicksWords("Hints");
            learner.sees(".hints", "A NUDGE");
            assertThat(learner.count(".hints > .hint")).isEqualTo(1);

            learner.clicks(".exercises .another-hint");
            learner.sees(".hints", "THE IDEA");

            learner.clicks(".exercises .another-hint");
            learner.sees(".shuffled", "Drag the lines");
            String first = learner.reads(".exercises .shuffled-line");
            learner.activates(".exercises .shuffled-line");
            learner.presses(ALT, DOWN);
            assertThat(learner.reads(".exercises .shuffled-line")).isNotEqualTo(first);
            learner.presses(ALT, UP);
            assertThat(learner.reads(".exercises .shuffled-line")).isEqualTo(first);
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void aFailedCallCanBeWatchedAndTried() throws LessonException {
        try (NotebookWindowUser learner = atTheExercise()) {
            learner.clicksWords("Watch");
            learner.presses(SHIFT, ENTER);
            learner.sees(".verdict-view", "Watch it");
            learner.activates(".verdict-view .watch-call");
            learner.sees(".watch-title", "solve(regions, queens)");

            learner.clicksWords("Try it");
            learner.sees(".input-origin", "the test that failed");
            learner.clicks(".run-trial");
            learner.sees(".trial-result", "false");
            learner.clicks(".step-through");
            learner.sees(".exercises .visualiser", "solve");
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void anAssignedExercisesAnswerIsNeitherAHintNorShownAfterAPass()
            throws LessonException, IOException {
        new Assignment("Ann", List.of("lost-solution"), 1, List.of()).writeTo(work);
        try (NotebookWindowUser learner = atTheExercise()) {
            learner.clicksWords("Hints");
            learner.sees(".hints", "A NUDGE");
            learner.clicks(".exercises .another-hint");

            learner.sees(".no-answer", "was assigned to you");
            assertThat(learner.count(".hints > .hint")).isEqualTo(2);
            assertThat(learner.find(".exercises .another-hint").isVisible()).isFalse();

            // The second check is asked for while the first is running.
            learner.presses(F5);
            learner.pastesOver(
                    EDITOR, Files.readString(Path.of("solutions/backtracking/LostSolution.java")));
            learner.presses(F5);
            learner.sees(".verdict-view .outcome", "Passed");
            learner.sees(".verdict-view", "Back to your assignment");
            learner.clicksWords("Hints");
            assertThat(learner.reads(".exercises .tabs")).doesNotContain("Compare");
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void theWindowStaysOpenOnAnAnswerThatCannotBeSaved() throws LessonException, IOException {
        try (NotebookWindowUser learner = atTheExercise()) {
            learner.sees(".check-state", "Saved as you type");
            Files.delete(work.resolve(".lock"));
            Files.createDirectory(work.resolve(".lock"));
            learner.pastesOver(EDITOR, "// mine");
            learner.sees(".check-state", "Not saved");

            Window window = learner.find(EDITOR).getScene().getWindow();
            Platform.runLater(
                    () ->
                            window.fireEvent(
                                    new WindowEvent(window, WindowEvent.WINDOW_CLOSE_REQUEST)));
            learner.sees(".exercises .banner", "If you close the window again");
            assertThat(window.isShowing()).isTrue();

            Files.delete(work.resolve(".lock"));
            learner.sees(".check-state", "Saved as you type");
            assertThat(file()).hasContent("// mine");
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void anotherEditorsSaveAppearsAndResetKeepsIt() throws LessonException, IOException {
        try (NotebookWindowUser learner = atTheExercise()) {
            learner.sees(".check-state", "Saved as you type");
            Files.writeString(file(), "// mine\n");
            soon(() -> assertThat(learner.code(EDITOR)).contains("// mine"));

            learner.clicks(".exercises .reset");

            soon(() -> assertThat(learner.code(EDITOR)).contains("class LostSolution"));
            assertThat(work.resolve("backups/LostSolution-1.java")).hasContent("// mine");
        }
    }
}
