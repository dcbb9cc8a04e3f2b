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
                case Slide(Cell from, Cell to) -> {
                    queens.remove(from);
                    queens.add(to);
                }
                case ClearFrom(int row) -> {
                    for (Cell queen : new HashSet<>(queens)) {
                        if (queen.row() >= row) queens.remove(queen);
                    }
                }
            }
        }
        return queens;
    }
}
