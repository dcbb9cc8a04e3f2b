package backtrack.ui.theme;

import backtrack.platform.ScratchFolder;

import javafx.scene.text.Font;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/**
 * The kit's typefaces. Given a font in a jar, JavaFX makes a temporary copy, which a killed kit
 * would leave for ever. So the copies are made here, in a folder that the next start sweeps away.
 */
final class BundledFonts {
    private static final String PROSE = "/com/formdev/flatlaf/fonts/inter/Inter-";
    private static final String CODE = "/net/sf/jasperreports/fonts/dejavu/DejaVuSansMono";
    private static final List<String> FACES =
            List.of(
                    PROSE + "Regular.otf",
                    PROSE + "Italic.otf",
                    PROSE + "Bold.otf",
                    PROSE + "BoldItalic.otf",
                    CODE + ".ttf",
                    CODE + "-Oblique.ttf",
                    CODE + "-Bold.ttf");

    private BundledFonts() {}

    static void load() {
        try {
            ScratchFolder copies = new ScratchFolder();
            for (String face : FACES) {
                Path copy = copies.folder().resolve(face.substring(face.lastIndexOf('/') + 1));
                try (InputStream in = BundledFonts.class.getResourceAsStream(face)) {
                    Files.copy(Objects.requireNonNull(in, face), copy);
                }
                Font.loadFont(copy.toUri().toString(), 14);
            }
        } catch (IOException | UncheckedIOException _) {
            // With no room for temporary files, the system's own fonts will do.
        }
    }
}
