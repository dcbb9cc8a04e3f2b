package backtrack.ui.cell;

import static backtrack.ui.notebook.NotebookWindowUser.fx;
import static backtrack.ui.notebook.NotebookWindowUser.soon;

import static javafx.scene.input.KeyCode.DIGIT0;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.EQUALS;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.TAB;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.lesson.LessonException;
import backtrack.ui.notebook.NotebookWindowUser;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationExtension;

import java.nio.file.Path;

@ExtendWith(ApplicationExtension.class)
class TasksInTheWindowTest {
    private static final Path LESSON = Path.of("src/test/resources/backtrack/ui/cell/tasks.adoc");
    private static final String SUM = "#cell-sum";
    private static final String TWICE = "#cell-twice";
    private static final String BOTH = "#cell-both";

    @TempDir private Path work;

    @Test
    void blanksAreFilledByTabAndOneFailureIsShownUntilTheTaskPasses() throws LessonException {
        try (NotebookWindowUser learner = new NotebookWindowUser(LESSON, work)) {
            assertThat(learner.reads(TWICE))
                    .contains("Fill the blanks.")
                    .doesNotContain("Multiply", "two times");
            learner.activates(TWICE + " .another-hint");
            assertThat(learner.reads(TWICE)).contains("Multiply", "Show the answer");

            learner.goesTo(TWICE);
            learner.presses(TAB);
            learner.types("n");
            learner.presses(TAB);
            learner.types("3");
            assertThat(learner.code(TWICE)).contains("return n * 3;");
            learner.presses(SHIFT, ENTER);
            learner.sees(TWICE + " .task-verdict", "twice(5)Expected10Got15");

            learner.types("-n");
            learner.sees(TWICE + " .task-verdict", "You have changed your code");
            learner.presses(SHIFT, ENTER);
            learner.sees(TWICE + " .task-verdict", "Passed");
            assertThat(learner.reads(TWICE)).contains("Twice is two times.");
            assertThat(learner.reads(BOTH))
                    .contains("model answer's sum")
                    .doesNotContain("s twice");
            learner.activates(TWICE + " .see-model");
            learner.sees(TWICE + " .model-answer", "return 2 * n;");
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void runAllGivesNoPredictionAwayAndLinesAreOrderedByKeyboard() throws LessonException {
        try (NotebookWindowUser learner = new NotebookWindowUser(LESSON, work)) {
            learner.presses(SHORTCUT, SHIFT, ENTER);
            learner.sees(BOTH, "The result waits for your prediction");
            soon(() -> assertThat(fx(learner.find(".toolbar .stop-all")::isDisabled)).isTrue());
            assertThat(learner.reads(".column"))
                    .contains("More appears here")
                    .doesNotContain("double three", "later", "6");

            learner.runs(BOTH);
            learner.sees(BOTH, "Make a guess first");
            learner.types("six\n");
            learner.sees(BOTH, "Right.");
            assertThat(learner.reads(".column")).contains("double three", "later");

            learner.sees(".source-title", "Cell 3");
            learner.presses(SHORTCUT, EQUALS);
            soon(() -> assertThat(learner.reads(".sidebar")).as("no room for it").isEmpty());
            learner.presses(SHORTCUT, DIGIT0);
            learner.sees(".sidebar", "marks the short route");

            learner.focuses(SUM + " .shuffled-line");
            learner.presses(SHIFT, DOWN);
            learner.presses(SHIFT, ENTER);
            learner.sees(SUM + " .task-verdict", "Passed");
        }
        try (NotebookWindowUser learner = new NotebookWindowUser(LESSON, work)) {
            assertThat(learner.reads(".column")).contains("double three");
            assertThat(learner.reads(SUM)).contains("Passed");
            learner.activates(SUM + " .restore");
            assertThat(learner.reads(SUM)).contains("Drag the lines").doesNotContain("Passed");
        }
    }
}
