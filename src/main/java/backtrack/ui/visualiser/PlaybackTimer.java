package backtrack.ui.visualiser;

import backtrack.run.RunView;
import backtrack.run.calls.CallIndex;
import backtrack.search.playback.JumpTarget;
import backtrack.search.playback.NextMoveQuiz;
import backtrack.search.playback.Playback;
import backtrack.search.playback.Playback.Stride;
import backtrack.ui.theme.FxThread;

import javafx.animation.AnimationTimer;
import javafx.util.Duration;

import org.jspecify.annotations.Nullable;

import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Moves a playback on with time, and asks for one drawing at most in each pulse. */
public final class PlaybackTimer {
    private static final Duration LONGEST_ANIMATION = Duration.millis(260);
    private static final double FASTEST_ANIMATED = 12;

    private static final double FASTEST_READ = 30;

    private final BiConsumer<NextMoveQuiz, Duration> draw;
    private final Consumer<String> say;
    private final AnimationTimer timer =
            new AnimationTimer() {
                @Override
                public void handle(long now) {
                    pulse(now);
                }
            };
    private @Nullable NextMoveQuiz quiz;
    private boolean asksAlways;

    /** Whether it was playing when a question stopped it. */
    private boolean interrupted;

    private Stride stride = Stride.MOVE;
    private Stride chosenStride = stride;
    private double throttle = 0.22;
    private boolean playing;
    private boolean reducedMotion;
    private double owed;
    private long lastPulse;
    private long known;

    /** The drawing is told how long it may take to animate the frame's move. */
    PlaybackTimer(BiConsumer<NextMoveQuiz, Duration> draw, Consumer<String> say) {
        this.draw = draw;
        this.say = say;
    }

    /** Pauses, and puts words in the caption's place until the next drawing. */
    void say(String words) {
        move(_ -> {});
        say.accept(words);
    }

    Optional<Playback> playback() {
        return Optional.ofNullable(quiz).map(NextMoveQuiz::playback);
    }

    void load(@Nullable NextMoveQuiz next, boolean play) {
        quiz = next;
        stride = chosenStride;
        if (next != null) {
            next.dismiss();
            next.askAlways(asksAlways);
        }
        playing = play && next != null;
        redraw(Duration.ZERO);
        wake();
    }

    @Nullable NextMoveQuiz quiz() {
        return quiz;
    }

    /** Turned on, it plays on to the first question, from the start if need be. */
    void askAlways(boolean wanted) {
        asksAlways = wanted;
        if (quiz != null) {
            quiz.askAlways(wanted);
            if (wanted && quiz.question().isEmpty()) {
                quiz.rewindIfSpent();
                if (!playing) {
                    toggle();
                }
            }
        }
    }

    /** Gives the open question an answer. */
    void answer(Consumer<NextMoveQuiz> answer) {
        if (quiz != null) {
            answer.accept(quiz);
            redraw(LONGEST_ANIMATION);
        }
    }

    /** Leaves a question, to play or to wait as it did before. */
    void carryOn() {
        if (quiz != null) {
            quiz.skip();
            playing = interrupted && !quiz.playback().isAtEnd();
            wake();
            redraw(Duration.ZERO);
        }
    }

    /** Whether it is playing too fast for anyone to read the words of each frame. */
    boolean isRacing() {
        return playing && speed() > FASTEST_READ;
    }

    public boolean isPlaying() {
        return playing;
    }

    /** Plays, or pauses. */
    public void toggle() {
        if (quiz != null) {
            quiz.skip();
            playing = !playing;
            if (playing && quiz.playback().isAtEnd()) {
                quiz.playback().jump(it -> it.seek(0));
            }
            wake();
            redraw(Duration.ZERO);
        }
    }

    /** Pauses, and jumps where the action says. */
    public void go(Consumer<Playback> action) {
        move(it -> it.jump(action));
    }

    void undoJump() {
        if (playback().flatMap(Playback::beforeJump).isPresent()) {
            move(Playback::undoJump);
        } else {
            say("There is no jump to undo.");
        }
    }

