package backtrack.ui.exercise;

import static backtrack.ui.theme.CommonControls.styled;
import static backtrack.ui.theme.CommonControls.vbox;

import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseHints;
import backtrack.exercise.LearnerExercises;
import backtrack.ui.editor.CodeEditor;
import backtrack.ui.theme.CommonControls;

import javafx.scene.Node;
import javafx.scene.TraversalDirection;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The hints so far, and one button that gives the next. The last thing it gives is an answer,
 * unless the exercise was assigned without one.
 */
final class HintsView extends VBox {
    /** The hints that have been shown, of how many, and why no answer follows if none does. */
    private record Shown(List<ExerciseHints.Hint> hints, int count, Optional<String> whyNoAnswer) {}

    private final VBox given = vbox("hints");
    private final Button more = styled(new Button("Give me a hint"), "another-hint");
    private final Label noAnswer = CommonControls.paragraph("", "muted", "no-answer");
    private final Exercise exercise;
    private boolean answerIsNext;

    HintsView(Exercise exercise, ExerciseBackgroundWork background) {
        this.exercise = exercise;
        getStyleClass().add("panel");
        getChildren().addAll(given, more, noAnswer);
        CommonControls.showIf(false, noAnswer);
        background.ask(work -> shown(work, work.hints(exercise)), this::show);
        more.setOnAction(
                _ -> {
                    if (answerIsNext) {
                        removeButton();
                        background.ask(
                                work -> work.answer(exercise),
                                answer -> given.getChildren().add(view(answer)));
                    } else {
                        background.ask(work -> shown(work, work.anotherHint(exercise)), this::show);
                    }
                });
    }

    private Shown shown(LearnerExercises work, List<ExerciseHints.Hint> hints) {
        return new Shown(hints, work.allHints(exercise).size(), work.whyNoAnswer(exercise));
    }

    /** The keyboard goes to the panel, since a long answer is read by scrolling. */
    private void removeButton() {
        if (more.isFocused()) {
            more.requestFocusTraversal(TraversalDirection.PREVIOUS);
        }
        CommonControls.showIf(false, more);
    }

    /** A learner who has come for a hint and has had none gets the first without another click. */
    void enter() {
        if (given.getChildren().isEmpty()) {
            more.fire();
        }
        more.requestFocus();
    }

    private void show(Shown shown) {
        given.getChildren().setAll(shown.hints().stream().map(HintsView::view).toList());
        answerIsNext = shown.hints().size() == shown.count();
        more.setText(
                shown.hints().isEmpty()
                        ? "Give me a hint"
                        : answerIsNext ? "Show an answer" : "Another hint");
        if (answerIsNext && shown.whyNoAnswer().isPresent()) {
            removeButton();
            noAnswer.setText(shown.whyNoAnswer().get());
            CommonControls.showIf(true, noAnswer);
        }
    }

    private static Node code(ExerciseHints.Hint hint) {
        if (!hint.inOrder().isEmpty()) {
            return new ShuffledLinesView(hint.text().lines().toList(), hint.inOrder());
        }
        CodeEditor code = new CodeEditor(hint.text().stripTrailing());
        code.setEditable(false);
        code.setAccessibleName(hint.title());
        return code;
    }

    private static Node view(ExerciseHints.Hint hint) {
        return vbox(
                "hint",
                CommonControls.label(hint.title().toUpperCase(Locale.ROOT), "eyebrow"),
                hint.isCode() ? code(hint) : CommonControls.sentence(hint.text()));
    }
}
