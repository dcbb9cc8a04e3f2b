boolean isSafe(Cell cell) {
    for (Cell queen : queens) {
        if (attacks(queen, cell)) return false;
        for (int kind = 0; kind < kindsOfUnit; kind++) {
            if (unitOf(queen, kind) == unitOf(cell, kind)) return false;
        }
    }
    return true;
}
