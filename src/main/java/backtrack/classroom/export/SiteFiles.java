package backtrack.classroom.export;

import static backtrack.classroom.export.HtmlFragments.tag;
import static backtrack.classroom.export.HtmlFragments.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import backtrack.drawing.SvgPainter;
import backtrack.exercise.Exercise;
import backtrack.lesson.Course;
import backtrack.lesson.Lesson;
import backtrack.lesson.TextSpan;
import backtrack.notebook.GuessMatcher;
import backtrack.platform.JsonObject;
import backtrack.platform.Resources;

import org.jsoup.nodes.Element;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** The files of a static site. They are all in one folder, and ask nothing of any server. */
final class SiteFiles {
    static final String INDEX = "index.html";
    private static final String EXERCISES = "list.exercises";
    private static final String STYLES = "backtrack.css";
    private static final String SCRIPT = "backtrack.js";

    private static final List<String> SCRIPTS =
            List.of("guesses.js", "tasks.js", "player.js", "page.js");
    private static final String NOTICE =
            "This is the web copy of a Java notebook. Here you can make predictions, play the"
                    + " recorded runs and try the tasks. To change code and run it, open the"
                    + " notebook itself, backtrack, on a computer with Java.";

    private final ExportedLessons contents;
    private final Map<Path, List<ExerciseHtml>> exercises = new HashMap<>();
    private final Map<Path, TermAnchors> terms = new HashMap<>();
    private final Map<String, byte[]> files = sharedFiles();

    /** Takes the lessons as the site is to show them. */
    SiteFiles(
            ExportedLessons contents,
            Function<Lesson, List<Exercise>> exercisesOfLesson,
            boolean teacher) {
        this.contents = contents;
        Set<String> taken = new HashSet<>();
        for (Lesson lesson : contents.lessons()) {
            // Two courses in one export may each have an exercise of one name.
            List<ExerciseHtml> own =
                    exercisesOfLesson.apply(lesson).stream()
                            .map(ExerciseHtml::new)
                            .filter(it -> taken.add(it.page()))
                            .toList();
            exercises.put(lesson.file(), own);
            own.forEach(it -> add(lesson, it));
        }
        String title = teacher ? "Lessons, with teacher's notes" : "Lessons";
        Element main = new SiteIndexHtml(this, contents.lessons()).main(title);
        add(INDEX, title, "index", text("b", "", "backtrack"), List.of(main));
    }

    /** The style sheet and the script. */
    static Map<String, byte[]> sharedFiles() {
        Map<String, byte[]> shared = new TreeMap<>();
        String dark = "\n@media screen {\n" + SvgPainter.darkStyles(".dark .lesson") + "}\n";
        shared.put(STYLES, (Resources.text(SiteFiles.class, STYLES) + dark).getBytes(UTF_8));
        List<List<String>> rewrites =
                GuessMatcher.REWRITES.stream()
                        .map(it -> List.of(it.pattern().pattern(), it.replacement()))
                        .toList();
        // One plain script, because file:// pages may not load modules.
        StringBuilder script = new StringBuilder("\"use strict\";\n\nconst RULES = ");
        script.append(new JsonObject().with("rewrites", rewrites).text()).append(";\n");
        SCRIPTS.forEach(it -> script.append('\n').append(Resources.text(SiteFiles.class, it)));
        shared.put(SCRIPT, script.toString().getBytes(UTF_8));
        return shared;
    }

    /** The names that are known before any lesson has run. */
    List<String> names() {
        List<String> names = new ArrayList<>(files.keySet());
        contents.lessons().forEach(lesson -> names.add(page(lesson)));
        return names;
    }

    /** All of them, given the results of each lesson's cells. */
    Map<String, byte[]> files(Function<Lesson, Map<String, ExportedCellResult>> results) {
        contents.lessons().forEach(lesson -> add(lesson, results.apply(lesson)));
        return files;
    }

    private void add(Lesson lesson, Map<String, ExportedCellResult> results) {
        String number = lesson.number() > 0 ? "LESSON " + lesson.number() : "";
        Element main =
                tag("main", "", text("div", "label", number), text("h1", "", lesson.title()))
                        .appendChildren(
                                new LessonHtml(this, lesson, results).blocks(lesson.blocks()));
        List<Element> entries =
                exercises.getOrDefault(lesson.file(), List.of()).stream()
                        .map(ExerciseHtml::entry)
                        .toList();
        if (!entries.isEmpty()) {
            main.appendChild(text("h2", "", "Exercises").id(EXERCISES));
            main.appendChild(tag("ul", "contents", entries));
        }
        int at = contents.lessons().stream().map(Lesson::file).toList().indexOf(lesson.file());
        Element nav = tag("nav", "", neighbour(at - 1, "← ", ""), neighbour(at + 1, "", " →"));
        Element home = HtmlFragments.link(INDEX, text("All lessons"));
        add(page(lesson), lesson.title(), "lesson", home, List.of(main, nav));
    }

    private void add(Lesson lesson, ExerciseHtml exercise) {
        Element back =
                HtmlFragments.link(
                        page(lesson) + "#" + EXERCISES, text("← " + ExportedLessons.title(lesson)));
        add(exercise.page(), exercise.name(), "lesson", back, List.of(exercise.main()));
    }

    private void add(String name, String title, String style, Element home, List<Element> parts) {
        Element theme = text("button", "theme", "Dark theme").attr("hidden", true);
        List<Element> body = new ArrayList<>(parts);
        body.addFirst(tag("header", "", home, theme, text("p", "notice aside", NOTICE)));
        files.put(name, HtmlFragments.page(title, style, body));
    }

    private Element neighbour(int at, String before, String after) {
        if (at < 0 || at >= contents.lessons().size()) {
            return tag("span", "");
        }
        Lesson lesson = contents.lessons().get(at);
        return HtmlFragments.link(
                page(lesson), text(before + ExportedLessons.title(lesson) + after));
    }

    String page(Lesson lesson) {
        return contents.name(lesson) + ".html";
    }

    TermAnchors termsOf(Lesson lesson) {
        return terms.computeIfAbsent(lesson.file(), _ -> new TermAnchors(lesson));
    }

    /**
     * Where a link leads, unless that is neither on this site nor on the web.
     *
     * @param defined the term whose definition the link is in, or ""
     */
    Optional<String> address(Lesson from, TextSpan words, String defined) {
        String link = words.link();
        if (link.isEmpty() || ExportedLessons.isWeb(link)) {
            return Optional.of(link).filter(it -> !it.isEmpty());
        }
        return contents.follow(from, link)
                .map(
                        to -> {
                            String anchor = to.anchor();
                            if (anchor.isEmpty()) {
                                String term =
                                        Course.isPage(to.lesson().file()) ? words.text() : defined;
                                anchor = termsOf(to.lesson()).find(term).orElse("");
                            }
                            return page(to.lesson()) + (anchor.isEmpty() ? "" : "#" + anchor);
                        });
    }

    /** Adds a picture to the site, and gives its name there. */
    String picture(BitmapImage photo) {
        files.put(photo.name(), photo.bytes());
        return photo.name();
    }
}
