class ScoreMove {
    record Cell(int row, int col) {}

    sealed interface Move {}

    record Place(Cell cell, int digit) implements Move {}

    record Undo(Cell cell) implements Move {}

    static int score(int[][] solution, Move move) {
        return switch (move) {
            case Place(Cell(int row, int col), int digit) when solution[row][col] == digit -> 10;
            case Place(_, _) -> -5;
            case Undo(_) -> -1;
        };
    }
}
