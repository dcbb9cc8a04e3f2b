// Turn 4,208 placements into fewer than 100, by choosing cells well.
//
// `nextCell` tells the search which empty cell to fill next, as
// `row * size + col`, or gives -1 if the grid is full. For now it takes the first
// one in reading order. That is correct, but it makes many wrong guesses.
//
// Change `nextCell` so that the search needs far fewer placements. The tests count
// placements, and never seconds, so take all the care over each choice you like.

class TightestCell {
    static int nextCell(int[][] grid) {
        int size = grid.length;
        for (int cell = 0; cell < size * size; cell++) {
            if (grid[cell / size][cell % size] == 0) return cell;
        }
        return -1;
    }

    /** Provided: whether a digit is not yet in a cell's row, column or box. */
    static boolean fits(int[][] grid, int row, int col, int digit) {
        int box = grid.length == 9 ? 3 : 2;
        int top = row / box * box;
        int left = col / box * box;
        for (int i = 0; i < grid.length; i++) {
            if (grid[row][i] == digit || grid[i][col] == digit) return false;
            if (grid[top + i / box][left + i % box] == digit) return false;
        }
        return true;
    }

    /** Provided: the search. The tests count placements with a copy of their own. */
    static boolean fill(int[][] grid) {
        int cell = nextCell(grid);
        if (cell == -1) return true;
        int row = cell / grid.length;
        int col = cell % grid.length;
        for (int digit = 1; digit <= grid.length; digit++) {
            if (fits(grid, row, col, digit)) {
                grid[row][col] = digit;
                if (fill(grid)) return true;
                grid[row][col] = 0;
            }
        }
        return false;
    }
}
