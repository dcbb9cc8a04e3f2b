// Replay a saved Queens game, with every kind of move.
//
// `replay` starts from an empty board, plays the moves in order, and should give the
// cells that have a queen at the end. Every move in the list is a possible one.
//
// It worked until the game got two new kinds of move. Java said nothing, and now
// some saved games load wrongly. Find out why Java said nothing, and fix it.

import java.util.HashSet;
import java.util.List;
import java.util.Set;

class ReplayMoves {
    record Cell(int row, int col) {}

    sealed interface Move {}

    /** A queen arrives on this cell. */
    record Place(Cell cell) implements Move {}

    /** The queen on this cell leaves. */
    record Lift(Cell cell) implements Move {}

    /** A queen goes from one cell to another. */
    record Slide(Cell from, Cell to) implements Move {}

    /** Every queen in this row or below it leaves. */
    record ClearFrom(int row) implements Move {}

    static Set<Cell> replay(List<Move> moves) {
        Set<Cell> queens = new HashSet<>();
        for (Move move : moves) {
            switch (move) {
                case Place(Cell cell) -> queens.add(cell);
                case Lift(Cell cell) -> queens.remove(cell);
                default -> {}
            }
        }
        return queens;
    }
}
