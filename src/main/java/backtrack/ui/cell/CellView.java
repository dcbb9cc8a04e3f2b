package backtrack.ui.cell;

import static backtrack.ui.theme.CommonControls.showIf;

import backtrack.kernel.protocol.CellOutcome;
import backtrack.kernel.protocol.EventPath;
import backtrack.lesson.Block;
import backtrack.lesson.Prediction;
import backtrack.notebook.CellRun;
import backtrack.notebook.EditsAffectingCell;
import backtrack.notebook.Notebook;
import backtrack.notebook.NotebookCell;
import backtrack.notebook.PuzzleDeclaration;
import backtrack.run.SourceLine;
import backtrack.search.findings.Finding;
import backtrack.search.playback.AnimationFrame;
import backtrack.ui.editor.CodeEditor;
import backtrack.ui.editor.PuzzleMenu;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Icon;

import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;

/** One cell on the page: its editor, its buttons and its result. */
public final class CellView extends VBox {
    /** What a card asks of the page that it is on. */
    public record Intents(
            Runnable addBelow,
            Runnable delete,
            Runnable watch,
            Runnable revealResult,
            Consumer<Finding> showMistake,
            Consumer<EventPath.Handler> stepThrough,
            IntConsumer jumpToLine) {}

    private static final String KEPT = "Your code from an earlier version of this lesson";

    private final Notebook notebook;
    private final NotebookCell cell;
    private final Intents intents;
    private final CodeEditor editor;
    private final PuzzleMenu puzzles;
    private final CellButtonBar bar;
    private final CellResultSlot results;
    private final Button unfold;
    private final ModelNoteView modelNote = new ModelNoteView();
    private @Nullable PredictionView prediction;
    private @Nullable TaskCellParts task;

    /** A run that was made before the cell's prediction, such as by Run all. It is never shown. */
    private @Nullable CellRun premature;

    private boolean withheld;
    private int litLine;

    public CellView(Notebook notebook, NotebookCell cell, Intents intents) {
        this.notebook = notebook;
        this.cell = cell;
        this.intents = intents;
        getStyleClass().add("cell-card");
        setId("cell-" + cell.id());
        editor = editor();
        puzzles = new PuzzleMenu(editor);
        bar =
                new CellButtonBar(
                        cell,
                        editor,
                        puzzles,
                        new CellButtonBar.Actions(
                                this::runOnceGuessed, notebook::stop, this::restore),
                        intents);
        results = new CellResultSlot(notebook, this, intents, this::underline);
        String title = cell.original().map(Block.Cell::title).orElse(cell.isKept() ? KEPT : "");
        boolean given = cell.original().filter(Block.Cell::given).isPresent();
        unfold =
                Icon.OPEN.labelled(
                        title.isEmpty() ? "Provided code" : title,
                        () -> fold(editor.isVisible()),
                        "quiet",
                        "unfold");
        unfold.setMinWidth(0);
        unfold.setMnemonicParsing(false);
        Label heading = CommonControls.paragraph(title, "cell-title");
        showIf(given, unfold);
        showIf(!given && !title.isEmpty(), heading);
        getChildren().addAll(unfold, heading, editor, bar.row, modelNote);
        setOnKeyPressed(
                key -> {
                    if ((isFocused() || task != null)
                            && key.getCode() == KeyCode.ENTER
                            && key.isShiftDown()) {
                        runOnceGuessed();
                    }
                });
        fold(given && !cell.isEdited());
        refresh();
    }

    private CodeEditor editor() {
        CodeEditor made = new CodeEditor(cell.source());
        made.onEdit(text -> notebook.edit(cell, text));
        made.onRun(this::runOnceGuessed);
        made.onLineClicked(intents.jumpToLine());
        made.assistWith(
                (text, caret) -> notebook.completions(cell, text, caret),
                (text, caret) -> notebook.signatures(cell, text, caret));
        return made;
    }

    /** Puts this cell's question under its code, if it has one. */
    public void ask(Map<String, Prediction> predictions, Function<List<Block>, Node> prose) {
        Prediction own = predictions.get(cell.id());
        if (own != null) {
            prediction =
                    new PredictionView(
                            own,
                            Optional.ofNullable(notebook.results().guesses().get(cell.id())),
                            prose,
                            typed -> notebook.guess(cell, typed),
                            this::run);
            getChildren().add(getChildren().indexOf(bar.row), prediction);
            refresh();
        }
    }

    /** Puts this cell's question under its code, or its task round it, if it has either. */
    public void teach(CellTeaching teaching) {
        cell.task().ifPresent(it -> set(new TaskCellParts(notebook, cell, it, teaching, editor)));
        ask(Prediction.in(teaching.lesson()), teaching.prose());
    }

    private void set(TaskCellParts parts) {
        task = parts;
        getStyleClass().add("task-card");
        bar.nameForATask();
        getChildren().addFirst(parts.prompt);
        getChildren().add(getChildren().indexOf(editor), parts.lines);
        getChildren().add(getChildren().indexOf(modelNote) + 1, parts.verdict);
        refresh();
    }

    /** While this is true, nothing of the cell's latest run is shown. */
    public void withhold(boolean hidden) {
        withheld = hidden;
        refresh();
    }

    /** For a clicker: what {@link #giveHelp} would give, such as "a hint", for an unsolved task. */
    public Optional<String> nextHelp() {
        return task == null || !cell.usesModel() ? Optional.empty() : task.hints.nextForClass();
    }

    /** Opens the next written hint, or after those puts the model answer in the editor. */
    public void giveHelp() {
        if (task != null && nextHelp().isPresent()) {
            task.hints.giveToClass();
        }
    }

