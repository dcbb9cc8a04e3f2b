package backtrack.ui.prose;

import static backtrack.ui.theme.CommonControls.paragraph;
import static backtrack.ui.theme.CommonControls.styled;

import backtrack.lesson.Block;
import backtrack.lesson.SvgFigure;
import backtrack.ui.theme.HeightForWidthRegion;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Optional;

/** An image that shrinks to the width it is given and never grows. */
final class LessonImageView extends HeightForWidthRegion {
    private final ImageView view;
    private final double fullWidth;
    private final double heightPerWidth;

    private LessonImageView(ImageView view) {
        this.view = view;
        this.fullWidth = view.getFitWidth();
        this.heightPerWidth = view.getImage().getHeight() / view.getImage().getWidth();
        getChildren().add(view);
    }

    static Node block(Block.Image image) {
        return load(image).<Node>map(LessonImageView::new).orElseGet(() -> placeholder(image));
    }

    static Node inline(Block.Image image, Region line) {
        Optional<ImageView> loaded = load(image);
        if (loaded.isEmpty()) {
            return styled(new Text("[Picture: " + image.alt() + "]"), "span", "absent");
        }
        ImageView view = loaded.get();
        double full = view.getFitWidth();
        view.fitWidthProperty()
                .bind(line.widthProperty().map(width -> Math.min(full, width.doubleValue())));
        return view;
    }

    private static Optional<ImageView> load(Block.Image source) {
        Path file = source.file();
        if (file == null || !source.problem().isEmpty()) {
            return Optional.empty();
        }
        if (SvgFigure.isOne(file)) {
            return SvgFigure.of(file, source.width())
                    .map(figure -> view(image(figure.pixels()), figure.width(), source));
        }
        Image image = new Image(file.toUri().toString());
        return image.isError() || image.getWidth() == 0
                ? Optional.empty()
                : Optional.of(
                        view(
                                image,
                                source.width() > 0 ? source.width() : image.getWidth(),
                                source));
    }

    private static Image image(BufferedImage pixels) {
        int width = pixels.getWidth();
        int height = pixels.getHeight();
        int[] argb = pixels.getRGB(0, 0, width, height, null, 0, width);
        WritableImage image = new WritableImage(width, height);
        image.getPixelWriter()
                .setPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), argb, 0, width);
        return image;
    }

    private static ImageView view(Image image, double width, Block.Image source) {
        ImageView view = new ImageView(image);
        view.setPreserveRatio(true);
        view.setFitWidth(width);
        view.setAccessibleText(source.alt());
        return view;
    }

    private static Node placeholder(Block.Image image) {
        Path file = image.file();
        String why =
                file == null || !image.problem().isEmpty()
                        ? image.problem()
                        : file.getFileName() + " cannot be drawn. Use SVG, PNG, JPEG, GIF or BMP.";
        Label label = paragraph("Picture: " + image.alt() + "\n" + why, "placeholder");
        label.setMaxWidth(Double.MAX_VALUE);
        return label;
    }

    @Override
    protected double computePrefWidth(double height) {
        return fullWidth;
    }

    @Override
    protected double computePrefHeight(double width) {
        return (width < 0 ? fullWidth : Math.min(width, fullWidth)) * heightPerWidth;
    }

    @Override
    protected void layoutChildren() {
        view.setFitWidth(Math.min(getWidth(), fullWidth));
    }
}
