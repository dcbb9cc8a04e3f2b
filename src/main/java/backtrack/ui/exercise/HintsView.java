package backtrack.ui.exercise;

import static backtrack.ui.theme.Parts.styled;

import backtrack.exercise.Exercise;
import backtrack.exercise.Hints;
import backtrack.ui.editor.CodeEditor;
import backtrack.ui.theme.Parts;

import javafx.scene.Node;
import javafx.scene.TraversalDirection;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;

import java.util.List;
import java.util.Locale;

/** The hints so far, and one button that gives the next: the last thing it gives is an answer. */
final class HintsView extends VBox {
    private final VBox given = styled(new VBox(), "hints");
    private final Button more = styled(new Button("Give me a hint"), "another-hint");

    HintsView(Exercise exercise, Clerk clerk) {
        getStyleClass().add("panel");
        getChildren().addAll(given, more);
        clerk.ask(desk -> desk.hints(exercise), this::show);
        more.setOnAction(
                _ -> {
                    if (given.getChildren().size() < Hints.COUNT) {
                        clerk.ask(desk -> desk.anotherHint(exercise), this::show);
                    } else {
                        // The button is about to go, and a long answer is read by scrolling.
                        more.requestFocusTraversal(TraversalDirection.PREVIOUS);
                        Parts.showIf(false, more);
                        clerk.ask(
                                _ -> Hints.answer(exercise),
                                answer -> given.getChildren().add(view(answer)));
                    }
                });
    }

    /** A learner who has come for a hint and has had none gets the first without another click. */
    void enter() {
        if (given.getChildren().isEmpty()) {
            more.fire();
        }
        more.requestFocus();
    }

    private void show(List<Hints.Hint> hints) {
        given.getChildren().setAll(hints.stream().map(HintsView::view).toList());
        more.setText(
                hints.isEmpty()
                        ? "Give me a hint"
                        : hints.size() < Hints.COUNT ? "Another hint" : "Show an answer");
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
