package backtrack.shipped;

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
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The built archives, as someone meets them who has no JDK and may not write in their folder. */
@DisabledOnOs(OS.WINDOWS)
class ArchiveIT {
    @TempDir private static Path parent;
    private static Path kit;
    private static List<String> asUnpacked;

    @TempDir private Path home;

    @BeforeAll
    static void unpackReadOnly() throws Exception {
        kit = BuiltArchive.unpack(parent);
        TestShell.in(kit).run("chmod -R a-w .");
        asUnpacked = listing();
    }

    /** The modes do not hold root back. */
    @AfterAll
    static void nothingWasWrittenThere() throws Exception {
        TestShell.in(kit).run("chmod -R u+w .");
        assertThat(listing()).isEqualTo(asUnpacked);
    }

    @Test
    void itRunsALesson() throws Exception {
        assertThat(backtrack("run sets")).contains("the puzzle is solved");
    }

    @Test
    void itChecksAnExercise() throws Exception {
        assertThat(backtrack("check candidates --solutions")).contains("Passed.");
    }

    @Test
    void itExportsALesson() throws Exception {
        backtrack("export lists --html 'my site'");

        assertThat(home.resolve("my site/lists.html")).content(UTF_8).contains("<svg");
    }

    @Test
    void doctorFindsTheKitsOwnJavaAndLeavesNoWorkspace() throws Exception {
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
        try (FileSystem zip =
                        FileSystems.newFileSystem(BuiltArchive.needingAJdk("windows-x64", "zip"));
                Stream<Path> javaFx = Files.list(zip.getPath(BuiltArchive.FOLDER, "lib/javafx"))) {
            assertThat(javaFx.map(Path::toString))
                    .hasSize(3)
                    .allMatch(it -> it.endsWith("-win.jar"));
            assertThat(Files.readString(zip.getPath(BuiltArchive.FOLDER, "backtrack.cmd")))
                    .contains("\r\n")
                    .doesNotContainPattern("[^\r]\n");
        }
    }

    @ParameterizedTest
    @CsvSource({"macos-arm64, -mac-aarch64.jar", "macos-x64, -mac.jar"})
    void aMacArchiveHasItsOwnJavaFxAndALauncherThatCanBeRun(String system, String ending)
            throws Exception {
        List<String> entries =
                TestShell.in(home)
                        .with("ARCHIVE", BuiltArchive.needingAJdk(system, "tar.gz"))
                        .run("tar -tvzf \"$ARCHIVE\"")
                        .lines()
                        .toList();

        assertThat(entries)
                .filteredOn(entry -> entry.contains("/javafx-"))
                .hasSize(3)
                .allMatch(entry -> entry.endsWith(ending));
        assertThat(entries).anyMatch(entry -> entry.matches("-rwxr-xr-x .*/backtrack"));
    }

    /** With nothing on the PATH. */
    private String backtrack(String arguments) throws Exception {
        return new TestShell(home, Map.of("BACKTRACK_WARM_UP", "off"))
                .with("HOME", home)
                .with("PATH", home.resolve("nothing"))
                .with("KIT", kit)
                .run("\"$KIT/backtrack\" " + arguments);
    }

    private static List<String> listing() throws IOException {
        try (Stream<Path> files = Files.walk(kit)) {
            return files.map(file -> file + " " + file.toFile().lastModified()).sorted().toList();
        }
    }
}
