package support;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Queens boards for tests, with a letter for each cell's region. A seed always gives the same
 * board. An empty array of regions stands for a chessboard.
 */
public final class Boards {
    private static final int[][] SIDES = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    private Boards() {}

    /** A board of size 4 or more, with connected regions and at least one solution. */
    public static String[] solvable(int size, long seed) {
        Random random = random(size, seed);
        List<Integer> columns = new ArrayList<>(IntStream.range(0, size).boxed().toList());
        do {
            Collections.shuffle(columns, random);
        } while (IntStream.range(1, size)
                .anyMatch(row -> Math.abs(columns.get(row) - columns.get(row - 1)) == 1));
        int[] roots = IntStream.range(0, size).map(row -> row * size + columns.get(row)).toArray();
        return grow(size, roots, random);
    }

    /** A board of size 4 to 8, with connected regions and no solution. */
    public static String[] unsolvable(int size, long seed) {
        Random random = random(size, seed);
        while (true) {
            int[] roots = random.ints(0, size * size).distinct().limit(size).toArray();
            String[] regions = grow(size, roots, random);
            if (solutions(size, regions).isEmpty()) {
                return regions;
            }
        }
    }

    /** Queens in up to this many of the first rows, breaking no rule. It may be a dead end. */
    public static List<Integer> opening(String[] regions, int rows, long seed) {
        Random random = random(rows, seed);
        List<Integer> queens = new ArrayList<>();
        while (queens.size() < rows) {
            int[] free =
                    IntStream.range(0, regions.length)
                            .filter(col -> allows(regions, queens, col))
                            .toArray();
            if (free.length == 0) {
                break;
            }
            queens.add(free[random.nextInt(free.length)]);
        }
        return List.copyOf(queens);
    }

    /** Whether the next row's queen may go in this column. */
    public static boolean allows(String[] regions, List<Integer> queens, int col) {
        return IntStream.range(0, queens.size())
                .allMatch(
                        row -> clash(regions, row, queens.get(row), queens.size(), col).isEmpty());
    }

    /**
     * Every solution, as a column for each row, in the order in which a plain search finds them.
     */
    public static List<List<Integer>> solutions(int size, String[] regions) {
        List<List<Integer>> found = new ArrayList<>();
        search(size, regions, new ArrayList<>(), found);
        return found;
    }

    private static void search(
            int size, String[] regions, List<Integer> queens, List<List<Integer>> found) {
        if (queens.size() == size) {
            found.add(List.copyOf(queens));
            return;
        }
        for (int col = 0; col < size; col++) {
            if (allows(regions, queens, col)) {
                queens.add(col);
                search(size, regions, queens, found);
                queens.removeLast();
            }
        }
    }

    /** How two queens in different rows break a rule, or "" if they do not. */
    private static String clash(String[] regions, int row, int col, int otherRow, int otherCol) {
        int across = Math.abs(col - otherCol);
        int down = Math.abs(row - otherRow);
        if (across == 0) {
            return "share a column";
        } else if (regions.length == 0) {
            return across == down ? "share a diagonal" : "";
        } else if (regions[row].charAt(col) == regions[otherRow].charAt(otherCol)) {
            return "share a region";
        }
        return across == 1 && down == 1 ? "touch" : "";
    }

    /** Why these queens are not a solution, or "" if they are. */
    static String fault(int size, String[] regions, List<Integer> queens) {
        if (queens == null) {
            return "there is no list";
        } else if (queens.size() != size) {
            return "the board has " + size + " rows, and the list has " + queens.size();
        }
        for (int row = 0; row < size; row++) {
            if (!isColumn(queens.get(row), size)) {
                return "the queen of row " + row + " is off the board";
            }
            for (int above = 0; above < row; above++) {
                String clash = clash(regions, above, queens.get(above), row, queens.get(row));
                if (!clash.isEmpty()) {
                    return "the queens of rows " + above + " and " + row + " " + clash;
                }
            }
        }
        return "";
    }

    /** A grid with 1 for each queen that is on the board. */
    static int[][] cells(int size, List<Integer> queens) {
        int[][] cells = new int[size][size];
        for (int row = 0; row < Math.min(size, queens.size()); row++) {
            if (isColumn(queens.get(row), size)) {
                cells[row][queens.get(row)] = 1;
            }
        }
        return cells;
    }

    private static boolean isColumn(Integer col, int size) {
        return col != null && col >= 0 && col < size;
    }

    /** Neighbouring seeds would start {@code Random} off with nearly the same number. */
    static Random random(int size, long seed) {
        return new Random(((seed * 31 + size) * 0x9E3779B97F4A7C15L) >>> 16);
    }

    private static String[] grow(int size, int[] roots, Random random) {
        char[][] letters = new char[size][size];
        for (int region = 0; region < size; region++) {
            letters[roots[region] / size][roots[region] % size] = (char) ('A' + region);
        }
        for (int left = size * size - size; left > 0; ) {
            int row = random.nextInt(size);
            int col = random.nextInt(size);
            int[] side = SIDES[random.nextInt(SIDES.length)];
            char beside =
                    letters[Math.clamp(row + (long) side[0], 0, size - 1)][
                            Math.clamp(col + (long) side[1], 0, size - 1)];
            if (letters[row][col] == 0 && beside != 0) {
                letters[row][col] = beside;
                left--;
            }
        }
        return Arrays.stream(letters).map(String::new).toArray(String[]::new);
    }
}
