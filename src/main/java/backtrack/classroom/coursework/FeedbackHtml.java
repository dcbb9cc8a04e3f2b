package backtrack.classroom.coursework;

import backtrack.drawing.Drawing;
import backtrack.drawing.SvgPainter;
import backtrack.drawing.board.BoardDrawing;
import backtrack.exercise.CheckVerdict;
import backtrack.kernel.protocol.BoardData;
import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.TestResult;
import backtrack.puzzle.Cell;

import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

import java.util.List;

/** One mark as HTML: the first failure with its boards, the mistake, and the learner's code. */
final class FeedbackHtml {
    private static final int MOST_LINES = 400;
    private static final int LONGEST_LINE = 300;

    private FeedbackHtml() {}

    static Element of(ExerciseMark mark) {
        Element card = new Element("article").addClass(GradeReportHtml.level(mark));
        Element heading = card.appendElement("h3");
        heading.appendElement("span")
                .addClass("score")
                .text(mark.score().orElseThrow().toPlainString());
        heading.appendText(" " + mark.exercise().id() + " ");
        heading.appendElement("small").text(mark.summary());
        mark.verdict().filter(it -> !it.passed()).ifPresent(it -> explain(it, card));
        mark.verdict().filter(it -> !it.answer().isEmpty()).ifPresent(it -> listing(it, card));
        return card;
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
                .text("The first test to fail: ")
                .appendElement("strong")
                .text(test.title());
        Element boards = card.appendElement("div").addClass("boards");
        Element facts = card.appendElement("dl");
        if (fault.call() != null) {
            fact("Call", fault.call().text(), facts);
            board("Input", fault.call().board(), fault.call().cell(), boards);
        }
        fact("Expected", fault.expected().text(), facts);
        board("Expected", fault.expected().board(), -1, boards);
        fact("Got", fault.got().text(), facts);
        board("Got", fault.got().board(), -1, boards);
        fact("Printed", String.join("\n", fault.printed().lines().limit(8).toList()), facts);
        if (fault.problem() != null) {
            problem(fault.problem(), verdict, card);
        }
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
    private static void prose(String text, Element into) {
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
