package backtrack.classroom.export;

import static backtrack.classroom.export.HtmlFragments.tag;
import static backtrack.classroom.export.HtmlFragments.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import backtrack.drawing.SvgPainter;
import backtrack.lesson.Block;
import backtrack.lesson.Course;
import backtrack.lesson.Lesson;
import backtrack.lesson.TextSpan;
import backtrack.platform.Resources;

import org.jsoup.nodes.Element;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The files of a static site. They are all in one folder, and ask nothing of any server. */
final class SiteFiles {
    static final String INDEX = "index.html";
    private static final String STYLES = "backtrack.css";
    private static final String SCRIPT = "backtrack.js";

    private final ExportedLessons contents;
    private final boolean teacher;
    private final Map<String, byte[]> files = sharedFiles();

    SiteFiles(ExportedLessons contents, boolean teacher) {
        this.contents = contents;
        this.teacher = teacher;
        files.put(INDEX, index());
    }

    /** The style sheet and the script. */
    static Map<String, byte[]> sharedFiles() {
        Map<String, byte[]> shared = new TreeMap<>();
        String dark = "\n@media screen {\n" + SvgPainter.darkStyles(".dark .lesson") + "}\n";
        shared.put(STYLES, (Resources.text(SiteFiles.class, STYLES) + dark).getBytes(UTF_8));
        shared.put(SCRIPT, Resources.bytes(SiteFiles.class, SCRIPT));
        return shared;
    }

    boolean isForTeacher() {
        return teacher;
    }

    /** The names that are known before any lesson has run. */
    List<String> names() {
        List<String> names = new ArrayList<>(files.keySet());
        contents.lessons().forEach(lesson -> names.add(page(lesson)));
        return names;
    }

    Map<String, byte[]> files() {
        return files;
    }

    void add(Lesson lesson, Map<String, ExportedCellResult> results) {
        String number = lesson.number() > 0 ? "LESSON " + lesson.number() : "";
        Element main =
                tag("main", "", text("div", "label", number), text("h1", "", lesson.title()))
                        .appendChildren(
                                new LessonHtml(this, lesson, results).blocks(lesson.blocks()));
        int at = contents.lessons().indexOf(lesson);
        Element nav = tag("nav", "", neighbour(at - 1, "← ", ""), neighbour(at + 1, "", " →"));
        Element header = header(HtmlFragments.link(INDEX, text("All lessons")));
        files.put(
                page(lesson),
                HtmlFragments.page(lesson.title(), "lesson", List.of(header, main, nav)));
    }

    private static Element header(Element home) {
        return tag("header", "", home, text("button", "theme", "Dark theme").attr("hidden", true));
    }

    private Element neighbour(int at, String before, String after) {
        if (at < 0 || at >= contents.lessons().size()) {
            return tag("span", "");
        }
        Lesson lesson = contents.lessons().get(at);
        return HtmlFragments.link(
                page(lesson), text(before + ExportedLessons.title(lesson) + after));
    }

    private byte[] index() {
        Element list = tag("ul", "contents", contents.lessons().stream().map(this::entry).toList());
        String title = teacher ? "Lessons, with teacher's notes" : "Lessons";
        Element main = tag("main", "", text("h1", "", title), list);
        return HtmlFragments.page(
                title, "index", List.of(header(text("b", "", "backtrack")), main));
    }

    private Element entry(Lesson lesson) {
        String opening =
                lesson.blocks().stream()
                        .limit(Course.isPage(lesson.file()) ? 0 : 1)
                        .map(
                                it ->
                                        it instanceof Block.Paragraph(List<TextSpan> text)
                                                ? TextSpan.textOf(text)
                                                : "")
                        .collect(Collectors.joining());
        Element link = HtmlFragments.link(page(lesson), text(ExportedLessons.title(lesson)));
        return tag("li", "", link, text("p", "aside", opening));
    }

    private String page(Lesson lesson) {
        return contents.name(lesson) + ".html";
    }

    /** Where a link leads, unless that is neither on this site nor on the web. */
    Optional<String> address(Lesson from, String link) {
        if (link.isEmpty() || ExportedLessons.isWeb(link)) {
            return Optional.of(link).filter(it -> !it.isEmpty());
        }
        return contents.follow(from, link)
                .map(to -> page(to.lesson()) + (to.anchor().isEmpty() ? "" : "#" + to.anchor()));
    }

    /** Adds a picture to the site, and gives its name there. */
    String picture(BitmapImage photo) {
        files.put(photo.name(), photo.bytes());
        return photo.name();
    }
}
