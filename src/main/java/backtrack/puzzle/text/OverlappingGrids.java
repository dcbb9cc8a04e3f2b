package backtrack.puzzle.text;

import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Layout;
import backtrack.puzzle.PuzzleText.Unreadable;
import backtrack.puzzle.Sudoku;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Lays out the cells of a Samurai or a triple X, however they were packed, on the 21×21 board. */
final class OverlappingGrids {
    /** The mark put on a square that the text left out. */
    static final String GAP = " ";

    private static final int SIZE = Layout.OVERLAPPING_SIZE;

    /** The top left cells of the grids, as indexes on the board, in each order that is in use. */
    private static final List<List<Integer>> SAMURAI_ORDERS =
            List.of(
                    List.of(0, 12, 132, 252, 264),
                    List.of(0, 12, 252, 264, 132),
                    List.of(132, 0, 12, 252, 264));

    private static final List<List<Integer>> TRIPLE_ORDERS = List.of(List.of(0, 132, 264));

    private OverlappingGrids() {}

    /** Fills out 21 rows, of which some leave out their gaps. */
    static Optional<List<TextRow>> spread(List<TextRow> rows) {
        if (rows.size() != SIZE || rows.stream().allMatch(it -> it.width() == SIZE)) {
            return Optional.empty();
        }
        return spread(rows, Layout.samurai()).or(() -> spread(rows, Layout.tripleX()));
    }

    private static Optional<List<TextRow>> spread(List<TextRow> rows, Layout layout) {
        List<TextRow> spread = new ArrayList<>();
        for (TextRow row : rows) {
            List<Integer> columns = columns(layout, spread.size());
            boolean packed = row.width() == columns.size();
            if (!packed && row.width() != SIZE && row.width() != columns.getLast() + 1) {
                return Optional.empty();
            }
            List<String> cells = new ArrayList<>(Collections.nCopies(SIZE, GAP));
            for (int at = 0; at < row.width(); at++) {
                cells.set(packed ? columns.get(at) : at, row.cells().get(at));
            }
            spread.add(row.with(cells));
        }
        return Optional.of(spread);
    }

    /** The rows of the 369 or 225 cells on one line. */
    static List<TextRow> unpack(TextRow whole) {
        Layout layout = whole.width() == 369 ? Layout.samurai() : Layout.tripleX();
        List<String> cells = new ArrayList<>(Collections.nCopies(SIZE * SIZE, GAP));
        for (int at = 0; at < whole.width(); at++) {
            cells.set(layout.cells().get(at).index(SIZE), whole.cells().get(at));
        }
        return GridShapes.fold(whole.with(cells));
    }

    private static List<Integer> columns(Layout layout, int row) {
        return IntStream.range(0, SIZE)
                .filter(it -> layout.has(new Cell(row, it)))
                .boxed()
                .toList();
    }

    /** The first of 21 rows that fits neither picture, if nearly all the others fit one. */
    static Optional<Unreadable> misfit(List<TextRow> rows) {
        for (Layout layout : List.of(Layout.samurai(), Layout.tripleX())) {
            List<Integer> odd =
                    IntStream.range(0, Math.min(SIZE, rows.size()))
                            .filter(at -> rows.get(at).width() != columns(layout, at).size())
                            .boxed()
                            .toList();
            if (rows.size() == SIZE && !odd.isEmpty() && odd.size() <= 3) {
                TextRow row = rows.get(odd.getFirst());
                return Optional.of(
                        new Unreadable(
                                row.line(),
                                "this row has %s cells, and in a %s it needs %s."
                                        .formatted(
                                                row.width(),
                                                layout,
                                                columns(layout, odd.getFirst()).size())));
            }
        }
        return Optional.empty();
    }

    /**
     * A picture is a triple X if the two grids that only a Samurai has are not drawn, or are empty
     * while the last grid is not.
     */
    static Layout layout(List<String> cells) {
        List<String> arms =
                Layout.samurai().cells().stream()
                        .filter(it -> !Layout.tripleX().has(it))
                        .map(it -> cells.get(it.index(SIZE)))
                        .toList();
        boolean empty =
                arms.stream().allMatch(it -> CellSymbols.number(it) < 1)
                        && cells.stream()
                                .skip(15 * SIZE)
                                .anyMatch(it -> CellSymbols.number(it) > 0);
        return arms.contains(GAP) || empty ? Layout.tripleX() : Layout.samurai();
    }

    /** Joins five or three 9×9 grids. A digit of a shared box need be in only one of its grids. */
    static Sudoku join(List<Board> grids, int line) throws Unreadable {
        boolean samurai = grids.size() == 5;
        int[] best = {};
        int mostShared = -1;
        for (List<Integer> corners : samurai ? SAMURAI_ORDERS : TRIPLE_ORDERS) {
            int[] digits = new int[SIZE * SIZE];
            int shared = lay(grids, corners, digits);
            if (shared > mostShared) {
                best = digits;
                mostShared = shared;
            }
        }
        if (mostShared < 0) {
            throw new Unreadable(
                    line,
                    "these grids differ in a box that they share. Give them in reading order, from"
                            + " the top left to the bottom right.");
        }
        return new Sudoku(samurai ? Layout.samurai() : Layout.tripleX(), Board.of(best));
    }

    /** How many digits two grids both give, or -1 if they contradict each other. */
    private static int lay(List<Board> grids, List<Integer> corners, int[] digits) {
        int shared = 0;
        for (int grid = 0; grid < grids.size(); grid++) {
            for (Cell cell : grids.get(grid).filled()) {
                int at = corners.get(grid) + cell.index(SIZE);
                int digit = grids.get(grid).at(cell);
                if (digits[at] != Board.EMPTY && digits[at] != digit) {
                    return -1;
                }
                shared += digits[at] == digit ? 1 : 0;
                digits[at] = digit;
            }
        }
        return shared;
    }
}
