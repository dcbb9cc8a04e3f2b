package backtrack.search.playback;

import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.PlacementConflict;
import backtrack.puzzle.Queens;
import backtrack.search.explain.MoveAncestry;
import backtrack.search.moves.MoveList;
import backtrack.search.moves.SearchMove;
import backtrack.search.playback.AnimationFrame.Caption;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * The tries that a search gave up on its way to one move, and why. Each is known by its number
 * among the moves, from 0. The pieces that stood under such a try still stand, so its reason can be
 * shown on the picture as it is now.
 */
public final class EarlierTries {
    private final MoveList moves;
    private final int made;
    private final @Nullable SearchNarrator narrator;
    private final AnimationFrame now;
    private final IntFunction<AnimationFrame> frameAfter;

    EarlierTries(
            SearchNarrators narrators,
            int made,
            AnimationFrame now,
            IntFunction<AnimationFrame> frameAfter) {
        moves = narrators.moves();
        narrator = narrators.after(made).orElse(null);
        this.made = made;
        this.now = now;
        this.frameAfter = frameAfter;
    }

    /** Those of the latest decision, as the scene lists them, and then the move if it is one. */
    public List<Integer> latest() {
        if (made == 0 || now.scene() == null) {
            return List.of();
        }
        List<Integer> tries = new ArrayList<>(MoveAncestry.triedBefore(moves, made - 1));
        if (!moves.get(made - 1).places()) {
            tries.add(made - 1);
        }
        return tries;
    }

    /** Those on a cell of the scene, oldest first, in any decision that led here. */
    public List<Integer> on(Cell cell) {
        return decisions().stream()
                .flatMap(List::stream)
                .filter(it -> cellOf(moves.get(it)).equals(Optional.of(cell)))
                .toList();
    }

    /** The one that left its mark on a cell, beside the latest move. */
    public Optional<Integer> markedOn(Cell cell) {
        return latest().reversed().stream()
                .filter(it -> cellOf(moves.get(it)).equals(Optional.of(cell)))
                .filter(_ -> !cellOf(moves.get(made - 1)).equals(Optional.of(cell)))
                .findFirst();
    }

    /** The latest decision's try of a puzzle's piece. */
    public Optional<Integer> of(int piece) {
        return latest().reversed().stream()
                .filter(it -> moves.get(it).piece() == piece)
                .findFirst();
    }

    private List<List<Integer>> decisions() {
        List<List<Integer>> all = new ArrayList<>();
        for (int placement : MoveAncestry.path(moves, made)) {
            if (placement != made - 1) {
                all.add(MoveAncestry.triedBefore(moves, placement));
            }
        }
        all.add(latest());
        return all;
    }

    private Optional<Cell> cellOf(SearchMove move) {
        return narrator instanceof PlainNarrator plain && now.scene() instanceof PlainScene scene
                ? plain.layout()
                        .cellOf(move)
                        .map(it -> new Cell(it.row() - scene.top(), it.column() - scene.left()))
                : Optional.of(move.cell());
    }

    /** The try's own test, line and variables, with a picture that keeps the marks made since. */
    public AnimationFrame explain(int number) {
        AnimationFrame then = frameAfter.apply(number + 1);
        SearchMove move = moves.get(number);
        String when =
                move.kind() == SearchMove.Kind.UNDO && move.link() >= 0
                        ? String.format(
                                Locale.ROOT, "Moves %,d to %,d.", move.link() + 1, number + 1)
                        : String.format(Locale.ROOT, "Move %,d.", number + 1);
        // A caption may start with a number, which must not read as a decimal.
        return then.with(scene(then.scene(), number), then.caption().after(when + "   "));
    }

    private @Nullable SearchScene scene(@Nullable SearchScene then, int number) {
        if (then instanceof PuzzleScene old && now.scene() instanceof PuzzleScene board) {
            List<Integer> siblings =
                    decisions().stream()
                            .filter(it -> it.contains(number))
                            .findFirst()
                            .orElse(List.of());
            return new PuzzleScene(
                    board.puzzle(),
                    board.board(),
                    old.move(),
                    old.conflicts(),
                    siblings.stream().map(moves::get).toList(),
                    false,
                    board.byColumn(),
                    board.counts(),
                    old.read(),
                    List.of());
        }
        // A plain search may have swapped or written over what the test read.
        return then instanceof PlainScene old
                        && now.scene() instanceof PlainScene plain
                        && latest().contains(number)
                        && old.top() == plain.top()
                        && old.left() == plain.left()
                ? old.withTries(plain.tried(), plain.counts())
                : then;
    }

    /** For a cell that has no such try. */
    public AnimationFrame explainNone(Cell cell, String name) {
        String lead = name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1) + ": ";
        String point =
                MoveAncestry.path(moves, made).stream()
                        .filter(it -> cellOf(moves.get(it)).equals(Optional.of(cell)))
                        .findFirst()
                        .map(it -> String.format(Locale.ROOT, "chosen at move %,d.", it + 1))
                        .orElseGet(
                                () ->
                                        "the search made no move there on its way here."
                                                + byRules(cell));
        return now.with(now.scene(), new Caption(lead, point, Caption.Tone.PLAIN));
    }

    private String byRules(Cell cell) {
        if (narrator instanceof PuzzleNarrator rules
                && now.scene() instanceof PuzzleScene scene
                && scene.puzzle() instanceof Queens queens
                && scene.board().at(cell) == Board.EMPTY) {
            List<PlacementConflict> conflicts = queens.conflicts(scene.board(), cell, Board.QUEEN);
            if (!conflicts.isEmpty()) {
                return " By the rules, " + rules.reason(Board.QUEEN, conflicts.subList(0, 1)) + ".";
            }
        }
        return "";
    }
}
