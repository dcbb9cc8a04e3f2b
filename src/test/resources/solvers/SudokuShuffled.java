// puzzle: sudoku
// variable: tiles
// solutions: 1
// placements: 955
// solution: 175934286428167395963285741642571839589326174317498652291853467734619528856742913
// fault: ignored-result | if (fillIn(tiles)) { | if (fillIn(tiles) && false) {
// fault: skips-candidate | IntStream.rangeClosed(1, 9) | IntStream.range(1, 9)
// fault: illegal-placement/row | tiles[spot.row][i] == n | tiles[spot.row][spot.col] == n | tiles[spot.row][spot.col] = n;
import java.util.*;
import java.util.stream.*;

public class SudokuShuffled {
    static class Spot {
        final int row, col;

        Spot(int row, int col) {
            this.row = row;
            this.col = col;
        }
    }

    private static final Random RANDOM = new Random(7);

    static Spot findEmpty(int[][] tiles) {
        for (int r = 0; r < 9; r++) for (int c = 0; c < 9; c++) if (tiles[r][c] == 0) return new Spot(r, c);
        return null;
    }

    static boolean usable(int[][] tiles, Spot spot, int n) {
        for (int i = 0; i < 9; i++) {
            if (tiles[spot.row][i] == n) return false;
            if (tiles[i][spot.col] == n) return false;
            if (tiles[spot.row / 3 * 3 + i / 3][spot.col / 3 * 3 + i % 3] == n) return false;
        }
        return true;
    }

    static boolean fillIn(int[][] tiles) {
        Spot spot = findEmpty(tiles);
        if (spot == null) {
            return true;
        }
        List<Integer> numbers = IntStream.rangeClosed(1, 9).boxed().collect(Collectors.toList());
        Collections.shuffle(numbers, RANDOM);
        for (int n : numbers) {
            if (!usable(tiles, spot, n)) continue;
            tiles[spot.row][spot.col] = n;
            if (fillIn(tiles)) {
                return true;
            }
            tiles[spot.row][spot.col] = 0;
        }
        return false;
    }

    public static void main(String[] args) {
        int[][] tiles = {
            {0, 0, 5, 9, 0, 0, 0, 8, 6},
            {0, 2, 8, 0, 6, 7, 0, 9, 5},
            {9, 0, 0, 0, 0, 0, 7, 4, 0},
            {0, 4, 2, 0, 7, 0, 0, 3, 9},
            {0, 8, 9, 0, 0, 0, 0, 7, 4},
            {0, 1, 0, 4, 0, 0, 6, 5, 0},
            {0, 0, 0, 0, 0, 3, 0, 6, 7},
            {0, 3, 4, 6, 0, 0, 0, 2, 8},
            {8, 0, 6, 0, 0, 0, 9, 1, 0}
        };
        fillIn(tiles);
        Stream.of(tiles).map(Arrays::toString).forEach(System.out::println);
    }
}
