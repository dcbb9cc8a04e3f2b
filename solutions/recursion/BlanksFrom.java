class BlanksFrom {
    static int blanks(int[][] grid, int cell) {
        int size = grid.length;
        if (cell == size * size) return 0;
        if (grid[cell / size][cell % size] == 0) {
            return 1 + blanks(grid, cell + 1);
        }
        return blanks(grid, cell + 1);
    }
}
