package backtrack.ui.cell;

import static backtrack.ui.theme.CommonControls.button;
import static backtrack.ui.theme.CommonControls.hbox;
import static backtrack.ui.theme.CommonControls.label;
import static backtrack.ui.theme.CommonControls.rigid;
import static backtrack.ui.theme.CommonControls.showIf;
import static backtrack.ui.theme.CommonControls.styled;
import static backtrack.ui.theme.CommonControls.vbox;

import backtrack.kernel.protocol.CellOutcome;
import backtrack.lesson.Block;
import backtrack.lesson.Prediction;
import backtrack.notebook.CellRun;
import backtrack.notebook.PredictionResult;
import backtrack.ui.theme.CommonControls;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Under a cell's code: the lesson's question, and once the cell has run, how the guess fared. */
final class PredictionView extends VBox {
    private final Prediction prediction;
    private final Function<List<Block>, Node> prose;
    private final TextField field = styled(new TextField(), "mono", "guess");
    private final ToggleGroup choices = new ToggleGroup();
    private final Consumer<String> note;
    private final Node form;
    private final Label nudge =
            CommonControls.paragraph("Make a guess first, or press Skip.", "guess-first");
    private final VBox verdict = vbox("verdict");
    private final Button again = button("Guess again", this::askAgain, "quiet", "guess-again");

    /** The run that has had its verdict, or was there before the question was asked again. */
    private @Nullable CellRun spent;

    private boolean asking = true;

    /** Whether the learner has ever answered or skipped. */
    private boolean settled;

    /**
     * @param earlier what was guessed in an earlier sitting, or "" if it was skipped
     * @param note told each guess, and "" for a first question that is skipped
     * @param run runs the cell, and calls {@link #commit} first
     */
    PredictionView(
            Prediction prediction,
            Optional<String> earlier,
            Function<List<Block>, Node> prose,
            Consumer<String> note,
            Runnable run) {
        this.note = note;
        this.prediction = prediction;
        this.prose = prose;
        getStyleClass().add("prediction");
        form = form(run);
        HBox heading = hbox("top", label("PREDICT", "eyebrow"), CommonControls.gap(), again);
        getChildren().addAll(heading, prose.apply(prediction.question()), form, nudge, verdict);
        showIf(false, verdict, again, nudge);
        settled = earlier.isPresent();
        earlier.ifPresent(this::fillIn);
    }

    private void fillIn(String guess) {
        field.setText(prediction.choices().isEmpty() ? guess : "");
        choices.getToggles()
                .forEach(it -> it.setSelected(((RadioButton) it).getText().equals(guess)));
    }

    /** Until it is, nothing that would give the answer away may be shown. */
    boolean isSettled() {
        return settled;
    }

    /** Asks for a guess, once, of someone who runs the cell without one. Gives whether it did. */
    boolean insist() {
        boolean asks = !settled && typed().isBlank() && !nudge.isVisible();
        if (asks) {
            showIf(true, nudge);
            focusAnswer();
        }
        return asks;
    }

    /** Takes what is in the form as the guess. With nothing there, the question is skipped. */
    void commit() {
        if (asking && (!settled || !typed().isBlank())) {
            note.accept(typed().strip());
        }
        settled = true;
        showIf(false, nudge);
    }

    private Node form(Runnable run) {
        Runnable answered =
                () -> {
                    if (!insist()) {
                        run.run();
                    }
                };
        Button check = rigid(button("Run and check", answered, "check"));
        Button skip = rigid(styled(new Button("Skip"), "quiet", "skip"));
        skip.setAccessibleText("Skip the prediction, and run the cell");
        skip.setOnAction(
                _ -> {
                    fillIn("");
                    run.run();
                });
        field.setPromptText("Your guess");
        field.setAccessibleText("Your prediction. Enter runs the cell.");
        field.setOnAction(_ -> answered.run());
        VBox options = vbox("options-to-pick");
        for (String choice : prediction.choices()) {
            RadioButton option = styled(new RadioButton(choice), "mono");
            option.setMnemonicParsing(false);
            option.setWrapText(true);
            option.setMinHeight(USE_PREF_SIZE);
            option.setToggleGroup(choices);
            option.setOnKeyPressed(
                    key -> {
                        if (key.getCode() == KeyCode.ENTER) {
                            option.setSelected(true);
                            run.run();
                        }
                    });
            options.getChildren().add(option);
        }
        Node answer = prediction.choices().isEmpty() ? field : options;
        HBox.setHgrow(answer, Priority.ALWAYS);
        return hbox("form", answer, check, skip);
    }

    private String typed() {
        return choices.getSelectedToggle() instanceof RadioButton picked
                ? picked.getText()
                : field.getText();
    }

    private void askAgain() {
        asking = true;
        fillIn("");
        showIf(true, form);
        focusAnswer();
        showIf(false, verdict, again);
    }

    private void focusAnswer() {
        (choices.getToggles().isEmpty() ? field : (Node) choices.getToggles().getFirst())
                .requestFocus();
    }

    /**
     * Gives the verdict on the first run to end since the question was asked.
     *
     * @param changed the numbers of the cells, down to this one, that are not as the lesson has
     *     them, and could matter to it
     */
    void refresh(CellRun latest, Supplier<List<Integer>> changed) {
        if (latest == spent) {
            return;
        } else if (!asking) {
            // The verdict was about another run, of what may have been other code.
            spent = latest;
            showIf(false, verdict.getChildren().getFirst());
            return;
        }
        // A guess typed once the output has begun would be no guess.
        boolean open = latest.endedAs(CellOutcome.Status.STOPPED);
        if (!open && form.isFocusWithin()) {
            requestFocus();
        }
        form.setDisable(!open);
        Optional<PredictionResult> guess = PredictionResult.of(prediction, typed(), latest);
        if (guess.isPresent()) {
            spent = latest;
            show(guess.get(), changed.get());
        }
    }

    private void show(PredictionResult guess, List<Integer> changed) {
        asking = false;
        Label headline =
                CommonControls.paragraph(
                        guess.headline(), "mark", CommonControls.styleOf(guess.mark()));
        verdict.getChildren()
                .setAll(new VBox(2, headline, CommonControls.sentence(guess.sentence())));
        if (!prediction.reason().isEmpty()) {
            if (!changed.isEmpty()) {
                String cells =
                        changed.stream()
                                .map(String::valueOf)
                                .collect(Collectors.joining(", "))
                                .replaceFirst(", (\\d+)$", " and $1");
                String caveat =
                        "Before your changes to "
                                + (changed.size() == 1 ? "cell " : "cells ")
                                + cells
                                + ":";
                verdict.getChildren().add(CommonControls.paragraph(caveat, "muted", "small"));
            }
            verdict.getChildren().add(prose.apply(prediction.reason()));
        }
        setAccessibleText(guess.headline() + " " + guess.sentence().replace("`", ""));
        form.setDisable(false);
        showIf(false, form);
        showIf(true, verdict, again);
    }
}
