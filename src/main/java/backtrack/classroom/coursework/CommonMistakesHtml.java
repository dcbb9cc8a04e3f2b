package backtrack.classroom.coursework;

import backtrack.exercise.CheckVerdict;
import backtrack.kernel.protocol.TestResult;
import backtrack.platform.OutputKind;
import backtrack.platform.Resources;

import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The class's commonest mistakes, to project: a list, and then a screen for each. It has no one's
 * name, code or output, and nothing from a hidden test.
 */
public final class CommonMistakesHtml {
    public static final OutputKind KIND =
            ReportPage.kind("a page of mistakes", "Our commonest mistakes");

    private static final int MOST = 6;

    private record Trouble(String title, String meaning) {}

    private record Sighting(int row, ExerciseMark mark) {}

    private final Gradebook book;
    private final Set<String> names;

    public CommonMistakesHtml(Gradebook book) {
        this.book = book;
        names =
                book.rows().stream()
                        .flatMap(it -> words(it.learner()))
                        .filter(it -> it.length() > 2)
                        .collect(Collectors.toSet());
    }

    private static Stream<String> words(String text) {
        return Arrays.stream(LearnerNames.key(text).split("\\P{L}+"));
    }

    /** What a mistake's name means, whoever made it, or "" for a teacher's own. */
    static String meaning(String mistake) {
        return Resources.text(CommonMistakesHtml.class, "mistakes.txt")
                .lines()
                .filter(it -> it.startsWith(mistake + ": "))
                .map(it -> it.substring(mistake.length() + 2))
                .findFirst()
                .orElse("");
    }

    public String text() {
        Map<Trouble, List<Sighting>> sightings = new LinkedHashMap<>();
        for (int at = 0; at < book.rows().size(); at++) {
            for (ExerciseMark mark : book.rows().get(at).marks()) {
                if (mark.failed().isPresent()) {
                    sightings
                            .computeIfAbsent(trouble(mark), _ -> new ArrayList<>())
                            .add(new Sighting(at, mark));
                }
            }
        }
        var ranked =
                sightings.entrySet().stream()
                        .sorted(Comparator.comparingLong(it -> -learners(it.getValue())))
                        .limit(MOST)
                        .toList();
        long tried =
                book.rows().stream()
                        .filter(
                                row ->
                                        row.marks().stream()
                                                .anyMatch(it -> it.verdict().isPresent()))
                        .count();
        Document page = ReportPage.create("Our commonest mistakes");
        Element body = page.body().addClass("projected");
        body.appendElement("p")
                .addClass("lead")
                .text(
                        "From the answers of "
                                + ReportPage.count(tried, "learner")
                                + "."
                                + (ranked.isEmpty() ? " None failed a test." : ""));
        Element table = body.appendElement("table").addClass("ranking");
        for (var entry : ranked) {
            long learners = learners(entry.getValue());
            String id = "mistake-" + (table.childrenSize() + 1);
            Element line = table.appendElement("tr");
            line.appendElement("th")
                    .attr("scope", "row")
                    .appendElement("a")
                    .attr("href", "#" + id)
                    .text(entry.getKey().title());
            line.appendElement("td")
                    .appendElement("progress")
                    .attr("max", "" + tried)
                    .attr("value", "" + learners)
                    .attr("aria-hidden", "true");
            line.appendElement("td").text("" + learners);
            describe(entry.getKey(), entry.getValue(), body.appendElement("section").id(id));
        }
        return page.outerHtml();
    }

    private static long learners(List<Sighting> sightings) {
        return sightings.stream().mapToInt(Sighting::row).distinct().count();
    }

    private static Trouble trouble(ExerciseMark mark) {
        CheckVerdict shown = mark.verdict().orElseThrow();
        List<CheckVerdict.Advice> named = mark.failed().orElseThrow().mistakes();
        String exercise = mark.exercise().id() + ": ";
        if (!named.isEmpty()) {
            return new Trouble(named.getFirst().title(), meaning(named.getFirst().name()));
        } else if (shown.passed()) {
            return new Trouble(
                    exercise + "a hidden test fails",
                    "The tests that you have all pass. Which inputs does the task allow that they"
                            + " leave out?");
        }
        return shown.failure()
                .map(test -> new Trouble(exercise + "“" + test.title() + "” fails", ""))
                .orElse(
                        new Trouble(
                                exercise + "no test could run",
                                "The answer does not compile, or does not have the methods that the"
                                        + " tests call."));
    }

    private void describe(Trouble trouble, List<Sighting> sightings, Element section) {
        List<String> exercises =
                sightings.stream().map(it -> it.mark().exercise().id()).distinct().toList();
        section.appendElement("h2").text(trouble.title());
        section.appendElement("p")
                .addClass("lead")
                .text(
                        ReportPage.count(learners(sightings), "learner")
                                + ", in "
                                + LearnerNames.some(exercises));
        FeedbackHtml.prose(trouble.meaning(), section.appendElement("p"));
        example(sightings)
                .ifPresent(
                        fault ->
                                FeedbackHtml.question(
                                        fault, section.appendElement("div").addClass("example")));
    }

    /**
     * The call that most of them failed on. A test may quote what an answer made, such as a name.
     */
    private Optional<TestResult.Fault> example(List<Sighting> sightings) {
        Map<String, List<TestResult.Fault>> byCall = new LinkedHashMap<>();
        for (Sighting it : sightings) {
            it.mark()
                    .verdict()
                    .flatMap(CheckVerdict::failure)
                    .map(TestResult::fault)
                    .ifPresent(
                            fault -> {
                                String text =
                                        (fault.call() == null ? "" : fault.call().text())
                                                + " "
                                                + fault.expected().text();
                                if (fault.call() != null
                                        && words(text).noneMatch(names::contains)) {
                                    byCall.computeIfAbsent(text, _ -> new ArrayList<>()).add(fault);
                                }
                            });
        }
        return byCall.values().stream()
                .max(Comparator.comparingInt(List::size))
                .map(List::getFirst);
    }
}
