package backtrack.ui.exercise;

import static backtrack.ui.theme.CommonControls.hbox;
import static backtrack.ui.theme.CommonControls.styled;
import static backtrack.ui.theme.CommonControls.vbox;

import backtrack.exercise.CheckVerdict;
import backtrack.kernel.protocol.BoardData;
import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.TestResult;
import backtrack.puzzle.Cell;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Icon;
import backtrack.ui.visualiser.BoardView;
import backtrack.ui.visualiser.MistakeView;

import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.Optional;

/** What a check found: the first failure in full, its advice, and then every test in a line. */
final class VerdictView extends VBox {
    private static final int PRINTED_LINES = 12;

    VerdictView(CheckVerdict verdict, Runnable showMe, Node onward) {
        getStyleClass().addAll("panel", "verdict-view");
        if (verdict.passed()) {
            add(CommonControls.paragraph("Passed", "outcome", "passed"));
            HBox next = hbox("row", onward);
            if (verdict.canBeWatched()) {
                next.getChildren().add(Icon.PLAY.labelled("Watch it", showMe));
            }
            add(next);
        } else if (!verdict.errors().isEmpty()) {
            add(CommonControls.paragraph("The tests cannot run yet", "outcome"));
            add(problem(verdict.errors().getFirst(), true));
            if (verdict.errors().size() > 1) {
                add(
                        CommonControls.paragraph(
                                "Fix that first. The errors after it may only follow from it.",
                                "muted"));
            }
        }
        verdict.failure().ifPresent(test -> showFailure(test, verdict, showMe));
        if (!verdict.tests().isEmpty()) {
            String score = verdict.testsPassed() + " OF " + verdict.tests().size() + " TESTS PASS";
            VBox tests = vbox("tests", CommonControls.label(score, "eyebrow"));
            verdict.tests().forEach(test -> tests.getChildren().add(line(test)));
            add(tests);
        }
    }

    private void add(Node node) {
        getChildren().add(node);
    }

    private void showFailure(TestResult test, CheckVerdict verdict, Runnable showMe) {
        add(CommonControls.paragraph("Failed: " + test.title(), "outcome"));
        for (CheckVerdict.Advice advice : verdict.advice()) {
            add(
                    new MistakeView(
                            advice.title(),
                            advice.sentence(),
                            advice.step().isPresent() ? Optional.of(showMe) : Optional.empty()));
        }
        Optional.ofNullable(test.fault())
                .ifPresent(fault -> showFault(fault, verdict.advice().isEmpty()));
        if (verdict.step().isEmpty() && verdict.search().isPresent()) {
            add(Icon.PLAY.labelled("Watch it", showMe));
        }
    }

    private void showFault(TestResult.Fault fault, boolean explained) {
        FlowPane boards = styled(new FlowPane(), "boards");
        TestResult.Call call = fault.call();
        if (call != null) {
            add(fact("Call", call.text()));
            draw("INPUT", call.board(), call.cell(), boards);
        }
        draw("EXPECTED", fault.expected().board(), -1, boards);
        draw("GOT", fault.got().board(), -1, boards);
        add(fact("Expected", fault.expected().text()));
        add(fact("Got", fault.got().text()));
        Optional.ofNullable(fault.problem()).ifPresent(it -> add(problem(it, explained)));
        CommonControls.showIf(!boards.getChildren().isEmpty(), boards);
        add(boards);
        List<String> printed = fault.printed().lines().limit(PRINTED_LINES).toList();
        add(fact("Printed", String.join("\n", printed)));
    }

    private static Node fact(String name, String text) {
        HBox fact =
                hbox(
                        "fact",
                        CommonControls.label(name, "muted", "fact-name"),
                        CommonControls.paragraph(text, "mono"));
        CommonControls.showIf(!text.isBlank(), fact);
        return fact;
    }

    private static void draw(String name, @Nullable BoardData picture, int cell, FlowPane boards) {
        if (picture != null) {
            double side = Math.clamp(picture.board().size() * 26 + 30, 165, 400);
            BoardView board = BoardView.still(picture, side);
            if (cell >= 0) {
                board.point(Cell.at(cell, picture.board().size()), "");
            }
            boards.getChildren().add(vbox("exhibit", CommonControls.label(name, "eyebrow"), board));
        }
    }

    private static Node problem(CellProblem problem, boolean explained) {
        VBox box = vbox("trouble", CommonControls.paragraph(problem.headline(), "mono"));
        if (problem.calls().size() > 1) {
            String calls = String.join("\n", problem.calls());
            box.getChildren().add(CommonControls.paragraph(calls, "mono", "muted"));
        }
        if (explained && !problem.explanation().isEmpty()) {
            box.getChildren().add(CommonControls.sentence(problem.explanation()));
        }
        return box;
    }

    private static Node line(TestResult test) {
        var line =
                CommonControls.paragraph(test.title(), "test", test.passed() ? "passed" : "failed");
        line.setGraphic((test.passed() ? Icon.TICK : Icon.CLOSE).node());
        line.setAccessibleText((test.passed() ? "Passed: " : "Failed: ") + test.title());
        return line;
    }
}
