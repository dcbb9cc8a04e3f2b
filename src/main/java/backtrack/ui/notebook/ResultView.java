package backtrack.ui.notebook;

import static backtrack.ui.theme.Parts.paragraph;
import static backtrack.ui.theme.Parts.styled;

import backtrack.kernel.Event;
import backtrack.kernel.Outcome;
import backtrack.kernel.Picture;
import backtrack.kernel.Problem;
import backtrack.notebook.BlockedReplay;
import backtrack.notebook.Run;
import backtrack.search.Analysis;
import backtrack.search.Frame;
import backtrack.search.Mistake;
import backtrack.ui.theme.Parts;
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
import javafx.util.Duration;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** All that one run of a cell has to show, in the order in which it came. */
final class ResultView extends VBox {
    /** A longer value goes here, and a shorter one beside the Run button. */
    static final int SHORT_VALUE = 22;

    private final Run run;
    private final Label overflow = paragraph("", "muted", "small");
    private final TextField field = styled(new TextField(), "mono", "input");
    private final HBox input;
    private final Runnable leaveInput;
    private final Consumer<Mistake> showMistake;
    private final Function<BlockedReplay, Node> choices;
    private List<Mistake> mistakes = List.of();
    private int seen;
    private boolean ended;

    /**
     * Shows a run.
     *
     * @param typed is given each line that is typed, with its break, or "" for the end of input
     * @param leaveInput puts the keyboard somewhere else, as the input field goes
     * @param choices gives the buttons for a run that could not start
     */
    ResultView(
            Run run,
            Consumer<String> typed,
            Runnable leaveInput,
            Consumer<Mistake> showMistake,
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
        Button end = styled(new Button("End input"), "quiet");
        end.setMinWidth(USE_PREF_SIZE);
        end.setOnAction(_ -> typed.accept(""));
        HBox.setHgrow(field, Priority.ALWAYS);
        input = styled(new HBox(field, end), "input-row");
    }

    Run run() {
        return run;
    }

    static boolean isShort(String value) {
        return value.length() <= SHORT_VALUE && !value.contains("\n");
    }

    /** Gives whether the run has just ended or asked for input, which the learner should see. */
    boolean refresh() {
        // Asked first, so that all that was printed before the end is among the output below.
        Outcome outcome = run.outcome().orElse(null);
        List<Event> events = run.output(seen);
        seen += events.size();
        if (!run.wantsInput()
                && (outcome != null
                        || (!events.isEmpty() && !(events.getLast() instanceof Event.Typed)))) {
            if (input.isFocusWithin()) {
                leaveInput.run();
            }
            getChildren().remove(input);
        }
        events.forEach(this::show);
        if (run.overflow() > 0) {
            overflow.setText(
                    "The output passed its limit of 1 MB: "
                            + Parts.count(run.overflow(), "more byte")
                            + " were not kept.");
            if (overflow.getParent() == null) {
                add(overflow);
            }
        }
        boolean asks = run.wantsInput() && input.getParent() == null;
        boolean ends = outcome != null && !ended;
        if (asks) {
            getChildren().add(input);
        }
        if (outcome != null && !ended) {
            ended = true;
            show(outcome);
        }
        List<Mistake> found =
                ended ? run.analysis().map(Analysis::mistakesFound).orElse(List.of()) : List.of();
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
        Parts.showIf(!getChildren().isEmpty(), this);
        // Last, because a hidden field cannot take the keyboard.
        if (asks) {
            field.requestFocus();
        }
        return asks || ends;
    }

    private void show(Event event) {
        if (event instanceof Event.Printed printed) {
            print(printed.text());
        } else if (event instanceof Event.Typed typed) {
            print(typed.line());
        } else if (event instanceof Event.Shown shown) {
            draw(shown.picture());
        } else if (event instanceof Event.Failed failed) {
            add(problem(failed.problem(), "failure"));
        } else if (event instanceof Event.WindowOpened opened) {
            add(
                    paragraph(
                            opened.onScreen()
                                    ? "Shown in a window of its own."
                                    : "Shown in a window, off screen: there is no display.",
                            "muted",
                            "small"));
        }
    }

    private void show(Outcome outcome) {
        if (outcome.picture() != null) {
            draw(outcome.picture());
        } else if (outcome.value() != null && !isShort(outcome.value())) {
            PrintedText value = styled(new PrintedText(), "value");
            value.append(outcome.value());
            add(value);
        }
        String style = outcome.status() == Outcome.Status.STOPPED ? "stopped" : "failure";
        for (Problem problem : outcome.problems()) {
            VBox box = problem(problem, style);
            run.blockedAt().map(choices).ifPresent(box.getChildren()::add);
            add(box);
        }
        run.notes()
                .forEach(note -> add(styled(new VBox(Parts.sentence(note)), "problem", "stopped")));
    }

    private List<Node> shown() {
        return getChildren().subList(0, getChildren().size() - (input.getParent() == null ? 0 : 1));
    }

    private void add(Node node) {
        getChildren().add(shown().size(), node);
    }

    private void print(String text) {
        if (shown().isEmpty() || !(shown().getLast() instanceof PrintedText)) {
            add(new PrintedText());
        }
        ((PrintedText) shown().getLast()).append(text);
    }

    private void draw(Picture picture) {
        if (shown().isEmpty() || !(shown().getLast() instanceof FlowPane)) {
            add(new FlowPane(8, 8));
        }
        BoardView board = new BoardView();
        double side = Math.min(340, 28 + 34 * picture.board().size());
        board.setPrefSize(side, side);
        board.show(Frame.Scene.still(picture.puzzle(), picture.board()), Duration.ZERO);
        ((FlowPane) shown().getLast()).getChildren().add(board);
    }

    private static VBox problem(Problem problem, String style) {
        VBox box =
                styled(
                        new VBox(paragraph(problem.headline(), "mono", "headline")),
                        "problem",
                        style);
        if (!problem.calls().isEmpty()) {
            box.getChildren()
                    .add(paragraph(String.join("\n", problem.calls()), "mono", "muted", "calls"));
        }
        if (!problem.explanation().isEmpty()) {
            box.getChildren().add(Parts.sentence(problem.explanation()));
        }
        return box;
    }
}
