package backtrack.classroom.export;

import static backtrack.classroom.export.HtmlFragments.tag;
import static backtrack.classroom.export.HtmlFragments.text;

import backtrack.lesson.Block;
import backtrack.lesson.Course;
import backtrack.lesson.CoursePlace;
import backtrack.lesson.Lesson;
import backtrack.lesson.TextSpan;

import org.jsoup.nodes.Element;

import java.util.List;

/** The site's list of lessons, in their parts, with the short route marked. */
record SiteIndexHtml(SiteFiles site, List<Lesson> lessons) {
    Element main(String title) {
        Element main = tag("main", "", text("h1", "", title));
        if (lessons.stream().anyMatch(it -> it.place().shortRoute())) {
            main.appendChild(
                    tag(
                            "p",
                            "",
                            text("Short of time? Take the lessons marked "),
                            route(),
                            text(".")));
        }
        String part = "";
        Element list = tag("ul", "contents");
        for (Lesson lesson : lessons) {
            boolean page = Course.isPage(lesson.file());
            String own = page && !part.isEmpty() ? "To look things up" : lesson.place().part();
            if (!own.isEmpty() && !own.equals(part)) {
                main.appendChild(text("h2", "", own));
                list = tag("ul", "contents");
                part = own;
            }
            main.appendChild(list.appendChild(entry(lesson, page)));
        }
        return main;
    }

    private static Element route() {
        return text("span", "route", "short route");
    }

    private Element entry(Lesson lesson, boolean page) {
        Element link = HtmlFragments.link(site.page(lesson), text(ExportedLessons.title(lesson)));
        Element entry = tag("li", "", link);
        CoursePlace place = lesson.place();
        if (place.shortRoute()) {
            entry.appendText(" ").appendChild(route());
        }
        if (place.minutes() > 0) {
            entry.appendChild(text("span", "aside", " " + place.minutes() + "\u00a0minutes"));
        }
        if (!page
                && !lesson.blocks().isEmpty()
                && lesson.blocks().getFirst() instanceof Block.Paragraph(List<TextSpan> opening)) {
            entry.appendChild(text("p", "aside", TextSpan.textOf(opening)));
        }
        return entry;
    }
}
