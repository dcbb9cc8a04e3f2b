package backtrack.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;

class EncodingOptionTest {
    private static final String GRID = "1...\n..2.\n.3..\n...4\n";

    @TempDir private Path folder;

    private Path write(String name, String text, String encoding) throws IOException {
        return Files.write(folder.resolve(name), text.getBytes(Charset.forName(encoding)));
    }

    @Test
    void aPuzzleFileIsReadAsItIsSaidToBe() throws IOException {
        Path czech = write("a.txt", "# Těžká\n" + GRID, "windows-1250");
        assertThat(
                        CommandResult.of("solve", czech, "--json", "--encoding", "cp1250")
                                .json()
                                .getFirst())
                .containsEntry("title", "Těžká");
        Path unmarked = write("b.txt", GRID, "UTF-16LE");
        assertThat(CommandResult.of("solve", unmarked).err()).contains("--encoding UTF-16LE");
        assertThat(CommandResult.of("solve", unmarked, "--encoding", "UTF-16LE"))
                .isEqualTo(CommandResult.withInput(GRID, "solve", "-"));
    }

    @Test
    void aLessonAndItsIncludesAreReadAsTheyAreSaidToBe() throws IOException {
        write("_part.adoc", "[source,java]\n----\n\"ř\"\n----\n", "windows-1250");
        Path lesson = write("a.adoc", "= Řádek\n\ninclude::_part.adoc[]\n", "windows-1250");
        CommandResult.of("run", lesson, "--encoding", "windows-1252", "--timeout", 120);
        assertThat(
                        CommandResult.of(
                                        "run",
                                        lesson,
                                        "--encoding",
                                        "windows-1250",
                                        "--timeout",
                                        120)
                                .out())
                .contains("Řádek", "=> \"ř\"");
    }

    @Test
    void aProgramIsReadAsItIsSaidToBe() throws IOException {
        Path program = write("A.java", "void main() {\nIO.println(\"ř\");\n}", "windows-1250");
        assertThat(
                        CommandResult.of(
                                        "trace",
                                        program,
                                        "--json",
                                        "--encoding",
                                        "windows-1250",
                                        "--timeout",
                                        120)
                                .json()
                                .getFirst())
                .containsEntry("output", "ř\n");
        CommandResult wrong = CommandResult.of("trace", program, "--json", "--encoding", "UTF-8");
        assertThat(wrong.status()).isEqualTo(2);
        assertThat(wrong.err())
                .contains("A.java, line 2: a character here cannot be read as UTF-8");
    }

    @Test
    void aNameThatIsNoEncodingIsRefused() {
        CommandResult run = CommandResult.of("solve", "-", "--encoding", "ansi?");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("'ansi?' is not an encoding", "windows-1252");
    }

    @Test
    void aCellCanReadPuzzlesFromAStream() throws IOException {
        String code =
                """
                var bytes = new java.io.ByteArrayInputStream("<p id=a>classic&nbsp;queens 5".getBytes());
                var reader = new backtrack.puzzle.PuzzleReader(bytes, backtrack.puzzle.PuzzleText.Options.ANY);
                reader.next().get().getClass().getSimpleName()
                """;
        Path lesson = write("a.adoc", "[source,java]\n----\n" + code + "----\n", "UTF-8");
        assertThat(CommandResult.of("run", lesson, "--timeout", 120).out())
                .contains("=> \"Found\"");
    }
}
