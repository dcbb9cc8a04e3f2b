package backtrack.classroom.export;

import backtrack.kernel.protocol.WindowSnapshot;
import backtrack.lesson.Block;
import backtrack.lesson.SvgFigure;

import org.apache.commons.codec.digest.DigestUtils;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;

import javax.imageio.ImageIO;

/** A lesson's picture or a cell's window, as PNG or JPEG, which browsers and PDFs both hold. */
final class BitmapImage implements Serializable {
    // A JPEG's markers. The three extensions are JFIF's, the colour profile and Adobe's.
    private static final int START_OF_PIXELS = 0xda;
    private static final int FIRST_EXTENSION = 0xe0;
    private static final int PADDING = 0xff;
    private static final Set<Integer> COLOUR_EXTENSIONS = Set.of(0xe0, 0xe2, 0xee);

    private final byte[] bytes;
    private final String ending;
    private final int width;

    private BitmapImage(byte[] bytes, String ending, int width) {
        this.bytes = bytes;
        this.ending = ending;
        this.width = width;
    }

    /** Empty if it was refused, is missing, or is no picture. */
    static Optional<BitmapImage> of(Block.Image image) {
        Path file = image.file();
        if (file == null || !image.problem().isEmpty()) {
            return Optional.empty();
        } else if (SvgFigure.isOne(file)) {
            return SvgFigure.of(file, image.width()).map(it -> png(it.pixels(), it.width()));
        }
        try {
            BufferedImage pixels = ImageIO.read(file.toFile());
            if (pixels == null) {
                return Optional.empty();
            }
            int width = image.width() > 0 ? image.width() : pixels.getWidth();
            byte[] bytes = Files.readAllBytes(file);
            if (bytes[0] == (byte) 0xff && bytes[1] == (byte) 0xd8) {
                return Optional.of(new BitmapImage(withoutMetadata(bytes), ".jpg", width));
            }
            // Even a PNG is written again, since the PDF converter refuses an interlaced one.
            return Optional.of(png(pixels, width));
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException _) {
            return Optional.empty();
        }
    }

    /** Editors and cameras note paths, names and places in a JPEG's comments, Exif and XMP. */
    private static byte[] withoutMetadata(byte[] jpeg) {
        ByteArrayOutputStream kept = new ByteArrayOutputStream();
        kept.write(jpeg, 0, 2);
        int at = 2;
        while (Byte.toUnsignedInt(jpeg[at + 1]) != START_OF_PIXELS) {
            int marker = Byte.toUnsignedInt(jpeg[at + 1]);
            int length = marker == PADDING ? 1 : 2 + ByteBuffer.wrap(jpeg).getChar(at + 2);
            if (marker < FIRST_EXTENSION || COLOUR_EXTENSIONS.contains(marker)) {
                kept.write(jpeg, at, length);
            }
            at += length;
        }
        kept.write(jpeg, at, jpeg.length - at);
        return kept.toByteArray();
    }

    static BitmapImage of(WindowSnapshot window) {
        var pixels = new BufferedImage(window.width(), window.height(), BufferedImage.TYPE_INT_RGB);
        pixels.setRGB(0, 0, window.width(), window.height(), window.argb(), 0, window.width());
        return png(pixels, window.width());
    }

    private static BitmapImage png(BufferedImage pixels, int width) {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try {
            ImageIO.write(pixels, "png", png);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new BitmapImage(png.toByteArray(), ".png", width);
    }

    String name() {
        return "picture-" + DigestUtils.sha256Hex(bytes).substring(0, 12) + ending;
    }

    byte[] bytes() {
        return bytes;
    }

    int width() {
        return width;
    }
}
