package backtrack.classroom.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import backtrack.drawing.Drawing;
import backtrack.drawing.SvgPainter;
import backtrack.platform.Resources;
import backtrack.platform.ScratchFolder;

import org.apache.commons.codec.digest.DigestUtils;
import org.asciidoctor.Asciidoctor;
import org.asciidoctor.Attributes;
import org.asciidoctor.Options;
import org.asciidoctor.SafeMode;

import java.awt.Font;
import java.awt.FontFormatException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A PDF in the making: AsciiDoc that the kit wrote, and its pictures. Asciidoctor PDF never sees a
 * lesson's own source, so no include or attribute of a lesson can reach it.
 */
final class PdfBuilder {
    /** The width of the text, in points, on either size of paper. */
    static final int WIDTH = 495;

    /** Points for each pixel of a picture. */
    private static final double POINTS = 0.68;

    private static final String FONTS = "/net/sf/jasperreports/fonts/dejavu/";
    private static final List<String> FACES = List.of("", "-Bold", "-Oblique", "-BoldOblique");

    private final List<String> blocks = new ArrayList<>();
    private final Map<String, byte[]> files = new TreeMap<>();

    private final boolean columns;
    private final String footer;

    /**
     * Takes whether the pages have two columns of small type, and the words at the foot of each.
     */
    PdfBuilder(boolean columns, String footer) {
        this.columns = columns;
        this.footer = footer;
    }

    void add(List<String> more) {
        blocks.addAll(more);
    }

    /** Keeps a picture, and gives the block that shows it. */
    String picture(Drawing drawing) {
        return picture(SvgPicture.of(drawing));
    }

    String picture(SvgPicture picture) {
        return picture(picture, points(picture.width()));
    }

    String picture(SvgPicture picture, double points) {
        String name = "figure-" + files.size() + ".svg";
        files.put(name, picture.markup().getBytes(UTF_8));
        return SvgPainter.format("image::%s[,pdfwidth=%spt]", name, points);
    }

    private double points(double pixels) {
        return columns
                ? Math.min(TracingSheet.WIDTH, pixels * POINTS * 0.7)
                : Math.min(WIDTH, pixels * POINTS);
    }

    /** Keeps a picture, and gives what follows {@code image:} to show it. */
    String picture(BitmapImage photo) {
        files.put(photo.name(), photo.bytes());
        return SvgPainter.format("%s[,pdfwidth=%spt]", photo.name(), points(photo.width()));
    }

    /** The characters in their text that the font has no shape for. */
    static String unprintable(List<PdfBuilder> parts) {
        try {
            Font font =
                    Font.createFont(
                            Font.TRUETYPE_FONT,
                            new ByteArrayInputStream(
                                    Resources.bytes(PdfBuilder.class, FONTS + "DejaVuSans.ttf")));
            return parts.stream()
                    .flatMap(it -> it.blocks.stream())
                    .flatMapToInt(String::codePoints)
                    .distinct()
                    .filter(it -> !font.canDisplay(it))
                    .mapToObj(Character::toString)
                    .collect(Collectors.joining());
        } catch (IOException | FontFormatException | RuntimeException | LinkageError _) {
            // Java's fonts need libraries that the PDF does not, and this only serves a warning.
            return "";
        }
    }

    /** A measure of how long it takes to lay out. */
    int length() {
        return blocks.stream().mapToInt(String::length).sum();
    }

    /** Differs between any two that would give different pages. */
    String fingerprint(String title, PaperSize paper) {
        List<String> all =
                new ArrayList<>(List.of(source(title), paper.name(), footer, "" + columns));
        files.forEach((name, bytes) -> all.add(name + DigestUtils.sha256Hex(bytes)));
        return DigestUtils.sha256Hex(String.join("\0", all));
    }

    private String source(String title) {
        return "= %s\n\n%s\n"
                .formatted(
                        AdocFragments.pass(AdocFragments.escaped(title)),
                        String.join("\n\n", blocks));
    }

    byte[] convert(Asciidoctor converter, String title, PaperSize paper, Path scratch)
            throws IOException {
        Path folder = Files.createTempDirectory(scratch, "pdf").toRealPath();
        try {
            unpack(folder);
            Path pdf = folder.resolve("book.pdf");
            var _ = converter.convert(source(title), options(folder, pdf, paper));
            return Files.readAllBytes(pdf);
        } finally {

            ScratchFolder.delete(folder);
        }
    }

    private void unpack(Path folder) throws IOException {
        for (Map.Entry<String, byte[]> picture : files.entrySet()) {
            Files.write(folder.resolve(picture.getKey()), picture.getValue());
        }
        for (String family : List.of("DejaVuSans", "DejaVuSansMono")) {
            for (String face : FACES) {
                String name = family + face + ".ttf";
                Files.write(folder.resolve(name), Resources.bytes(PdfBuilder.class, FONTS + name));
            }
        }
        for (String theme : List.of("print-theme.yml", "worksheet-theme.yml")) {
            Files.write(folder.resolve(theme), Resources.bytes(PdfBuilder.class, theme));
        }
    }

    private Options options(Path folder, Path pdf, PaperSize paper) {
        String theme = columns ? "worksheet-theme.yml" : "print-theme.yml";
        Attributes attributes =
                Attributes.builder()
                        .attribute("pdf-theme", folder.resolve(theme).toString())
                        .attribute("page-mark", AdocFragments.plain(footer))
                        .attribute("pdf-fontsdir", folder.toString())
                        .attribute("pdf-page-size", paper.name())
                        .attribute("compress", "")
                        .attribute("reproducible", "")
                        .attribute("notitle", "")
                        .build();
        return Options.builder()
                .backend("pdf")
                .safe(SafeMode.SAFE)
                .baseDir(folder.toFile())
                .toFile(pdf.toFile())
                .attributes(attributes)
                .build();
    }
}
