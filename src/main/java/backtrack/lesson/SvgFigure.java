package backtrack.lesson;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.DocumentLimits;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.parser.resources.ResourcePolicy;

import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.logging.Logger;

/**
 * An SVG figure as pixels. No view is ever given the SVG itself, so it cannot run a script or fetch
 * anything, even on the site.
 *
 * @param width how wide to show it. It has more pixels than that, to be sharp on paper.
 */
public record SvgFigure(BufferedImage pixels, int width) {
    private static final double SHARPNESS = 2.5;
    private static final double MOST_PIXELS_A_SIDE = 2400;
    private static final int MOST_SHAPES = 20_000;

    /** Held here because the logging system forgets the settings of a logger that nobody holds. */
    private static final Logger LOG = Logger.getLogger("com.github.weisj.jsvg");

    public static boolean isOne(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".svg");
    }

    /** Empty if it cannot be drawn. With a width of 0, it has its own. */
    public static Optional<SvgFigure> of(Path file, int wanted) {
        LOG.setUseParentHandlers(false);
        var limits =
                new DocumentLimits(
                        DocumentLimits.DEFAULT_MAX_NESTING_DEPTH,
                        DocumentLimits.DEFAULT_MAX_USE_NESTING_DEPTH,
                        MOST_SHAPES);
        LoaderContext closed =
                LoaderContext.builder()
                        .externalResourcePolicy(ResourcePolicy.DENY_EXTERNAL)
                        .documentLimits(limits)
                        .build();
        try {
            if (Files.size(file) > TextFileReader.MAX_BYTES) {
                return Optional.empty();
            }
            var bytes = new ByteArrayInputStream(withoutSwitches(Files.readAllBytes(file)));
            return Optional.ofNullable(new SVGLoader().load(bytes, null, closed))
                    .filter(svg -> svg.size().width >= 1 && svg.size().height >= 1)
                    .map(svg -> draw(svg, wanted > 0 ? wanted : Math.round(svg.size().width)));
        } catch (IOException
                | RuntimeException
                | StackOverflowError
                | LinkageError
                | InternalError _) {
            // Java's own drawing throws the last two on a computer with no font library or fonts.
            return Optional.empty();
        }
    }

    /**
     * Diagram editors write each label twice in a {@code switch}, as HTML and as SVG text. JSVG
     * draws nothing of a switch, so the choice is made here.
     */
    private static byte[] withoutSwitches(byte[] bytes) throws IOException {
        Document svg = Jsoup.parse(new ByteArrayInputStream(bytes), null, "", Parser.xmlParser());
        List<Element> switches = svg.select("switch");
        for (Element choice : switches) {
            for (Element html : choice.select("> foreignObject")) {
                // The stand-in may be cut short, or say only that the label cannot be shown.
                if (html.hasText()) {
                    choice.select("> text")
                            .forEach(standIn -> standIn.text(Jsoup.parse(html.html()).text()));
                }
                html.remove();
            }
            choice.children().stream().skip(1).toList().forEach(Element::remove);
            choice.tagName("g");
        }
        return switches.isEmpty() ? bytes : svg.outerHtml().getBytes(svg.charset());
    }

    /** On white, since most figures are black lines that a dark page would hide. */
    private static SvgFigure draw(SVGDocument svg, int width) {
        double across = svg.size().width;
        double down = svg.size().height;
        double scale =
                Math.min(SHARPNESS * width / across, MOST_PIXELS_A_SIDE / Math.max(across, down));
        var pixels =
                new BufferedImage(
                        (int) Math.ceil(across * scale),
                        (int) Math.ceil(down * scale),
                        BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = pixels.createGraphics();
        pen.setColor(Color.WHITE);
        pen.fillRect(0, 0, pixels.getWidth(), pixels.getHeight());
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.scale(scale, scale);
        svg.render(null, pen);
        pen.dispose();
        return new SvgFigure(pixels, width);
    }

    /** What the figure has that is not drawn, each as the end of a sentence about it. */
    static List<String> omissions(String text) {
        Document svg = Jsoup.parse(text, Parser.xmlParser());
        List<String> omitted = new ArrayList<>();
        if (svg.select("foreignObject").stream().anyMatch(SvgFigure::hasNoStandIn)) {
            omitted.add(
                    "has labels in HTML, which are left out or drawn as one plain line. Export it"
                            + " with plain SVG text, or as a PNG.");
        }
        if (!svg.select("script, animate, animateTransform, animateMotion, set").isEmpty()) {
            omitted.add("has a script or an animation. It is drawn as a still picture.");
        }
        for (Element user : svg.select("image, use, feImage")) {
            String address = user.hasAttr("href") ? user.attr("href") : user.attr("xlink:href");
            if (!address.strip().matches("(?s)|#.*|data:.*")) {
                omitted.add(
                        "uses another file or an address, and nothing is fetched. Embed it in the"
                                + " figure.");
            }
        }
        return omitted;
    }

    private static boolean hasNoStandIn(Element html) {
        Element next = html.nextElementSibling();
        return html.hasText()
                && (next == null || !html.is("switch > *") || !next.text().equals(html.text()));
    }
}
