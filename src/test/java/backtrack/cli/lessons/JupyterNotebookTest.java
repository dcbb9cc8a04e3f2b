package backtrack.cli.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.cli.CommandResult;
import backtrack.lesson.Block;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonReader;
import backtrack.lesson.TextSpan;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

class JupyterNotebookTest {
    private static final String NOTEBOOK =
            """
            {"cells": [
              {"cell_type": "markdown", "source": ["# Sums\\n", "A **bold** `x`.\\n", "```java\\n", "not run\\n", "```\\n",
                "## More\\n", "3. one\\n", "4. two\\n\\n", "a|b\\n-|-:\\n1|2"]},
              {"cell_type": "code", "id": "a", "source": ["int n = 6;\\n", "n * 7"], "outputs": []},
              {"cell_type": "code", "source": []},
              {"cell_type": "code", "metadata": {"tags": ["raises-exception"]}, "source": "n / 0"},
              {"cell_type": "code",
               "source": "int broken = ;"}],
             "metadata": {"kernelspec": {"language": "java"}}, "nbformat": 4}
            """;

    @TempDir private Path folder;

    @Test
    void itsCodeCellsRunInOrder() throws IOException {
        Path file = Files.writeString(folder.resolve("sums.ipynb"), NOTEBOOK);
        CommandResult run = CommandResult.of("run", file, "--json", "--timeout", 120);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.json())
                .extracting(it -> it.get("status"))
                .containsExactly("ok", "error", "error");
        assertThat(run.json().getFirst()).containsEntry("value", "42");
    }

    @Test
    void verifyReportsItsBrokenCellWhateverTheFileIsCalled() throws IOException {
        Path file = Files.writeString(folder.resolve("sums.json"), NOTEBOOK);
        CommandResult run = CommandResult.of("verify", file, "--timeout", 120);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("sums.json, line 8: cell 3", "1 error");
    }

    @Test
    void itsMarkdownIsTheLessonsProse() throws Exception {
        Lesson lesson =
                LessonReader.read(Files.writeString(folder.resolve("02-sums.ipynb"), NOTEBOOK));
        assertThat(lesson.id()).isEqualTo("sums");
        assertThat(lesson.title()).isEqualTo("Sums");
        assertThat(lesson.blocks())
                .extracting(it -> it.getClass().getSimpleName())
                .containsExactly(
                        "Paragraph",
                        "Listing",
                        "Heading",
                        "Items",
                        "Table",
                        "Cell",
                        "Cell",
                        "Cell");
        assertThat(((Block.Paragraph) lesson.blocks().getFirst()).text())
                .contains(
                        TextSpan.of("bold", TextSpan.Style.BOLD),
                        TextSpan.of("x", TextSpan.Style.CODE));
        assertThat(((Block.Items) lesson.blocks().get(3)).items().getLast().marker())
                .isEqualTo("4.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    a.ipynb | '' | no list of cells
                    a.ipynb | {"cells": [{ | line 1: this notebook is damaged
                    a.ipynb | {"cells": [{"cell_type": "code"}]} | entry 1 of its cells
                    a.ipynb | {"worksheets": []} | old format
                    a.ipynb | {"cells": [], "metadata": {"language_info": {"name": "python"}}} | python
                    A.java | class A { int broken = ; } | backtrack trace
                    """)
    void whatIsNoJavaLessonIsRefused(String name, String text, String why) throws IOException {
        CommandResult run =
                CommandResult.of("verify", Files.writeString(folder.resolve(name), text));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).contains(why);
    }
}
