package backtrack.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import static java.nio.charset.StandardCharsets.UTF_8;

import backtrack.ui.Png;

import javafx.scene.image.WritableImage;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationExtension;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

@ExtendWith(ApplicationExtension.class)
class WholeFileTest {
    @TempDir Path folder;

    @Test
    void anOldPictureIsNeverWrittenOver() throws IOException {
        Path picture = Files.writeString(folder.resolve("board.png"), "old");
        Path sameBytes = Files.createLink(folder.resolve("witness"), picture);
        WholeFile.write(picture, Png.encode(new WritableImage(2, 2)));
        assertThat(Files.readAllBytes(picture)).startsWith(0x89 - 256, 'P', 'N', 'G');
        assertThat(sameBytes).hasBinaryContent("old".getBytes(UTF_8));
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("board.png", "witness");
    }

    @Test
    void aFailedSaveLeavesNoDraft() throws IOException {
        Path taken = Files.createDirectories(folder.resolve("taken/inside")).getParent();
        assertThatIOException().isThrownBy(() -> WholeFile.replace(taken, new byte[1]));
        assertThat(folder.toFile().list()).containsExactly("taken");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkStillLeadsToTheFile() throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "old");
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);
        WholeFile.write(link, "new".getBytes(UTF_8));
        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("new");
    }
}
