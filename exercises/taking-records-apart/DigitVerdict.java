// Tell a Sudoku player why a digit cannot go in a cell.
//
// The grid is 4x4, with boxes of 2x2, or 9x9, with boxes of 3x3. An empty cell
// holds 0. Write both methods.
//
// 1. `judge` gives `Filled`, with the digit that is there, if the cell is not empty.
//    Otherwise it gives `Clash`, with any cell of the same row, column or box that
//    holds `digit`. If there is none, it gives `Fits`.
// 2. `explain` puts a verdict into words, like these:
//      "it fits"    "the cell holds 3"    "it is in row 2, column 0 already"

class DigitVerdict {
    record Cell(int row, int col) {}

    sealed interface Verdict {}

    record Fits() implements Verdict {}

    record Filled(int digit) implements Verdict {}

    record Clash(Cell other) implements Verdict {}

    static Verdict judge(int[][] grid, Cell cell, int digit) {
        // TODO: all of it.
        return new Fits();
    }

    static String explain(Verdict verdict) {
        // TODO: all of it.
        return "";
    }
}
