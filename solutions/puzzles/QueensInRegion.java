class QueensInRegion {
    static int count(String[] regions, int[] queens, char letter) {
        int found = 0;
        for (int row = 0; row < queens.length; row++) {
            if (regions[row].charAt(queens[row]) == letter) found++;
        }
        return found;
    }
}
