package backtrack.classroom.coursework;

import static backtrack.classroom.coursework.ReportPage.count;
import static backtrack.classroom.coursework.ReportPage.headings;

import backtrack.classroom.coursework.Gradebook.Row;
import backtrack.exercise.CheckVerdict;
import backtrack.exercise.Exercise;
import backtrack.platform.OutputKind;

import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The teacher's page: what was not graded, the mistakes, the scores, and each learner's work. */
public record GradeReportHtml(Gradebook book, ReportedTasks tasks) {
    public static final OutputKind KIND = ReportPage.kind("a class report", "Class report</title>");

    private record Sighting(int row, ExerciseMark mark) {}

    /**
     * The whole page.
     *
     * @param showCommand what opens a learner's run in the visualiser
     */
    public String text(BiFunction<Row, ExerciseMark, String> showCommand) {
        Document page = ReportPage.create("Class report");
        Element body = page.body();
        String mean = mean(book.rows().stream().map(Row::total));
        body.appendElement("p")
                .addClass("lead")
                .text(
                        "%s, %s.%s"
                                .formatted(
                                        count(book.rows().size(), "learner"),
                                        count(book.exercises().size(), "exercise"),
                                        mean.isEmpty() ? "" : " The mean total is " + mean + "."));
        book.warnings().forEach(it -> body.appendElement("p").addClass("note").text(it));
        ungraded(body);
        mistakes(body);
        scores(body);
        tasks.addTo(body, book);
        for (int at = 0; at < book.rows().size(); at++) {
            Row row = book.rows().get(at);
            Element section = body.appendElement("section").id("learner-" + at);
            section.appendElement("h2")
                    .text(row.learner() + " ")
                    .appendElement("small")
                    .text(origin(row.submission()));
            row.notes().forEach(it -> section.appendElement("p").addClass("note").text(it));
            FeedbackHtml.comment(row, section);
            for (ExerciseMark mark : FeedbackHtml.attempted(row)) {
                Element card = FeedbackHtml.forTeacher(mark).id(anchor(at, mark));
                if (mark.watchable()) {
                    card.appendElement("p").text("To watch this run:");
                    card.appendElement("pre")
                            .addClass("command")
                            .text(showCommand.apply(row, mark));
                }
                section.appendChild(card);
            }
            FeedbackHtml.listUnattempted(row, section.id() + "-", section);
            section.appendElement("a").attr("href", "#scores").text("Back to the scores");
        }
        return page.outerHtml();
    }

    private static String origin(Submission submission) {
        List<String> files = submission.uploads().stream().map(Upload::fileName).toList();
        return Stream.of(
                        submission.owner().id(),
                        files.isEmpty() ? "" : "from " + LearnerNames.some(files))
                .filter(it -> !it.isEmpty())
                .collect(Collectors.joining(" · "));
    }

    private void ungraded(Element body) {
        if (book.rows().stream().allMatch(it -> it.ungraded().isEmpty())) {
            return;
        }
        body.appendElement("h2").text("Not graded");
        Element table = body.appendElement("table").addClass("attention");
        headings(table, List.of("Learner or file", "No mark for", "Why"));
        for (int at = 0; at < book.rows().size(); at++) {
            Row row = book.rows().get(at);
            if (!row.ungraded().isEmpty()) {
                Element line = table.appendElement("tr");
                line.appendElement("th")
                        .attr("scope", "row")
                        .appendElement("a")
                        .attr("href", "#learner-" + at)
                        .text(row.learner());
                line.appendElement("td")
                        .text(
                                LearnerNames.some(
                                        row.ungraded().stream().map(Exercise::id).toList()));
                line.appendElement("td").text(String.join(" ", row.notes()));
            }
        }
    }

    private void mistakes(Element body) {
        Map<String, List<Sighting>> named = new TreeMap<>();
        Map<String, List<Sighting>> others = new TreeMap<>();
        for (int at = 0; at < book.rows().size(); at++) {
            for (ExerciseMark mark : book.rows().get(at).marks()) {
                boolean hasName = mark.failed().filter(it -> !it.mistakes().isEmpty()).isPresent();
                Optional<String> trouble = mark.trouble();
                if (trouble.isPresent()) {
                    (hasName ? named : others)
                            .computeIfAbsent(trouble.get(), _ -> new ArrayList<>())
                            .add(new Sighting(at, mark));
                }
            }
        }
        body.appendElement("h2").text("Commonest mistakes");
        if (named.isEmpty()) {
            body.appendElement("p").text("None of the mistakes that the kit can name was seen.");
        } else {
            tally("Mistake", named, body);
        }
        if (!others.isEmpty()) {
            body.appendElement("h2").text("Other failures");
            tally("Failure", others, body);
        }
    }

