// Look for a digit in the right box of a Sudoku.
//
// The grid is 4x4 or 9x9, with 0 for an empty cell. A box is `box` cells wide and
// `box` cells high: 2 on the small grid, and 3 on the large one.
//
// `inBox` should say whether the digit is anywhere in the box that holds the cell
// at `row` and `col`. It is right for the top left box only. Fix it.

class DigitInBox {
    static boolean inBox(int[][] grid, int row, int col, int digit) {
        int box = 3;
        if (grid.length == 4) box = 2;
        int top = row / box;
        int left = col / box;
        for (int down = 0; down < box; down++) {
            for (int across = 0; across < box; across++) {
                if (grid[top + down][left + across] == digit) return true;
            }
        }
        return false;
    }
}
