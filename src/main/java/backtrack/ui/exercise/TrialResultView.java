package backtrack.ui.exercise;

import static backtrack.ui.theme.CommonControls.vbox;

import backtrack.exercise.AnswerTrials;
import backtrack.kernel.protocol.CellOutcome;
import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.CellUpdate;
import backtrack.ui.theme.CommonControls;

import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

import java.util.List;
import java.util.Optional;

/** What a typed input printed, showed and gave, and what its window's handlers do afterwards. */
final class TrialResultView extends VBox {
    private static final int MOST_CHARACTERS = 4_000;
    private static final int MOST_ITEMS = 6;

    private final VBox outcome = vbox("trial-outcome");
    private final VBox extras = vbox("trial-outcome");
    private final Label printed = CommonControls.paragraph("", "mono");
    private final VBox output = vbox("tests", CommonControls.label("PRINTED", "eyebrow"), printed);
    private final StringBuilder text = new StringBuilder();

    TrialResultView() {
        getStyleClass().addAll("panel", "trial-result");
        getChildren().addAll(outcome, extras, output);
        CommonControls.showIf(false, outcome, extras, output);
    }

    /** On any thread. A flood of output is cut short here, before it reaches the window's. */
    synchronized void hear(CellUpdate update) {
        if (!(update instanceof CellUpdate.Printed more)) {
            Platform.runLater(() -> show(update));
        } else if (text.length() <= MOST_CHARACTERS) {
            text.append(more.text());
            String all =
                    text.length() > MOST_CHARACTERS
                            ? text.substring(0, MOST_CHARACTERS) + "…"
                            : text.toString().stripTrailing();
            Platform.runLater(
                    () -> {
                        printed.setText(all);
                        CommonControls.showIf(true, output);
                    });
        }
    }

    private void show(CellUpdate update) {
        switch (update) {
            case CellUpdate.Shown shown -> add(extras, FailureView.board(shown.picture()));
            case CellUpdate.Failed failed -> add(extras, problem(failed.problem(), ""));
            case CellUpdate.WindowOpened opened ->
                    add(
                            extras,
                            CommonControls.paragraph(
                                    opened.onScreen()
                                            ? "Your answer has opened in its own window."
                                            : "There is no display for your answer's window.",
                                    "window-note"));
            default -> {}
        }
    }

    void ended(AnswerTrials.Trial trial) {
        CellOutcome ended = trial.outcome();
        if (!ended.problems().isEmpty()) {
            String heading =
                    trial.inAnswer()
                            ? "Your answer cannot run yet"
                            : trial.run().isEmpty() ? "This input cannot run" : "It did not finish";
            add(outcome, CommonControls.paragraph(heading, "outcome"));
            String whose = trial.inAnswer() ? "your answer" : AnswerTrials.INPUT;
            add(outcome, problem(ended.problems().getFirst(), whose));
        } else if (ended.value() != null) {
            add(outcome, FailureView.fact("Value", ended.value()));
            Optional.ofNullable(ended.picture())
                    .ifPresent(it -> add(outcome, FailureView.board(it)));
        } else if (extras.getChildren().isEmpty()) {
            String how = "It ran to its end. To see a value, put it alone on the last line.";
            add(outcome, CommonControls.paragraph(how, "muted"));
        }
    }

    private static Node problem(CellProblem problem, String whose) {
        // What was thrown inside the answer has its place in the list of calls.
        boolean deeper = problem.calls().size() > 1 || whose.isEmpty();
        List<String> calls =
                problem.calls().stream()
                        .filter(_ -> deeper)
                        .map(
                                it ->
                                        it.matches("at line \\d+")
                                                ? it + " of " + AnswerTrials.INPUT
                                                : it)
                        .toList();
        String headline =
                problem.line() > 0 && !deeper
                        ? "Line " + problem.line() + " of " + whose + ": " + problem.message()
                        : problem.message();
        return FailureView.problem(headline, calls, problem.explanation());
    }

    private static void add(VBox box, Node node) {
        if (box.getChildren().size() < MOST_ITEMS) {
            box.getChildren().add(node);
            CommonControls.showIf(true, box);
        }
    }
}
