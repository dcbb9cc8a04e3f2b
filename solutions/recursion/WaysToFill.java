class WaysToFill {
    static int ways(int size, int rows) {
        if (rows == 0) return 1;
        return size * ways(size, rows - 1);
    }
}
