package backtrack.puzzle.text;

import backtrack.puzzle.PuzzleText.Unreadable;
import backtrack.puzzle.Queens;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Saves what it can from rows that are not plainly boards, and says what is wrong with the rest.
 */
final class MalformedRows {
    private final PuzzlesFromBoards out;

    /** The line at which a board that is too large would go on, so that it is refused once. */
    private int nextOfHuge;

    MalformedRows(PuzzlesFromBoards out) {
        this.out = out;
    }

    /** Reads blocks of rows. If a board follows them, a lone number is its size or its name. */
    void read(List<List<TextRow>> blocks, boolean beforeBoard) {
        List<TextRow> bands = new ArrayList<>();
        for (List<TextRow> block : blocks) {
            int width = GridShapes.usualWidth(block);
            boolean band = block.size() * 2 <= width && width < 26 && block.size() <= 5;
            if (!bands.isEmpty()
                    && (!band
                            || bands.size() >= bands.getFirst().width()
                            || Math.abs(width - bands.getLast().width()) > 1)) {
                block(bands, beforeBoard);
                bands.clear();
            }
            if (band) {
                bands.addAll(block);
            } else {
                block(block, beforeBoard);
            }
        }
        block(bands, beforeBoard);
    }

    private void block(List<TextRow> block, boolean beforeBoard) {
        List<TextRow> rows = GridShapes.withoutRules(block);
        Optional<Unreadable> misfit = OverlappingGrids.misfit(rows);
        if (misfit.isPresent()) {
            out.problem(misfit.get());
            return;
        } else if (rows.stream().allMatch(GridShapes::isEmpty)) {
            return;
        }
        int width = GridShapes.usualWidth(rows);
        long whole = rows.stream().filter(TextRow::couldBeWhole).count();
        if (width > Queens.MAX_SIZE && whole < rows.size() && isHuge(rows, width)) {
            if (rows.getFirst().line() != nextOfHuge) {
                out.problem(
                        rows.getFirst().line(),
                        "this board is %s cells wide. The limit is %s for Queens and 25 for Sudoku."
                                .formatted(width, Queens.MAX_SIZE));
            }
            nextOfHuge = rows.getLast().line() + 1;
        } else if (rows.size() == 1 || width > Queens.MAX_SIZE || whole * 2 >= rows.size()) {
            rows.forEach(row -> alone(row, beforeBoard));
        } else {
            boards(rows, beforeBoard);
        }
    }

    private static boolean isHuge(List<TextRow> rows, int width) {
        return rows.size() == width || (rows.size() > 1 && width > 625);
    }

    private void alone(TextRow row, boolean beforeBoard) {
        boolean number =
                row.width() < 9 && row.cells().stream().allMatch(it -> CellSymbols.number(it) >= 0);
        boolean heading =
                row.width() < 3
                        || row.text().strip().equals("...")
                        || (number && (beforeBoard || out.isEmpty()))
                        || (beforeBoard && TableMargins.isCounting(row.cells()));
        boolean letters = row.width() > Queens.MAX_SIZE || isCutShortQueens(row);
        if (row.couldBeWhole() || (!heading && (row.isSudokuLike() || letters))) {
            out.whole(row);
        }
    }

    private static boolean isCutShortQueens(TextRow row) {
        return row.width() >= 12 && row.cells().stream().distinct().count() * 2 < row.width();
    }

    private void boards(List<TextRow> all, boolean beforeBoard) {
        List<TextRow> rows = all;
        // Boards of different sizes may follow one another with nothing between.
        while (!rows.isEmpty()) {
            int width = rows.getFirst().width();
            int run = (int) rows.stream().takeWhile(it -> it.width() == width).count();
            List<List<TextRow>> boards = GridShapes.boards(rows.subList(0, run));
            int usual = GridShapes.usualWidth(rows);
            if (!boards.isEmpty()) {
                boards.forEach(out::board);
            } else if (run == 1
                    && (rows.size() == 1 || Math.abs(width - usual) > 2)
                    && rows.size() != usual) {
                alone(rows.getFirst(), beforeBoard || rows.size() > 1);
            } else {
                damaged(rows, usual);
                return;
            }
            rows = rows.subList(run, rows.size());
        }
    }

    private void damaged(List<TextRow> rows, int size) {
        long alike = rows.stream().filter(it -> it.width() == size).count();
        boolean cells = rows.stream().allMatch(TextRow::isSudokuLike);
        if (size < 4 || (alike < 2 && !cells)) {
            return;
        } else if (rows.size() > size && rows.size() % size != 0) {
            out.problem(
                    rows.get(size).line(),
                    ("the rows have %s cells, but there are %s of them. A board is square: take"
                                    + " out any heading, or put an empty line after the board.")
                            .formatted(size, rows.size()));
            return;
        }
        for (List<TextRow> board : GridShapes.cut(rows, size)) {
            Optional<TextRow> odd = board.stream().filter(it -> it.width() != size).findFirst();
            if (odd.isPresent()) {
                out.problem(
                        odd.get().line(),
                        "this row has %s cells, and the others have %s."
                                .formatted(odd.get().width(), size));
            } else if (board.size() < size) {
                out.problem(
                        board.getLast().line(),
                        "the board ends here, after %s of its %s rows. It lacks %s."
                                .formatted(board.size(), size, size - board.size()));
            } else {
                out.board(board);
            }
        }
    }
}
