package backtrack.puzzle.generating;

import static backtrack.puzzle.reasoning.QueensReasoning.NONE;

import backtrack.puzzle.Board;
import backtrack.puzzle.Queens;
import backtrack.puzzle.reasoning.QueensReasoning;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The regions of a Queens board while they are drawn, and the rules for their shapes. Region r is
 * the one round the planted queen of row r. Cells go by their place in reading order.
 */
final class QueensRegionShapes {
    /** A region with fewer cells than this is small. */
    static final int SMALL = 3;

    /** How far into a region its neighbour may reach for a cell. */
    private static final int LONGEST_ARM = 2;

    private final int size;
    private final int[] queens;
    private final int[] regionOf;
    private final int[] areas;
    private final int[][] neighbours;

    /** Each region starts as the cell of its queen, given the queens' columns. */
    QueensRegionShapes(List<Integer> columns) {
        size = columns.size();
        queens = new int[size];
        regionOf = new int[size * size];
        areas = new int[size];
        neighbours = new int[size * size][];
        Arrays.setAll(neighbours, this::findNeighbours);
        Arrays.fill(regionOf, NONE);
        for (int row = 0; row < size; row++) {
            queens[row] = row * size + columns.get(row);
            paint(queens[row], row);
        }
    }

    private int[] findNeighbours(int cell) {
        int left = cell % size == 0 ? -1 : cell - 1;
        int right = cell % size == size - 1 ? -1 : cell + 1;
        return Arrays.stream(new int[] {cell - size, left, right, cell + size})
                .filter(near -> near >= 0 && near < size * size)
                .toArray();
    }

    int[] neighbours(int cell) {
        return neighbours[cell];
    }

    int queenOf(int region) {
        return queens[region];
    }

    int regionOf(int cell) {
        return regionOf[cell];
    }

    int area(int region) {
        return areas[region];
    }

    /** On how many sides a cell meets a region. */
    int contact(int cell, int region) {
        int sides = 0;
        for (int near : neighbours[cell]) {
            sides += regionOf[near] == region ? 1 : 0;
        }
        return sides;
    }

    /** The cells that are in no region yet. */
    List<Integer> leftovers() {
        return IntStream.range(0, regionOf.length)
                .filter(it -> regionOf[it] == NONE)
                .boxed()
                .toList();
    }

    void paint(int cell, int region) {
        if (regionOf[cell] != NONE) {
            areas[regionOf[cell]]--;
        }
        regionOf[cell] = region;
        if (region != NONE) {
            areas[region]++;
        }
    }

    /** Gives a cell to a region that it meets, unless that makes the region too large or thick. */
    boolean join(int cell, int region) {
        boolean allowed =
                region != NONE
                        && region != regionOf[cell]
                        && contact(cell, region) > 0
                        && areas[region] < size * 5 / 2
                        && staysThin(cell, region);
        if (allowed) {
            paint(cell, region);
        }
        return allowed;
    }

    /** No solid square may be wider than a third of the board, or 3 on a small one. */
    private boolean staysThin(int cell, int region) {
        int side = Math.max(3, size / 3) + 1;
        int row = cell / size;
        int column = cell % size;
        for (int top = Math.max(0, row - side + 1); top <= Math.min(row, size - side); top++) {
            for (int left = Math.max(0, column - side + 1);
                    left <= Math.min(column, size - side);
                    left++) {
                if (fillsSquare(cell, region, top * size + left, side)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean fillsSquare(int cell, int region, int corner, int side) {
        for (int at = 0; at < side * side; at++) {
            int other = corner + at / side * size + at % side;
            if (other != cell && regionOf[other] != region) {
                return false;
            }
        }
        return true;
    }

    /** Whether a cell's region keeps its queen, stays connected and is not small without it. */
    boolean canLeave(int cell) {
        int region = regionOf[cell];
        if (region == NONE || cell == queens[region] || areas[region] <= SMALL) {
            return false;
        }
        boolean[] seen = new boolean[regionOf.length];
        seen[cell] = true;
        return flood(queens[region], region, seen) == areas[region] - 1;
    }

    /**
     * Gives a cell to the nearest other region in one of four directions, along with the cells on
     * the way and any that this cuts off. If it fails, the map must be restored.
     */
    boolean cede(int cell, int direction) {
        int from = regionOf[cell];
        int stride = new int[] {-size, -1, 1, size}[direction];
        int end = cell;
        for (int length = 0; regionOf[end] == from; length++, end += stride) {
            if (length == LONGEST_ARM || end == queens[from] || !isNeighbour(end, end + stride)) {
                return false;
            }
        }
        int to = regionOf[end];
        for (int next = end - stride; next != cell - stride; next -= stride) {
            if (!join(next, to)) {
                return false;
            }
        }
        boolean[] kept = new boolean[regionOf.length];
        int area = flood(queens[from], from, kept);
        while (areas[from] > area) {
            int stray = 0;
            while (regionOf[stray] != from || kept[stray] || contact(stray, to) == 0) {
                stray++;
            }
            if (!join(stray, to)) {
                return false;
            }
        }
        return area >= SMALL || hasFewSmallRegions();
    }

    private boolean isNeighbour(int cell, int other) {
        return other >= 0
                && other < regionOf.length
                && (cell / size == other / size || cell % size == other % size);
    }

    int[] snapshot() {
        return regionOf.clone();
    }

    void restore(int[] snapshot) {
        for (int cell = 0; cell < snapshot.length; cell++) {
            if (regionOf[cell] != snapshot[cell]) {
                paint(cell, snapshot[cell]);
            }
        }
    }

    private int flood(int cell, int region, boolean[] seen) {
        seen[cell] = true;
        int reached = 1;
        for (int near : neighbours[cell]) {
            if (!seen[near] && regionOf[near] == region) {
                reached += flood(near, region, seen);
            }
        }
        return reached;
    }

    /** From size 6 at most a third of the regions are small, and none is a single cell. */
    boolean hasFewSmallRegions() {
        return size < 6
                || (Arrays.stream(areas).filter(area -> area < SMALL).count() <= size / 3
                        && Arrays.stream(areas).allMatch(area -> area > 1));
    }

    /** Fresh pencil marks, which are good until the next cell is painted. */
    QueensReasoning reasoning() {
        return new QueensReasoning(size, regionOf);
    }

    /** Letters are handed out in reading order, so the top left region is A. */
    Queens puzzle() {
        List<Integer> order = Arrays.stream(regionOf).distinct().boxed().toList();
        return Queens.of(
                Board.letterRows(
                        size, cell -> (char) ('A' + order.indexOf(regionOf[cell.index(size)]))));
    }
}
