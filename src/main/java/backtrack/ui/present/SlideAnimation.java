package backtrack.ui.present;

import backtrack.exercise.CheckVerdict;
import backtrack.notebook.CellRun;
import backtrack.notebook.NotebookCell;
import backtrack.search.SearchAnalysis;
import backtrack.search.playback.NextMoveQuiz;
import backtrack.search.playback.Playback;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.visualiser.PlaybackTimer;
import backtrack.ui.visualiser.Visualiser;

import org.jspecify.annotations.Nullable;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The visualiser, as a clicker drives it. Each cell's animation stays where it was left. */
final class SlideAnimation {
    final Visualiser view = new Visualiser();
    private final PlaybackTimer player = view.player();
    private final Map<NotebookCell, NextMoveQuiz> places = new HashMap<>();
    private @Nullable NextMoveQuiz quiz;

    /** The run whose check is on show, if one is. */
    private @Nullable CellRun checked;

    SlideAnimation() {
        view.project();
    }

    static Optional<SearchAnalysis> of(NotebookCell cell) {
        return cell.run().flatMap(CellRun::analysis);
    }

    /** Whether the clicker goes on to the animation of the cell's run. */
    static boolean opens(NotebookCell cell) {
        return of(cell).filter(it -> it.choices().isDone() && cell.opens(it)).isPresent();
    }

    void open(NotebookCell cell, SearchAnalysis analysis) {
        NextMoveQuiz known = places.get(cell);
        quiz =
                known != null && known.playback().analysis() == analysis
                        ? known
                        : new NextMoveQuiz(cell.playbackOf(analysis), cell.pauses());
        places.put(cell, quiz);
        checked = null;
        view.ask(quiz, false);
    }

    /** Opens the call that failed a task's check, where that call begins. */
    void openCheck(NotebookCell cell, CheckVerdict verdict) {
        Playback playback = new Playback(verdict.search().orElseThrow());
        playback.seek(verdict.callStep());
        quiz = new NextMoveQuiz(playback, Set.of());
        checked = cell.run().orElse(null);
        view.ask(quiz, false);
    }

    /** Pauses on the first line after a step, to go on line by line. */
    void stepFrom(int step) {
        view.stepByLine();
        player.go(
                it -> {
                    it.seek(step);
                    it.forward(Playback.Stride.LINE, 1);
                });
    }

    void close() {
        quiz = null;
        view.load(null, false);
    }

    /** Whether what is on show is still of this cell's latest run. */
    boolean isOf(NotebookCell cell) {
        if (quiz == null) {
            return false;
        } else if (checked != null) {
            return cell.run().equals(Optional.of(checked));
        }
        SearchAnalysis shown = quiz.playback().analysis();
        return of(cell).equals(Optional.of(shown))
                || cell.run().filter(run -> run.events().holds(shown)).isPresent();
    }

    boolean isAsking() {
        return quiz != null && quiz.question().isPresent() && quiz.verdict().isEmpty();
    }

    /** Whether there is nothing left to step through. */
    boolean isOver() {
        return quiz == null || (!isAsking() && quiz.playback().isAtEnd());
    }

    /** What the clicker's next press does. */
    String cue() {
        return quiz == null || isAsking()
                ? "the answer"
                : "the next " + CommonControls.styleOf(quiz.playback().stride(player.stride()));
    }

    /** One stride of the chosen size, however long the run is. */
    void forward() {
        if (quiz != null && isAsking()) {
            quiz.reveal();
            player.go(_ -> {});
        } else {
            player.forward();
        }
    }

    /** Gives whether there was anything to go back over. */
    boolean back() {
        boolean begun = quiz != null && quiz.playback().step() > 0;
        if (begun) {
            player.back();
        }
        return begun;
    }
}
