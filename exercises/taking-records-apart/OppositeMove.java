// Work out the move that undoes a Sudoku move.
//
// A player can write a digit in an empty cell, erase a digit, or change one digit
// to another. An Undo button needs no old grids if each move has an opposite.
//
// Finish `opposite`. It should give the move that puts the cell back as it was.
// One case is done. Write the other two in place of `default`.

class OppositeMove {
    record Cell(int row, int col) {}

    sealed interface Move {}

    record Write(Cell cell, int digit) implements Move {}

    record Erase(Cell cell, int digit) implements Move {}

    record Change(Cell cell, int from, int to) implements Move {}

    static Move opposite(Move move) {
        return switch (move) {
            case Write(Cell cell, int digit) -> new Erase(cell, digit);
            // TODO: a case for Erase, and one for Change.
            default -> move;
        };
    }
}
