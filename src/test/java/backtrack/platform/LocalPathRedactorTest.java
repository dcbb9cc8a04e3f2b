package backtrack.platform;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

class LocalPathRedactorTest {
    private final LocalPathRedactor mask = new LocalPathRedactor("");
    private Path folder;

    @BeforeEach
    void makeFolder(@TempDir Path root) throws IOException {
        folder = Files.createDirectories(root.resolve("Kim O'Neil (9b)").resolve("My Lessons.v2"));
    }

    @Test
    void aFolderIsFoundWhateverStandsAroundIt() {
        assertThat(mask.apply("No " + folder.resolve("a b.txt") + " here."))
                .isEqualTo("No <folder>" + File.separator + "a b.txt here.");
        assertThat(mask.apply("[%s, %<s]. In%<s.".formatted(folder)))
                .isEqualTo("[<folder>, <folder>]. In<folder>.");
        assertThat(mask.apply(folder + File.pathSeparator + folder.getParent()))
                .isEqualTo("<folder>" + File.pathSeparator + "<folder>");
        assertThat(mask.apply(folder.toUri().toString())).matches("file:/+<folder>/");
    }

    @Test
    void aPathThatIsCutShortLeavesNoPartOfAName() {
        String path = folder.toString();
        for (int length = path.indexOf("Kim") + 1; length <= path.length(); length++) {
            assertThat(mask.apply(path.substring(0, length) + "…")).matches("<folder>[\\\\/]?…");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1/2 and/or a/tmp",
                "/\\/\\ /./ /../ //",
                "</var>",
                "https://example.org/bin",
                "/nowhere/at/all 50%",
                "\\\\n\\\\t"
            })
    void otherTextIsLeftAlone(String text) {
        assertThat(mask.apply(text)).isEqualTo(text);
    }

    @Test
    void whatTheAuthorTypedIsLeftAlone() {
        assertThat(new LocalPathRedactor("Path.of(\"" + folder + "\")").apply(folder.toString()))
                .isEqualTo(folder.toString());
    }
}