    /** Whether its latest run would give its prediction away. */
    public boolean hidesRun() {
        return prediction != null
                && (!prediction.isSettled() || cell.run().equals(Optional.ofNullable(premature)));
    }

    /** For code that has nowhere to be saved. The reason is shown above it. */
    public void forbidEditing(String why) {
        editor.setEditable(false);
        getChildren()
                .add(
                        getChildren().indexOf(editor),
                        CommonControls.paragraph(why, "muted", "read-only"));
    }

    /** Whether its editor holds the cell's code. An undo changes the cell, and not the editor. */
    public boolean isCurrent() {
        return editor.text().equals(cell.source());
    }

    public NotebookCell cell() {
        return cell;
    }

    /** Whether the learner is at work in this cell's window, and its events are being listed. */
    public boolean hasLiveEvents() {
        return results.hasLiveEvents();
    }

    /** The row of buttons between the code and its result. */
    public Node bar() {
        return bar.row;
    }

    private void runOnceGuessed() {
        if (prediction == null || !prediction.insist()) {
            run();
        }
    }

    /** A prediction that has no guess counts as skipped. */
    @SuppressWarnings("FutureReturnValueIgnored") // The notebook tells its listener of the result.
    public void run() {
        if (prediction != null) {
            prediction.commit();
        }
        notebook.run(cell);
    }

    /** Through the editor, so that Undo brings the learner's text back. */
    private void restore() {
        cell.original().ifPresent(original -> editor.replaceText(original.source()));
        refresh();
        focus();
    }

    private void fold(boolean folded) {
        showIf(!folded && (task == null || !task.isOrdering()), editor);
        unfold.setGraphic((folded ? Icon.OPEN : Icon.FOLD).node());
    }

    public void put(PuzzleDeclaration puzzle) {
        fold(false);
        puzzles.put(puzzle);
    }

    public boolean isEditing() {
        return editor.isFocusWithin();
    }

    public void carryOnFrom(CellView old) {
        fold(false);
        editor.carryOnFrom(old.editor);
    }

    public void focus() {
        fold(false);
        if (task == null) {
            editor.focusEditor();
        } else {
            task.focusCode();
        }
    }

    /** Marks the visualiser's line and tests, unless the text has changed since it ran. */
    public void follow(Optional<AnimationFrame> frame) {
        litLine =
                frame.map(AnimationFrame::lines).orElse(List.of()).stream()
                        .filter(this::shows)
                        .mapToInt(SourceLine::number)
                        .findFirst()
                        .orElse(0);
        editor.showCurrentLine(
                litLine, litLine == 0 ? List.of() : frame.orElseThrow().decisionsIn(cell.id()));
    }

    /** Whether a line is in this cell, which is not folded and is as it was when it ran. */
    public boolean shows(SourceLine line) {
        return cell.has(line) && line.text().equals(cell.source()) && editor.isVisible();
    }

    /** Where a line is in the scene, or the whole of the code until its lines are laid out. */
    public Bounds placeOf(SourceLine line) {
        return editor.lineBoundsInScene(line.number())
                .orElseGet(() -> editor.localToScene(editor.getLayoutBounds()));
    }

    /** Where the lit line is in the scene, if one is lit. */
    public Optional<Bounds> runningLine() {
        return litLine == 0 ? Optional.empty() : editor.lineBoundsInScene(litLine);
    }

    public void refresh() {
        if (prediction != null && !prediction.isSettled()) {
            premature = cell.run().orElse(null);
        }
        Optional<CellRun> latest = cell.run().filter(_ -> !withheld && !hidesRun());
        boolean stale = latest.isPresent() && notebook.isStale(cell);
        String name = "Cell " + notebook.number(cell);
        editor.setAccessibleName(name);
        bar.show(name, latest, showsValue -> state(latest, stale, showsValue));
        CommonControls.markIf(stale, this, "stale");
        if (prediction != null && latest.isPresent()) {
            prediction.refresh(
                    latest.get(),
                    () ->
                            EditsAffectingCell.of(cell, notebook.cells()).stream()
                                    .map(notebook::number)
                                    .toList());
        }
        latest.ifPresentOrElse(results::show, results::hide);
        if (task != null && task.refresh(withheld)) {
            intents.revealResult().run();
        }
        if (task != null) {
            task.verdict
                    .shown()
                    .ifPresent(it -> results.result().ifPresent(view -> view.giveWayTo(it)));
        }
        modelNote.show(notebook.modelNote(cell));
    }

    private String state(Optional<CellRun> latest, boolean stale, boolean showsValue) {
        boolean asks = prediction != null && !prediction.isSettled();
        if (notebook.isQueued(cell)) {
            return "Waiting its turn";
        } else if (latest.isEmpty() && cell.run().isPresent()) {
            if (cell.run().get().outcome().isEmpty()) {
                return "Running…";
            }
            return asks
                    ? "The result waits for your prediction"
                    : withheld ? "The result comes after the animation" : "";
        } else if (latest.isEmpty()) {
            return cell.isMeantToFail() && !asks ? "Meant to fail" : "";
        } else if (task != null && task.isChecking() && latest.get().outcome().isPresent()) {
            return "Checking…";
        } else if (task != null && task.verdict.isVisible() && !latest.get().isOf(cell.source())) {
            // The verdict says that it is stale.
            return "";
        }
        return CellStateText.of(cell, latest.get(), stale, showsValue);
    }

    private void underline(CellOutcome outcome) {
        List<CodeEditor.Underline> errors = CodeEditor.Underline.of(outcome.problems());
        if (!errors.isEmpty()) {
            fold(false);
        }
        editor.showErrors(errors);
        if (task != null) {
            task.showErrors(errors);
        }
    }
}
