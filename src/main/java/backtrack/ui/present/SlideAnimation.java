package backtrack.ui.present;

import backtrack.notebook.CellRun;
import backtrack.notebook.NotebookCell;
import backtrack.search.NextMoveQuiz;
import backtrack.search.Playback;
import backtrack.search.SearchAnalysis;
import backtrack.ui.visualiser.Visualiser;

import org.jspecify.annotations.Nullable;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The visualiser, as a clicker drives it. Each cell's animation stays where it was left. */
final class SlideAnimation {
    final Visualiser view = new Visualiser();
    private final Map<NotebookCell, NextMoveQuiz> places = new HashMap<>();
    private @Nullable NextMoveQuiz quiz;

    SlideAnimation() {
        view.project();
    }

    static Optional<SearchAnalysis> of(NotebookCell cell) {
        return cell.run().flatMap(CellRun::analysis);
    }

    static boolean hasSearch(NotebookCell cell) {
        return of(cell).filter(it -> it.choices().isDone() && !it.puzzles().isEmpty()).isPresent();
    }

    void open(NotebookCell cell, SearchAnalysis analysis) {
        NextMoveQuiz known = places.get(cell);
        quiz =
                known != null && known.playback().analysis() == analysis
                        ? known
                        : new NextMoveQuiz(new Playback(analysis), cell.pauses());
        places.put(cell, quiz);
        view.ask(quiz, false);
    }

    void close() {
        quiz = null;
        view.load(null, false);
    }

    /** Whether what is on show is still of this cell's latest run. */
    boolean isOf(NotebookCell cell) {
        if (quiz == null) {
            return false;
        }
        SearchAnalysis shown = quiz.playback().analysis();
        return of(cell).equals(Optional.of(shown))
                || cell.run().filter(run -> run.events().holds(shown)).isPresent();
    }

    ClickerStep pace() {
        return quiz == null ? ClickerStep.LEAVE : ClickerStep.of(quiz, view.isPlaying());
    }

    /** Gives whether there was anything left to do. */
    boolean forward() {
        ClickerStep pace = pace();
        NextMoveQuiz asking = quiz;
        if (asking == null) {
            return false;
        }
        switch (pace) {
            case MOVE -> view.forward();
            case ANSWER -> {
                asking.reveal();
                view.go(_ -> {});
            }
            case PLAY -> view.toggle();
            case FINISH -> view.go(it -> it.seek(Integer.MAX_VALUE));
            case LEAVE -> {}
        }
        return pace != ClickerStep.LEAVE;
    }

    /** Gives whether there was anything to go back over. */
    boolean back() {
        if (quiz == null) {
            return false;
        }
        Playback playback = quiz.playback();
        if (view.isPlaying()) {
            view.toggle();
        } else if (playback.step() == 0) {
            return false;
        } else if (playback.isAtEnd() && ClickerStep.isPastOpening(playback)) {
            view.go(it -> it.seek(0));
        } else {
            view.back();
        }
        return true;
    }
}
