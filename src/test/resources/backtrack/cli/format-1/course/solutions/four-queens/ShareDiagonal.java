class ShareDiagonal {
    static boolean share(int row, int col, int otherRow, int otherCol) {
        return otherRow - row == Math.abs(otherCol - col);
    }
}
