package backtrack.classroom.coursework;

import backtrack.exercise.CheckVerdict;
import backtrack.kernel.protocol.BoardData;
import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.TestResult;
import backtrack.puzzle.Layout;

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
        int size = picture.board().size();
        Element table = boards.appendElement("table").addClass("board");
        table.appendElement("caption").text(label);
        for (int row = 0; row < size; row++) {
            Element line = table.appendElement("tr");
            for (int col = 0; col < size; col++) {
                int value = picture.values().get(row * size + col);
                Element cell = line.appendElement("td");
                String area = area(picture, size, row, col);
                if (value > 0) {
                    cell.text(picture.sudoku() ? "" + value : "Q");
                } else if (!picture.regions().isEmpty() && !picture.sudoku()) {
                    cell.appendElement("small").text(area);
                }
                if (row > 0 && !area.equals(area(picture, size, row - 1, col))) {
                    cell.addClass("top");
                }
                if (col > 0 && !area.equals(area(picture, size, row, col - 1))) {
                    cell.addClass("left");
                }
                if (row * size + col == asked) {
                    cell.addClass("asked").attr("title", "The cell that the call asks about");
                }
            }
        }
    }

    /** The name of a cell's region or box. */
    private static String area(BoardData picture, int size, int row, int col) {
        if (!picture.regions().isEmpty()) {
            return picture.regions().get(row).substring(col, col + 1);
        } else if (!picture.sudoku()) {
            return "";
        }
        int height = size == Layout.OVERLAPPING_SIZE ? 3 : (int) Math.sqrt(size);
        int width = size == Layout.OVERLAPPING_SIZE ? 3 : size / height;
        return row / height + "," + col / width;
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
