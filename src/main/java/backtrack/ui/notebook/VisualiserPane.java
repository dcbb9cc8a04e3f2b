package backtrack.ui.notebook;

import static backtrack.ui.theme.CommonControls.hbox;

import backtrack.exercise.CheckVerdict;
import backtrack.kernel.protocol.EventPath;
import backtrack.notebook.CellRun;
import backtrack.notebook.NotebookCell;
import backtrack.search.SearchAnalysis;
import backtrack.search.detect.SearchHints;
import backtrack.search.findings.Finding;
import backtrack.search.playback.AnimationFrame;
import backtrack.search.playback.JumpTarget;
import backtrack.search.playback.NextMoveQuiz;
import backtrack.search.playback.Playback;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.FxThread;
import backtrack.ui.theme.Icon;
import backtrack.ui.visualiser.Visualiser;
import backtrack.workspace.Settings;
import backtrack.workspace.Workspace;

import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;

import org.jspecify.annotations.Nullable;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * The right-hand pane. It plays each search or recursion as it starts, under the name of its cell.
 * While it has no run to show, the lesson has its width.
 */
final class VisualiserPane extends StackPane {
    /**
     * A run of a cell, or else the call that failed its task's check, for as long as that is kept.
     */
    private record Viewing(
            NotebookCell cell, NextMoveQuiz quiz, @Nullable BooleanSupplier checkIsKept) {
        Viewing(NotebookCell cell, SearchAnalysis analysis) {
            this(cell, new NextMoveQuiz(cell.playbackOf(analysis), cell.pauses()), null);
        }

        Playback playback() {
            return quiz.playback();
        }

        boolean isCurrent() {
            if (checkIsKept != null) {
                return checkIsKept.getAsBoolean();
            }
            SearchAnalysis shown = playback().analysis();
            return cell.run()
                    .filter(
                            run ->
                                    run.analysis().equals(Optional.of(shown))
                                            || run.events().holds(shown))
                    .isPresent();
        }
    }

    private final SplitPane split = new SplitPane();
    private final Label title = CommonControls.label("", "source-title");
    private final Set<SearchAnalysis> noticed = Collections.newSetFromMap(new WeakHashMap<>());
    private final Supplier<Optional<CellPage>> page;
    private final Runnable changed;
    private final Workspace workspace;
    private @Nullable Visualiser visualiser;
    private @Nullable Viewing viewing;
    private Settings settings = Settings.DEFAULT;
    private double divider = 0.48;
    private boolean moved;

    /** The page follows the cell and the lines on show. The action is run when a run has news. */
    VisualiserPane(Workspace workspace, Supplier<Optional<CellPage>> page, Runnable changed) {
        this.workspace = workspace;
        this.page = page;
        this.changed = changed;
        getStyleClass().add("search-pane");
        setMinWidth(440);
    }

    /** The lesson, with this pane at its right whenever it is open. */
    SplitPane beside(Node lesson) {
        split.getItems().addFirst(lesson);
        return split;
    }

    BooleanBinding opened() {
        return Bindings.size(split.getItems()).greaterThan(1);
    }

    boolean isOpen() {
        return split.getItems().contains(this);
    }

    /**
     * Makes its skins and reads its styles, so that the first run need not wait for that. That
     * needs the window's own styles, so it stands in the host for a moment, between two frames.
     */
    void prepare(Pane host) {
        if (visualiser == null) {
            visualiser();
            host.getChildren().add(this);
            applyCss();
            resize(host.getWidth() / 2, host.getHeight());
            layout();
            host.getChildren().remove(this);
        }
    }

    /** Built after the lesson is on screen, and before the first run needs it. */
    Visualiser visualiser() {
        if (visualiser == null) {
            visualiser = new Visualiser();
            visualiser.apply(settings);
            visualiser.keepMarksIn(workspace);
            visualiser.setHeading(
                    hbox(
                            "pane-heading",
                            Icon.CLOSE.button("Close the visualiser", this::close, "close-pane"),
                            title));
            visualiser.locateCode(
                    line -> page.get().map(it -> it.notebook.nameOfCell(line)).orElse(""),
                    line -> page.get().filter(it -> it.isInSight(line)).isPresent());
            visualiser.onFrame(frame -> follow(isOver() ? Optional.empty() : Optional.of(frame)));
            visualiser.onReadAgain(
                    (old, hints) -> watched().ifPresent(cell -> readAgain(cell, old, hints)));
            getChildren().add(visualiser);
        }
        return visualiser;
    }

    private void follow(Optional<AnimationFrame> frame) {
        page.get().ifPresent(it -> it.follow(watched(), frame));
    }

    /** The page tells of this in the middle of a layout, when its lines have no place yet. */
    void pageMoved() {
        if (viewing != null && !moved) {
            moved = true;
            Platform.runLater(
                    () -> {
                        moved = false;
                        visualiser().codeMoved();
                    });
        }
    }

    private void readAgain(NotebookCell cell, SearchAnalysis old, SearchHints hints) {
        SearchAnalysis next = cell.run().flatMap(run -> run.readAgain(old, hints)).orElse(null);
        if (next != null) {
            noticed.add(next);
            FxThread.after(
                    next.choices(),
                    () ->
                            Optional.of(new Viewing(cell, next))
                                    .filter(Viewing::isCurrent)
                                    .ifPresent(it -> show(it, next.hasSearch())));
            FxThread.after(next.done(), changed);
            changed.run();
        }
    }

    private Optional<NotebookCell> watched() {
        return Optional.ofNullable(viewing).map(Viewing::cell);
    }

    private boolean isOver() {
        return viewing == null || viewing.playback().isAtEnd();
    }

