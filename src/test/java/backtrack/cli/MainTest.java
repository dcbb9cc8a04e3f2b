package backtrack.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

class MainTest {
    @TempDir private Path folder;

    private static CommandResult command(String line) {
        return CommandResult.of((Object[]) line.strip().split(" ", -1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "lessons", "run", "show"})
    void everyCommandHasHelpAndAVersion(String name) {
        CommandResult help = command(name + " --help");
        assertThat(help.status()).isZero();
        assertThat(help.out()).contains("Usage: backtrack " + name, "--workspace");
        CommandResult version = command(name + " --version");
        assertThat(version.status()).isZero();
        assertThat(version.out()).startsWith("backtrack ").hasLineCount(1);
    }

    @Test
    void lessonsAreListedWithIdTitleAndFile() throws IOException {
        assertThat(CommandResult.of("lessons").out())
                .containsPattern("8 +backtracking +Backtracking");
        assertThat(CommandResult.of("lessons", "--json").json())
                .anySatisfy(
                        it ->
                                assertThat(it)
                                        .containsEntry("id", "backtracking")
                                        .containsEntry("title", "Backtracking"))
                .allSatisfy(
                        it -> assertThat(Path.of(String.valueOf(it.get("file")))).isRegularFile());
    }

    @Test
    void withNoDisplayTheFirstLessonOfTheCoursePlaysInTheTerminal() throws IOException {
        Files.writeString(
                folder.resolve("01-rows.adoc"),
                """
                = Rows

                Where does *she* go?

                [source,java,board="queens"]
                ----
                int n = 4;
                List<Integer> queens = new ArrayList<>();
                for (int col : new int[] {1, 3, 0, 2}) queens.add(col);
                ----
                """);
        CommandResult played =
                CommandResult.of("--course", folder, "--workspace", folder.resolve("work"));
        assertThat(played.status()).isZero();
        assertThat(played.err()).startsWith("There is no display");
        assertThat(played.out())
                .containsSubsequence(
                        "Rows",
                        "Where does she go?",
                        "Cell 1",
                        "[Q]",
                        "Row 0, column 1",
                        "4 placed");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    lesons                       | There is no command, lesson or file called
                    lessons --jsn                | --jsn
                    lessons --course no-folder   | no-folder
                    run                          | LESSON
                    run missing.adoc             | missing.adoc
                    run backtracking --timeout 0 | above 0
                    show                         | queens
                    show missing.txt             | missing.txt
                    show missing.txt --size 4    | --size is for samples
                    show queens --size 3         | 4 to 18
                    show sudoku --size five      | five
                    show queens --at -1          | from 0
                    show queens --strategy best  | best
                    show -                       | standard input: there is no puzzle
                    show queens --variant classic --size 33 | 1 to 32
                    """)
    void badInputIsExplainedWithoutAStackTrace(String line, String message) {
        CommandResult refused = command(line);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.out()).isEmpty();
        assertThat(refused.err()).contains(message).doesNotContain("Exception", "\tat ");
    }
}
