// puzzle: sudoku
// variable: puzzle|g
// solutions: 3
// placements: 48
// solution: 2134431214233241
// fault: aliased-solution | found.add(copyOf(g)); | found.add(g);
// fault: forgotten-undo | g[r][c] = 0; | ; | explore(g, index + 1); // deeper
// fault: overwrites-given | if (g[r][c] != 0) { | if (g[r][c] != 0 && r == 0) { | g[r][c] = d;
List<int[][]> found = new ArrayList<>();

void main() {
    int[][] puzzle = {
        {2, 0, 0, 0},
        {0, 0, 0, 0},
        {1, 0, 2, 3},
        {0, 0, 0, 0}
    };
    explore(puzzle, 0);
    IO.println(found.size() + " solutions");
    for (var each : found) IO.println(Arrays.deepToString(each));
}

void explore(int[][] g, int index) {
    if (index == 16) {
        found.add(copyOf(g));
        return;
    }
    int r = index / 4, c = index % 4;
    if (g[r][c] != 0) {
        explore(g, index + 1);
        return;
    }
    for (int d = 1; d <= 4; d++) {
        if (ok(g, r, c, d)) {
            g[r][c] = d;
            explore(g, index + 1); // deeper
            g[r][c] = 0;
        }
    }
}

boolean ok(int[][] g, int r, int c, int d) {
    return IntStream.range(0, 4)
        .noneMatch(i -> g[r][i] == d || g[i][c] == d || g[r / 2 * 2 + i / 2][c / 2 * 2 + i % 2] == d);
}

int[][] copyOf(int[][] g) {
    return Arrays.stream(g).map(int[]::clone).toArray(int[][]::new);
}
