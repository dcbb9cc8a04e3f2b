package backtrack.ui.cell;

import static backtrack.ui.theme.CommonControls.button;
import static backtrack.ui.theme.CommonControls.hbox;
import static backtrack.ui.theme.CommonControls.paragraph;
import static backtrack.ui.theme.CommonControls.rigid;
import static backtrack.ui.theme.CommonControls.styled;

import backtrack.exercise.CheckVerdict;
import backtrack.kernel.protocol.BoardData;
import backtrack.kernel.protocol.CellOutcome;
import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.CellUpdate;
import backtrack.kernel.protocol.TestResult;
import backtrack.notebook.BlockedReplay;
import backtrack.notebook.CellRun;
import backtrack.search.SearchAnalysis;
import backtrack.search.findings.Finding;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.visualiser.BoardView;
import backtrack.ui.visualiser.MistakeView;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** All that one run of a cell has to show, in the order in which it came. */
final class CellResultView extends VBox {
    /** A longer value goes here, and a shorter one beside the Run button. */
    static final int SHORT_VALUE = 22;

    private final CellRun run;
    private final Label overflow = paragraph("", "muted", "small");
    private final TextField field = styled(new TextField(), "mono", "input");
    private final Label asker = paragraph("", "small", "asker");
    private final VBox input;
    private final Runnable leaveInput;
    private final Consumer<Finding> showMistake;
    private final Function<BlockedReplay, Node> choices;
    private List<Finding> mistakes = List.of();
    private int seen;
    private boolean ended;

    /**
     * Shows a run.
     *
     * @param typed is given each line that is typed, with its break, or "" for the end of input
     * @param leaveInput puts the keyboard somewhere else, as the input field goes
     * @param choices gives the buttons for a run that could not start
     */
    CellResultView(
            CellRun run,
            Consumer<String> typed,
            Runnable leaveInput,
            Consumer<Finding> showMistake,
            Function<BlockedReplay, Node> choices) {
        this.choices = choices;
        this.run = run;
        this.showMistake = showMistake;
        this.leaveInput = leaveInput;
        getStyleClass().add("result");
        field.setPromptText("Type a line and press Enter");
        field.setAccessibleText("Input for the cell");
        field.setOnAction(
                _ -> {
                    String line = field.getText();
                    field.clear();
                    typed.accept(line + "\n");
                });
        Button end = rigid(button("End input", () -> typed.accept(""), "quiet"));
        HBox.setHgrow(field, Priority.ALWAYS);
        input = new VBox(4, asker, hbox("input-row", field, end));
    }

    CellRun run() {
        return run;
    }

    static boolean isShort(String value) {
        return value.length() <= SHORT_VALUE && !value.contains("\n");
    }

    /** Gives whether the run has just ended or asked for input, which the learner should see. */
    boolean refresh() {
        // Asked first, so that all that was printed before the end is among the output below.
        CellOutcome outcome = run.outcome().orElse(null);
        List<CellUpdate> events = run.output(seen);
        seen += events.size();
        Optional<CellRun> reader = run.reader().filter(_ -> !run.isForAnother());
        if (reader.isEmpty()
                && (outcome != null
                        || (!events.isEmpty()
                                && !(events.getLast() instanceof CellUpdate.Typed)))) {
            if (input.isFocusWithin()) {
                leaveInput.run();
            }
            getChildren().remove(input);
        }
        events.forEach(this::show);
        if (run.overflow() > 0) {
            overflow.setText(
                    "The output passed its limit of 1 MB: "
                            + CommonControls.count(run.overflow(), "more byte")
                            + " were not kept.");
            if (overflow.getParent() == null) {
                add(overflow);
            }
        }
        reader.ifPresent(this::sayWhoAsks);
        boolean asks = reader.isPresent() && input.getParent() == null;
        boolean ends = outcome != null && !ended;
        if (asks) {
            getChildren().add(input);
        }
        if (outcome != null && !ended) {
            ended = true;
            show(outcome);
        }
        List<Finding> found =
                ended
                        ? run.analysis().map(SearchAnalysis::findingsFound).orElse(List.of())
                        : List.of();
        if (!found.equals(mistakes)) {
            mistakes = found;
            ends = true;
            getChildren().removeIf(MistakeView.class::isInstance);
            found.forEach(
                    mistake -> add(new MistakeView(mistake, () -> showMistake.accept(mistake))));
        }
        if (ended && getChildren().stream().noneMatch(MistakeView.class::isInstance)) {
            run.analysis().flatMap(MistakeView::ofFailure).ifPresent(this::add);
        }
        CommonControls.showIf(!getChildren().isEmpty(), this);
        // Last, because a hidden field cannot take the keyboard.
        if (asks) {
            field.requestFocus();
        }
        return asks || ends;
    }

