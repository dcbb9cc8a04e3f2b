package backtrack.ui;

import backtrack.platform.OutputKind;

import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;

import javax.imageio.ImageIO;

/** Encodes a JavaFX image, which JavaFX itself cannot do. */
public final class PngEncoder {
    /** The kit's are 1440 by 900 in plain colour, with nothing before the pixels. */
    public static final OutputKind KIND =
            OutputKind.of(
                    "a picture",
                    "\\A\\x89PNG.{8}IHDR\\x00\\x00\\x05\\xa0\\x00\\x00\\x03\\x84\\x08\\x02.{11}IDAT");

    private PngEncoder() {}

    public static byte[] encode(Image image) throws IOException {
        ByteArrayOutputStream encoded = new ByteArrayOutputStream();
        ImageIO.write(copy(image), "png", encoded);
        return encoded.toByteArray();
    }

    static BufferedImage copy(Image image) {
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] pixels = new int[width * height];
        image.getPixelReader()
                .getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        BufferedImage copy = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        copy.setRGB(0, 0, width, height, pixels, 0, width);
        return copy;
    }
}
