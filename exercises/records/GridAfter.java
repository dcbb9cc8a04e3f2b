// Make the next Sudoku grid, and leave the old one as it was.
//
// A `Cell` never changes: to get a different one, you make a new one. We can treat
// a grid in the same way. An `Entry` says which digit goes in which cell.
//
// Finish `after`. It should give a new grid, like `grid` but with the entry written
// in. Nothing that is done to either grid, now or later, may change the other.

class GridAfter {
    record Cell(int row, int col) {}

    record Entry(Cell cell, int digit) {}

    static int[][] after(int[][] grid, Entry entry) {
        int size = grid.length;
        int[][] next = new int[size][size];
        // TODO: copy the digits of `grid` into `next`.
        // TODO: write the entry's digit in the entry's cell of `next`.
        return next;
    }
}
