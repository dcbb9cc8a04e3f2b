package backtrack.classroom.coursework;

import backtrack.drawing.Drawing;
import backtrack.drawing.SvgPainter;
import backtrack.drawing.board.BoardDrawing;
import backtrack.exercise.CheckVerdict;
import backtrack.exercise.Exercise;
import backtrack.exercise.HiddenTests;
import backtrack.kernel.protocol.BoardData;
import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.TestResult;
import backtrack.platform.OutputKind;
import backtrack.puzzle.Cell;

import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A learner's marks as HTML: each first failure with its boards, the mistake, and their code. */
final class FeedbackHtml {
    static final OutputKind KIND = ReportPage.kind("a page of feedback", "Feedback for ");

    private static final int MOST_LINES = 400;
    private static final int LONGEST_LINE = 300;

    private FeedbackHtml() {}

    /** It has nothing about anyone else, and of the hidden tests only how many pass. */
    static String page(Gradebook.Row row, boolean withTotal) {
        Document page = ReportPage.create("Feedback for " + row.learner());
        int graded = row.marks().size() - row.ungraded().size();
        String which = row.ungraded().isEmpty() ? "exercise" : "graded exercise";
        String total =
                row.total()
                        .filter(_ -> withTotal)
                        .map(
                                it ->
                                        " Your mark is "
                                                + Gradebook.rounded(it)
                                                        .movePointRight(2)
                                                        .toPlainString()
                                                + "%.")
                        .orElse("");
        String passed =
                graded == 0
                        ? total.isEmpty() ? "Your teacher has still to look at this." : ""
                        : "You passed %d of %s."
                                .formatted(row.passed(), ReportPage.count(graded, which));
        page.body().appendElement("p").addClass("lead").text(passed + total);
        comment(row, page.body());
        attempted(row).forEach(mark -> page.body().appendChild(card(mark, mark.verdict())));
        listUnattempted(row, "", page.body());
        return page.outerHtml();
    }

    static void comment(Gradebook.Row row, Element parent) {
        if (!row.comment().isEmpty()) {
            parent.appendElement("blockquote").text(row.comment());
        }
    }

    static List<ExerciseMark> attempted(Gradebook.Row row) {
        return row.marks().stream().filter(mark -> mark.verdict().isPresent()).toList();
    }

    /** A line for each reason, since a card for each exercise would bury the work that was done. */
    static void listUnattempted(Gradebook.Row row, String beforeIds, Element parent) {
        Map<String, Element> lines = new TreeMap<>();
        for (ExerciseMark mark : row.marks()) {
            if (mark.verdict().isEmpty()) {
                Element line =
                        lines.computeIfAbsent(
                                mark.summary(), why -> parent.appendElement("p").text(why + ": "));
                line.appendText(line.childrenSize() == 0 ? "" : ", ");
                line.appendElement("span")
                        .id(beforeIds + mark.exercise().id())
                        .text(mark.exercise().id());
            }
        }
    }

    /** It explains a hidden test's failure too. */
    static Element forTeacher(ExerciseMark mark) {
        return card(mark, mark.failed().or(mark::verdict));
    }

    private static Element card(ExerciseMark mark, Optional<CheckVerdict> verdict) {
        Element card = new Element("article").addClass(level(mark));
        Element heading = card.appendElement("h3");
        heading.appendElement("span")
                .addClass("score")
                .text(mark.score().orElseThrow().toPlainString());
        heading.appendText(" " + mark.exercise().id() + weight(mark.exercise()) + " ");
        heading.appendElement("small").text(mark.summary());
        verdict.filter(it -> !it.passed()).ifPresent(it -> explain(it, card));
        verdict.filter(it -> !it.answer().isEmpty()).ifPresent(it -> listing(it, card));
        return card;
    }

    /** Such as " ×2", or "" for an exercise that counts once. */
    static String weight(Exercise exercise) {
        BigDecimal weight = exercise.notes().weight();
        return weight.compareTo(BigDecimal.ONE) == 0 ? "" : " ×" + weight.toPlainString();
    }

    static String level(ExerciseMark mark) {
        if (mark.verdict().isEmpty() && mark.changed().isEmpty()) {
            return mark.score().isEmpty() ? "ungraded" : "absent";
        }
        return mark.isFull() ? "full" : mark.score().orElseThrow().signum() > 0 ? "part" : "none";
    }

