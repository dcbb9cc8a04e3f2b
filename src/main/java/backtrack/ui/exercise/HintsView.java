package backtrack.ui.exercise;

import static backtrack.ui.theme.Parts.styled;

import backtrack.exercise.Desk;
import backtrack.exercise.Exercise;
import backtrack.exercise.Hints;
import backtrack.ui.editor.CodeEditor;
import backtrack.ui.theme.Parts;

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
    private record Shown(List<Hints.Hint> hints, int count, Optional<String> whyNoAnswer) {}

    private final VBox given = styled(new VBox(), "hints");
    private final Button more = styled(new Button("Give me a hint"), "another-hint");
    private final Label noAnswer = Parts.paragraph("", "muted", "no-answer");
    private final Exercise exercise;
    private boolean answerIsNext;

    HintsView(Exercise exercise, Clerk clerk) {
        this.exercise = exercise;
        getStyleClass().add("panel");
        getChildren().addAll(given, more, noAnswer);
        Parts.showIf(false, noAnswer);
        clerk.ask(desk -> shown(desk, desk.hints(exercise)), this::show);
        more.setOnAction(
                _ -> {
                    if (answerIsNext) {
                        removeButton();
                        clerk.ask(
                                desk -> desk.answer(exercise),
                                answer -> given.getChildren().add(view(answer)));
                    } else {
                        clerk.ask(desk -> shown(desk, desk.anotherHint(exercise)), this::show);
                    }
                });
    }

    private Shown shown(Desk desk, List<Hints.Hint> hints) {
        return new Shown(hints, desk.allHints(exercise).size(), desk.whyNoAnswer(exercise));
    }

    /** The keyboard goes to the panel, since a long answer is read by scrolling. */
    private void removeButton() {
        if (more.isFocused()) {
            more.requestFocusTraversal(TraversalDirection.PREVIOUS);
        }
        Parts.showIf(false, more);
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
            Parts.showIf(true, noAnswer);
        }
    }

    /** Numbers tell a wrapped line from the next, which shuffled lines have no other way to. */
    private static Node code(Hints.Hint hint) {
        CodeEditor code = new CodeEditor(hint.text().stripTrailing());
        code.setEditable(false);
        code.setAccessibleName(hint.title());
        return code;
    }

    private static Node view(Hints.Hint hint) {
        return styled(
                new VBox(
                        Parts.label(hint.title().toUpperCase(Locale.ROOT), "eyebrow"),
                        hint.isCode() ? code(hint) : Parts.sentence(hint.text())),
                "hint");
    }
}
