package backtrack.ui.cell;

import static backtrack.ui.theme.CommonControls.button;
import static backtrack.ui.theme.CommonControls.hbox;
import static backtrack.ui.theme.CommonControls.label;
import static backtrack.ui.theme.CommonControls.rigid;
import static backtrack.ui.theme.CommonControls.showIf;

import backtrack.kernel.protocol.CellOutcome;
import backtrack.notebook.CellRun;
import backtrack.notebook.NotebookCell;
import backtrack.search.SearchAnalysis;
import backtrack.ui.editor.CodeEditor;
import backtrack.ui.editor.PuzzleMenu;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Icon;

import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;

import java.util.Optional;
import java.util.function.Function;

/** The row between a cell's code and its result: its buttons, a short value, and its state. */
final class CellButtonBar {
    final HBox row;
    private final NotebookCell cell;
    private final CodeEditor editor;
    private final Button run;
    private final Button stop;
    private final Button watch;
    private final Button restore;
    private final Label value = label("", "mono", "short-value");
    private final Label state = label("", "muted", "state");
    private final Label wayOut = label("Esc, then Tab, leaves the code", "muted", "way-out");
    private final Label number = rigid(label("", "muted", "cell-number"));

    /** What its buttons do, apart from what they ask of the page. */
    record Actions(Runnable run, Runnable stop, Runnable restore) {}

    CellButtonBar(
            NotebookCell cell,
            CodeEditor editor,
            PuzzleMenu puzzles,
            Actions actions,
            CellView.Intents intents) {
        this.cell = cell;
        this.editor = editor;
        run = Icon.PLAY.labelled("Run", actions.run(), "accent", "run");
        run.setTooltip(new Tooltip("Shift+Enter"));
        stop = Icon.STOP.labelled("Stop", actions.stop(), "danger", "stop");
        watch = rigid(button("", intents.watch(), "quiet", "watch"));
        watch.setTooltip(new Tooltip("Show this run in the visualiser, from its start"));
        restore = Icon.RESTORE.button("Restore the original", actions.restore(), "restore");
        Button add =
                Icon.PLUS.button("Add a cell of your own below", intents.addBelow(), "add-cell");
        Button delete = Icon.BIN.button("Delete this cell", intents.delete(), "delete-cell");
        showIf(cell.original().isEmpty(), delete);
        row =
                hbox(
                        "bar",
                        run,
                        stop,
                        value,
                        state,
                        wayOut,
                        CommonControls.gap(),
                        puzzles,
                        watch,
                        restore,
                        delete,
                        add,
                        number);
        editor.editing().subscribe(this::showWayOut);
    }

    void nameForATask() {
        run.setText("Run and check");
        restore.setAccessibleText("Start the task again");
        restore.getTooltip().setText("Start the task again");
    }

    /**
     * @param shown the latest run, unless its result is held back
     * @param words the state, given whether a value stands beside it
     */
    void show(String name, Optional<CellRun> shown, Function<Boolean, String> words) {
        boolean running = cell.run().filter(it -> it.outcome().isEmpty()).isPresent();
        boolean handOver = running ? run.isFocused() : stop.isFocused();
        showIf(!running, run);
        showIf(running, stop);
        if (handOver) {
            (running ? stop : run).requestFocus();
        }
        showIf(cell.isEdited(), restore);
        number.setText(name);
        value.setText(
                shown.flatMap(CellRun::outcome)
                        .map(CellOutcome::value)
                        .filter(CellResultView::isShort)
                        .orElse(""));
        state.setText(words.apply(!value.getText().isEmpty()));
        showIf(!value.getText().isEmpty(), value);
        showWayOut();
        showWatch(shown.flatMap(CellRun::analysis).filter(analysis -> analysis.choices().isDone()));
    }

    /** Tab indents, which would be a trap for anyone who is not told the way out. */
    private void showWayOut() {
        showIf(
                editor.editing().getValue() && cell.run().isEmpty() && state.getText().isEmpty(),
                wayOut);
    }

    private void showWatch(Optional<SearchAnalysis> analysis) {
        showIf(analysis.filter(it -> it.steps() > 0).isPresent(), watch);
        analysis.ifPresent(this::nameWatch);
    }

    private void nameWatch(SearchAnalysis analysis) {
        if (!analysis.hasSearch()) {
            watch.setText("Step through");
            watch.setAccessibleText("Step through this run");
        } else {
            watch.setText(
                    analysis.done().isDone()
                            ? CommonControls.count(analysis.total().placed(), "placement")
                            : "Watch");
            watch.setAccessibleText("Watch the search: " + watch.getText());
        }
    }
}
