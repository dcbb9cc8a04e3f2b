package backtrack.ui.exercise;

import static backtrack.ui.theme.CommonControls.styled;

import backtrack.exercise.CheckVerdict;
import backtrack.kernel.protocol.BoardData;
import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.TestResult;
import backtrack.puzzle.Cell;
import backtrack.search.AnimationFrame;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Icon;
import backtrack.ui.visualiser.BoardView;
import backtrack.ui.visualiser.MistakeView;

import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

import org.jspecify.annotations.Nullable;

import java.util.Optional;
import java.util.stream.Collectors;

/** What a check found: the first failure in full, its advice, and then every test in a line. */
final class VerdictView extends VBox {
    private static final int PRINTED_LINES = 12;

    VerdictView(CheckVerdict verdict, Runnable showMe, Node onward) {
        getStyleClass().addAll("panel", "verdict-view");
        if (verdict.passed()) {
            add(CommonControls.paragraph("Passed", "outcome", "passed"));
            HBox next = styled(new HBox(onward), "row");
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
            VBox tests =
                    styled(
                            new VBox(
                                    CommonControls.label(
                                            verdict.testsPassed()
                                                    + " OF "
                                                    + verdict.tests().size()
                                                    + " TESTS PASS",
                                            "eyebrow")),
                            "tests");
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
        add(
                fact(
                        "Printed",
                        fault.printed()
                                .lines()
                                .limit(PRINTED_LINES)
                                .collect(Collectors.joining("\n"))));
    }

    private static Node fact(String name, String text) {
        HBox fact =
                styled(
                        new HBox(
                                CommonControls.label(name, "muted", "fact-name"),
                                CommonControls.paragraph(text, "mono")),
                        "fact");
        CommonControls.showIf(!text.isBlank(), fact);
        return fact;
    }

    private static void draw(String name, @Nullable BoardData picture, int cell, FlowPane boards) {
        if (picture != null) {
            BoardView board = new BoardView();
            double side = Math.clamp(picture.board().size() * 26 + 30, 165, 400);
            board.setPrefSize(side, side);
            board.show(
                    AnimationFrame.Scene.still(picture.puzzle(), picture.board()), Duration.ZERO);
            if (cell >= 0) {
                board.point(Cell.at(cell, picture.board().size()), "");
            }
            boards.getChildren()
                    .add(styled(new VBox(CommonControls.label(name, "eyebrow"), board), "exhibit"));
        }
    }

    private static Node problem(CellProblem problem, boolean explained) {
        VBox box =
                styled(new VBox(CommonControls.paragraph(problem.headline(), "mono")), "trouble");
        if (problem.calls().size() > 1) {
            box.getChildren()
                    .add(
                            CommonControls.paragraph(
                                    String.join("\n", problem.calls()), "mono", "muted"));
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
