package backtrack;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The built archives, as someone meets them who has no JDK and may not write in their folder. */
@DisabledOnOs(OS.WINDOWS)
class ArchiveIT {
    private static final Path ARCHIVE = Path.of(System.getProperty("archive"));
    private static final String FOLDER =
            ARCHIVE.getFileName().toString().replaceFirst("-(linux|macos)-.*", "");

    @TempDir private static Path shelf;
    private static Path kit;
    private static List<String> asUnpacked;

    @TempDir private Path home;

    @BeforeAll
    static void unpackReadOnly() throws IOException, InterruptedException {
        Path folder = Files.createDirectory(shelf.resolve("Class kits"));
        tool("tar", "-xzf", ARCHIVE.toString(), "-C", folder.toString());
        kit = folder.resolve(FOLDER);
        tool("chmod", "-R", "a-w", kit.toString());
        asUnpacked = listing();
    }

    /** The modes do not hold root back. */
    @AfterAll
    static void nothingWasWrittenThere() throws IOException, InterruptedException {
        tool("chmod", "-R", "u+w", kit.toString());
        assertThat(listing()).isEqualTo(asUnpacked);
    }

    @Test
    void itRunsALesson() throws IOException, InterruptedException {
        assertThat(backtrack("run", "sets")).contains("the puzzle is solved");
    }

    @Test
    void itChecksAnExercise() throws IOException, InterruptedException {
        assertThat(backtrack("check", "candidates", "--solutions")).contains("Passed.");
    }

    @Test
    void itExportsALesson() throws IOException, InterruptedException {
        backtrack("export", "lists", "--html", "my site");

        assertThat(home.resolve("my site/lists.html")).content(UTF_8).contains("<svg");
    }

    @Test
    void doctorFindsTheKitsOwnJavaAndLeavesNoWorkspace() throws IOException, InterruptedException {
        assertThat(backtrack("doctor"))
                .contains(kit.toRealPath().resolve("runtime") + " runs cells.")
                .contains("Work can be saved in " + home.resolve("backtrack-workspace"));
        assertThat(home.resolve("backtrack-workspace")).doesNotExist();
    }

    @Test
    void itHoldsItsNoticesAndItsCompletion() {
        assertThat(kit.resolve("legal/THIRD-PARTY-NOTICES.txt"))
                .content(UTF_8)
                .contains("OpenJFX", "asciidoctor-pdf-");
        assertThat(kit.resolve("legal/jars/flatlaf-fonts-inter/inter-LICENSE.txt"))
                .content(UTF_8)
                .contains("SIL Open Font License");
        assertThat(kit.resolve("completion.sh")).content(UTF_8).contains("\"candidates\"");
    }

    @Test
    void theWindowsArchiveHasItsOwnJavaFxAndLineEnds() throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(other("windows-x64-needs-jdk.zip"));
                Stream<Path> javaFx = Files.list(zip.getPath(FOLDER, "lib/javafx"))) {
            assertThat(javaFx.map(Path::toString))
                    .hasSize(3)
                    .allMatch(it -> it.endsWith("-win.jar"));
            assertThat(Files.readString(zip.getPath(FOLDER, "backtrack.cmd")))
                    .contains("\r\n")
                    .doesNotContainPattern("[^\r]\n");
        }
    }

    @ParameterizedTest
    @CsvSource({"macos-arm64, -mac-aarch64.jar", "macos-x64, -mac.jar"})
    void aMacArchiveHasItsOwnJavaFxAndALauncherThatCanBeRun(String system, String ending)
            throws IOException, InterruptedException {
        List<String> entries =
                tool("tar", "-tvzf", other(system + "-needs-jdk.tar.gz").toString())
                        .lines()
                        .toList();

        assertThat(entries)
                .filteredOn(entry -> entry.contains("/javafx-"))
                .hasSize(3)
                .allMatch(entry -> entry.endsWith(ending));
        assertThat(entries).anyMatch(entry -> entry.matches("-rwxr-xr-x .*/backtrack"));
    }

    private static Path other(String name) {
        return ARCHIVE.resolveSibling(FOLDER + "-" + name);
    }

    /** What it printed, having ended well and warned of nothing, with nothing on the PATH. */
    private String backtrack(String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(kit.resolve("backtrack").toString()));
        command.addAll(List.of(arguments));
        Path errors = home.resolve("errors.txt");
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(home.toFile()).redirectError(errors.toFile());
        builder.environment().clear();
        builder.environment()
                .putAll(
                        Map.of(
                                "HOME", home.toString(),
                                "PATH", home.resolve("nothing").toString(),
                                "BACKTRACK_WARM_UP", "off"));
        Process process = builder.start();
        process.getOutputStream().close();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        int status = process.waitFor();
        assertThat(Files.readString(errors))
                .doesNotContainIgnoringCase("warning", "exception", "error", "not found");
        assertThat(status).as(out).isZero();
        return out;
    }

    private static String tool(String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(said).isZero();
        return said;
    }

    private static List<String> listing() throws IOException {
        try (Stream<Path> files = Files.walk(kit)) {
            return files.map(file -> file + " " + file.toFile().lastModified()).sorted().toList();
        }
    }
}
