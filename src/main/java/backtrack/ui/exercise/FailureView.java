package backtrack.ui.exercise;

import static backtrack.ui.theme.CommonControls.hbox;
import static backtrack.ui.theme.CommonControls.styled;
import static backtrack.ui.theme.CommonControls.vbox;

import backtrack.exercise.CheckVerdict;
import backtrack.kernel.protocol.BoardData;
import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.TestResult;
import backtrack.puzzle.Cell;
import backtrack.search.findings.Finding;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.visualiser.BoardView;
import backtrack.ui.visualiser.MistakeView;

import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Why an answer did not pass: its first error, or else its first failed test with the advice. */
public final class FailureView extends VBox {
    private static final int PRINTED_LINES = 12;

    public FailureView(CheckVerdict verdict, Consumer<Finding> showMe) {
        getStyleClass().add("failure-view");
        if (!verdict.errors().isEmpty()) {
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
    }

    private void add(Node node) {
        getChildren().add(node);
    }

    private void showFailure(TestResult test, CheckVerdict verdict, Consumer<Finding> showMe) {
        add(CommonControls.paragraph("Failed “" + test.title() + "”", "outcome"));
        for (CheckVerdict.Advice advice : verdict.advice()) {
            Optional<Runnable> show = advice.finding().map(it -> () -> showMe.accept(it));
            add(new MistakeView(advice.title(), advice.sentence(), show));
        }
        Optional.ofNullable(test.fault())
                .ifPresent(fault -> showFault(fault, verdict.advice().isEmpty()));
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

    static Node fact(String name, String text) {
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
            BoardView board = board(picture);
            if (cell >= 0) {
                board.point(Cell.at(cell, picture.board().size()), "");
            }
            boards.getChildren().add(vbox("exhibit", CommonControls.label(name, "eyebrow"), board));
        }
    }

    static BoardView board(BoardData picture) {
        return BoardView.still(picture, Math.clamp(picture.board().size() * 26 + 30, 165, 400));
    }

    private static Node problem(CellProblem problem, boolean explained) {
        return problem(
                problem.headline(),
                problem.calls().size() > 1 ? problem.calls() : List.of(),
                explained ? problem.explanation() : "");
    }

    static Node problem(String headline, List<String> calls, String explanation) {
        VBox box = vbox("trouble", CommonControls.paragraph(headline, "mono"));
        if (!calls.isEmpty()) {
            String lines = String.join("\n", calls);
            box.getChildren().add(CommonControls.paragraph(lines, "mono", "muted"));
        }
        if (!explanation.isEmpty()) {
            box.getChildren().add(CommonControls.sentence(explanation));
        }
        return box;
    }
}
