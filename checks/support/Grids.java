package support;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * Sudokus of size 4 or 9 for tests, with 0 for an empty cell. A seed always gives the same grid.
 */
public final class Grids {
    private Grids() {}

    /** A grid from its cells in reading order, with a dot for an empty one. Spaces are ignored. */
    public static int[][] of(String cells) {
        int[] digits = cells.replace(" ", "").chars().map(it -> Math.max(0, it - '0')).toArray();
        int size = (int) Math.sqrt(digits.length);
        return IntStream.range(0, size)
                .mapToObj(row -> Arrays.copyOfRange(digits, row * size, (row + 1) * size))
                .toArray(int[][]::new);
    }

    /** A grid with this many empty cells, and at least one solution. */
    public static int[][] solvable(int size, int blanks, long seed) {
        Random random = Boards.random(size, seed);
        int[][] grid = new int[size][size];
        fill(grid, shuffled(size, random), random);
        for (int cell : shuffled(size * size, random).subList(0, blanks)) {
            grid[cell / size][cell % size] = 0;
        }
        return grid;
    }

    /** A grid with no solution, though its givens break no rule. A third or more must be blank. */
    public static int[][] unsolvable(int size, int blanks, long seed) {
        Random random = Boards.random(size, seed);
        while (true) {
            int[][] grid = solvable(size, blanks + 1, random.nextLong());
            for (int cell = size * size - 1; cell >= 0; cell--) {
                int row = cell / size;
                int col = cell % size;
                for (int digit :
                        grid[row][col] == 0 ? candidates(grid, row, col) : Set.<Integer>of()) {
                    grid[row][col] = digit;
                    if (!fill(copy(grid), shuffled(size, random), random)) {
                        return grid;
                    }
                    grid[row][col] = 0;
                }
            }
        }
    }

    /** A copy that shares no row with the original. */
    public static int[][] copy(int[][] grid) {
        return Arrays.stream(grid).map(int[]::clone).toArray(int[][]::new);
    }

    /** The digits that are not in a cell's row, column or box. */
    public static Set<Integer> candidates(int[][] grid, int row, int col) {
        int free = free(grid, row, col);
        Set<Integer> digits = new TreeSet<>();
        for (int digit = 1; digit <= grid.length; digit++) {
            if ((free >> digit & 1) == 1) {
                digits.add(digit);
            }
        }
        return digits;
    }

    /**
     * Counts the placements of a search that asks the code under test which cell to fill next, as
     * {@code row * size + col}, and tries the smallest digit first. The search and its count are
     * here, and the code sees only copies, so the figure cannot be faked. Counting stops just past
     * the limit.
     */
    public static int placements(int[][] grid, ToIntFunction<int[][]> nextCell, int limit) {
        int[] count = {0};
        count(copy(grid), nextCell, limit, count);
        return count[0];
    }

    private static boolean count(
            int[][] grid, ToIntFunction<int[][]> nextCell, int limit, int[] count) {
        int size = grid.length;
        if (Arrays.stream(grid).flatMapToInt(Arrays::stream).allMatch(digit -> digit != 0)) {
            return true;
        }
        int cell = nextCell.applyAsInt(copy(grid));
        if (cell < 0 || cell >= size * size || grid[cell / size][cell % size] != 0) {
            Example.of("Choosing the next cell")
                    .on(grid)
                    .check(false, "the number of an empty cell", cell);
        }
        for (int digit : candidates(grid, cell / size, cell % size)) {
            grid[cell / size][cell % size] = digit;
            if (++count[0] > limit || count(grid, nextCell, limit, count)) {
                return true;
            }
            grid[cell / size][cell % size] = 0;
        }
        return false;
    }

    /** Why a grid is not a solution of the givens, or "" if it is. */
    static String fault(int[][] givens, int[][] grid) {
        int size = givens.length;
        if (!isSquare(grid, size)) {
            return Text.of(grid) + ", which is not a grid of " + size + " rows and columns";
        }
        int[][] sofar = new int[size][size];
        for (int cell = 0; cell < size * size; cell++) {
            int row = cell / size;
            int col = cell % size;
            int digit = grid[row][col];
            String where = "row " + row + ", column " + col;
            if (givens[row][col] != 0 && digit != givens[row][col]) {
                return "the given at " + where + " has changed";
            } else if (digit < 1 || digit > size) {
                return where + (digit == 0 ? " is still empty" : " holds " + digit);
            } else if ((free(sofar, row, col) >> digit & 1) == 0) {
                return "the " + digit + " at " + where + " is a repeat in its row, column or box";
            }
            sofar[row][col] = digit;
        }
        return "";
    }

    static boolean isSquare(int[][] grid, int size) {
        return grid != null
                && grid.length == size
                && Arrays.stream(grid).allMatch(row -> row != null && row.length == size);
    }

    /** Bit d is set if the digit d is a candidate. */
    private static int free(int[][] grid, int row, int col) {
        int size = grid.length;
        int box = (int) Math.sqrt(size);
        int seen = 0;
        for (int i = 0; i < size; i++) {
            seen |= 1 << grid[row][i] | 1 << grid[i][col];
            seen |= 1 << grid[row - row % box + i / box][col - col % box + i % box];
        }
        return ~seen & (1 << (size + 1)) - 2;
    }

    /** Solves it, the tightest cell first, starting each cell at a random one of these digits. */
    private static boolean fill(int[][] grid, List<Integer> digits, Random random) {
        int size = grid.length;
        int tightest = -1;
        int fewest = -1;
        for (int cell = 0; cell < size * size && Integer.bitCount(fewest) > 1; cell++) {
            int free =
                    grid[cell / size][cell % size] == 0 ? free(grid, cell / size, cell % size) : -1;
            if (Integer.bitCount(free) < Integer.bitCount(fewest)) {
                tightest = cell;
                fewest = free;
            }
        }
        if (tightest < 0) {
            return true;
        }
        int first = random.nextInt(size);
        for (int turn = 0; turn < size; turn++) {
            int digit = digits.get((first + turn) % size) + 1;
            grid[tightest / size][tightest % size] = digit;
            if ((fewest >> digit & 1) == 1 && fill(grid, digits, random)) {
                return true;
            }
        }
        grid[tightest / size][tightest % size] = 0;
        return false;
    }

    private static List<Integer> shuffled(int count, Random random) {
        List<Integer> numbers = new ArrayList<>(IntStream.range(0, count).boxed().toList());
        Collections.shuffle(numbers, random);
        return numbers;
    }
}
