// Every row, column and region, as a list of its cells.
List<List<Cell>> allUnits() {
    Map<String, List<Cell>> units = new LinkedHashMap<>();
    for (int kind = 0; kind < kindsOfUnit; kind++) {
        for (int i = 0; i < n * n; i++) {
            Cell cell = new Cell(i / n, i % n);
            units.computeIfAbsent(kind + " " + unitOf(cell, kind), _ -> new ArrayList<>()).add(cell);
        }
    }
    return List.copyOf(units.values());
}

List<List<Cell>> units = allUnits();

// The free cells of the unit that has no queen and the fewest of them.
List<Cell> fewestChoices() {
    List<Cell> fewest = null;
    for (List<Cell> unit : units) {
        if (!Collections.disjoint(unit, queens)) continue;
        List<Cell> free = unit.stream().filter(cell -> isSafe(cell)).toList();
        if (fewest == null || free.size() < fewest.size()) fewest = free;
    }
    return fewest;
}

boolean solve() {
    if (queens.size() == n) return true;
    for (Cell cell : fewestChoices()) {
        queens.add(cell);
        if (solve()) return true;
        queens.removeLast();
    }
    return false;
}

solve()
