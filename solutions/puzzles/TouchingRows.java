class TouchingRows {
    static boolean anyTouch(int[] queens) {
        for (int row = 1; row < queens.length; row++) {
            int across = Math.abs(queens[row] - queens[row - 1]);
            if (across == 1) return true;
        }
        return false;
    }
}
