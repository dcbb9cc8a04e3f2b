package backtrack.ui.visualiser;

import static backtrack.ui.theme.CommonControls.hbox;
import static backtrack.ui.theme.CommonControls.label;

import backtrack.notebook.SolverRun;
import backtrack.notebook.WatchedProgram;
import backtrack.notebook.program.ProgramSources;
import backtrack.search.SearchAnalysis;
import backtrack.search.playback.Playback;
import backtrack.search.playback.RunBackground;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.FxThread;
import backtrack.ui.theme.Shortcut;
import backtrack.workspace.Settings;
import backtrack.workspace.Workspace;

import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.Optional;

/** A program on disk, in a window that shows each saved change, and what went wrong with it. */
public final class ProgramWindow {
    private final WatchedProgram program;
    private final VisualiserWithSource view;
    private final Label status = label("", "muted", "program-status");
    private final ProgramNoticesView notices = new ProgramNoticesView(this::goTo, this::runFrom);
    private final TextField typed = new TextField();
    private final HBox input = hbox("program-input", label("INPUT", "eyebrow"), typed);
    private @Nullable SolverRun run;

    /** The last run that finished a search before the code was changed, to compare with. */
    private Optional<SolverRun> previous = Optional.empty();

    private final PauseTransition untilRecorded = new PauseTransition(Duration.millis(100));
    private @Nullable SolverRun answered;
    private @Nullable SearchAnalysis earlyReading;
    private boolean staysAtEnd;
    private boolean closed;

    /** Fills a stage, which the caller then shows. The first run may be on its way still. */
    public ProgramWindow(
            Stage stage, WatchedProgram program, Optional<ShownRun> first, Settings settings) {
        this.program = program;
        view = new VisualiserWithSource(settings);
        view.onReadAgain(program::readWith);
        Button again = CommonControls.button("Run again", this::runAgain, "quiet", "run-again");
        again.setTooltip(
                new Tooltip(Shortcut.RUN_AGAIN.tip() + ". Saving one of its files runs it too."));
        view.files.addToHeading(status);
        view.files.addToHeading(CommonControls.rigid(again));
        typed.setPromptText("The program is waiting. Type a line, and press Enter.");
        typed.setAccessibleText("The program's input");
        untilRecorded.setOnFinished(_ -> showQuestion());
        typed.setOnAction(_ -> send());
        HBox.setHgrow(typed, Priority.ALWAYS);
        view.underCode.getChildren().addFirst(notices);
        CommonControls.showIf(false, input);
        view.fill(stage);
        // Under the output, whose last line is the question.
        view.underCode.getChildren().add(input);
        if (first.isPresent()) {
            run = program.state().run().orElse(null);
            first.get().playback().setBackground(new RunBackground(Optional.empty(), List::of));
            view.show(first.get());
        }
        stage.addEventFilter(
                KeyEvent.KEY_PRESSED,
                key -> {
                    if (Shortcut.RUN_AGAIN.matches(key)) {
                        runAgain();
                    }
                });
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, _ -> closed = true);
        program.onChange(() -> Platform.runLater(this::refresh));
        refresh();
        Thread.ofPlatform().daemon().start(program::watch);
    }

    public void keepMarksIn(Workspace workspace) {
        view.visualiser.keepMarksIn(workspace);
    }

    private void runAgain() {
        Thread.ofPlatform().daemon().start(program::run);
    }

    private void runFrom(String method) {
        Thread.ofPlatform().daemon().start(() -> program.runFrom(method));
    }

    private void send() {
        program.type(typed.getText() + "\n");
        typed.clear();
    }

    private void refresh() {
        if (closed) {
            return;
        }
        WatchedProgram.State state = program.state();
        SolverRun latest = state.run().orElse(null);
        if (latest != null && !latest.equals(run)) {
            take(latest);
        }
        status.setText(state.starting() ? "Compiling…" : "");
        notices.show(state);
        if (latest == null) {
            state.refusal()
                    .ifPresent(
                            why ->
                                    why.program()
                                            .ifPresent(
                                                    it ->
                                                            view.showFault(
                                                                    it,
                                                                    why.problems().getFirst())));
        }
        ask(latest != null && program.wantsInput());
    }

    private void take(SolverRun next) {
        SolverRun old = run;
        if (old != null
                && old.outcome().isDone()
                && !old.analysis().searches().isEmpty()
                && !hasSameCode(old, next)) {
            previous = Optional.of(old);
        }
        Optional<SolverRun> kept = previous;
        run = next;
        // Someone who is watching the result wants the new result, and not a fresh start.
        staysAtEnd = view.playback().filter(it -> it.step() > 0 && it.isAtEnd()).isPresent();
        view.visualiser.load(null, false);
        showWhenRead(next, next.analysis());
        Thread.ofPlatform().daemon().start(() -> program.releaseBefore(next, kept));
    }

    private static boolean hasSameCode(SolverRun one, SolverRun other) {
        return one.order().program().allText().equals(other.order().program().allText());
    }

    private void showWhenRead(SolverRun of, SearchAnalysis analysis) {
        FxThread.after(
                analysis.choices(),
                () -> {
                    boolean outdated =
                            !analysis.equals(of.analysis()) && of.analysis().choices().isDone();
                    if (of.equals(run) && !closed && !outdated) {
                        show(of, analysis);
                    }
                });
    }

    private void show(SolverRun of, SearchAnalysis analysis) {
        ProgramSources sources = of.order().program();
        Playback playback = new Playback(analysis);
        playback.setBackground(
                new RunBackground(
                        previous.filter(it -> !hasSameCode(it, of)).map(SolverRun::analysis),
                        List::of));
        view.playback().flatMap(Playback::chosenView).ifPresent(playback::setView);
        view.show(
                new ShownRun(
                        sources.title(),
                        sources.name(),
                        sources.text(),
                        playback,
                        Optional.empty()));
        if (input.isVisible()) {
            typed.requestFocus();
            goToEnd(of);
        } else if (staysAtEnd) {
            FxThread.after(analysis.done(), () -> goToEnd(of));
        }
    }

    private void goTo(int step) {
        view.visualiser.player().go(it -> it.seek(step));
        view.visualiser.focusControls();
    }

    private void goToEnd(SolverRun of) {
        if (of.equals(run) && !closed) {
            view.visualiser.player().go(it -> it.seek(Integer.MAX_VALUE));
        }
    }

    private void ask(boolean waiting) {
        boolean wasWaiting = input.isVisible();
        CommonControls.showIf(waiting, input);
        SolverRun asking = run;
        if (waiting) {
            typed.requestFocus();
            untilRecorded.playFromStart();
        } else if (wasWaiting && asking != null && asking.equals(answered)) {
            view.visualiser.focusControls();
            staysAtEnd = true;
            FxThread.after(asking.analysis().done(), () -> goToEnd(asking));
        }
    }

    /** The question is the last thing that was printed, so that is where the viewer is taken. */
    private void showQuestion() {
        SolverRun asking = run;
        if (asking == null || closed || !input.isVisible()) {
            return;
        }
        answered = asking;
        if (asking.analysis().choices().isDone()) {
            goToEnd(asking);
        } else {
            endEarlyReading();
            SearchAnalysis soFar = asking.analysis().soFar();
            earlyReading = soFar;
            showWhenRead(asking, soFar);
        }
    }

    private void endEarlyReading() {
        if (earlyReading != null) {
            earlyReading.cancel();
        }
    }
}
