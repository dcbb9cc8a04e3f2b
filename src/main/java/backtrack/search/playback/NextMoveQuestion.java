package backtrack.search.playback;

import backtrack.puzzle.Cell;
import backtrack.search.moves.MoveList;
import backtrack.search.moves.SearchMove;
import backtrack.search.playback.AnimationFrame.Caption;

import java.util.List;
import java.util.Optional;

/**
 * Where does the next piece go, or which value comes next? It is asked as soon as the variable is
 * as the placement will find it, before the rejections that lead up to it give it away.
 */
public abstract sealed class NextMoveQuestion permits PuzzleQuestion, PlainQuestion {
    final MoveList moves;
    final SearchMove move;
    private final int number;
    private final int madeAtStop;

    /** For the placement that is the move with this number. */
    NextMoveQuestion(MoveList moves, int number) {
        this.moves = moves;
        this.number = number;
        move = moves.get(number);
        int first = moves.roundStart(number);
        int made = number;
        while (made > first && moves.get(made - 1).kind() == SearchMove.Kind.REJECT) {
            made--;
        }
        madeAtStop = made;
    }

    public int number() {
        return number;
    }

    int madeAtStop() {
        return madeAtStop;
    }

    public abstract String text();

    /** The cell of the scene whose value is asked for, if the question is about one. */
    public abstract Optional<Cell> cell();

    /** What there is to choose from. With none, the answer is a cell of the scene. */
    public abstract List<String> options();

    /** The picture as the placement will find it. */
    public abstract SearchScene scene();

    /** The verdict on a cell that was pointed at, and then its reason. */
    public abstract Caption judge(Cell cell);

    /** The same for the option with this index. */
    public abstract Caption judge(int option);

    /** The scene to show in place of the one at the stop, which may tell the answer. */
    abstract SearchScene veil(AnimationFrame frame);

    /** The frame to show while asking, less whatever would tell the answer. */
    AnimationFrame veiled(AnimationFrame frame) {
        Caption caption = new Caption("", text(), Caption.Tone.PLAIN);
        boolean tells = isToldAt(frame.step()) || hasMovedOn();
        return new AnimationFrame(
                frame.step(),
                veil(frame).withRead(List.of()),
                caption,
                tells ? List.of() : frame.lines(),
                tells ? List.of() : frame.calls(),
                tells ? 0 : frame.depth(),
                tells ? List.of() : frame.variables(),
                List.of());
    }

    /** A piece that is left where it is counts as undone only once the next try has begun. */
    private boolean hasMovedOn() {
        return madeAtStop > 0 && moves.get(madeAtStop - 1).how() == SearchMove.Undo.LEFT;
    }

    /** Code that overwrites undoes one choice in the very step that makes the next. */
    boolean isToldAt(int step) {
        return step >= move.step();
    }

    /** How the code gets to its placement, to be followed by what it places. */
    String approach(String noun, String verb) {
        int rejected = number - madeAtStop;
        return rejected == 0
                ? "The code goes straight on to " + verb + " "
                : "The code rejects "
                        + RunEndings.count(rejected, noun)
                        + ", and then "
                        + verb
                        + "s ";
    }
}
