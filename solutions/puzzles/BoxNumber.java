class BoxNumber {
    static int boxOf(int cell) {
        int row = cell / 9;
        int col = cell % 9;
        return row / 3 * 3 + col / 3;
    }
}
