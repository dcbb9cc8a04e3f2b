// puzzle: queens
// variable: grid
// solutions: 10
// placements: 53
// solution: 0,2,4,1,3
// given: 5
// fault: forgotten-undo | grid[r][c] = '.'; | ; | dfs(grid, r + 1, res)
// fault: partial-undo | diag.remove(r - c); | ; | diag.add(r - c);
// fault: illegal-placement/diagonal | anti.contains(r + c) | anti.contains(r + c + 100) | grid[r][c] = 'Q';
import java.util.*;

class Solution {
    private final Set<Integer> cols = new HashSet<>();
    private final Set<Integer> diag = new HashSet<>();
    private final Set<Integer> anti = new HashSet<>();

    public List<List<String>> solveNQueens(int n) {
        char[][] grid = new char[n][n];
        for (char[] line : grid) Arrays.fill(line, '.');
        List<List<String>> res = new ArrayList<>();
        dfs(grid, 0, res);
        return res;
    }

    private void dfs(char[][] grid, int r, List<List<String>> res) {
        if (r == grid.length) {
            List<String> copy = new ArrayList<>();
            for (char[] line : grid) copy.add(new String(line));
            res.add(copy);
            return;
        }
        for (int c = 0; c < grid.length; c++) {
            if (cols.contains(c) || diag.contains(r - c) || anti.contains(r + c)) continue;
            grid[r][c] = 'Q';
            cols.add(c);
            diag.add(r - c);
            anti.add(r + c);
            dfs(grid, r + 1, res);
            grid[r][c] = '.';
            cols.remove(c);
            diag.remove(r - c);
            anti.remove(r + c);
        }
    }
}
