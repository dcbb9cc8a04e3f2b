package backtrack.ui.cell;

import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.F6;
import static javafx.scene.input.KeyCode.RIGHT;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.lesson.LessonException;
import backtrack.lesson.LessonReader;
import backtrack.ui.notebook.NotebookWindowUser;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationExtension;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

@ExtendWith(ApplicationExtension.class)
class PredictionsTest {
    private static final String QUESTION = ".visualiser .question";

    @TempDir private Path folder;

    @Test
    void aGuessIsHeldAgainstTheRunAndTheReasonWaitsForIt() throws IOException, LessonException {
        String text =
                """
                [.predict]
                ====
                How many?

                .Show the answer
                [%collapsible]
                =====
                Six sevens.
                =====
                ====

                [source#sum,java,predict="value"]
                ----
                6 * 7
                ----
                """;
        Path lesson = Files.writeString(folder.resolve("guess.adoc"), text);
        try (NotebookWindowUser learner = new NotebookWindowUser(lesson, folder.resolve("work"))) {
            assertThat(learner.reads(".prediction")).contains("How many?").doesNotContain("sevens");
            assertThat(learner.count(".kind-predict")).isZero();
            learner.clicks(".guess");
            learner.types("41\n");
            learner.sees(".prediction", "You said 41. The run gave 42.Six sevens.");
            learner.pastesOver("#cell-sum", "6 * 8");
            learner.clicks(".guess-again");
            learner.types("48\n");
            learner.sees(".prediction", "Right.The run gave 48.Before your changes to cell");
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void anAnimationStopsToAskAndTakesItsAnswerFromTheKeyboard() throws LessonException {
        try (NotebookWindowUser learner =
                new NotebookWindowUser(Path.of("src/test/resources/searches.adoc"), folder)) {
            learner.runs("#cell-solve");
            learner.sees(QUESTION, "Where does the next queen go?");
            assertThat(learner.board()).endsWith("Queens on row 0, column 0.");
            learner.presses(F6);
            learner.presses(RIGHT);
            learner.presses(DOWN);
            learner.presses(ENTER);
            learner.sees(QUESTION, "Not there: column 0 already has a queen.");
            assertThat(learner.board()).endsWith("row 1, column 3.");
            learner.presses(ENTER);
            learner.sees(QUESTION, "Where does the next queen go?");
            learner.clicks(QUESTION + " .onward");
            learner.sees(".visualiser .caption", "the puzzle is solved");
            learner.clicks(".ask-me");
            learner.sees(QUESTION, "Where does the next queen go?");
            assertThat(learner.board()).endsWith("empty.");
        }
    }

    @Test
    void markupThatCannotWorkIsReportedWithItsLine() throws IOException, LessonException {
        StringBuilder text = new StringBuilder();
        for (String markup :
                new String[] {
                    "predict=\"move 3\"",
                    "choices=\"a | b\"",
                    "predict=\"output\",choices=\"a, b\"",
                    "pause=\"0, x\"",
                    "pause=\"2\",board=\"none\"",
                    "predict=\"Line 2\",choices=\"a | b\",because=\"`a`\",pause=\"3,7\",view=calls",
                    "view=\"tree\"",
                    "view=board,board=none"
                }) {
            text.append("[source,java,").append(markup).append("]\n----\n1\n----\n\n");
        }
        assertThat(
                        LessonReader.read(Files.writeString(folder.resolve("bad.adoc"), text))
                                .warnings())
                .extracting(it -> it.replaceFirst("\\. .*", ""))
                .containsExactly(
                        "bad.adoc, line 2: predict=\"move 3\" asks nothing",
                        "bad.adoc, line 7: choices has no effect without predict=\"output\".",
                        "bad.adoc, line 12: choices needs two or more, with bars between:"
                                + " choices=\"true | false\".",
                        "bad.adoc, line 17: pause=\"0, x\" is not a list of placements",
                        "bad.adoc, line 22: pause has no effect with board=\"none\".",
                        "bad.adoc, line 32: view=\"tree\" names no view",
                        "bad.adoc, line 37: view=\"board\" has no effect with board=\"none\".");
    }
}
