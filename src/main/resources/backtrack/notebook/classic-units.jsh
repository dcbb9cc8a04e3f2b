record Cell(int row, int col) {}

int kindsOfUnit = 2;

int unitOf(Cell cell, int kind) {
    return kind == 0 ? cell.row() : cell.col();
}

boolean attacks(Cell a, Cell b) {
    return Math.abs(a.row() - b.row()) == Math.abs(a.col() - b.col());
}
