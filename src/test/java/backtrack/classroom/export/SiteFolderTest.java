package backtrack.classroom.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import static java.nio.charset.StandardCharsets.UTF_8;

import backtrack.platform.OverwriteGuard;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

class SiteFolderTest {
    @TempDir Path folder;

    private void export(String text, String... names) {
        Map<String, byte[]> files = new TreeMap<>();
        for (String name : names) {
            files.put(name, text.getBytes(UTF_8));
        }
        new SiteFolder(folder, new OverwriteGuard(_ -> {})).write(files);
    }

    @Test
    void aSecondExportReplacesItsOwnFilesAndLeavesOthers() throws Exception {
        export("first", "index.html", "old.html", "edited.html");
        Files.writeString(folder.resolve("edited.html"), "mine");
        Files.writeString(folder.resolve("notes.txt"), "mine");
        export("second", "index.html");
        assertThat(folder.resolve("index.html")).hasContent("second");
        assertThat(folder.resolve("old.html")).doesNotExist();
        assertThat(folder.resolve("edited.html")).hasContent("mine");
        assertThat(folder.resolve("notes.txt")).hasContent("mine");
    }

    @Test
    void someoneElsesFileStopsTheWholeExport() throws Exception {
        Files.writeString(folder.resolve("index.html"), "mine");
        assertThatThrownBy(() -> export("new", "a.html", "index.html"))
                .hasMessageContaining("index.html: the file that is there is not");
        assertThat(folder.resolve("index.html")).hasContent("mine");
        assertThat(folder.resolve("a.html")).doesNotExist();
    }

    @Test
    void aPageThatWasEditedIsKeptAsABackup() throws Exception {
        export("first", "index.html");
        Files.writeString(folder.resolve("index.html"), "mine");
        export("second", "index.html");
        assertThat(folder.resolve("index.html")).hasContent("second");
        assertThat(folder.resolve("index.backup-1.html")).hasContent("mine");
    }

    @Test
    void aSiteThatWasMadeElsewhereIsKnownByItsList() throws Exception {
        folder = folder.resolve("there");
        export("first", "index.html");
        folder = Files.move(folder, folder.resolveSibling("here"));
        export("second", "index.html");
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder("index.html", ".backtrack-export");
    }
}
