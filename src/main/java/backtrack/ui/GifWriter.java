package backtrack.ui;

import backtrack.platform.OutputKind;

import javafx.scene.image.Image;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;

import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** An animation that loops, built up a frame at a time. */
public final class GifWriter {
    /** The kit's are 720 by 760, in 256 colours. */
    public static final OutputKind KIND =
            OutputKind.of("an animation", "\\AGIF89a\\xd0\\x02\\xf8\\x02\\xf7");

    private static final String FORMAT = "javax_imageio_gif_image_1.0";
    private static final String HUNDREDTHS_A_FRAME = "45";

    private final ByteArrayOutputStream encoded = new ByteArrayOutputStream();
    private final ImageOutputStream stream = new MemoryCacheImageOutputStream(encoded);
    private final ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
    private boolean first = true;

    GifWriter() throws IOException {
        writer.setOutput(stream);
        writer.prepareWriteSequence(null);
    }

    void add(Image frame) {
        BufferedImage image = PngEncoder.copy(frame);
        IIOMetadata metadata =
                writer.getDefaultImageMetadata(
                        ImageTypeSpecifier.createFromRenderedImage(image), null);
        IIOMetadataNode root = new IIOMetadataNode(FORMAT);
        // With no size the tree is invalid, and the writer then ignores all of it without a word.
        IIOMetadataNode place = child(root, "ImageDescriptor");
        place.setAttribute("imageLeftPosition", "0");
        place.setAttribute("imageTopPosition", "0");
        place.setAttribute("imageWidth", "" + image.getWidth());
        place.setAttribute("imageHeight", "" + image.getHeight());
        place.setAttribute("interlaceFlag", "FALSE");
        IIOMetadataNode control = child(root, "GraphicControlExtension");
        control.setAttribute("disposalMethod", "none");
        control.setAttribute("userInputFlag", "FALSE");
        control.setAttribute("transparentColorFlag", "FALSE");
        control.setAttribute("transparentColorIndex", "0");
        control.setAttribute("delayTime", HUNDREDTHS_A_FRAME);
        if (first) {
            // The extension by which a GIF says that it repeats for ever.
            IIOMetadataNode loop =
                    child(child(root, "ApplicationExtensions"), "ApplicationExtension");
            loop.setAttribute("applicationID", "NETSCAPE");
            loop.setAttribute("authenticationCode", "2.0");
            loop.setUserObject(new byte[] {1, 0, 0});
            first = false;
        }
        try {
            // Setting the tree drops the default palette, so each frame gets one of its own
            // colours.
            metadata.setFromTree(FORMAT, root);
            writer.writeToSequence(new IIOImage(image, null, metadata), null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name) {
        IIOMetadataNode child = new IIOMetadataNode(name);
        parent.appendChild(child);
        return child;
    }

    byte[] finish() throws IOException {
        writer.endWriteSequence();
        stream.close();
        return encoded.toByteArray();
    }
}
