package backtrack.ui.cell;

import static backtrack.ui.theme.CommonControls.styled;

import backtrack.lesson.TaskLineOrder;
import backtrack.ui.editor.CodeEditor;
import backtrack.ui.editor.MovableLinesView;
import backtrack.ui.theme.CommonControls;

import javafx.scene.Node;
import javafx.scene.layout.VBox;

import java.util.List;
import java.util.function.Consumer;

/** Stands in the editor's place while a task's lines are being put in order. */
final class TaskOrderView extends VBox {
    private final MovableLinesView rows = new MovableLinesView(this::move);
    private final Consumer<String> edit;
    private TaskLineOrder order;

    /** After each move, {@code edit} is given the whole cell. */
    TaskOrderView(TaskLineOrder first, Consumer<String> edit) {
        this.edit = edit;
        order = first;
        getStyleClass().add("task-order");
        rows.numberFrom((int) first.before().lines().count() + 1);
        getChildren().addAll(fixed(first.before()), rows, fixed(first.after()));
        show(first);
    }

    private static Node fixed(String text) {
        Node code = styled(CodeEditor.listing(text.stripTrailing(), true), "fixed-lines");
        CommonControls.showIf(!text.isBlank(), code);
        return code;
    }

    void show(TaskLineOrder next) {
        order = next;
        rows.show(next.indented());
    }

    private void move(int from, int to) {
        markLines(List.of());
        show(order.moved(from, to));
        edit.accept(order.source());
    }

    /** Marks the lines of the cell, counted from 1, that have errors. */
    void markLines(List<Integer> faulty) {
        int first = (int) order.before().lines().count() + 1;
        for (int at = 0; at < rows.getChildren().size(); at++) {
            CommonControls.markIf(
                    faulty.contains(first + at), rows.getChildren().get(at), "faulty");
        }
    }

    void focus() {
        rows.focusLine();
    }
}
