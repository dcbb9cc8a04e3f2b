record Cell(int row, int col) {}

int n = regions.length;
int kindsOfUnit = 3;

int unitOf(Cell cell, int kind) {
    if (kind == 2) return regions[cell.row()].charAt(cell.col());
    return kind == 0 ? cell.row() : cell.col();
}

boolean attacks(Cell a, Cell b) {
    return Math.abs(a.row() - b.row()) <= 1 && Math.abs(a.col() - b.col()) <= 1;
}