    /** Hides what a task's verdict says too, so that the learner has one failure to read. */
    void giveWayTo(CheckVerdict verdict) {
        Optional<String> thrown =
                verdict.failure()
                        .map(TestResult::fault)
                        .map(TestResult.Fault::problem)
                        .map(CellProblem::headline);
        for (Node part : getChildren()) {
            if (part instanceof MistakeView) {
                CommonControls.showIf(verdict.advice().isEmpty(), part);
            } else if (part.getUserData() instanceof CellProblem problem) {
                CommonControls.showIf(!thrown.equals(Optional.of(problem.headline())), part);
            }
        }
        CommonControls.showIf(getChildren().stream().anyMatch(Node::isManaged), this);
    }

    private void sayWhoAsks(CellRun reader) {
        CommonControls.showIf(!reader.equals(run), asker);
        String question = reader.printed().lines().reduce("", (_, last) -> last).strip();
        asker.setText(
                "This cell stands on "
                        + run.replaying()
                        + ", which wants input"
                        + (question.isEmpty() ? "." : ": " + question));
    }

    private void show(CellUpdate event) {
        switch (event) {
            case CellUpdate.Printed printed -> print(printed.text());
            case CellUpdate.Typed typed -> print(typed.line());
            case CellUpdate.Shown shown -> draw(shown.picture());
            case CellUpdate.Failed failed -> add(problem(failed.problem(), "failure"));
            case CellUpdate.WindowOpened opened -> {
                String where =
                        opened.onScreen()
                                ? "Shown in a window of its own."
                                : "Shown in a window, off screen: there is no display.";
                add(paragraph(where, "muted", "small"));
            }
            default -> {}
        }
    }

    private void show(CellOutcome outcome) {
        if (outcome.picture() != null) {
            draw(outcome.picture());
        } else if (outcome.value() != null && !isShort(outcome.value())) {
            PrintedTextView value = styled(new PrintedTextView(), "value");
            value.append(outcome.value());
            add(value);
        }
        String style = outcome.status() == CellOutcome.Status.STOPPED ? "stopped" : "failure";
        for (CellProblem problem : outcome.problems()) {
            VBox box = problem(problem, style);
            run.blockedAt().map(choices).ifPresent(box.getChildren()::add);
            add(box);
        }
        for (String note : run.notes()) {
            add(styled(new VBox(CommonControls.sentence(note)), "problem", "stopped"));
        }
    }

    private List<Node> shown() {
        return getChildren().subList(0, getChildren().size() - (input.getParent() == null ? 0 : 1));
    }

    private void add(Node node) {
        getChildren().add(shown().size(), node);
    }

    private void print(String text) {
        if (shown().isEmpty() || !(shown().getLast() instanceof PrintedTextView)) {
            add(new PrintedTextView());
        }
        ((PrintedTextView) shown().getLast()).append(text);
    }

    private void draw(BoardData picture) {
        if (shown().isEmpty() || !(shown().getLast() instanceof FlowPane)) {
            add(new FlowPane(8, 8));
        }
        BoardView board = BoardView.still(picture, Math.min(340, 28 + 34 * picture.board().size()));
        ((FlowPane) shown().getLast()).getChildren().add(board);
    }

    private static VBox problem(CellProblem problem, String style) {
        VBox box =
                styled(
                        new VBox(paragraph(problem.headline(), "mono", "headline")),
                        "problem",
                        style);
        box.setUserData(problem);
        if (!problem.calls().isEmpty()) {
            box.getChildren()
                    .add(paragraph(String.join("\n", problem.calls()), "mono", "muted", "calls"));
        }
        if (!problem.explanation().isEmpty()) {
            box.getChildren().add(CommonControls.sentence(problem.explanation()));
        }
        return box;
    }
}
