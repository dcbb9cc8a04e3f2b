package backtrack.classroom.export;

import backtrack.kernel.Portrait;
import backtrack.lesson.Block;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

import javax.imageio.ImageIO;

/** A lesson's picture or a cell's window, as PNG or JPEG, which browsers and PDFs both hold. */
final class Photo {
    private final byte[] bytes;
    private final String ending;
    private final int width;

    private Photo(byte[] bytes, String ending, int width) {
        this.bytes = bytes;
        this.ending = ending;
        this.width = width;
    }

    /** Empty if it was refused, is missing, or is no picture. */
    static Optional<Photo> of(Block.Image image) {
        Path file = image.file();
        if (file == null || !image.problem().isEmpty()) {
            return Optional.empty();
        }
        try {
            BufferedImage pixels = ImageIO.read(file.toFile());
            if (pixels == null) {
                return Optional.empty();
            }
            int width = image.width() > 0 ? image.width() : pixels.getWidth();
            byte[] bytes = Files.readAllBytes(file);
            if (bytes[0] == (byte) 0xff && bytes[1] == (byte) 0xd8) {
                return Optional.of(new Photo(bytes, ".jpg", width));
            }
            // Even a PNG is written again, since the PDF converter refuses an interlaced one.
            return Optional.of(png(pixels, width));
        } catch (IOException | IllegalArgumentException _) {
            return Optional.empty();
        }
    }

    static Photo of(Portrait window) {
        var pixels = new BufferedImage(window.width(), window.height(), BufferedImage.TYPE_INT_RGB);
        pixels.setRGB(0, 0, window.width(), window.height(), window.argb(), 0, window.width());
        return png(pixels, window.width());
    }

    private static Photo png(BufferedImage pixels, int width) {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try {
            ImageIO.write(pixels, "png", png);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Photo(png.toByteArray(), ".png", width);
    }

    String name() {
        return "picture-" + SiteFolder.hash(bytes).substring(0, 12) + ending;
    }

    byte[] bytes() {
        return bytes;
    }

    int width() {
        return width;
    }
}