    private void tally(String heading, Map<String, List<Sighting>> sightings, Element body) {
        Element table = body.appendElement("table").addClass("tally");
        headings(table, List.of(heading, "Learners", "Where"));
        List<Map.Entry<String, List<Sighting>>> ranked = new ArrayList<>(sightings.entrySet());
        ranked.sort(Comparator.comparingLong(it -> -learners(it.getValue())));
        for (var entry : ranked) {
            Element line = table.appendElement("tr");
            line.appendElement("th")
                    .attr("scope", "row")
                    .attr("title", entry.getKey())
                    .text(new CheckVerdict.Advice(entry.getKey(), "").title());
            Element number = line.appendElement("td");
            long learners = learners(entry.getValue());
            number.appendElement("progress")
                    .attr("max", "" + book.rows().size())
                    .attr("value", "" + learners)
                    .attr("aria-hidden", "true");
            number.appendText(" " + learners);
            Element where = line.appendElement("td");
            Map<String, Element> byExercise = new TreeMap<>();
            for (Sighting it : entry.getValue()) {
                Element list =
                        byExercise.computeIfAbsent(
                                it.mark().exercise().id(),
                                id -> where.appendElement("div").text(id + ": "));
                list.appendText(list.childrenSize() == 0 ? "" : " · ");
                list.appendElement("a")
                        .attr("href", "#" + anchor(it.row(), it.mark()))
                        .text(book.rows().get(it.row()).learner());
            }
        }
    }

    private static long learners(List<Sighting> sightings) {
        return sightings.stream().mapToInt(Sighting::row).distinct().count();
    }

    private void scores(Element body) {
        body.appendElement("h2").id("scores").text("Scores");
        Element table =
                body.appendElement("div")
                        .addClass("wide")
                        .appendElement("table")
                        .addClass("scores");
        boolean ids = book.rows().stream().anyMatch(it -> !it.submission().owner().id().isEmpty());
        List<String> headings =
                new ArrayList<>(
                        ids ? List.of("Learner", "ID", "Total") : List.of("Learner", "Total"));
        book.exercises().forEach(it -> headings.add(it.id() + FeedbackHtml.weight(it)));
        headings(table, headings);
        for (int at = 0; at < book.rows().size(); at++) {
            Row row = book.rows().get(at);
            Element line = table.appendElement("tr");
            Element name = line.appendElement("th").attr("scope", "row");
            name.appendElement("a").attr("href", "#learner-" + at).text(row.learner());
            if (!row.notes().isEmpty()) {
                String late = row.notes().size() > 1 ? "late, see note" : "late";
                name.appendText(" ")
                        .appendElement("small")
                        .text(row.submission().isLate() ? late : "see note");
            }
            if (ids) {
                line.appendElement("td").addClass("id").text(row.submission().owner().id());
            }
            line.appendElement("td")
                    .text(
                            mean(Stream.of(row.total()))
                                    + (row.changedTotal().isPresent() ? " *" : ""));
            for (ExerciseMark mark : row.marks()) {
                String score =
                        mark.score()
                                .map(
                                        it ->
                                                mark.changed().isPresent()
                                                        ? it.toPlainString() + " *"
                                                        : mark.verdict().isEmpty()
                                                                ? "–"
                                                                : it.toPlainString())
                                .orElse("?");
                line.appendElement("td")
                        .addClass(FeedbackHtml.level(mark))
                        .appendElement("a")
                        .attr("href", "#" + anchor(at, mark))
                        .attr("title", mark.summary())
                        .text(score);
            }
        }
        Element means = table.appendElement("tr").addClass("means");
        means.appendElement("th").attr("scope", "row").text("Mean");
        means.appendElement("td").attr("colspan", ids ? "2" : "1");
        for (int column = 0; column < book.exercises().size(); column++) {
            int at = column;
            means.appendElement("td")
                    .text(mean(book.rows().stream().map(it -> it.marks().get(at).score())));
        }
        body.appendElement("p")
                .addClass("lead")
                .text(
                        "A score is the share of the way from the starter's tests to all of them. A"
                                + " dash is 0: not started, or not handed in. A question mark is no"
                                + " mark, and is in no mean. A star is a mark that you changed.");
    }

    private static String anchor(int row, ExerciseMark mark) {
        return "learner-" + row + "-" + mark.exercise().id();
    }

    /** Of those that there are, or "". */
    private static String mean(Stream<Optional<BigDecimal>> scores) {
        OptionalDouble mean =
                scores.flatMap(Optional::stream).mapToDouble(BigDecimal::doubleValue).average();
        return mean.isEmpty() ? "" : String.format(Locale.ROOT, "%.2f", mean.getAsDouble());
    }
}
