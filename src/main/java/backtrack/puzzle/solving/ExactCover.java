package backtrack.puzzle.solving;

import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Layout;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;
import backtrack.puzzle.Unit;
import backtrack.puzzle.Variant;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;

/**
 * Either puzzle as an exact cover problem, so that one search can solve both. A <em>choice</em> is
 * a piece on a cell, numbered in reading order. A <em>group</em> is a set of choices of which a
 * solution takes at most one, and of a required group it takes exactly one.
 *
 * <p>Sudoku requires a group for each cell, and one for each digit in each unit. Queens requires
 * one for each row, column and region; its other groups are the diagonals, or the 2×2 squares.
 */
final class ExactCover {
    /** There are few regular layouts, and a generator asks for the same one thousands of times. */
    private static final Map<Layout, ExactCover> REGULAR = new ConcurrentHashMap<>();

    /**
     * Required groups that must each find a different partner, as regions need different rows.
     *
     * @param partners for each choice of each group, the number of the partner that it uses up
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and read in hot loops.
    record Pairing(int[][] groups, int[][] partners) {}

    /** The number of pieces in a solution. That many groups come first: the cells, or the rows. */
    final int pieces;

    /** The number of required groups, which come before the others. */
    final int required;

    final int[][] groups;
    final int[][] groupsOf;
    final List<Pairing> pairings;

    private final int squares;
    private final int kinds;

    private ExactCover(
            Puzzle puzzle, int kinds, List<int[]> groups, int required, List<Pairing> pairings) {
        this.kinds = kinds;
        this.required = required;
        this.pairings = pairings;
        this.groups = groups.toArray(int[][]::new);
        pieces = puzzle.pieces();
        squares = puzzle.size() * puzzle.size();
        groupsOf = invert(this.groups, squares * kinds);
    }

    static ExactCover of(Puzzle puzzle) {
        return switch (puzzle) {
            case Queens queens -> ofQueens(queens);
            case Sudoku sudoku when sudoku.variant() == Variant.JIGSAW -> ofSudoku(sudoku);
            case Sudoku sudoku -> REGULAR.computeIfAbsent(sudoku.layout(), _ -> ofSudoku(sudoku));
        };
    }

    private static ExactCover ofSudoku(Sudoku sudoku) {
        int symbols = sudoku.symbols();
        int size = sudoku.size();
        List<int[]> groups = new ArrayList<>();
        for (Cell cell : sudoku.layout().cells()) {
            groups.add(run(cell.index(size) * symbols, 1, symbols));
        }
        int[][] digits = new int[symbols][];
        Arrays.fill(digits, run(0, 1, symbols));
        List<Pairing> pairings = new ArrayList<>();
        for (Unit unit : sudoku.units()) {
            int[][] cells = new int[symbols][];
            Arrays.setAll(cells, at -> run(unit.cells().get(at).index(size) * symbols, 1, symbols));
            pairings.add(new Pairing(cells, digits));
            for (int digit : digits[0]) {
                int[] places = new int[symbols];
                Arrays.setAll(places, at -> cells[at][digit]);
                groups.add(places);
            }
        }
        return new ExactCover(sudoku, symbols, groups, groups.size(), pairings);
    }

    private static ExactCover ofQueens(Queens queens) {
        int size = queens.size();
        int[][] rows = new int[size][];
        Arrays.setAll(rows, row -> run(row * size, 1, size));
        List<int[]> groups = new ArrayList<>(Arrays.asList(rows));
        for (int column = 0; column < size; column++) {
            groups.add(run(column, size, size));
        }
        List<Pairing> pairings = new ArrayList<>(List.of(withLines(rows, size, false)));
        if (!queens.isClassic()) {
            int[][] regions = regions(queens);
            if (regions.length == size) {
                groups.addAll(Arrays.asList(regions));
                pairings.add(withLines(regions, size, true));
                pairings.add(withLines(regions, size, false));
            } else {
                // Rows and regions cannot each have one queen, and no solution covers this group.
                groups.add(new int[0]);
            }
        }
        int required = groups.size();
        groups.addAll(queens.isClassic() ? diagonals(size) : twoByTwos(size));
        return new ExactCover(queens, 1, groups, required, pairings);
    }

    /** The regions' cells, in the order in which a reader meets them. */
    private static int[][] regions(Queens queens) {
        String cells = String.join("", queens.regions());
        int count = 0;
        int[][] regionOf = new int[cells.length()][1];
        for (int cell = 0; cell < regionOf.length; cell++) {
            int first = cells.indexOf(cells.charAt(cell));
            regionOf[cell][0] = first == cell ? count++ : regionOf[first][0];
        }
        return invert(regionOf, count);
    }

    private static Pairing withLines(int[][] groups, int size, boolean rows) {
        int[][] lines = new int[groups.length][];
        for (int at = 0; at < groups.length; at++) {
            int[] cells = groups[at];
            lines[at] = new int[cells.length];
            Arrays.setAll(lines[at], it -> rows ? cells[it] / size : cells[it] % size);
        }
        return new Pairing(groups, lines);
    }

    private static List<int[]> diagonals(int size) {
        List<int[]> groups = new ArrayList<>();
        for (int at = 0; at < size; at++) {
            groups.add(run(at, size + 1, size - at));
            groups.add(run(at, size - 1, at + 1));
            if (at > 0) {
                groups.add(run(at * size, size + 1, size - at));
                groups.add(run(at * size + size - 1, size - 1, size - at));
            }
        }
        return groups;
    }

    private static List<int[]> twoByTwos(int size) {
        List<int[]> groups = new ArrayList<>();
        for (int cell = 0; cell < size * (size - 1); cell++) {
            if (cell % size < size - 1) {
                groups.add(new int[] {cell, cell + 1, cell + size, cell + size + 1});
            }
        }
        return groups;
    }

    private static int[] run(int first, int step, int count) {
        int[] run = new int[count];
        for (int at = 0; at < count; at++) {
            run[at] = first + at * step;
        }
        return run;
    }

    /** For each number below {@code count}, the sets that hold it, in ascending order. */
    private static int[][] invert(int[][] sets, int count) {
        int[] sizes = new int[count];
        for (int[] set : sets) {
            for (int member : set) {
                sizes[member]++;
            }
        }
        int[][] holders = new int[count][];
        Arrays.setAll(holders, member -> new int[sizes[member]]);
        for (int set = sets.length - 1; set >= 0; set--) {
            for (int member : sets[set]) {
                holders[member][--sizes[member]] = set;
            }
        }
        return holders;
    }

    /** The choices that a board has taken. */
    int[] choices(Board board) {
        int[] values = board.values();
        int count = 0;
        for (int square = 0; square < squares; square++) {
            if (values[square] != Board.EMPTY) {
                values[count++] = square * kinds + values[square] - 1;
            }
        }
        return Arrays.copyOf(values, count);
    }

    /** The board that these choices make. */
    Board board(IntPredicate taken) {
        int[] values = new int[squares];
        for (int choice = 0; choice < groupsOf.length; choice++) {
            if (taken.test(choice)) {
                values[choice / kinds] = choice % kinds + 1;
            }
        }
        return Board.of(values);
    }
}