    private static void explain(CheckVerdict verdict, Element card) {
        for (CheckVerdict.Advice advice : verdict.advice()) {
            Element note = card.appendElement("p").addClass("advice");
            note.appendElement("strong").text(advice.title() + ". ");
            prose(advice.sentence(), note);
        }
        verdict.errors().stream().limit(1).forEach(it -> problem(it, verdict, card));
        TestResult test = verdict.failure().orElse(null);
        TestResult.Fault fault = test == null ? null : test.fault();
        if (test == null || fault == null) {
            return;
        }
        card.appendElement("p")
                .text(
                        verdict.subject() instanceof HiddenTests
                                ? "The first hidden test to fail: "
                                : "The first test to fail: ")
                .appendElement("strong")
                .text(test.title());
        Element facts = question(fault, card);
        Element boards = card.expectFirst(".boards");
        fact("Got", fault.got().text(), facts);
        board("Got", fault.got().board(), -1, boards);
        fact("Printed", String.join("\n", fault.printed().lines().limit(8).toList()), facts);
        if (fault.problem() != null) {
            problem(fault.problem(), verdict, card);
        }
    }

    /** The test's own side of a failure: its call, and what it expected. Gives their list. */
    static Element question(TestResult.Fault fault, Element parent) {
        Element boards = parent.appendElement("div").addClass("boards");
        Element facts = parent.appendElement("dl");
        if (fault.call() != null) {
            fact("Call", fault.call().text(), facts);
            board("Input", fault.call().board(), fault.call().cell(), boards);
        }
        fact("Expected", fault.expected().text(), facts);
        board("Expected", fault.expected().board(), -1, boards);
        return facts;
    }

    private static void fact(String name, String text, Element facts) {
        if (!text.isBlank()) {
            facts.appendElement("dt").text(name);
            facts.appendElement("dd").text(cut(text));
        }
    }

    private static void problem(CellProblem problem, CheckVerdict verdict, Element card) {
        prose(cut(problem.headline()), card.appendElement("p").addClass("problem"));
        if (problem.line() > 0) {
            verdict.answer()
                    .lines()
                    .skip(problem.line() - 1L)
                    .findFirst()
                    .ifPresent(line -> card.appendElement("pre").text(cut(line.strip())));
        }
        if (!problem.explanation().isEmpty() && verdict.advice().isEmpty()) {
            prose(problem.explanation(), card.appendElement("p"));
        }
    }

    /** What is in backticks is code. */
    static void prose(String text, Element into) {
        String[] parts = text.split("`", -1);
        for (int at = 0; at < parts.length; at++) {
            (at % 2 == 0 ? into : into.appendElement("code")).appendText(parts[at]);
        }
    }

    private static void board(
            String label, @Nullable BoardData picture, int asked, Element boards) {
        if (picture == null) {
            return;
        }
        Cell cell = asked < 0 ? null : Cell.at(asked, picture.board().size());
        Element figure = boards.appendElement("figure");
        figure.appendElement("figcaption").text(label);
        Drawing board = BoardDrawing.still(picture.puzzle(), picture.board(), cell);
        figure.appendChild(new DataNode(SvgPainter.paint(board)));
    }

    private static void listing(CheckVerdict verdict, Element card) {
        List<Integer> blamed = verdict.advice().stream().map(CheckVerdict.Advice::line).toList();
        listing(verdict.exercise().name() + ".java", verdict.answer(), blamed, card);
        verdict.helpers().forEach(it -> listing(it.name(), it.text(), List.of(), card));
    }

    private static void listing(String file, String code, List<Integer> blamed, Element card) {
        Element details = card.appendElement("details");
        details.appendElement("summary").text(file);
        Element lines = details.appendElement("ol").addClass("listing");
        List<String> text = code.lines().toList();
        for (int at = 0; at < Math.min(text.size(), MOST_LINES); at++) {
            Element line = lines.appendElement("li");
            (blamed.contains(at + 1) ? line.appendElement("mark") : line).text(cut(text.get(at)));
        }
        if (text.size() > MOST_LINES) {
            details.appendElement("p").text("And " + (text.size() - MOST_LINES) + " more lines.");
        }
    }

    private static String cut(String text) {
        return text.length() > LONGEST_LINE ? text.substring(0, LONGEST_LINE) + "…" : text;
    }
}
