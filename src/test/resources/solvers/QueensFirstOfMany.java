// puzzle: queens
// variable: columnOf
// solutions: 4
// placements: 152
// solution: 1,3,5,0,2,4
// fault: missing-base-case | if (row == N) { | if (row > N) { | search(row + 1);
import java.util.Arrays;

public class QueensFirstOfMany {
    static final int N = 6;
    static int[] columnOf = new int[N];
    static int[] first;

    static void search(int row) {
        if (row == N) {
            if (first == null) first = columnOf.clone();
            return;
        }
        for (int col = 0; col < N; col++) {
            if (safe(row, col)) {
                columnOf[row] = col;
                search(row + 1);
            }
        }
    }

    static boolean safe(int row, int col) {
        for (int r = 0; r < row; r++) {
            if (columnOf[r] == col || Math.abs(columnOf[r] - col) == row - r) return false;
        }
        return true;
    }

    public static void main(String[] args) {
        search(0);
        System.out.println(Arrays.toString(first));
    }
}
