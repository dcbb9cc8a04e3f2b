package backtrack.ui.game;

import static javafx.scene.input.KeyCode.DELETE;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.LEFT;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.SPACE;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.lesson.LessonReader;
import backtrack.ui.notebook.NotebookWindowUser;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationExtension;

import java.nio.file.Files;
import java.nio.file.Path;

@ExtendWith(ApplicationExtension.class)
class LessonBoardGameTest {
    @TempDir private Path folder;

    @Test
    void aLessonsBoardsAreSolvedByTheRulesOfTheGame() throws Exception {
        Path lesson =
                Files.writeString(
                        folder.resolve("play.adoc"),
                        """
                        [board%play]
                        ----
                        1234
                        34.2
                        21.3
                        4321
                        ----

                        [board%play]
                        ----
                        chess: 4
                        queens: 0,1 2,0 3,2
                        ----

                        [list%play]
                        ----
                        1
                        ----
                        """);
        assertThat(LessonReader.read(lesson).warnings())
                .singleElement()
                .asString()
                .contains("only a [board] of Queens or Sudoku");
        try (NotebookWindowUser learner = new NotebookWindowUser(lesson, folder.resolve("work"))) {
            // The middle of the board is on row 1, column 1.
            learner.clicks(".board.sudoku");
            learner.presses(RIGHT);
            learner.types("4");
            learner.sees(".in-lesson", "A rule is broken");
            learner.presses(DELETE);
            learner.clicks(".digit-1");
            learner.presses(DOWN);
            learner.types("4");
            learner.sees(".in-lesson", "Solved!");

            learner.focuses(".board.queens");
            learner.presses(DOWN);
            learner.presses(SPACE);
            learner.sees(".prose", "She would share a diagonal");
            learner.presses(LEFT);
            learner.presses(SPACE);
            assertThat(learner.count(".in-lesson.won")).isEqualTo(2);
        }
    }
}
