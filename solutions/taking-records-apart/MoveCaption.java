class MoveCaption {
    record Cell(int row, int col) {}

    sealed interface Move {}

    record Place(Cell cell) implements Move {}

    record TakeBack(Cell cell) implements Move {}

    static String caption(Move move) {
        return switch (move) {
            case Place(Cell(int row, int col)) -> "Place a queen on " + name(row, col);
            case TakeBack(Cell(int row, int col)) -> "Take back " + name(row, col);
        };
    }

    static String name(int row, int col) {
        return "row " + row + ", column " + col;
    }
}
