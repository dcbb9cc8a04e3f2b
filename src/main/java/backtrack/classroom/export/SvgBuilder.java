package backtrack.classroom.export;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/**
 * A picture, built up a shape at a time. Colours are attributes, which a browser and the PDF
 * converter both read. The site's style sheet overrides some by class, for its dark theme.
 */
final class SvgBuilder {
    /** A colour, and the class by which a style sheet can change it. */
    enum Ink {
        TEXT("#1f2328", "ink"),
        MUTED("#59636e", "muted"),
        ACCENT("#0969da", "accent");

        private final String paint;

        Ink(String colour, String name) {
            paint = "class=\"" + name + "\" fill=\"" + colour + "\"";
        }

        @Override
        public String toString() {
            return paint;
        }
    }

    static final String CENTRED = " text-anchor=\"middle\"";
    static final String RIGHT = " text-anchor=\"end\"";
    static final String BOLD = " font-weight=\"bold\"";
    static final String MONO = " font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\"";

    /** The width of a character of code, as a share of its size. */
    static final double MONO_WIDTH = 0.61;

    final double width;
    final double height;
    private final double scale;
    private final String label;
    private final List<String> shapes = new ArrayList<>();

    /**
     * Starts a picture.
     *
     * @param scale how many pixels a unit is, where there is room
     * @param label what a screen reader says
     */
    SvgBuilder(double width, double height, double scale, String label) {
        this.width = width;
        this.height = height;
        this.scale = scale;
        this.label = label;
    }

    double pixels() {
        return width * scale;
    }

    /** Fills in a pattern, with numbers to three places whatever the locale. */
    static String format(String pattern, Object... values) {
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

    static String stroke(String colour, double width) {
        return format("fill=\"none\" stroke=\"%s\" stroke-width=\"%s\"", colour, width);
    }

    static String fill(String colour) {
        return "fill=\"" + colour + "\"";
    }

    void path(CharSequence steps, String paint) {
        if (!steps.isEmpty()) {
            shapes.add("<path d=\"" + steps + "\" " + paint + "/>");
        }
    }

    /** A path that was drawn round the origin, moved to a point. */
    void glyph(String steps, double x, double y, String paint) {
        path(
                steps,
                format(
                        "transform=\"translate(%s %s)\" stroke-linecap=\"round\""
                                + " stroke-linejoin=\"round\" %s",
                        x, y, paint));
    }

    void box(double x, double y, double across, double down, double radius, String paint) {
        shapes.add(
                format(
                        "<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" rx=\"%s\" %s/>",
                        x, y, across, down, radius, paint));
    }

    /** One line of text, whose middle is at the height {@code y}. */
    void text(String words, double x, double y, double size, String paint) {
        if (!words.isBlank()) {
            shapes.add(
                    format(
                            "<text x=\"%s\" y=\"%s\" font-size=\"%s\" %s>%s</text>",
                            x, y + size * 0.36, size, paint, ExportText.escaped(words)));
        }
    }

    /** Draws another picture in this one, at a width. */
    void place(SvgBuilder other, double x, double y, double across) {
        shapes.add(
                format(
                        "<g transform=\"translate(%s %s) scale(%s)\">%s</g>",
                        x, y, across / other.width, String.join("", other.shapes)));
    }

    /** Makes one shape of those so far, so that frames can share it. */
    void flatten() {
        String all = String.join("", shapes);
        shapes.clear();
        shapes.add(all);
    }

    /** The markup in pieces: the opening tag, each shape, and the closing tag. */
    List<String> pieces() {
        List<String> pieces = new ArrayList<>(shapes);
        pieces.addFirst(
                format(
                        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %s %s\""
                                + " width=\"%s\" height=\"%s\" role=\"img\" aria-label=\"%s\""
                                + " font-family=\"DejaVu Sans, sans-serif\">",
                        width, height, pixels(), height * scale, ExportText.escaped(label)));
        pieces.add("</svg>");
        return pieces;
    }

    @Override
    public String toString() {
        return String.join("", pieces());
    }
}
