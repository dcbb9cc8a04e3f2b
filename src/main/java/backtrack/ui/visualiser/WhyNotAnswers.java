package backtrack.ui.visualiser;

import backtrack.puzzle.Cell;
import backtrack.search.playback.AnimationFrame;
import backtrack.search.playback.EarlierTries;
import backtrack.search.playback.JumpTarget;
import backtrack.search.playback.NextMoveQuiz;
import backtrack.search.playback.Playback;

import javafx.util.Duration;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Shows why the search gave up an earlier try, while the run stays where it is. An answer to the
 * pointer goes when the pointer does. One to a click or a key stays until the run moves.
 */
final class WhyNotAnswers {
    private static final int NO_TRY = -1;

    private record Answer(
            Playback playback,
            JumpTarget.Place place,
            int number,
            AnimationFrame frame,
            boolean stays) {}

    private final PlaybackTimer player;
    private @Nullable Answer shown;

    WhyNotAnswers(PlaybackTimer player) {
        this.player = player;
    }

    /** The frame to draw in place of the playback's own, if there is one. */
    Optional<AnimationFrame> frame(NextMoveQuiz quiz) {
        Playback playback = quiz.playback();
        if (shown != null
                && (shown.playback() != playback
                        || !shown.place().equals(playback.place())
                        || player.isPlaying()
                        || quiz.question().isPresent())) {
            shown = null;
        }
        return Optional.ofNullable(shown).map(Answer::frame);
    }

    void clear() {
        shown = null;
    }

    /** The pointer has come to whichever try this picks, or to none. */
    void point(Function<EarlierTries, Optional<Integer>> pick) {
        Playback playback = player.isPlaying() ? null : playback();
        if (playback != null) {
            EarlierTries tries = playback.earlierTries();
            Optional<Integer> number = pick.apply(tries).filter(it -> it != playback.made() - 1);
            if (number.isPresent() && number.get() != number()) {
                show(playback, number.get(), tries.explain(number.get()), false);
            } else if (number.isEmpty() && shown != null && !shown.stays()) {
                dismiss();
            }
        }
    }

    /** Keeps the answer that the pointer has brought up. */
    void keep() {
        if (shown != null) {
            show(shown.playback(), shown.number(), shown.frame(), true);
        }
    }

    /** Answers for a cell. Asked again, it goes on to the cell's next try. */
    void ask(Cell cell, String name) {
        Playback playback = paused();
        if (playback != null) {
            EarlierTries tries = playback.earlierTries();
            List<Integer> numbers = tries.on(cell);
            if (numbers.isEmpty()) {
                show(playback, NO_TRY, tries.explainNone(cell, name), true);
            } else {
                int at = numbers.indexOf(number());
                boolean again = shown != null && shown.stays();
                int number = numbers.get((again ? at + 1 : Math.max(at, 0)) % numbers.size());
                show(playback, number, tries.explain(number), true);
            }
        }
    }

    /** Goes through the tries of the latest decision, and after the last one back to the move. */
    void next() {
        Playback playback = paused();
        if (playback == null) {
            return;
        }
        EarlierTries tries = playback.earlierTries();
        List<Integer> numbers =
                tries.latest().stream().filter(it -> it != playback.made() - 1).toList();
        int next = numbers.indexOf(number()) + 1;
        if (next < numbers.size()) {
            show(playback, numbers.get(next), tries.explain(numbers.get(next)), true);
        } else if (shown != null) {
            dismiss();
        } else {
            player.say("No earlier try was given up for this choice.");
        }
    }

    private int number() {
        return shown == null ? NO_TRY : shown.number();
    }

    /** None while a question is asked, which the reasons would answer. */
    private @Nullable Playback playback() {
        NextMoveQuiz quiz = player.quiz();
        return quiz == null || quiz.question().isPresent() ? null : quiz.playback();
    }

    private @Nullable Playback paused() {
        if (player.isPlaying()) {
            player.toggle();
        }
        return playback();
    }

    private void show(Playback playback, int number, AnimationFrame frame, boolean stays) {
        shown = new Answer(playback, playback.place(), number, frame, stays);
        player.redraw(Duration.ZERO);
    }

    private void dismiss() {
        shown = null;
        player.redraw(Duration.ZERO);
    }
}
