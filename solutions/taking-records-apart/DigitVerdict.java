class DigitVerdict {
    record Cell(int row, int col) {}

    sealed interface Verdict {}

    record Fits() implements Verdict {}

    record Filled(int digit) implements Verdict {}

    record Clash(Cell other) implements Verdict {}

    static Verdict judge(int[][] grid, Cell cell, int digit) {
        int row = cell.row();
        int col = cell.col();
        if (grid[row][col] != 0) return new Filled(grid[row][col]);
        int box = 3;
        if (grid.length == 4) box = 2;
        for (int i = 0; i < grid.length; i++) {
            if (grid[row][i] == digit) return new Clash(new Cell(row, i));
            if (grid[i][col] == digit) return new Clash(new Cell(i, col));
            Cell inBox = new Cell(row / box * box + i / box, col / box * box + i % box);
            if (grid[inBox.row()][inBox.col()] == digit) return new Clash(inBox);
        }
        return new Fits();
    }

    static String explain(Verdict verdict) {
        return switch (verdict) {
            case Fits() -> "it fits";
            case Filled(int digit) -> "the cell holds " + digit;
            case Clash(Cell(int r, int c)) -> "it is in row " + r + ", column " + c + " already";
        };
    }
}
