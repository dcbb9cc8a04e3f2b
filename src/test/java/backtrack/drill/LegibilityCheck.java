package backtrack.drill;

import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the words on a screen that are cut short, or too faint for WCAG's level AA. */
final class LegibilityCheck {
    private static final double LEAST_CONTRAST = 4.5;
    private static final double LEAST_WHEN_LARGE = 3;
    private static final double LARGE = 24;

    private LegibilityCheck() {}

    /** The picture is of the root at scale 1. On JavaFX's thread. */
    static List<String> faults(Parent root, Image picture) {
        List<String> faults = new ArrayList<>();
        for (Text text : texts(root).filter(it -> isInSight(it, root)).toList()) {
            if (text.getParent() instanceof Labeled label
                    && label.getTooltip() == null
                    && text.getText().endsWith(label.getEllipsisString())
                    && !text.getText().equals(label.getText())) {
                faults.add("cut short: " + label.getText());
            }
            if (!text.isDisabled() && text.getFill() instanceof Color ink && ink.getOpacity() > 0) {
                Color paper = paper(text.localToScene(text.getLayoutBounds()), picture);
                Color seen = paper.interpolate(ink, ink.getOpacity() * opacity(text));
                double contrast = contrast(seen, paper);
                boolean large = text.getFont().getSize() >= LARGE;
                if (contrast < (large ? LEAST_WHEN_LARGE : LEAST_CONTRAST)) {
                    faults.add(
                            String.format(
                                    Locale.ROOT,
                                    "contrast %.2f: %s on %s, %s in %s",
                                    contrast,
                                    ink,
                                    paper,
                                    text.getStyleClass(),
                                    text.getParent().getStyleClass()));
                }
            }
        }
        return faults.stream().distinct().toList();
    }

    private static Stream<Text> texts(Node node) {
        return switch (node) {
            case Node hidden when !hidden.isVisible() || hidden.getOpacity() == 0 -> Stream.empty();
            case Text text -> Stream.of(text).filter(it -> !it.getText().isBlank());
            case Parent parent ->
                    parent.getChildrenUnmodifiable().stream().flatMap(LegibilityCheck::texts);
            default -> Stream.empty();
        };
    }

    private static boolean isInSight(Text text, Parent root) {
        Bounds where = text.localToScene(text.getLayoutBounds());
        return ancestry(text)
                        .flatMap(
                                node ->
                                        Optional.ofNullable(node.getClip())
                                                .map(Node::getBoundsInParent)
                                                .map(node::localToScene)
                                                .stream())
                        .allMatch(clip -> clip.contains(where))
                && root.getLayoutBounds().contains(where);
    }

    private static Stream<Node> ancestry(Node node) {
        return Stream.iterate(node, it -> it != null, Node::getParent);
    }

    private static double opacity(Node node) {
        return ancestry(node).mapToDouble(Node::getOpacity).reduce(1, (a, b) -> a * b);
    }

    /** The commonest colour behind a text. */
    private static Color paper(Bounds where, Image picture) {
        Map<Color, Integer> counts = new HashMap<>();
        for (int y = (int) where.getMinY(); y < where.getMaxY(); y += 2) {
            for (int x = (int) where.getMinX(); x < where.getMaxX(); x++) {
                counts.merge(picture.getPixelReader().getColor(x, y), 1, Integer::sum);
            }
        }
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    static double contrast(Color one, Color other) {
        double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    private static double luminance(Color colour) {
        return 0.2126 * linear(colour.getRed())
                + 0.7152 * linear(colour.getGreen())
                + 0.0722 * linear(colour.getBlue());
    }

    static double linear(double channel) {
        return channel <= 0.04045 ? channel / 12.92 : Math.pow((channel + 0.055) / 1.055, 2.4);
    }
}
