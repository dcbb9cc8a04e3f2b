package backtrack.puzzle.text;

import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;
import backtrack.puzzle.text.RowGrouping.Group;
import backtrack.puzzle.text.RowGrouping.Part;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A spreadsheet's rows, of which some are empty. An empty row may be a margin, a gap between boards
 * or bands, or a row of a Sudoku that has no givens.
 */
final class SpreadsheetRows {
    /** More than a board with no solution, unless that has several empty rows. */
    private static final int LACKS_ROWS = 6;

    private final List<TextRow> rows;
    private final int size;

    /** The rows are all of one width, and one at least is not empty. */
    private SpreadsheetRows(List<TextRow> sheet) {
        List<TextRow> inner = TableMargins.withoutMargins(sheet);
        rows = Sudoku.SIZES.contains(sheet.getFirst().width()) ? sheet : inner;
        size = rows.getFirst().width();
    }

    /** Empty unless some of the rows are empty and the others could be a sheet's. */
    static Optional<SpreadsheetRows> of(List<TextRow> rows) {
        boolean sheet =
                rows.stream().anyMatch(GridShapes::isEmpty)
                        && !rows.stream().allMatch(GridShapes::isEmpty)
                        && rows.stream().allMatch(it -> it.width() == rows.getFirst().width());
        return sheet ? Optional.of(new SpreadsheetRows(rows)) : Optional.empty();
    }

    /** Without the empty rows at the top and the bottom. */
    static List<TextRow> withoutMargins(List<TextRow> rows) {
        List<Boolean> empty = rows.stream().map(GridShapes::isEmpty).toList();
        return rows.subList(Math.max(0, empty.indexOf(false)), empty.lastIndexOf(false) + 1);
    }

    /** Where the boards are, whole or not, with the margins between. Empty if that is not all. */
    List<Part> parts() {
        List<Group> groups = new ArrayList<>();
        for (int from = 0; from < rows.size(); from++) {
            if (isMargin(from)) {
                groups.add(new Group(from, from + 1, 0));
            }
            for (int to = from + 1; to <= Math.min(rows.size(), from + size + size / 2); to++) {
                List<TextRow> board = board(from, to);
                if (!board.isEmpty()) {
                    groups.add(new Group(from, to, cost(board)));
                } else if (to - from < size
                        && isMargin(from - 1)
                        && !isMargin(from)
                        && !isMargin(to - 1)
                        && isMargin(to)) {
                    groups.add(new Group(from, to, LACKS_ROWS));
                }
            }
        }
        return RowGrouping.cheapest(rows.size(), groups).orElse(List.of());
    }

    /** Several empty rows and no solution are more likely the gaps of a board that lost a band. */
    private int cost(List<TextRow> board) {
        long empty = board.stream().filter(GridShapes::isEmpty).count();
        return 1 + RowGrouping.doubt(board, size) * (empty > 1 ? 2 : 1);
    }

    private boolean isMargin(int row) {
        return row < 0 || row >= rows.size() || GridShapes.isEmpty(rows.get(row));
    }

    /** Whether a part has something in it, but too few rows for a board. */
    boolean lacksRows(Part part) {
        return part.to() - part.from() < size && !isMargin(part.from());
    }

    int size() {
        return size;
    }

    /** The board that these rows are, with or without a gap after each band. Else no rows. */
    List<TextRow> board(int from, int to) {
        int gaps = to - from - size;
        if (size < 4
                || size > Queens.MAX_SIZE
                || gaps < 0
                || size % (gaps + 1) != 0
                || (gaps > 0 && size / (gaps + 1) != (int) Math.sqrt(size))) {
            return List.of();
        }
        int period = size / (gaps + 1) + 1;
        List<TextRow> board = new ArrayList<>();
        for (int at = 0; at < to - from; at++) {
            TextRow row = rows.get(from + at);
            if ((at + 1) % period != 0) {
                board.add(row);
            } else if (!GridShapes.isEmpty(row)) {
                return List.of();
            }
        }
        long empty = board.stream().filter(GridShapes::isEmpty).count();
        return empty * 2 <= size && !TableMargins.isLabelled(board) ? board : List.of();
    }

    /**
     * Where to cut a long sheet so that no board is cut: at an empty row under a whole board's
     * worth of others. 0 if there is no such place.
     */
    int lastMargin() {
        return IntStream.iterate(rows.size() - 1, at -> at >= size, at -> at - 1)
                .filter(at -> GridShapes.isEmpty(rows.get(at)))
                .filter(at -> rows.subList(at - size, at).stream().noneMatch(GridShapes::isEmpty))
                .findFirst()
                .orElse(0);
    }
}
