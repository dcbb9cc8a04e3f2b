package backtrack.cli.exercises;

import backtrack.cli.common.CommonOptions;
import backtrack.exercise.AnswerChecker;
import backtrack.exercise.CheckVerdict;
import backtrack.search.playback.Playback;
import backtrack.terminal.TerminalPlayer;
import backtrack.terminal.TerminalStreams;
import backtrack.ui.WindowLauncher;
import backtrack.ui.visualiser.ShownRun;
import backtrack.workspace.Workspace;

import java.util.Optional;

/** Opens a checked answer's run in the visualiser: at its mistake, or else at the failing call. */
public record AnswerAnimationOpener(
        AnswerChecker checker, CommonOptions common, TerminalStreams streams, boolean terminal) {
    static boolean isPossible(CheckVerdict verdict) {
        return verdict.search().isPresent() || verdict.canBeWatched();
    }

    /** Returns when the person has seen enough. */
    public void show(CheckVerdict verdict) {
        if (verdict.canBeWatched()) {
            try (CheckVerdict recorded = checker.watch(verdict)) {
                play(recorded);
            }
        } else {
            play(verdict);
        }
    }

    private void play(CheckVerdict verdict) {
        if (verdict.search().isEmpty()) {
            streams.warn("There is no run to show here.");
            return;
        }
        Playback playback = new Playback(verdict.search().get());
        if (!verdict.passed() && verdict.openingStep() > 1) {
            playback.seek(verdict.openingStep());
        }
        WindowLauncher launcher = terminal ? null : WindowLauncher.onScreen();
        if (launcher != null && launcher.obstacle().isEmpty()) {
            String file = verdict.exercise().name() + ".java";
            streams.warn("Close the window to go on.");
            ShownRun showing =
                    new ShownRun(
                            verdict.exercise().id(),
                            file,
                            verdict.answer(),
                            playback,
                            Optional.empty());
            try (Workspace workspace = common.workspace()) {
                launcher.showSearch(showing, workspace);
            }
        } else if (verdict.step().isPresent()) {
            new TerminalPlayer(playback, streams).pause();
        } else {
            new TerminalPlayer(playback, streams).play();
        }
    }
}
