// puzzle: queens
// variable: q|a
// solutions: 4
// placements: 152
// solution: 1,3,5,0,2,4
// args: 6
// fault: illegal-placement/column | if (q[i] == col) return false; | ; | q[row] = col;
// fault: skips-candidate | int col = 0; col < n | int col = 1; col < n
// fault: missing-base-case | if (row == n) { | if (row > n) { | enumerate(q, row + 1)
public class QueensOverwrite {
    static boolean fits(int[] q, int row, int col) {
        for (int i = 0; i < row; i++) {
            if (q[i] == col) return false;
            if (Math.abs(q[i] - col) == row - i) return false;
        }
        return true;
    }

    static void show(int[] q) {
        for (int c : q) System.out.println("* ".repeat(c) + "Q " + "* ".repeat(q.length - c - 1));
        System.out.println();
    }

    static void enumerate(int[] q, int row) {
        int n = q.length;
        if (row == n) {
            show(q);
            return;
        }
        for (int col = 0; col < n; col++) {
            if (fits(q, row, col)) {
                q[row] = col;
                enumerate(q, row + 1);
            }
        }
    }

    public static void main(String[] args) {
        int[] a = new int[Integer.parseInt(args[0])];
        enumerate(a, 0);
    }
}
