package backtrack.ui.notebook;

import static backtrack.ui.notebook.NotebookWindowUser.soon;

import static javafx.scene.input.KeyCode.BACK_SPACE;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.F;
import static javafx.scene.input.KeyCode.PAGE_DOWN;
import static javafx.scene.input.KeyCode.SHORTCUT;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationExtension;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Saves by a lesson's author, the learner's place, and searching. */
@ExtendWith(ApplicationExtension.class)
class LessonNavigationTest {
    private static final String FILLER = "A paragraph.\n\n".repeat(40);
    private static final String MINE = "#cell-mine";
    private static final String CELL = "[source#mine,java]\n----\n6 * 7\n----\n\n";
    private static final String LESSON =
            "= Long\n\n"
                    + FILLER
                    + "One.\n\nTwo.\n\nThree.\n\nFour.\n\n== Middle\n\n"
                    + CELL
                    + FILLER;

    @TempDir private Path folder;

    private NotebookWindowUser open(Path file) throws Exception {
        return new NotebookWindowUser(file, folder.resolve("work"));
    }

    @Test
    @Tag(Tiers.RELEASE)
    void aSaveKeepsThePlaceTheCaretAndTheEditsAndABrokenOneKeepsThePage() throws Exception {
        Path file = Files.writeString(folder.resolve("long.adoc"), LESSON);
        try (NotebookWindowUser learner = open(file)) {
            learner.pastesOver(MINE, "1 + 1");
            soon(() -> assertThat(learner.hasInSight(MINE)).isTrue());

            String longer = LESSON.replace("= Long\n\n", "= Longer\n\n" + FILLER);
            Path draft = Files.writeString(folder.resolve("draft"), longer);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            learner.sees(".lesson-title", "Longer");
            soon(() -> assertThat(learner.hasInSight(MINE)).isTrue());
            learner.types("2");
            assertThat(learner.code(MINE)).isEqualTo("1 + 12");
            learner.presses(BACK_SPACE);

            Files.writeString(file, longer + "include::_part.adoc[]\n");
            learner.sees(".breakage", "cannot include _part.adoc");
            assertThat(learner.code(MINE)).isEqualTo("1 + 1");
            Files.writeString(folder.resolve("_part.adoc"), "A new part.\n");
            learner.sees(".prose", "A new part.");
            assertThat(learner.reads(".breakage")).isEmpty();

            Files.writeString(file, longer.replace(CELL, "Cut.\n\n"));
            learner.sees(".prose", "Cut.");
            assertThat(learner.code("#cell-kept-mine")).isEqualTo("1 + 1");
            Files.writeString(file, longer.replace(CELL, CELL + "Pasted.\n\n"));
            learner.sees(".prose", "Pasted.");
            assertThat(learner.code(MINE)).isEqualTo("1 + 1");
            assertThat(learner.count(".cell-card")).isEqualTo(1);
        }
    }

    @Test
    void pageDownMovesByAScreen() throws Exception {
        String text = "= Long\n\n" + "A paragraph.\n\n".repeat(22) + CELL + FILLER;
        try (NotebookWindowUser learner =
                open(Files.writeString(folder.resolve("long.adoc"), text))) {
            assertThat(learner.hasInSight(MINE)).isFalse();
            learner.clicks(".lesson-title");
            learner.presses(PAGE_DOWN);
            soon(() -> assertThat(learner.hasInSight(MINE)).isTrue());
        }
    }

    @Test
    void aLessonReopensWhereItWasLeft() throws Exception {
        Path file = Files.writeString(folder.resolve("long.adoc"), LESSON);
        try (NotebookWindowUser learner = open(file)) {
            assertThat(learner.hasInSight(MINE)).isFalse();
            learner.goesTo(MINE);
            soon(() -> assertThat(learner.hasInSight(MINE)).isTrue());
        }
        try (NotebookWindowUser learner = open(file)) {
            soon(() -> assertThat(learner.hasInSight(MINE)).isTrue());
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void aSearchLeadsIntoAFoldedBoxOfAnotherLesson() throws Exception {
        try (NotebookWindowUser learner =
                open(Files.writeString(folder.resolve("long.adoc"), LESSON))) {
            learner.presses(SHORTCUT, F);
            learner.types("queens.pop() longer copy");
            learner.sees(".finder .where", "Backtracking");
            learner.presses(ENTER);
            learner.sees(".lesson-title", "Backtracking");
            learner.sees(".found", "queens.pop()");
            soon(() -> assertThat(learner.hasInSight(".found")).isTrue());
        }
    }
}
