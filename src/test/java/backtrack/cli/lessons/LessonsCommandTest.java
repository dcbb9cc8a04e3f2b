package backtrack.cli.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.cli.CommandResult;
import backtrack.terminal.ExitStatus;

import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

class LessonsCommandTest {
    @TempDir static Path course;

    @BeforeAll
    static void writeTheCourse() throws IOException {
        Files.writeString(
                course.resolve("1-lists.adoc"),
                """
                = Lists
                :lesson: 1

                A search that meets a dead end doesn't stop at the café.

                == Undo

                [source,java]
                ----
                queens.removeLast();
                ----

                [.try]
                ====
                Guess the animal.

                [%collapsible]
                =====
                A zebra.
                =====
                ====
                """);
        Files.writeString(
                course.resolve("glossary.adoc"),
                "= Glossary\n\nCell:: A square.\nDead end:: A row where no queen fits.\n");
    }

    private static CommandResult search(String words) {
        return CommandResult.of("lessons", "--course", course, "--search", words);
    }

    @Test
    void theGlossaryIsSearchedButIsNotALesson() throws IOException {
        assertThat(CommandResult.of("lessons", "--course", course, "--json").json())
                .extracting(it -> it.get("id"))
                .containsExactly("lists");
        assertThat(search("DEAD ends").out().lines())
                .containsExactly(
                        "Glossary › Dead end",
                        "    Dead end: A row where no queen fits.",
                        "1 Lists",
                        "    A search that meets a dead end doesn’t stop at the café.");
    }

    @Test
    void wordsAreFoundAsPeopleTypeThem() throws IOException {
        assertThat(search("cafe doesn't").out()).startsWith("1 Lists");
        assertThat(
                        CommandResult.of(
                                        "lessons",
                                        "--search",
                                        "queens",
                                        "last()",
                                        "--json",
                                        "--course",
                                        course)
                                .json()
                                .getFirst())
                .containsEntry("section", "Undo")
                .containsEntry("anchor", "_undo")
                .containsEntry("snippet", "queens.removeLast();");
    }

    @Test
    void anAnswerIsNotGivenAway() {
        assertThat(search("animal").status()).isEqualTo(ExitStatus.DONE);
        assertThat(search("zebra").status()).isEqualTo(ExitStatus.NO);
        assertThat(search(" ").status()).isEqualTo(ExitStatus.BAD_INPUT);
    }
}
