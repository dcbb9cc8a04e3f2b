package backtrack.puzzle;

import backtrack.puzzle.reasoning.HintChooser;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The easiest next step from a player's position, and why it is right.
 *
 * @param kind what to do
 * @param cells where to do it: one cell, but several for {@link Kind#RULE_OUT} and none for {@link
 *     Kind#NO_SOLUTION}
 * @param piece the piece to place or remove, or else {@link Board#EMPTY}
 * @param reason a few plain sentences
 * @param because the other cells that the reason speaks of, to be lit
 */
public record Hint(Kind kind, List<Cell> cells, int piece, String reason, List<Cell> because) {
    /** What a hint asks of the player. */
    public enum Kind {
        /** Put the piece on the cell. */
        PLACE,
        /** Cross the cells out. Only in Queens. */
        RULE_OUT,
        /** Take a wrong piece off the cell. */
        REMOVE,
        /** Take a wrong cross off the cell. Only in Queens. */
        UNCROSS,
        /** Nothing will help: the puzzle itself has no solution. */
        NO_SOLUTION
    }

    /** Copies the cells. */
    public Hint {
        cells = List.copyOf(cells);
        because = because.stream().filter(Predicate.not(cells::contains)).distinct().toList();
    }

    /**
     * The next hint, or none if the position is solved. A wrong piece or cross comes first. Doing
     * what each hint says finishes any puzzle that has a solution.
     *
     * @param position the givens and the player's pieces
     * @param crossedOut the cells that a Queens player has crossed out. Those that a queen rules
     *     out need no cross. A Sudoku has none, so its hints reason on until a digit can be placed.
     * @throws IllegalArgumentException if the position is not one of this puzzle
     */
    public static Optional<Hint> next(Puzzle puzzle, Board position, Set<Cell> crossedOut) {
        return new HintChooser(puzzle, position, crossedOut).next();
    }

    public static Hint place(Cell cell, int piece, String reason, List<Cell> because) {
        return new Hint(Kind.PLACE, List.of(cell), piece, reason, because);
    }

    public static Hint ruleOut(List<Cell> cells, String reason, List<Cell> because) {
        return new Hint(Kind.RULE_OUT, cells, Board.EMPTY, reason, because);
    }
}
