package backtrack.ui.visualiser;

import static backtrack.ui.theme.CommonControls.hbox;
import static backtrack.ui.theme.CommonControls.label;
import static backtrack.ui.theme.CommonControls.paragraph;
import static backtrack.ui.theme.CommonControls.vbox;

import backtrack.kernel.protocol.CellOutcome;
import backtrack.kernel.protocol.CellProblem;
import backtrack.notebook.ProgramSources;
import backtrack.notebook.SolverRun;
import backtrack.notebook.WatchedProgram;
import backtrack.run.RunView;
import backtrack.search.Playback;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.FxThread;
import backtrack.workspace.Settings;

import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.Optional;

/** A program on disk, in a window that shows each saved change, and what went wrong with it. */
public final class ProgramWindow {
    private static final double NOTICE_HEIGHT = 190;

    private record Notices(WatchedProgram.State state, boolean ended) {}

    private final WatchedProgram program;
    private final VisualiserWithSource view;
    private final Label status = label("", "muted", "program-status");
    private final VBox notices = new VBox();
    private final ScrollPane noticeScroll = CommonControls.scrolling(notices);
    private final TextField typed = new TextField();
    private final HBox input = hbox("program-input", label("INPUT", "eyebrow"), typed);
    private @Nullable SolverRun run;
    private @Nullable Notices noticed;
    private boolean closed;

    /** Fills a stage, which the caller then shows. The first run may be on its way still. */
    public ProgramWindow(
            Stage stage, WatchedProgram program, Optional<ShownRun> first, Settings settings) {
        this.program = program;
        view = new VisualiserWithSource(settings);
        Button again = CommonControls.button("Run again", this::runAgain, "quiet", "run-again");
        again.setTooltip(new Tooltip("F5. Saving one of its files runs it too."));
        view.files.addToHeading(status);
        view.files.addToHeading(CommonControls.rigid(again));
        typed.setPromptText("The program is waiting. Type a line, and press Enter.");
        typed.setAccessibleText("The program's input");
        typed.setOnAction(_ -> send());
        HBox.setHgrow(typed, Priority.ALWAYS);
        noticeScroll.setMaxHeight(NOTICE_HEIGHT);
        notices.heightProperty().subscribe(it -> noticeScroll.setPrefHeight(it.doubleValue()));
        view.underCode.getChildren().addFirst(noticeScroll);
        view.underCode.getChildren().add(input);
        CommonControls.showIf(false, input);
        view.fill(stage);
        if (first.isPresent()) {
            run = program.state().run().orElse(null);
            view.show(first.get());
        }
        stage.addEventFilter(
                KeyEvent.KEY_PRESSED,
                key -> {
                    if (key.getCode() == KeyCode.F5) {
                        runAgain();
                    }
                });
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, _ -> closed = true);
        program.onChange(() -> Platform.runLater(this::refresh));
        refresh();
        Thread.ofPlatform().daemon().start(program::watch);
    }

    private void runAgain() {
        Thread.ofPlatform().daemon().start(program::run);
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
        Notices now = new Notices(state, latest != null && latest.outcome().isDone());
        if (!now.equals(noticed)) {
            noticed = now;
            list(now);
        }
        ask(latest != null && program.wantsInput());
    }

    private void take(SolverRun next) {
        run = next;
        ProgramSources sources = next.order().program();
        Playback playback = new Playback(next.analysis());
        Optional<Playback> before = view.playback();
        before.ifPresent(old -> keepView(old, playback));
        // Someone who is watching the result wants the new result, and not a fresh start.
        boolean atEnd = before.filter(it -> it.step() > 0 && it.isAtEnd()).isPresent();
        view.show(
                new ShownRun(
                        sources.title(),
                        sources.name(),
                        sources.text(),
                        playback,
                        Optional.empty()));
        if (atEnd) {
            FxThread.after(next.analysis().done(), () -> goToEnd(next));
        }
        Thread.ofPlatform().daemon().start(() -> program.releaseBefore(next));
    }

    private static void keepView(Playback old, Playback next) {
        if (old.view() != RunView.BOARD) {
            next.setView(old.view());
        }
    }

    private void goToEnd(SolverRun of) {
        if (of.equals(run) && !closed) {
            view.visualiser.player().go(it -> it.seek(Integer.MAX_VALUE));
        }
    }

    /** The question is the last thing that was printed, so that is where the viewer is taken. */
    private void ask(boolean waiting) {
        boolean hadKeyboard = typed.isFocused();
        CommonControls.showIf(waiting, input);
        SolverRun asking = run;
        if (waiting && asking != null) {
            typed.requestFocus();
            PauseTransition untilRecorded = new PauseTransition(Duration.millis(150));
            untilRecorded.setOnFinished(_ -> goToEnd(asking));
            untilRecorded.play();
        } else if (hadKeyboard && asking != null) {
            view.visualiser.focusControls();
            FxThread.after(asking.analysis().done(), () -> goToEnd(asking));
        }
    }

    private void list(Notices now) {
        notices.getChildren().clear();
        WatchedProgram.Refusal refusal = now.state().refusal().orElse(null);
        SolverRun shown = run;
        if (refusal != null) {
            String title =
                    shown == null
                            ? "This cannot run yet"
                            : "Your change cannot run, so this is still the run from before";
            add(title, "failure", refusal.program(), refusal.problems());
            if (shown == null) {
                refusal.program()
                        .ifPresent(it -> view.showFault(it, refusal.problems().getFirst()));
            }
        } else if (shown != null && now.ended()) {
            CellOutcome outcome = shown.outcome().join();
            Optional<ProgramSources> sources = Optional.of(shown.order().program());
            boolean stopped = outcome.status() == CellOutcome.Status.STOPPED;
            if (!outcome.problems().isEmpty()) {
                add(
                        stopped ? "The run was stopped" : "The run failed",
                        stopped ? "stopped" : "failure",
                        sources,
                        outcome.problems());
            }
            for (String note : outcome.notes()) {
                notices.getChildren().add(vbox("program-notice", CommonControls.sentence(note)));
            }
        }
        CommonControls.showIf(!notices.getChildren().isEmpty(), noticeScroll);
    }

    private void add(
            String title, String tone, Optional<ProgramSources> in, List<CellProblem> problems) {
        VBox box = vbox("program-notice", paragraph(title, "notice-title"));
        box.getStyleClass().add(tone);
        for (CellProblem problem : problems) {
            String headline =
                    in.map(it -> problem.headline(it.fileOf(problem))).orElse(problem.message());
            box.getChildren().add(paragraph(headline, "mono"));
            if (!problem.explanation().isEmpty()) {
                box.getChildren().add(CommonControls.sentence(problem.explanation()));
            }
            if (problem.calls().size() > 1) {
                box.getChildren()
                        .add(paragraph(String.join("\n", problem.calls()), "mono", "muted"));
            }
        }
        notices.getChildren().add(box);
    }
}
