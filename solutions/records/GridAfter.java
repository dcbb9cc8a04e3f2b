class GridAfter {
    record Cell(int row, int col) {}

    record Entry(Cell cell, int digit) {}

    static int[][] after(int[][] grid, Entry entry) {
        int size = grid.length;
        int[][] next = new int[size][size];
        for (int row = 0; row < size; row++) {
            for (int col = 0; col < size; col++) next[row][col] = grid[row][col];
        }
        Cell cell = entry.cell();
        next[cell.row()][cell.col()] = entry.digit();
        return next;
    }
}
