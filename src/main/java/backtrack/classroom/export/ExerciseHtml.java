package backtrack.classroom.export;

import static backtrack.classroom.export.HtmlFragments.tag;
import static backtrack.classroom.export.HtmlFragments.text;

import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseHints;

import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;

import java.util.List;
import java.util.stream.Collectors;

/** An exercise on the site: its task, starter and hints. Its model and its tests are left out. */
record ExerciseHtml(Exercise exercise) {
    /** No lesson's page has two dots in its name. */
    String page() {
        return "exercise." + exercise.id() + ".html";
    }

    String name() {
        return exercise.name();
    }

    Element entry() {
        String kind =
                exercise.notes().kind() + (exercise.notes().review() ? " · mixed review" : "");
        return tag(
                "li",
                "",
                HtmlFragments.link(page(), text(name())),
                text("span", "aside", " " + kind),
                HtmlFragments.sentence("", exercise.title()));
    }

    Element main() {
        Element main = tag("main", "", text("div", "label", "EXERCISE"), text("h1", "", name()));
        for (String paragraph : exercise.task().split("\n\\s*\n", -1)) {
            // Indented lines are a table, a list or a board, and their columns matter.
            boolean laidOut =
                    paragraph.lines().anyMatch(line -> line.matches("(\\s|[-*] |\\d\\. ).*"));
            main.appendChild(
                    laidOut
                            ? text("pre", "printed", paragraph.replace("`", ""))
                            : HtmlFragments.sentence("", paragraph.replace('\n', ' ')));
        }
        String starter =
                Exercise.read(exercise.starter())
                        .strip()
                        .lines()
                        .dropWhile(line -> line.startsWith("//"))
                        .collect(Collectors.joining("\n"))
                        .strip();
        List<List<Node>> hints =
                ExerciseHints.withoutAnswer(exercise).stream()
                        .map(hint -> List.<Node>of(HtmlFragments.sentence("", hint.text())))
                        .toList();
        main.appendChild(
                tag(
                        "div",
                        "cell",
                        text("div", "name", name() + ".java, as it starts"),
                        HtmlFragments.code(starter, true),
                        tag("div", "help", HtmlFragments.hints(hints))));
        return main.appendChild(
                HtmlFragments.sentence(
                        "aside",
                        "To have your answer checked, open this exercise in the notebook, or run"
                                + " `backtrack check "
                                + exercise.id()
                                + "`."));
    }
}
