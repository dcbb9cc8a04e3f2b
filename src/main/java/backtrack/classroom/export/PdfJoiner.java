package backtrack.classroom.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Joins PDFs into one, with a bookmark for each and the links between them. It reads only what the
 * kit's own converter writes: one table of plain objects, numbered from 1.
 */
final class PdfJoiner {
    /** A string, which is passed over, or a reference to an object. */
    private static final Pattern REFERENCE =
            Pattern.compile("\\((?:[^\\\\)]++|\\\\.)*+\\)|(\\d+) 0 R");

    private static final Pattern ANCHOR = Pattern.compile("\\((at-\\p{XDigit}+)\\) (\\d+ 0 R)");

    private record Part(String title, int pages, int firstPage, int count) {}

    /** One character for each byte. An object's number is its index and one. */
    private final List<String> objects = new ArrayList<>();

    private final Map<String, String> anchors = new TreeMap<>();
    private final List<Part> parts = new ArrayList<>();

    void add(String title, byte[] pdf) {
        String text = new String(pdf, ISO_8859_1);
        int table = number(text.substring(text.lastIndexOf("startxref")), "startxref\\s+");
        String trailer = text.substring(table);
        List<Integer> starts = new ArrayList<>();
        Pattern.compile("(\\d{10}) 00000 n")
                .matcher(trailer)
                .results()
                .forEach(it -> starts.add(Integer.parseInt(it.group(1))));
        starts.add(table);
        int shift = objects.size();
        for (int at = 0; at + 1 < starts.size(); at++) {
            String whole = text.substring(starts.get(at), starts.get(at + 1));
            String body = whole.substring(whole.indexOf('\n') + 1, whole.lastIndexOf("endobj"));
            int stream = body.contains("\nstream\n") ? body.indexOf("\nstream\n") : body.length();
            String head = renumbered(body.substring(0, stream), shift);
            ANCHOR.matcher(head).results().forEach(it -> anchors.put(it.group(1), it.group(2)));
            objects.add(head + body.substring(stream));
        }
        int pages = number(objects.get(shift + number(trailer, "/Root ") - 1), "/Pages ");
        String tree = objects.get(pages - 1);
        parts.add(new Part(title, pages, number(tree, "/Kids \\["), number(tree, "/Count ")));
    }

    private static String renumbered(String text, int shift) {
        return REFERENCE
                .matcher(text)
                .replaceAll(
                        it ->
                                it.group(1) == null
                                        ? Matcher.quoteReplacement(it.group())
                                        : (Integer.parseInt(it.group(1)) + shift) + " 0 R");
    }

    private static int number(String text, String after) {
        Matcher number = Pattern.compile(after + "(\\d+)").matcher(text);
        if (!number.find()) {
            throw new IllegalStateException("The converter wrote a PDF with no " + after);
        }
        return Integer.parseInt(number.group(1));
    }

    /** The whole has the title of the first part, which is in that part's first object. */
    byte[] join() {
        List<String> all = new ArrayList<>(objects);
        int root = all.size() + 1;
        int pages = root + 1;
        int outline = root + 2;
        StringBuilder names = new StringBuilder();
        anchors.forEach((name, place) -> names.append("(" + name + ") " + place + " "));
        all.add(
                ("<< /Type /Catalog /Pages %s 0 R /Outlines %s 0 R /PageMode /UseOutlines"
                                + " /Names << /Dests << /Names [%s] >> >> >>\n")
                        .formatted(pages, outline, names));
        StringBuilder kids = new StringBuilder();
        for (Part part : parts) {
            kids.append(part.pages()).append(" 0 R ");
            String tree = all.get(part.pages() - 1);
            all.set(part.pages() - 1, tree.replaceFirst("<<", "<< /Parent " + pages + " 0 R"));
        }
        int count = parts.stream().mapToInt(Part::count).sum();
        all.add("<< /Type /Pages /Count %s /Kids [%s] >>\n".formatted(count, kids));
        all.add(
                "<< /Type /Outlines /Count %s /First %s 0 R /Last %s 0 R >>\n"
                        .formatted(parts.size(), outline + 1, outline + parts.size()));
        for (int at = 0; at < parts.size(); at++) {
            all.add(bookmark(at, outline));
        }
        return file(all, root);
    }

    private String bookmark(int at, int outline) {
        Part part = parts.get(at);
        return "<< /Title <%s> /Parent %s 0 R%s%s /Dest [%s 0 R /XYZ null null null] >>\n"
                .formatted(
                        HexFormat.of().formatHex(part.title().getBytes(UTF_16)),
                        outline,
                        at > 0 ? " /Prev " + (outline + at) + " 0 R" : "",
                        at + 1 < parts.size() ? " /Next " + (outline + at + 2) + " 0 R" : "",
                        part.firstPage());
    }

    private static byte[] file(List<String> all, int root) {
        StringBuilder pdf = new StringBuilder("%PDF-1.4\n%\u00ff\u00ff\u00ff\u00ff\n");
        StringBuilder table =
                new StringBuilder("xref\n0 " + (all.size() + 1) + "\n0000000000 65535 f \n");
        for (int at = 0; at < all.size(); at++) {
            table.append(String.format(Locale.ROOT, "%010d 00000 n \n", pdf.length()));
            pdf.append(at + 1).append(" 0 obj\n").append(all.get(at)).append("endobj\n");
        }
        String trailer =
                "trailer\n<< /Size %s /Root %s 0 R /Info 1 0 R >>\nstartxref\n%s\n%%%%EOF\n"
                        .formatted(all.size() + 1, root, pdf.length());
        return pdf.append(table).append(trailer).toString().getBytes(ISO_8859_1);
    }
}