    /** The same for a step or a drag, which leaves no jump to undo. */
    void move(Consumer<Playback> action) {
        if (quiz != null) {
            Playback playback = quiz.playback();
            int before = playback.made();
            playing = false;
            interrupted = false;
            quiz.dismiss();
            action.accept(playback);
            // A board animates only one move, made forwards. The other views can come from
            // anywhere.
            boolean animated = playback.view() != RunView.BOARD || playback.made() == before + 1;
            redraw(animated ? LONGEST_ANIMATION : Duration.ZERO);
        }
    }

    /** Looks for the place on another thread, since that may mean reading millions of steps. */
    void jump(JumpTarget jump) {
        if (quiz == null) {
            return;
        }
        Playback current = quiz.playback();
        go(_ -> {});
        JumpTarget.Place here = current.place();
        FxThread.fetch(
                current.finderOf(jump),
                there -> {
                    if (quiz != null
                            && quiz.playback() == current
                            && current.place().equals(here)) {
                        there.ifPresentOrElse(
                                place -> go(it -> it.seek(place)), () -> say(jump.refusal()));
                    }
                });
    }

    public void forward() {
        NextMoveQuiz current = quiz;
        if (current != null) {
            current.skip();
            move(_ -> current.forward(stride, 1));
        }
    }

    public void back() {
        move(it -> it.back(stride));
    }

    public Stride stride() {
        return stride;
    }

    void setStride(Stride next) {
        stride = next;
        chosenStride = next;
    }

    /** For this run only. */
    void borrowStride(Stride next) {
        stride = next;
    }

    double throttle() {
        return throttle;
    }

    /** At 0 it takes one stride a second, and at 1 the whole run in a second. */
    void setThrottle(double next) {
        throttle = next;
    }

    /** In strides a second. */
    double speed() {
        return Math.pow(Math.max(60, quiz == null ? 0 : quiz.playback().length(stride)), throttle);
    }

    void setReducedMotion(boolean reduced) {
        reducedMotion = reduced;
    }

    /** How long a view may take over a change that the viewer asks for. */
    Duration animation() {
        return reducedMotion ? Duration.ZERO : LONGEST_ANIMATION;
    }

    private void wake() {
        owed = 0.5;
        lastPulse = 0;
        timer.start();
    }

    private void pulse(long now) {
        Playback current = quiz == null ? null : quiz.playback();
        boolean whole = current == null || isWhole(current);
        owed += playing && lastPulse > 0 ? Math.min(0.1, (now - lastPulse) / 1e9) * speed() : 0;
        lastPulse = now;
        if (current != null && quiz != null && playing && owed >= 1) {
            quiz.forward(stride, (int) owed);
            owed %= 1;
            interrupted = quiz.question().isPresent();
            playing = !current.isAtEnd() && !interrupted;
            redraw(
                    speed() > FASTEST_ANIMATED
                            ? Duration.ZERO
                            : Duration.millis(
                                    Math.min(LONGEST_ANIMATION.toMillis(), 700 / speed())));
        } else if (current != null && progress(current) != known) {
            redraw(Duration.ZERO);
        }
        if (!playing && whole) {
            timer.stop();
        }
    }

    private static boolean isWhole(Playback playback) {
        return playback.analysis().done().isDone() && playback.analysis().calls().done().isDone();
    }

    /** Grows when there is more of the run to show. */
    private static long progress(Playback playback) {
        CallIndex calls = playback.analysis().calls();
        return (long) playback.analysis().steps()
                + (playback.view() == RunView.CALLS ? calls.steps() : 0)
                + (calls.hasCalls() ? 1 : 0);
    }

    void redraw(Duration animation) {
        if (quiz != null) {
            if (!isWhole(quiz.playback())) {
                timer.start();
            }
            known = progress(quiz.playback());
            draw.accept(quiz, reducedMotion ? Duration.ZERO : animation);
        }
    }
}
