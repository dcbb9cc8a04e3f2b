package backtrack.ui.visualiser;

import backtrack.notebook.TeachingSolver;
import backtrack.search.SearchAnalysis;
import backtrack.search.moves.Search;
import backtrack.search.playback.Playback;

import java.util.Optional;
import java.util.function.BiConsumer;

/** Puts another search beside the one on show, and takes it away again. */
final class CompareCommands {
    private final PlaybackTimer player;
    private final VisualiserBody body;
    private final Runnable showBoard;
    private final Runnable arrange;

    CompareCommands(
            PlaybackTimer player, VisualiserBody body, Runnable showBoard, Runnable arrange) {
        this.player = player;
        this.body = body;
        this.showBoard = showBoard;
        this.arrange = arrange;
    }

    /** Puts another run, which has been read, beside this one. */
    void with(ShownRun.Rival other) {
        body.rival.ownName.setText(other.ownName());
        withSearch((own, search) -> body.rival.follow(other.name(), own, search, other.analysis()));
    }

    void with(TeachingSolver solver) {
        withSearch(
                (own, search) ->
                        search.puzzle().ifPresent(it -> body.rival.start(solver, own, search, it)));
    }

    void withPrevious() {
        Optional<SearchAnalysis> previous =
                player.playback().flatMap(it -> it.background().previous());
        if (previous.isEmpty()) {
            player.say(
                    player.playback().filter(it -> it.background().keepsVersions()).isPresent()
                            ? "There is no earlier search to compare with. Change the code, and run"
                                    + " it again."
                            : "Only a code cell or a traced program keeps its previous version.");
        } else {
            withSearch(
                    (own, search) ->
                            body.rival.follow("Previous version", own, search, previous.get()));
        }
    }

    void toggle() {
        if (body.rival.isWanted()) {
            stop();
        } else {
            withPrevious();
        }
    }

    void stop() {
        body.rival.dismiss();
        arrange.run();
    }

    private void withSearch(BiConsumer<Playback, Search> action) {
        body.whyNot.clear();
        showBoard.run();
        player.playback().ifPresent(own -> own.search().ifPresent(it -> action.accept(own, it)));
    }
}
