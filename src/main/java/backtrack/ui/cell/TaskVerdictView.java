package backtrack.ui.cell;

import static backtrack.ui.theme.CommonControls.paragraph;
import static backtrack.ui.theme.CommonControls.showIf;
import static backtrack.ui.theme.CommonControls.styled;
import static backtrack.ui.theme.CommonControls.vbox;

import backtrack.exercise.CheckVerdict;
import backtrack.exercise.TaskState;
import backtrack.lesson.Task;
import backtrack.lesson.TaskLineOrder;
import backtrack.notebook.CellRun;
import backtrack.notebook.NotebookCell;
import backtrack.syntax.JavaLexer;
import backtrack.ui.exercise.FailureView;
import backtrack.ui.exercise.ModelAnswerView;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.FxThread;
import backtrack.ui.theme.Icon;
import backtrack.ui.theme.Theme;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

import org.jspecify.annotations.Nullable;

import java.util.Optional;

/**
 * Under a task's code: that it passed, or its first failure. A failure stays in view while the
 * learner mends it, and says that it is of the earlier text.
 */
final class TaskVerdictView extends VBox {
    private final NotebookCell cell;
    private final Task task;
    private final CellTeaching teaching;
    private final Label note = paragraph("", "stale-note");
    private final VBox body = vbox("verdict-body");
    private @Nullable TaskState shown;
    private Optional<CellRun> judged = Optional.empty();

    TaskVerdictView(NotebookCell cell, Task task, CellTeaching teaching) {
        this.cell = cell;
        this.task = task;
        this.teaching = teaching;
        getStyleClass().add("task-verdict");
        Theme.style(this, FailureView.class, "exercise.css");
        note.setMaxWidth(Double.MAX_VALUE);
        getChildren().addAll(note, body);
        clear();
    }

    void clear() {
        shown = null;
        body.getChildren().clear();
        showIf(false, this);
    }

    /** The verdict on show, unless it is of an earlier run than the cell's latest. */
    Optional<CheckVerdict> shown() {
        return shown == null || !cell.run().equals(judged) ? Optional.empty() : shown.verdict();
    }

    /** Gives whether there is a new verdict. */
    boolean show(TaskState state) {
        boolean checking = state.stage() == TaskState.Stage.CHECKING;
        boolean stale = checking || state.stage() == TaskState.Stage.NOT_TRIED;
        boolean fresh = !stale && (!state.equals(shown) || !cell.run().equals(judged));
        if (fresh) {
            shown = state;
            judged = cell.run();
            body.getChildren().clear();
            if (state.stage() == TaskState.Stage.PASSED) {
                showPass();
            } else {
                showFailure(state);
            }
        }
        note.setText(
                checking
                        ? "Checking…"
                        : "You have changed your code since this check. Run it to check again.");
        showIf(stale, note);
        CommonControls.markIf(stale, body, "stale");
        showIf(!body.getChildren().isEmpty(), this);
        return fresh;
    }

    private void showPass() {
        Label passed = paragraph("Passed", "outcome", "passed");
        passed.setGraphic(Icon.TICK.node());
        String below = "Any code cell below that needs this code now uses yours.";
        body.getChildren()
                .add(
                        CommonControls.hbox(
                                "score-row",
                                CommonControls.rigid(passed),
                                paragraph(below, "muted", "in-use")));
        if (!task.why().isEmpty()) {
            body.getChildren().add(teaching.prose().apply(task.why()));
        }
        String mine = cell.source();
        if (!mine.replaceAll("\\s", "").equals(task.model().replaceAll("\\s", ""))) {
            Button compare = styled(new Button("Compare with the model answer"), "see-model");
            compare.setOnAction(
                    _ -> {
                        Node model = new ModelAnswerView(task.model(), mine);
                        body.getChildren().add(model);
                        model.requestFocus();
                        body.getChildren().remove(compare);
                    });
            body.getChildren().add(compare);
        }
    }

    /** A call that has no recording yet gets one first. */
    private void watch() {
        FxThread.after(
                teaching.tasks().watch(cell),
                () ->
                        teaching.tasks()
                                .state(cell)
                                .verdict()
                                .filter(it -> it.search().isPresent())
                                .ifPresent(
                                        it -> teaching.player().play(cell, it, Optional.empty())));
    }

    private void showFailure(TaskState state) {
        if (!state.note().isEmpty()) {
            body.getChildren().add(styled(CommonControls.sentence(state.note()), "task-note"));
        }
        if (state.note().isEmpty()
                && state.verdict().flatMap(CheckVerdict::failure).isEmpty()
                && state.verdict().map(CheckVerdict::conclusive).orElse(true)) {
            TaskLineOrder.of(task, cell.source())
                    .map(order -> styled(CommonControls.sentence(advice(order)), "task-note"))
                    .ifPresent(body.getChildren()::add);
        }
        state.verdict().ifPresent(this::showFailure);
    }

    /** The compiler's advice is to add or change code, which is not what this task needs. */
    private static String advice(TaskLineOrder order) {
        int line = (int) order.before().lines().count();
        int depth = 0;
        for (String text : order.lines()) {
            line++;
            String code = JavaLexer.code(text);
            if (depth == 0 && code.startsWith("}")) {
                return "The `}` on line "
                        + line
                        + " comes too soon. Move it below a `{` for it to close.";
            }
            depth += code.replace("}", "").length() - code.replace("{", "").length();
        }
        return "Java cannot run the lines yet. If the cells above are right, mend the error by"
                + " moving lines.";
    }

    private void showFailure(CheckVerdict verdict) {
        FailureView failure =
                new FailureView(
                        verdict, it -> teaching.player().play(cell, verdict, Optional.of(it)));
        body.getChildren().add(failure);
        if (verdict.failure().isPresent()) {
            Node watch = Icon.PLAY.labelled("Watch this call", this::watch, "watch-call");
            showIf(verdict.search().isPresent() || verdict.canBeWatched(), watch);
            String score = verdict.testsPassed() + " of " + verdict.tests().size() + " checks pass";
            body.getChildren()
                    .add(
                            CommonControls.hbox(
                                    "score-row", watch, CommonControls.label(score, "muted")));
        }
    }
}
