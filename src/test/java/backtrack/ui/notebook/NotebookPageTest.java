package backtrack.ui.notebook;

import static backtrack.ui.notebook.NotebookWindowUser.soon;

import static javafx.scene.input.KeyCode.A;
import static javafx.scene.input.KeyCode.B;
import static javafx.scene.input.KeyCode.CONTROL;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.N;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.T;
import static javafx.scene.input.KeyCode.UP;
import static javafx.scene.input.KeyCode.Z;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.exercise.LessonStorageKeys;
import backtrack.lesson.LessonReader;
import backtrack.workspace.LessonEdits;
import backtrack.workspace.Workspace;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationExtension;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;

@ExtendWith(ApplicationExtension.class)
class NotebookPageTest {
    private static final String HEADER = "= mine\n:notebook:\n\n";
    private static final String CODE = "[source,java]\n----\n6 * 7\n----\n";

    @TempDir private Path folder;

    private NotebookWindowUser open(Path file) throws Exception {
        return new NotebookWindowUser(file, folder.resolve("work"));
    }

    private static void holds(Path file, String text) {
        soon(() -> assertThat(file).content().isEqualTo(text));
    }

    @Test
    void anEmptyFileComesToHoldWhatIsTypedMovedDeletedAndUndone() throws Exception {
        Path file = Files.createFile(folder.resolve("mine.adoc"));
        try (NotebookWindowUser learner = open(file)) {
            learner.pastesOver(".cell-card", "6 * 7");
            learner.presses(SHORTCUT, T);
            learner.types("*Hi*");
            learner.presses(SHIFT, ENTER);
            soon(() -> assertThat(learner.reads(".text-cell")).isEqualTo("Hi"));
            holds(file, HEADER + CODE + "\n*Hi*\n");
            learner.presses(CONTROL, SHIFT, UP);
            holds(file, HEADER + "*Hi*\n\n" + CODE);
            learner.activates(".delete-chunk");
            holds(file, HEADER + CODE);
            learner.presses(SHORTCUT, Z);
            holds(file, HEADER + "*Hi*\n\n" + CODE);

            Files.writeString(file, HEADER + "Theirs\n\n" + CODE.replace('7', '8'));
            learner.sees(".text-cell", "Theirs");
            assertThat(learner.code(".cell-card")).isEqualTo("6 * 8");
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void aCopyOfALessonHasOnlyTheWindowsWordsAndHoldsBackItsExplanations() throws Exception {
        String text =
                """
                [.predict]
                ====
                How many? [.paper]#Write it down.# [.window]#Type it.#
                ====

                [source#sum,java,predict="value"]
                ----
                6 * 7
                ----

                Six sevens.

                == Next

                [.site]
                Only online.

                Always.
                """;
        Path file = Files.writeString(folder.resolve("mine.adoc"), HEADER + text);
        try (NotebookWindowUser learner = open(file)) {
            learner.sees(".prediction", "How many? Type it.");
            assertThat(learner.reads(".page"))
                    .containsOnlyOnce("How many?")
                    .contains("Next", "Always.")
                    .doesNotContain("Write it down", "Only online", "Six sevens");
            learner.activates("#cell-sum .skip");
            learner.sees(".page", "Six sevens.");
            assertThat(file).content().isEqualTo(HEADER + text);
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void aLessonBecomesANotebookInItsOwnFileAndOnlyTheEditsChange() throws Exception {
        Files.writeString(folder.resolve("_part.adoc"), "Included.\n");
        String text =
                """
                \uFEFF= L

                // Mine
                include::_part.adoc[]


                [source#a,java]
                ----
                1 // <1>
                ----
                <1> One.

                video::x.mp4[]\
                """
                        .replace("\n", "\r\n");
        Path file = Files.writeString(folder.resolve("l.adoc"), text);
        try (NotebookWindowUser learner = open(file)) {
            learner.goesTo("#cell-a");
            learner.presses(SHORTCUT, B);
            learner.types("two");
            assertThat(learner.reads(".page")).containsSubsequence("One.", "two");
            learner.clicks(".make-mine");
            learner.sees(".middle .banner", "l.adoc is now your notebook");
            assertThat(learner.reads(".page")).containsSubsequence("Included.", "One.", "two");
            holds(
                    file,
                    text.replace("= L", "= L\r\n:notebook:")
                            .replace("video", "[source,java]\r\n----\r\ntwo\r\n----\r\n\r\nvideo"));
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void cellsThatAWorkspaceKeptForAnEmptyFileMoveIntoIt() throws Exception {
        Path file = Files.createFile(folder.resolve("mine.adoc"));
        try (Workspace earlier = Workspace.at(folder.resolve("work"))) {
            earlier.save(
                    new LessonStorageKeys(earlier).of(LessonReader.read(file)),
                    new LessonEdits(
                            Map.of(),
                            List.of(new LessonEdits.Scratch("s", "", "6 * 7")),
                            Set.of()));
        }
        try (NotebookWindowUser learner = open(file)) {
            assertThat(learner.code(".cell-card")).isEqualTo("6 * 7");
            assertThat(file).content().startsWith(HEADER + CODE);
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void aNewNotebookIsNamedListedAndExportedWithItsResults() throws Exception {
        try (NotebookWindowUser learner = open(Files.createFile(folder.resolve("a.adoc")))) {
            learner.presses(SHORTCUT, N);
            learner.types("6 * 7");
            learner.clicks(".lesson-title");
            learner.presses(SHORTCUT, A);
            learner.types("My sums");
            learner.asks(files -> files.saveAs(folder.resolve("sums.adoc")));
            holds(folder.resolve("sums.adoc"), "= My sums\n:notebook:\n\n" + CODE);
            learner.sees(".entry.recent.current", "sums.adoc");
            assertThat(folder.resolve("work/notebooks")).isEmptyDirectory();
            learner.asks(files -> files.export(folder.resolve("site"), false));
            learner.sees(".middle .banner", "Wrote");
            assertThat(folder.resolve("site/sums.html")).content().contains(">42<");
        }
    }
}
