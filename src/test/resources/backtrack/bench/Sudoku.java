/** A plain solver. Arguments: the puzzle, how often to solve it, and optionally "report". */
public class Sudoku {
    static boolean isValid(int[][] board, int row, int col, int digit) {
        for (int i = 0; i < 9; i++) {
            if (board[row][i] == digit) return false;
            if (board[i][col] == digit) return false;
            if (board[row / 3 * 3 + i / 3][col / 3 * 3 + i % 3] == digit) return false;
        }
        return true;
    }

    static boolean solve(int[][] board) {
        for (int row = 0; row < 9; row++) {
            for (int col = 0; col < 9; col++) {
                if (board[row][col] == 0) {
                    for (int digit = 1; digit <= 9; digit++) {
                        if (isValid(board, row, col, digit)) {
                            board[row][col] = digit;
                            if (solve(board)) return true;
                            board[row][col] = 0;
                        }
                    }
                    return false;
                }
            }
        }
        return true;
    }

    public static void main(String[] args) {
        int times = Integer.parseInt(args[1]);
        long fastest = Long.MAX_VALUE;
        for (int time = 0; time < times; time++) {
            int[][] board = new int[9][9];
            for (int i = 0; i < 81; i++) board[i / 9][i % 9] = Math.max(0, args[0].charAt(i) - '0');
            long start = System.nanoTime();
            solve(board);
            fastest = Math.min(fastest, System.nanoTime() - start);
        }
        if (args.length > 2) {
            long peak = 0;
            for (var pool : java.lang.management.ManagementFactory.getMemoryPoolMXBeans()) {
                if (pool.getType() == java.lang.management.MemoryType.HEAP) peak += pool.getPeakUsage().getUsed();
            }
            System.out.println(fastest + " " + peak);
        }
    }
}
