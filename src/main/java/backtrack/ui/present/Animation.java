package backtrack.ui.present;

import backtrack.notebook.LiveCell;
import backtrack.notebook.Run;
import backtrack.search.Analysis;
import backtrack.search.Playback;
import backtrack.search.Quiz;
import backtrack.ui.visualiser.Visualiser;

import org.jspecify.annotations.Nullable;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The visualiser, as a clicker drives it. Each cell's animation stays where it was left. */
final class Animation {
    final Visualiser view = new Visualiser();
    private final Map<LiveCell, Quiz> places = new HashMap<>();
    private @Nullable Quiz quiz;

    Animation() {
        view.project();
    }

    static Optional<Analysis> of(LiveCell cell) {
        return cell.run().flatMap(Run::analysis);
    }

    static boolean hasSearch(LiveCell cell) {
        return of(cell).filter(it -> it.choices().isDone() && !it.puzzles().isEmpty()).isPresent();
    }

    void open(LiveCell cell, Analysis analysis) {
        Quiz known = places.get(cell);
        quiz =
                known != null && known.playback().analysis() == analysis
                        ? known
                        : new Quiz(new Playback(analysis), cell.pauses());
        places.put(cell, quiz);
        view.ask(quiz, false);
    }

    void close() {
        quiz = null;
        view.load(null, false);
    }

    /** Whether what is on show is still of this cell's latest run. */
    boolean isOf(LiveCell cell) {
        if (quiz == null) {
            return false;
        }
        Analysis shown = quiz.playback().analysis();
        return of(cell).equals(Optional.of(shown))
                || cell.run().filter(run -> run.events().holds(shown)).isPresent();
    }

    Pace pace() {
        return quiz == null ? Pace.LEAVE : Pace.of(quiz, view.isPlaying());
    }

    /** Gives whether there was anything left to do. */
    boolean forward() {
        Pace pace = pace();
        Quiz asking = quiz;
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
        return pace != Pace.LEAVE;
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
        } else if (playback.isAtEnd() && Pace.isPastOpening(playback)) {
            view.go(it -> it.seek(0));
        } else {
            view.back();
        }
        return true;
    }
}
