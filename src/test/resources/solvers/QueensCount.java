// puzzle: queens
// variable: rowOf
// solutions: 4
// placements: 152
// solution: 3,0,4,1,5,2
// given: 6
// fault: partial-undo | rising[r + c] = false; | ; | rising[r + c] = true;
// fault: gives-up-early | falling[r - c + n] = false; | falling[r - c + n] = false; break;
// fault: missing-base-case | if (c == n) { | if (c == n + 1) { | ways += count(c + 1, n);
class Solution {
    int[] rowOf;
    boolean[] used, rising, falling;

    public int totalNQueens(int n) {
        rowOf = new int[n];
        used = new boolean[n];
        rising = new boolean[2 * n];
        falling = new boolean[2 * n];
        return count(0, n);
    }

    int count(int c, int n) {
        if (c == n) {
            return 1;
        }
        int ways = 0;
        for (int r = 0; r < n; r++) {
            if (!used[r] && !rising[r + c] && !falling[r - c + n]) {
                rowOf[c] = r;
                used[r] = true;
                rising[r + c] = true;
                falling[r - c + n] = true;
                ways += count(c + 1, n);
                used[r] = false;
                rising[r + c] = false;
                falling[r - c + n] = false;
            }
        }
        return ways;
    }
}