    void apply(Settings next) {
        settings = next;
        if (visualiser != null) {
            visualiser.apply(next);
        }
    }

    /** Lets go of the run and gives up its width, for another lesson. */
    void clear() {
        viewing = null;
        if (isOpen()) {
            visualiser().load(null, false);
            divider = split.getDividerPositions()[0];
            split.getItems().remove(this);
        }
    }

    private void close() {
        boolean hadKeyboard = CommonControls.hasKeyboard(this);
        keepingPlace(this::clear);
        follow(Optional.empty());
        page.get().filter(_ -> hadKeyboard).ifPresent(CellPage::focusPage);
    }

    private void keepingPlace(Runnable change) {
        page.get().ifPresentOrElse(it -> it.keepPlaceThrough(change), change);
    }

    /** Looks for runs that have begun since the last look. */
    @SuppressWarnings("FutureReturnValueIgnored") // An analysis always completes, and never fails.
    void refresh(List<NotebookCell> cells) {
        for (NotebookCell cell : cells) {
            SearchAnalysis analysis = cell.run().flatMap(CellRun::analysis).orElse(null);
            if (analysis != null && noticed.add(analysis)) {
                FxThread.after(analysis.choices(), () -> arrived(new Viewing(cell, analysis)));
                analysis.done().thenRun(changed);
            }
        }
        Viewing shown = viewing;
        if (shown != null && !shown.isCurrent()) {
            // Its recording is gone. The picture stays while the cell's next run gets going.
            boolean coming =
                    cells.contains(shown.cell())
                            && shown.cell().run().filter(VisualiserPane::isUndecided).isPresent();
            visualiser().load(null, false);
            if (!coming) {
                close();
            }
        }
        nameCell();
    }

    private void nameCell() {
        boolean check = viewing != null && viewing.checkIsKept() != null;
        watched()
                .flatMap(cell -> page.get().map(it -> it.notebook.number(cell)))
                .ifPresent(number -> title.setText("Cell " + number + (check ? "'s check" : "")));
    }

    private static boolean isUndecided(CellRun run) {
        return run.analysis()
                .map(analysis -> !analysis.choices().isDone() || analysis.steps() > 0)
                .orElse(run.outcome().isEmpty());
    }

    private void arrived(Viewing fresh) {
        if (page.get().filter(it -> it.hidesRunOf(fresh.cell())).isPresent()) {
            return;
        }
        if (viewing != null && viewing.cell().equals(fresh.cell())) {
            // Whoever edits a cell and runs it again goes on looking at it in the same way.
            viewing.playback().chosenView().ifPresent(fresh.playback()::setView);
        }
        if (fresh.isCurrent() && fresh.cell().opens(fresh.playback().analysis())) {
            show(fresh, true);
        } else if (fresh.isCurrent() && watched().equals(Optional.of(fresh.cell()))) {
            if (fresh.playback().analysis().steps() > 0) {
                show(fresh, false);
            }
        } else if (fresh.isCurrent() && viewing != null && isLastAskedFor(fresh.cell())) {
            // Beside this cell's result, another cell's board would be taken for its own.
            close();
        }
        changed.run();
    }

    private boolean isLastAskedFor(NotebookCell cell) {
        return cell.run().filter(CellRun::isForAnother).isEmpty()
                && page.get()
                        .map(it -> it.notebook)
                        .filter(it -> it.cells().stream().noneMatch(it::isQueued))
                        .isPresent();
    }

    /**
     * Plays a cell's latest run from its start. One that does not play unasked waits to be stepped.
     */
    void watch(NotebookCell cell) {
        cell.run()
                .flatMap(CellRun::analysis)
                .ifPresent(it -> show(new Viewing(cell, it), cell.opens(it)));
        visualiser().focusControls();
    }

    /** Pauses a cell's latest run at the step that shows its mistake. */
    void show(NotebookCell cell, Finding mistake) {
        watch(cell);
        visualiser().show(mistake);
    }

    /** Pauses the call that failed a task's check at its mistake, or else where it begins. */
    void showCheck(
            NotebookCell cell,
            CheckVerdict verdict,
            Optional<Finding> mistake,
            BooleanSupplier kept) {
        Playback playback = new Playback(verdict.search().orElseThrow());
        playback.seek(verdict.callStep());
        show(new Viewing(cell, new NextMoveQuiz(playback, Set.of()), kept), false);
        mistake.ifPresent(visualiser()::show);
        visualiser().focusControls();
    }

    /** Pauses at the first line of a handler that one of a cell's events ran. */
    void stepThrough(NotebookCell cell, EventPath.Handler handler) {
        SearchAnalysis analysis = cell.run().orElseThrow().events().open(handler, cell.hints());
        FxThread.after(
                analysis.done(),
                () -> {
                    Viewing next = new Viewing(cell, analysis);
                    if (next.isCurrent() && analysis.steps() > 0) {
                        next.playback().seek(handler.step());
                        next.playback().forward(Playback.Stride.LINE, 1);
                        show(next, false);
                        visualiser().stepByLine();
                        visualiser().focusControls();
                    }
                });
    }

    void jumpToLine(NotebookCell cell, int line) {
        if (viewing != null) {
            visualiser().jump(new JumpTarget.NextRunOf(cell.id(), line));
        }
    }

    private void show(Viewing next, boolean play) {
        viewing = next;
        nameCell();
        Visualiser view = visualiser();
        if (!isOpen()) {
            keepingPlace(
                    () -> {
                        split.getItems().add(this);
                        split.setDividerPositions(divider);
                    });
        }
        view.ask(next.quiz(), play);
    }

    boolean shortcut(KeyEvent key) {
        return viewing != null && visualiser().shortcut(key);
    }

    void focusControls() {
        visualiser().focusControls();
    }
}
