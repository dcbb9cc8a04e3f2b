package backtrack.ui.cell;

import static backtrack.ui.theme.CommonControls.hbox;
import static backtrack.ui.theme.CommonControls.label;
import static backtrack.ui.theme.CommonControls.paragraph;
import static backtrack.ui.theme.CommonControls.showIf;
import static backtrack.ui.theme.CommonControls.vbox;

import backtrack.exercise.TaskState;
import backtrack.lesson.Block;
import backtrack.lesson.Task;
import backtrack.lesson.TaskLineOrder;
import backtrack.lesson.TextSpan;
import backtrack.notebook.Notebook;
import backtrack.notebook.NotebookCell;
import backtrack.ui.editor.CodeEditor;
import backtrack.ui.editor.MovableLinesView;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Icon;

import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.Optional;

/**
 * What a task adds to its cell's card: what to do and the hints above the code, the verdict below.
 */
final class TaskCellParts {
    final VBox prompt = vbox("task-prompt");
    final VBox lines = vbox("task-lines");
    final TaskHintsView hints;
    final TaskVerdictView verdict;
    private final Notebook notebook;
    private final NotebookCell cell;
    private final Task task;
    private final CellTeaching teaching;
    private final CodeEditor editor;
    private final Label passed = label("Passed", "task-passed");
    private final Label how = paragraph("", "muted", "task-how");
    private @Nullable TaskOrderView ordering;

    TaskCellParts(
            Notebook notebook,
            NotebookCell cell,
            Task task,
            CellTeaching teaching,
            CodeEditor editor) {
        this.notebook = notebook;
        this.cell = cell;
        this.task = task;
        this.teaching = teaching;
        this.editor = editor;
        hints =
                new TaskHintsView(
                        notebook, cell, task, teaching.prose(), this::useAnswer, this::focusCode);
        verdict = new TaskVerdictView(cell, task, teaching);
        Optional<Block.Box> box = teaching.taskBoxOf(cell);
        Label title =
                paragraph(box.map(it -> TextSpan.textOf(it.title())).orElse(""), "task-title");
        passed.setGraphic(Icon.TICK.node());
        prompt.getChildren()
                .add(
                        hbox(
                                "top",
                                CommonControls.rigid(label(Block.Box.Kind.TASK.label(), "eyebrow")),
                                title,
                                CommonControls.gap(),
                                CommonControls.rigid(passed)));
        box.ifPresent(it -> prompt.getChildren().add(teaching.prose().apply(it.blocks())));
        prompt.getChildren().add(hints);
        lines.getChildren().add(how);
    }

    /** Through the editor, so that Undo brings the learner's text back. */
    private void useAnswer() {
        editor.replaceText(task.model());
    }

    boolean isOrdering() {
        return ordering != null;
    }

    boolean isChecking() {
        return state().stage() == TaskState.Stage.CHECKING;
    }

    private TaskState state() {
        return teaching.tasks().state(cell);
    }

    /** Gives whether there is a new verdict to be seen. */
    boolean refresh(boolean withheld) {
        boolean passes = !withheld && !cell.usesModel();
        showIf(passes, passed);
        showIf(!passes, hints);
        boolean untouched = cell.source().equals(task.starter());
        showCode(untouched);
        if (withheld || (untouched && state().stage() == TaskState.Stage.NOT_TRIED)) {
            verdict.clear();
            return false;
        }
        return verdict.show(state());
    }

    /** Lines that have been put in order go into the editor, where they can be experimented on. */
    private void showCode(boolean untouched) {
        Optional<TaskLineOrder> order =
                TaskLineOrder.of(task, cell.source())
                        .filter(_ -> untouched || !notebook.results().hasPassed(cell.id()));
        TaskOrderView view = ordering;
        if (order.isPresent() && view == null) {
            ordering = new TaskOrderView(order.get(), editor::replaceText);
            lines.getChildren().add(ordering);
        } else if (order.isPresent() && view != null) {
            view.show(order.get());
        } else if (view != null) {
            if (CommonControls.hasKeyboard(view)) {
                lines.getParent().requestFocus();
            }
            lines.getChildren().remove(view);
            ordering = null;
        }
        showIf(order.isEmpty(), editor);
        how.setText(
                order.isPresent()
                        ? MovableLinesView.HOW
                        : "Click a blank and type. Tab goes to the next one.");
        // It stays once the blanks are filled, so that the code does not move under the caret.
        showIf(order.isPresent() || (task.kind() == Task.Kind.BLANKS && cell.usesModel()), lines);
    }

    void showErrors(List<CodeEditor.Underline> errors) {
        if (ordering != null) {
            String text = cell.source();
            ordering.markLines(
                    errors.stream()
                            .map(it -> text.substring(0, Math.min(it.start(), text.length())))
                            .map(above -> above.split("\n", -1).length)
                            .toList());
        }
    }

    void focusCode() {
        if (ordering != null) {
            ordering.focus();
        } else {
            editor.focusEditor();
        }
    }
}
