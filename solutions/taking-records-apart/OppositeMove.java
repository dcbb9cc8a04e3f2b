class OppositeMove {
    record Cell(int row, int col) {}

    sealed interface Move {}

    record Write(Cell cell, int digit) implements Move {}

    record Erase(Cell cell, int digit) implements Move {}

    record Change(Cell cell, int from, int to) implements Move {}

    static Move opposite(Move move) {
        return switch (move) {
            case Write(Cell cell, int digit) -> new Erase(cell, digit);
            case Erase(Cell cell, int digit) -> new Write(cell, digit);
            case Change(Cell cell, int from, int to) -> new Change(cell, to, from);
        };
    }
}
