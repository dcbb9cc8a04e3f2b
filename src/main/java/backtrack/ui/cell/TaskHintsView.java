package backtrack.ui.cell;

import static backtrack.ui.theme.CommonControls.button;
import static backtrack.ui.theme.CommonControls.label;
import static backtrack.ui.theme.CommonControls.showIf;
import static backtrack.ui.theme.CommonControls.vbox;

import backtrack.lesson.Block;
import backtrack.lesson.Task;
import backtrack.notebook.Notebook;
import backtrack.notebook.NotebookCell;
import backtrack.ui.editor.CodeEditor;
import backtrack.ui.exercise.ShuffledLinesView;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Icon;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A task's hints so far, and one button that gives the next. The last thing it gives is the answer.
 */
final class TaskHintsView extends VBox {
    private final Notebook notebook;
    private final NotebookCell cell;
    private final Task task;
    private final Function<List<Block>, Node> prose;
    private final Runnable useAnswer;
    private final Runnable goToCode;
    private final VBox given = vbox("given-hints");
    private final Button more = Icon.BULB.labelled("", this::giveNext, "quiet", "another-hint");
    private int opened;
    private boolean answered;

    /** Opens the hints that the learner has had before. The answer waits to be asked for again. */
    TaskHintsView(
            Notebook notebook,
            NotebookCell cell,
            Task task,
            Function<List<Block>, Node> prose,
            Runnable useAnswer,
            Runnable goToCode) {
        this.goToCode = goToCode;
        this.notebook = notebook;
        this.cell = cell;
        this.task = task;
        this.prose = prose;
        this.useAnswer = useAnswer;
        getStyleClass().add("task-hints");
        getChildren().addAll(given, more);
        int had = Math.min(notebook.results().hints().getOrDefault(cell.id(), 0), count());
        while (opened < had) {
            openHint();
        }
        refresh();
    }

    private int count() {
        return task.hints().size() + (task.shuffledLines().isEmpty() ? 0 : 1);
    }

    /** What a presenter's next press gives. It passes over the hint that needs a mouse. */
    Optional<String> nextForClass() {
        return opened < task.hints().size()
                ? Optional.of("a hint")
                : Optional.of("the answer").filter(_ -> !cell.source().equals(task.model()));
    }

    void giveToClass() {
        if (opened < task.hints().size()) {
            giveNext();
        } else {
            useAnswer.run();
        }
    }

    private void giveNext() {
        if (opened < count()) {
            openHint();
            notebook.noteHints(cell, opened);
        } else {
            openAnswer();
            notebook.noteAnswerSeen(cell);
        }
        refresh();
        CommonControls.scrollIntoView(given.getChildren().getLast());
    }

    private void openHint() {
        Node body =
                opened < task.hints().size()
                        ? prose.apply(task.hints().get(opened))
                        : new ShuffledLinesView(task.shuffledLines(), task.modelLines());
        opened++;
        add("HINT " + opened + " OF " + count(), body);
    }

    private void openAnswer() {
        answered = true;
        Button use =
                button(
                        "Put it in my code cell",
                        () -> {
                            useAnswer.run();
                            goToCode.run();
                        },
                        "use-answer");
        VBox answer = add("THE MODEL ANSWER", CodeEditor.listing(task.model(), true));
        if (!task.why().isEmpty()) {
            answer.getChildren().add(prose.apply(task.why()));
        }
        answer.getChildren().add(use);
        if (more.isFocused()) {
            // Not to the button, where one more press would replace the learner's code.
            answer.requestFocus();
        }
    }

    private VBox add(String title, Node body) {
        VBox hint = vbox("task-hint", label(title, "eyebrow"), body);
        CommonControls.markIf(answered, hint, "answer");
        given.getChildren().add(hint);
        return hint;
    }

    private void refresh() {
        more.setText(
                opened == count()
                        ? "Show the answer"
                        : opened == 0 ? "Give me a hint" : "Another hint");
        showIf(!answered, more);
        showIf(!given.getChildren().isEmpty(), given);
    }
}
