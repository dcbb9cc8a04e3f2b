package backtrack.kernel.protocol;

import backtrack.platform.LocalPathRedactor;

import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.PixelReader;
import javafx.scene.image.WritableImage;
import javafx.scene.text.Text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Base64;
import java.util.Optional;
import java.util.zip.DeflaterInputStream;
import java.util.zip.InflaterInputStream;

/**
 * What a window that no one can see looked like.
 *
 * @param packed its pixels, deflated. They are text, since a message takes no long array.
 * @param description what is in it, for someone who cannot see it
 */
public record WindowSnapshot(int width, int height, String packed, String description)
        implements Serializable {
    private static final int LONGEST_SIDE = 1000;
    private static final int GREY = 0xffc8c8c8;

    /** Empty if a node of the cell's cannot be drawn, which is the cell's fault and not ours. */
    public static Optional<WindowSnapshot> of(Scene scene) {
        try {
            return Optional.of(take(scene));
        } catch (RuntimeException | StackOverflowError _) {
            return Optional.empty();
        }
    }

    /** Of a larger scene, only the top left. */
    private static WindowSnapshot take(Scene scene) {
        int width = Math.clamp((long) scene.getWidth(), 1, LONGEST_SIDE);
        int height = Math.clamp((long) scene.getHeight(), 1, LONGEST_SIDE);
        ByteBuffer pixels = ByteBuffer.allocate(width * height * Integer.BYTES);
        PixelReader reader = scene.snapshot(new WritableImage(width, height)).getPixelReader();
        reader.getPixels(
                0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels.asIntBuffer(), width);
        coverPaths(scene.getRoot(), pixels.asIntBuffer(), width, height);
        try (InputStream in = new DeflaterInputStream(new ByteArrayInputStream(pixels.array()))) {
            return new WindowSnapshot(
                    width,
                    height,
                    Base64.getEncoder().encodeToString(in.readAllBytes()),
                    WindowDescription.of(scene));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * The picture is for an export, so a text that names a folder of this computer is painted out.
     */
    private static void coverPaths(Node node, IntBuffer pixels, int width, int height) {
        if (!node.isVisible()) {
            return;
        }
        if (node instanceof Parent parent) {
            parent.getChildrenUnmodifiable().forEach(it -> coverPaths(it, pixels, width, height));
        } else if (node instanceof Text text
                && !new LocalPathRedactor("").apply(text.getText()).equals(text.getText())) {
            Bounds place = text.localToScene(text.getBoundsInLocal());
            for (int y = (int) Math.max(0, place.getMinY());
                    y < Math.min(height, place.getMaxY());
                    y++) {
                for (int x = (int) Math.max(0, place.getMinX());
                        x < Math.min(width, place.getMaxX());
                        x++) {
                    pixels.put(y * width + x, GREY);
                }
            }
        }
    }

    /** Row by row. */
    public int[] argb() {
        int[] pixels = new int[width * height];
        try (InputStream in =
                new InflaterInputStream(
                        new ByteArrayInputStream(Base64.getDecoder().decode(packed)))) {
            ByteBuffer.wrap(in.readAllBytes()).asIntBuffer().get(pixels);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return pixels;
    }
}
