package backtrack.cli;

import backtrack.exercise.Checker;
import backtrack.exercise.Verdict;
import backtrack.search.Playback;
import backtrack.ui.Desktop;
import backtrack.ui.visualiser.Showing;
import backtrack.workspace.Workspace;

import java.util.Optional;

/** Opens a checked answer's search in the visualiser: at its mistake, if it has one. */
record ShowMe(Checker checker, Common common, Streams streams, boolean terminal) {
    static boolean isPossible(Verdict verdict) {
        return verdict.search().isPresent() || verdict.canBeWatched();
    }

    /** Returns when the person has seen enough. */
    void show(Verdict verdict) {
        if (verdict.passed()) {
            try (Verdict recorded = checker.watch(verdict)) {
                play(recorded);
            }
        } else {
            play(verdict);
        }
    }

    private void play(Verdict verdict) {
        if (verdict.search().isEmpty()) {
            streams.err().println("There is no search to show here.");
            return;
        }
        Playback playback = new Playback(verdict.search().get());
        verdict.step().ifPresent(playback::seek);
        Desktop desktop = terminal ? null : Desktop.onScreen();
        if (desktop != null && desktop.obstacle().isEmpty()) {
            String file = verdict.exercise().name() + ".java";
            streams.err().println("Close the window to go on.");
            try (Workspace workspace = common.workspace()) {
                desktop.showSearch(
                        new Showing(
                                verdict.exercise().id(),
                                file,
                                verdict.answer(),
                                playback,
                                Optional.empty()),
                        workspace.settings());
            }
        } else if (verdict.step().isPresent()) {
            new TerminalPlayer(playback, streams).pause();
        } else {
            new TerminalPlayer(playback, streams).play();
        }
    }
}
