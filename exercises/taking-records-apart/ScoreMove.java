// Score a move in a Sudoku game.
//
// `solution` is the solved grid. Write `score`, which gives:
//
//     10 for placing the digit that the solution has in that cell
//     -5 for placing any other digit
//     -1 for an undo

class ScoreMove {
    record Cell(int row, int col) {}

    sealed interface Move {}

    record Place(Cell cell, int digit) implements Move {}

    record Undo(Cell cell) implements Move {}

    static int score(int[][] solution, Move move) {
        // TODO: all of it.
        return 0;
    }
}
