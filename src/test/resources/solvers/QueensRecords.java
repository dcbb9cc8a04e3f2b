// puzzle: queens
// variable: queens
// solutions: 10
// placements: 53
// solution: 0,2,4,1,3
// fault: aliased-solution | all.add(List.copyOf(queens)); | all.add(queens);
// fault: forgotten-undo | queens.removeLast(); | ; | place(row + 1);
// fault: remove-by-index | queens.removeLast(); | queens.remove(col);
// fault: illegal-placement/column | col == o.col | row == o.row | queens.add(next);
record Queen(int row, int col) {
    boolean attacks(Queen o) {
        return col == o.col || sameDiagonal(o);
    }

    boolean sameDiagonal(Queen o) {
        return Math.abs(row - o.row) == Math.abs(col - o.col);
    }
}

final int n = 5;
final List<Queen> queens = new ArrayList<>();
final List<List<Queen>> all = new ArrayList<>();

void place(int row) {
    if (row == n) {
        all.add(List.copyOf(queens));
        return;
    }
    for (int col = 0; col < n; col++) {
        var next = new Queen(row, col);
        if (queens.stream().noneMatch(next::attacks)) {
            queens.add(next);
            place(row + 1);
            queens.removeLast();
        }
    }
}

void main() {
    place(0);
    all.forEach(IO::println);
}
