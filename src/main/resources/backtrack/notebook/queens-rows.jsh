List<Integer> queens = new ArrayList<>();
Set<Integer> usedColumns = new HashSet<>();
Set<Character> usedRegions = new HashSet<>();

boolean isSafe(int row, int col) {
    if (usedColumns.contains(col)) return false;
    if (usedRegions.contains(regions[row].charAt(col))) return false;
    return row == 0 || Math.abs(queens.getLast() - col) > 1;
}

boolean solve(int row) {
    if (row == regions.length) return true;
    for (int col = 0; col < regions.length; col++) {
        if (isSafe(row, col)) {
            usedColumns.add(col);
            usedRegions.add(regions[row].charAt(col));
            queens.add(col);
            if (solve(row + 1)) return true;
            usedColumns.remove(col);
            usedRegions.remove(regions[row].charAt(col));
            queens.removeLast();
        }
    }
    return false;
}

solve(0)
