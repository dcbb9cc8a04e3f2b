// puzzle: queens
// variable: x
// solutions: 10
// placements: 53
// solution: 0,2,4,1,3
// stdin: 5\n
// fault: skips-candidate | i <= n; i++ | i < n; i++
// fault: illegal-placement/diagonal | Math.abs(x[j] - i) == Math.abs(j - k) | x[j] - i == j - k | x[k] = i;
import java.util.Scanner;

public class QueensFromOne {
    static int[] x;
    static int count = 0;

    static boolean place(int k, int i) {
        for (int j = 1; j <= k - 1; j++)
            if (x[j] == i || Math.abs(x[j] - i) == Math.abs(j - k))
                return false;
        return true;
    }

    static void nQueens(int k, int n) {
        for (int i = 1; i <= n; i++) {
            if (place(k, i)) {
                x[k] = i;
                if (k == n) {
                    System.out.print("Solution " + (++count) + ":");
                    for (int m = 1; m <= n; m++) System.out.print(" " + x[m]);
                    System.out.println();
                } else
                    nQueens(k + 1, n);
            }
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("Enter the number of queens");
        int n = sc.nextInt();
        x = new int[n + 1];
        nQueens(1, n);
    }
}
