// puzzle: queens
// variable: cols
// solutions: 1
// placements: 16
// solution: 2,0,3,1,4
// fault: remove-by-index | cols.remove(cols.size() - 1); | cols.remove(col);
// fault: partial-undo | usedColours.remove(colour); | ; | usedColours.add(colour);
// fault: illegal-placement/touching | Math.abs(cols.getLast() - col) <= 1 | Math.abs(cols.getLast() - col) < 1 | cols.add(col);
// fault: illegal-placement/region | if (usedColours.contains(colour)) continue; | ; | cols.add(col);
char[][] board = {
    "AABBB".toCharArray(),
    "AAACB".toCharArray(),
    "DAACC".toCharArray(),
    "DDECC".toCharArray(),
    "DEEEE".toCharArray(),
};

boolean solve(List<Integer> cols, Set<Character> usedColours) {
    int row = cols.size();
    if (row == board.length) {
        return true;
    }
    for (int col = 0; col < board.length; col++) {
        char colour = board[row][col];
        if (cols.contains(col)) continue;
        if (usedColours.contains(colour)) continue;
        if (row > 0 && Math.abs(cols.getLast() - col) <= 1) continue;
        cols.add(col);
        usedColours.add(colour);
        if (solve(cols, usedColours)) return true;
        usedColours.remove(colour);
        cols.remove(cols.size() - 1);
    }
    return false;
}

void main() {
    var cols = new ArrayList<Integer>();
    IO.println(solve(cols, new HashSet<>()) + " " + cols);
}
