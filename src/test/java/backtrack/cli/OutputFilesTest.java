package backtrack.cli;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.RequiredTools;
import backtrack.Tiers;
import backtrack.kernel.client.WorkerCommandLine;
import backtrack.terminal.ExitStatus;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;

/** Every command's files are claimed, and a write that fails is not passed over. */
class OutputFilesTest {
    @TempDir private Path folder;

    private CommandResult run(String command, Path file) {
        List<Object> words = new ArrayList<>();
        for (String word : command.split(" ", -1)) {
            words.add(word.equals("FILE") ? file : word);
        }
        words.addAll(List.of("--workspace", folder.resolve("work"), "--timeout", 120));
        return CommandResult.of(words.toArray());
    }

    @ParameterizedTest
    @CsvSource({
        "trace FILE --png FILE, this command reads it",
        "trace - --puzzle FILE --gif FILE, this command reads it",
        "show queens --against FILE --png FILE, this command reads it",
        "show FILE --gif FILE, this command reads it",
        "export --puzzles FILE --pdf FILE, this command reads it",
        "show queens --png FILE, not a picture",
        "export backtracking --gif FILE, not an animation",
        "export backtracking --pdf FILE, not a PDF",
        "export backtracking --html FILE, a site needs a folder",
        "check digits-left --junit FILE, not a JUnit report"
    })
    void aFileOfTheUsersIsNeverReplaced(String command, String why) throws IOException {
        Path file = Files.writeString(folder.resolve("S.java"), "class S {}");
        CommandResult refused = run(command, file);
        assertThat(refused.status()).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(refused.err()).contains(why).hasLineCount(1);
        assertThat(refused.out()).isEmpty();
        assertThat(file).hasContent("class S {}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "show queens --size 4 --png FILE",
                "show queens --size 4 --gif FILE",
                "export --puzzles queens --size 4 --number 1 --pdf FILE",
                "check digits-left --junit FILE"
            })
    @Tag(Tiers.RELEASE)
    void anOutputThatIsNotInTheLogIsKnownByItsContent(String command) throws IOException {
        run(command, folder.resolve("first"));
        Path moved = Files.move(folder.resolve("first"), folder.resolve("moved"));
        Files.writeString(moved, "\n", StandardOpenOption.APPEND);
        byte[] edited = Files.readAllBytes(moved);
        assertThat(run(command, moved).err()).contains("kept as");
        assertThat(folder.resolve("moved.backup-1")).hasBinaryContent(edited);
        assertThat(Files.readAllBytes(moved)).isNotEqualTo(edited);
    }

    private ProcessBuilder generate() {
        return new ProcessBuilder(
                        WorkerCommandLine.java().toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "generate",
                        "queens",
                        "--size",
                        "7",
                        "--seed",
                        "1",
                        "--number",
                        "100000")
                .redirectError(folder.resolve("err").toFile());
    }

    @Test
    void aFullDiskUnderStandardOutputIsReported() throws Exception {
        File full = new File("/dev/full");
        RequiredTools.require(full.exists(), "/dev/full");
        assertThat(generate().redirectOutput(full).start().waitFor())
                .isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(folder.resolve("err")).content().contains("Cannot write standard output: ");
    }

    @Test
    void aPipeWhoseReaderHasHadEnoughIsNot() throws Exception {
        Process process = generate().start();
        process.getInputStream().close();
        assertThat(process.waitFor()).isZero();
        assertThat(folder.resolve("err")).content().doesNotContain("Cannot write");
    }
}
