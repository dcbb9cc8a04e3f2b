package backtrack.classroom.coursework;

import backtrack.drawing.SvgPainter;
import backtrack.platform.OutputKind;
import backtrack.platform.Resources;

import org.jsoup.nodes.Document;
import org.jsoup.nodes.DocumentType;
import org.jsoup.nodes.Element;

import java.util.List;

/**
 * What the pages of a grading share. Each is one file with no script. They are built as trees, so a
 * name or a line of code can only ever be text.
 */
final class ReportPage {
    private ReportPage() {}

    /** For the pages whose title starts so. */
    static OutputKind kind(String name, String title) {
        return OutputKind.of(name, "\\A.{0,400}style-src 'unsafe-inline'\"><title>" + title);
    }

    static void headings(Element table, List<String> texts) {
        Element line = table.appendElement("tr");
        texts.forEach(text -> line.appendElement("th").attr("scope", "col").text(text));
    }

    static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    static Document create(String title) {
        Document page = Document.createShell("");
        page.outputSettings().prettyPrint(false);
        page.prependChild(new DocumentType("html", "", ""));
        page.expectFirst("html").attr("lang", "en");
        Element head = page.head();
        head.appendElement("meta").attr("charset", "utf-8");
        head.appendElement("meta")
                .attr("name", "viewport")
                .attr("content", "width=device-width, initial-scale=1");
        head.appendElement("meta")
                .attr("http-equiv", "Content-Security-Policy")
                .attr("content", "default-src 'none'; style-src 'unsafe-inline'");
        head.appendElement("title").text(title);
        String dark =
                "@media (prefers-color-scheme: dark) {\n" + SvgPainter.darkStyles("svg") + "}";
        head.appendElement("style").text(Resources.text(ReportPage.class, "report.css") + dark);
        page.body().appendElement("h1").text(title);
        return page;
    }
}
