// Make the captions of a Queens game tell the truth.
//
// `caption` should put a move into words, such as "Place a queen on row 1, column 3"
// or "Take back row 1, column 3".
//
// Players say that some captions name the wrong cell. One line is wrong. Fix it.

class MoveCaption {
    record Cell(int row, int col) {}

    sealed interface Move {}

    record Place(Cell cell) implements Move {}

    record TakeBack(Cell cell) implements Move {}

    static String caption(Move move) {
        return switch (move) {
            case Place(Cell(int row, int col)) -> "Place a queen on " + name(row, col);
            case TakeBack(Cell(int col, int row)) -> "Take back " + name(row, col);
        };
    }

    static String name(int row, int col) {
        return "row " + row + ", column " + col;
    }
}
