// puzzle: sudoku
// variable: filled
// solutions: 1
// placements: 15
// solution: 4132234132141423
// fault: forgotten-undo | filled.remove(cell); | ; | if (solve(filled)) return true;
// fault: undo-after-success | if (solve(filled)) return true; | if (solve(filled)) { filled.remove(cell); return true; }
// fault: illegal-placement/box | boolean box = row / 2 == o.row / 2 && col / 2 == o.col / 2; | boolean box = false; | filled.put(cell, digit);
record Cell(int row, int col) {
    boolean sees(Cell o) {
        boolean box = row / 2 == o.row / 2 && col / 2 == o.col / 2;
        return box || row == o.row || col == o.col;
    }
}

final List<Cell> cells = IntStream.range(0, 16).mapToObj(i -> new Cell(i / 4, i % 4)).toList();

boolean solve(Map<Cell, Integer> filled) {
    Optional<Cell> open = cells.stream().filter(c -> !filled.containsKey(c)).findFirst();
    if (open.isEmpty()) {
        return true;
    }
    Cell cell = open.get();
    for (int digit : List.of(1, 2, 3, 4)) {
        if (filled.entrySet().stream().anyMatch(e -> e.getValue() == digit && e.getKey().sees(cell))) continue;
        filled.put(cell, digit);
        if (solve(filled)) return true;
        filled.remove(cell);
    }
    return false;
}

void main() {
    String clues = ".1.2.3.1.......3";
    Map<Cell, Integer> filled = new HashMap<>();
    for (int i = 0; i < 16; i++) {
        if (clues.charAt(i) != '.') filled.put(cells.get(i), clues.charAt(i) - '0');
    }
    solve(filled);
    for (Cell c : cells) IO.print(filled.getOrDefault(c, 0) + (c.col() == 3 ? "\n" : " "));
}
