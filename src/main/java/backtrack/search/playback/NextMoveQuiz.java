package backtrack.search.playback;

import backtrack.puzzle.Cell;
import backtrack.search.moves.MoveList;

import java.util.HashSet;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/**
 * Stops a playback before some of its placements, to ask the viewer for them. Each is asked once.
 * The window and the terminal both go through this.
 */
public final class NextMoveQuiz {
    private final Playback playback;
    private final NavigableSet<Integer> pauses;
    private final Set<Integer> asked = new HashSet<>();
    private Optional<NextMoveQuestion> open = Optional.empty();
    private Optional<AnimationFrame.Caption> verdict = Optional.empty();
    private int placement;
    private boolean always;
    private int answered;
    private int right;

    /** The pauses are the numbers of placements, from 1. */
    public NextMoveQuiz(Playback playback, Set<Integer> pauses) {
        this.playback = playback;
        this.pauses = new TreeSet<>(pauses);
    }

    public Playback playback() {
        return playback;
    }

    /** Whether to ask before every placement. Turning it on asks the old questions again too. */
    public void askAlways(boolean wanted) {
        if (wanted && !always) {
            asked.clear();
        }
        always = wanted;
    }

    /** Goes back to the start if the run has no placement left to ask for. */
    public void rewindIfSpent() {
        MoveList moves = playback.moves();
        if (playback.analysis().done().isDone()
                && moves.countsAfter(playback.made()).placed() == moves.total().placed()) {
            playback.seek(0);
        }
    }

    public boolean asksAlways() {
        return always;
    }

    /** Goes on as the playback would, but no further than the next question. */
    public void forward(Playback.Stride stride, int times) {
        skip();
        MoveList moves = playback.moves();
        int next = always || !pauses.isEmpty() ? nextWanted(moves) : 0;
        playback.forward(stride, times);
        if (next == 0) {
            return;
        }
        // Counted from the moves that are kept, of which there may be fewer than were made.
        int made = moves.madeByPlacement(next);
        if (moves.countsAfter(made).placed() < next) {
            return;
        }
        NextMoveQuestion question = playback.question(made - 1);
        if (playback.made() >= question.madeAtStop()) {
            playback.seekMove(question.madeAtStop());
            placement = next;
            open = Optional.of(question);
        }
    }

    /** The first placement still to come that is to be asked for, or 0. */
    private int nextWanted(MoveList moves) {
        Integer next = moves.countsAfter(playback.made()).placed();
        do {
            next = always ? Integer.valueOf(next + 1) : pauses.higher(next);
        } while (next != null && asked.contains(next));
        return next == null ? 0 : next;
    }

    /** The question on show, answered or not. */
    public Optional<NextMoveQuestion> question() {
        return open;
    }

    public Optional<AnimationFrame.Caption> verdict() {
        return verdict;
    }

    /** Answers a question that has no options, by pointing at a cell. */
    public void answer(Cell cell) {
        judge(question -> question.judge(cell));
    }

    /** Answers with one of the question's options, by its index. */
    public void choose(int option) {
        judge(question -> question.judge(option));
    }

    /** Judges an answer, and goes to the placement to show it. */
    private void judge(Function<NextMoveQuestion, AnimationFrame.Caption> answer) {
        if (open.isPresent() && verdict.isEmpty()) {
            AnimationFrame.Caption judged = answer.apply(open.get());
            verdict = Optional.of(judged);
            answered++;
            right += judged.tone() == AnimationFrame.Caption.Tone.GOOD ? 1 : 0;
            asked.add(placement);
            playback.seekMove(open.get().number() + 1);
        }
    }

    /** Closes the question with no answer given, and goes to the placement that it asked for. */
    public void reveal() {
        open.ifPresent(question -> playback.seekMove(question.number() + 1));
        skip();
    }

    /** Closes the question for good. */
    public void skip() {
        open.ifPresent(_ -> asked.add(placement));
        dismiss();
    }

    /** Closes the question. If it has no answer, it will be asked when its turn comes again. */
    public void dismiss() {
        open = Optional.empty();
        verdict = Optional.empty();
    }

    /** Such as "2 of 3 right", or "" before the second answer. */
    public String score() {
        return answered < 2 ? "" : right + " of " + answered + " right";
    }

    /** The run's own caption, for a view that asks elsewhere. It never tells the answer. */
    public AnimationFrame.Caption story() {
        boolean tells =
                verdict.isEmpty() && open.filter(it -> it.isToldAt(playback.step())).isPresent();
        return tells
                ? new AnimationFrame.Caption("", "", AnimationFrame.Caption.Tone.PLAIN)
                : playback.frame().caption();
    }

    /** The playback's frame, with the question or the verdict for its caption. */
    public AnimationFrame frame() {
        AnimationFrame frame = playback.frame();
        return verdict.map(it -> frame.with(frame.scene(), it))
                .or(() -> open.map(it -> it.veiled(frame)))
                .orElse(frame);
    }
}
