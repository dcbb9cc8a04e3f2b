package backtrack.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;

class OutputFileTest {
    private static final OutputKind SCORES = OutputKind.of("a table of scores", "^learner,");
    private static final OutputKind LIST = OutputKind.of("a class list", "^learner,");

    @TempDir Path folder;
    private final List<String> notices = new ArrayList<>();

    private OverwriteGuard claims() {
        return new OverwriteGuard(notices::add);
    }

    private void write(Path file, String text) {
        claims().claim(file, SCORES).write(text);
    }

    private static void assertRefused(OverwriteGuard claims, Path file, String why) {
        assertThatExceptionOfType(OutputException.class)
                .isThrownBy(() -> claims.claim(file, SCORES))
                .withMessageContainingAll(file.toString(), why);
    }

    @Test
    void aClaimChangesNothingAndAWriteMakesTheFolders() {
        Path file = folder.resolve("week/1/grades.csv");
        OutputFile output = claims().claim(file, SCORES);
        assertThat(folder).isEmptyDirectory();
        output.write("learner,a");
        assertThat(file).hasContent("learner,a");
    }

    @Test
    void theKitsOwnOutputAndAnEmptyFileAreReplacedInSilence() throws IOException {
        Path file = Files.createFile(folder.resolve("grades.csv"));
        write(file, "learner,a");
        write(file, "learner,b");
        assertThat(file).hasContent("learner,b");
        assertThat(folder.toFile().list()).containsExactly("grades.csv");
        assertThat(notices).isEmpty();
    }

    @Test
    void eachEditIsKeptInABackupOfItsOwn() throws IOException {
        Path file = folder.resolve("grades.csv");
        write(file, "learner,a");
        Files.writeString(file, "first edit");
        OutputFile claimedEarlier = claims().claim(file, SCORES);
        write(file, "learner,b");
        Files.writeString(file, "second edit");
        claimedEarlier.write("learner,c");
        assertThat(file).hasContent("learner,c");
        assertThat(folder.resolve("grades.backup-1.csv")).hasContent("first edit");
        assertThat(folder.resolve("grades.backup-2.csv")).hasContent("second edit");
        assertThat(notices).hasSize(2).last().asString().contains("grades.backup-2.csv");
    }

    @Test
    void anOutputOfAnEarlierVersionIsKeptUnlessItIsTheSame() throws IOException {
        write(Files.writeString(folder.resolve("same"), "learner,a"), "learner,a");
        write(Files.writeString(folder.resolve("other"), "learner,a"), "learner,b");
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder("same", "other", "other.backup-1");
        assertThat(folder.resolve("other.backup-1")).hasContent("learner,a");
    }

    @Test
    void someoneElsesFileIsRefusedEvenIfItComesDuringTheWork() throws IOException {
        Path file = folder.resolve("grades.csv");
        OutputFile output = claims().claim(file, SCORES);
        Files.writeString(file, "Name,Essay");
        assertRefused(claims(), file, "not a table of scores that backtrack made");
        assertThatExceptionOfType(OutputException.class).isThrownBy(() -> output.write("learner,"));
        assertThat(file).hasContent("Name,Essay");
    }

    @Test
    void anOutputOfAnotherKindIsRefused() {
        Path file = folder.resolve("learners.csv");
        claims().claim(file, LIST).write("learner,id");
        assertRefused(claims(), file, "a class list, not a table of scores");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anInputIsRefusedUnderEveryName() throws IOException {
        Path input = folder.resolve("grades.csv");
        write(input, "learner,a");
        Path here = Files.createSymbolicLink(folder.resolve("here"), folder);
        for (Path name :
                List.of(
                        input,
                        folder.resolve("./grades.csv"),
                        folder.resolve("missing/../grades.csv"),
                        here.resolve("grades.csv"),
                        Files.createLink(folder.resolve("hard"), input),
                        Files.createSymbolicLink(folder.resolve("soft"), input))) {
            assertRefused(claims().reading(input), name, "this command reads it");
        }
    }

    @Test
    void twoOutputsCannotShareAFile() {
        OverwriteGuard claims = claims();
        claims.claim(folder.resolve("out"), LIST);
        assertRefused(claims, folder.resolve("new/../out"), "the same file");
    }

    @Test
    void aPlaceThatCannotBeWrittenIsRefusedAtOnce() throws IOException {
        assertRefused(claims(), folder, "it is a folder");
        Path file = Files.createFile(folder.resolve("file"));
        assertRefused(claims(), file.resolve("a/grades.csv"), "is a file, not a folder");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkIsWrittenThroughEvenBeforeItsFileExists() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("file"));
        write(link, "learner,a");
        write(link, "learner,b");
        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("file")).hasContent("learner,b");
        Path loop = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));
        assertRefused(claims(), loop, "loop");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aPrivateFileStaysPrivate() throws IOException {
        Path file = folder.resolve("grades.csv");
        write(file, "learner,a");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        write(file, "learner,b");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aPipeIsFed() throws Exception {
        Path pipe = folder.resolve("pipe");
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor()).isZero();
        FutureTask<String> read = new FutureTask<>(() -> Files.readString(pipe));
        Thread.ofPlatform().daemon().start(read);
        write(pipe, "learner,a");
        assertThat(read.get()).isEqualTo("learner,a");
        assertThat(Files.isRegularFile(pipe)).isFalse();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsReported() {
        assertThatExceptionOfType(OutputException.class)
                .isThrownBy(() -> write(Path.of("/dev/full"), "learner,a"))
                .withMessageStartingWith("Cannot write /dev/full: ");
    }
}
