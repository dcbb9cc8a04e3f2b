package backtrack.drawing;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * Paints a drawing as SVG. The light colours are attributes, which a browser and the PDF converter
 * both read. A page with a dark theme overrides them by class, with {@link #darkStyles}.
 */
public final class SvgPainter {
    private static final String MONOSPACE =
            " font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\"";

    private SvgPainter() {}

    public static String paint(Drawing drawing) {
        return String.join("", pieces(drawing));
    }

    /** The markup in pieces, which frames can share: the opening tag, each shape, and the end. */
    public static List<String> pieces(Drawing drawing) {
        List<String> pieces = new ArrayList<>();
        pieces.add(
                format(
                        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %1$s %2$s\""
                            + " width=\"%1$s\" height=\"%2$s\" role=\"img\" aria-label=\"%3$s\""
                            + " font-family=\"DejaVu Sans, sans-serif\" stroke-linecap=\"round\""
                            + " stroke-linejoin=\"round\">",
                        drawing.width(), drawing.height(), escaped(drawing.description())));
        drawing.shapes().forEach(shape -> pieces.add(markup(shape)));
        pieces.add("</svg>");
        return pieces;
    }

    /** The rules that give drawings their dark colours inside what a CSS selector matches. */
    public static String darkStyles(String selector) {
        StringBuilder rules = new StringBuilder();
        for (Colour colour : Colour.values()) {
            for (String part : isThemed(colour) ? List.of("fill", "stroke") : List.<String>of()) {
                rules.append(
                        "%s .%s { %s: %s; }\n"
                                .formatted(
                                        selector,
                                        className(part, colour),
                                        part,
                                        opaque(colour.css(true))));
            }
        }
        return rules.toString();
    }

    /** Fills in a pattern, such as a path's steps, with numbers to three places in any locale. */
    public static String format(String pattern, Object... values) {
        Object[] written = values.clone();
        for (int at = 0; at < written.length; at++) {
            if (written[at] instanceof Double number) {
                written[at] =
                        BigDecimal.valueOf(Math.round(number * 1000), 3)
                                .stripTrailingZeros()
                                .toPlainString();
            }
        }
        return pattern.formatted(written);
    }

    /** One of the {@link #pieces}. */
    public static String markup(Shape shape) {
        return switch (shape) {
            case Shape.Box(Area area, double radius, ShapeStyle style) ->
                    format(
                            "<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" rx=\"%s\"%s/>",
                            area.x(),
                            area.y(),
                            area.width(),
                            area.height(),
                            Math.min(radius, Math.min(area.width(), area.height()) / 2),
                            look(style));
            case Shape.Oval(Area area, ShapeStyle style) ->
                    format(
                            "<ellipse cx=\"%s\" cy=\"%s\" rx=\"%s\" ry=\"%s\"%s/>",
                            area.centreX(),
                            area.centreY(),
                            area.width() / 2,
                            area.height() / 2,
                            look(style));
            case Shape.Line line ->
                    path(
                            format("M%s %sL%s %s", line.x1(), line.y1(), line.x2(), line.y2()),
                            line.style());
            case Shape.Outline(String steps, ShapeStyle style) -> path(steps, style);
            case Shape.Text text -> text(text);
            case Shape.Group(double x, double y, double scale, List<Shape> shapes) ->
                    format(
                            "<g transform=\"translate(%s %s) scale(%s)\">%s</g>",
                            x,
                            y,
                            scale,
                            shapes.stream().map(SvgPainter::markup).collect(Collectors.joining()));
        };
    }

    private static String path(String steps, ShapeStyle style) {
        return "<path d=\"" + steps + "\"" + look(style) + "/>";
    }

    private static String text(Shape.Text text) {
        TextStyle style = text.style();
        String anchor =
                style.anchor() == TextStyle.Anchor.START
                        ? ""
                        : " text-anchor=\"" + style.anchor().name().toLowerCase(Locale.ROOT) + "\"";
        // SVG would drop the spaces at the ends of a text, and all but one of several.
        boolean spaced = (" " + text.words() + " ").contains("  ");
        return format(
                "<text x=\"%s\" y=\"%s\" font-size=\"%s\"%s>%s</text>",
                text.x(),
                text.baseline(),
                style.size(),
                look(ShapeStyle.filled(style.colour()))
                        + anchor
                        + (style.bold() ? " font-weight=\"bold\"" : "")
                        + (style.monospace() ? MONOSPACE : ""),
                escaped(spaced ? text.words().replace(' ', '\u00a0') : text.words()));
    }

    private static String look(ShapeStyle style) {
        String look = colour("fill", style.fill());
        if (style.stroke() != Colour.NONE) {
            look +=
                    colour("stroke", style.stroke())
                            + format(" stroke-width=\"%s\"", style.width());
        }
        if (style.dash() > 0) {
            look += format(" stroke-dasharray=\"%s %s\"", style.dash(), style.gap());
        }
        String classes =
                (className("fill", style.fill()) + " " + className("stroke", style.stroke()))
                        .strip();
        return classes.isEmpty() ? look : look + " class=\"" + classes + "\"";
    }

    /** The PDF converter reads no colour of eight digits. */
    private static String colour(String part, Colour colour) {
        String css = colour.css(false);
        String solid = " " + part + "=\"" + opaque(css) + "\"";
        return css.equals(opaque(css))
                ? solid
                : solid
                        + format(
                                " %s-opacity=\"%s\"",
                                part, Integer.parseInt(css.substring(7), 16) / 255.0);
    }

    private static String opaque(String css) {
        return css.substring(0, Math.min(7, css.length()));
    }

    private static boolean isThemed(Colour colour) {
        return !colour.css(true).equals(colour.css(false));
    }

    private static String className(String part, Colour colour) {
        return isThemed(colour)
                ? part.charAt(0) + "-" + colour.name().toLowerCase(Locale.ROOT)
                : "";
    }

    /** XML has no way to write most control characters, so they become spaces. */
    private static String escaped(String words) {
        return words.replaceAll("[\\p{Cntrl}\\p{Cs}\\uFFFE\\uFFFF]", " ")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
