package backtrack.puzzle;

import java.util.List;

/** Counts solutions with the rules written out again, so that it shares no mistake with the kit. */
public final class ReferenceSolver {
    private ReferenceSolver() {}

    public static int queens(List<String> regions) {
        return queens(regions, new int[regions.size()], 0);
    }

    private static int queens(List<String> regions, int[] columns, int row) {
        if (row == columns.length) {
            return 1;
        }
        int found = 0;
        for (int column = 0; column < columns.length; column++) {
            boolean free = row == 0 || Math.abs(columns[row - 1] - column) > 1;
            for (int above = 0; free && above < row; above++) {
                free =
                        columns[above] != column
                                && regions.get(above).charAt(columns[above])
                                        != regions.get(row).charAt(column);
            }
            if (free) {
                columns[row] = column;
                found += queens(regions, columns, row + 1);
            }
        }
        return found;
    }

    public static int sudoku(Board givens) {
        return sudoku(givens.values(), givens.size(), 0);
    }

    private static int sudoku(int[] grid, int size, int cell) {
        if (cell == grid.length) {
            return 1;
        } else if (grid[cell] != 0) {
            return sudoku(grid, size, cell + 1);
        }
        int tall = size == 9 ? 3 : 2;
        int wide = size / tall;
        int row = cell / size;
        int column = cell % size;
        int corner = (row - row % tall) * size + column - column % wide;
        int found = 0;
        for (int digit = 1; digit <= size; digit++) {
            boolean fits = true;
            for (int i = 0; fits && i < size; i++) {
                fits =
                        grid[row * size + i] != digit
                                && grid[i * size + column] != digit
                                && grid[corner + i / wide * size + i % wide] != digit;
            }
            if (fits) {
                grid[cell] = digit;
                found += sudoku(grid, size, cell + 1);
                grid[cell] = 0;
            }
        }
        return found;
    }

    static boolean isConnected(List<String> regions) {
        char[][] cells = regions.stream().map(String::toCharArray).toArray(char[][]::new);
        int patches = 0;
        for (int row = 0; row < cells.length; row++) {
            for (int column = 0; column < cells.length; column++) {
                if (cells[row][column] != ' ') {
                    patches++;
                    erase(cells, row, column, cells[row][column]);
                }
            }
        }
        return patches == cells.length;
    }

    private static void erase(char[][] cells, int row, int column, char letter) {
        if (Math.min(row, column) >= 0
                && Math.max(row, column) < cells.length
                && cells[row][column] == letter) {
            cells[row][column] = ' ';
            erase(cells, row - 1, column, letter);
            erase(cells, row + 1, column, letter);
            erase(cells, row, column - 1, letter);
            erase(cells, row, column + 1, letter);
        }
    }
}
