import java.util.Set;

class RegionSize {
    record Cell(int row, int col) {}

    static int size(String[] regions, int row, int col, char letter, Set<Cell> wet) {
        if (row < 0 || row >= regions.length || col < 0 || col >= regions.length) return 0;
        if (regions[row].charAt(col) != letter) return 0;
        if (!wet.add(new Cell(row, col))) return 0;
        int up = size(regions, row - 1, col, letter, wet);
        int down = size(regions, row + 1, col, letter, wet);
        int left = size(regions, row, col - 1, letter, wet);
        int right = size(regions, row, col + 1, letter, wet);
        return 1 + up + down + left + right;
    }
}
