package backtrack.puzzle.text;

import backtrack.puzzle.Layout;
import backtrack.puzzle.Queens;
import backtrack.puzzle.text.RowGrouping.Part;

import java.util.ArrayList;
import java.util.List;

/**
 * Gathers rows into boards. An empty line or a comment may end a board or stand inside one, so the
 * blocks between them wait until some of the latest add up to a board. What came before those is
 * left over: headings, puzzles on one line, and damaged boards.
 */
final class BoardsFromRows {
    /** The most rows that are held. Past it, boards with nothing between are read as they come. */
    private static final int MAX_ROWS = 2048;

    private static final int OVERLAPPING = Layout.OVERLAPPING_SIZE;
    private static final int MAX_WAITING = Queens.MAX_SIZE + 8;

    private final PuzzlesFromBoards out;
    private final MalformedRows leftovers;
    private final List<List<TextRow>> waiting = new ArrayList<>();
    private final List<List<TextRow>> bands = new ArrayList<>();
    private final boolean hurried;
    private List<TextRow> block = new ArrayList<>();
    private int cells;

    /** If hurried, someone waits for each board, so it cannot be judged by what follows it. */
    BoardsFromRows(PuzzlesFromBoards out, boolean hurried) {
        this.hurried = hurried;
        this.out = out;
        leftovers = new MalformedRows(out);
    }

    boolean isEmpty() {
        return block.isEmpty() && waiting.isEmpty() && bands.isEmpty();
    }

    void add(TextRow row) {
        block.add(row);
        cells += row.width();
        if (cells > LineReader.LIMIT) {
            flush();
        } else if (block.size() >= MAX_ROWS) {
            List<TextRow> rows = GridShapes.withoutRules(block);
            int keep = unfinished(rows);
            block = new ArrayList<>(rows.subList(0, rows.size() - keep));
            flush();
            block.addAll(rows.subList(rows.size() - keep, rows.size()));
        }
    }

    /** How many of the last rows start a board that is still to be finished. */
    private static int unfinished(List<TextRow> rows) {
        int width = rows.isEmpty() ? 0 : rows.getLast().width();
        int margin = SpreadsheetRows.of(rows).map(SpreadsheetRows::lastMargin).orElse(0);
        if (width == 0 || width > Queens.MAX_SIZE) {
            return 0;
        } else if (margin > rows.size() / 2) {
            return rows.size() - margin;
        } else if (OverlappingGrids.spread(rows.stream().limit(OVERLAPPING).toList()).isPresent()) {
            return rows.size() % OVERLAPPING;
        }
        int run = (int) rows.reversed().stream().takeWhile(it -> it.width() == width).count();
        int before = rows.size() - run;
        // Two rows of another width end a board of another size. One is a damaged row.
        return before > 1 && rows.get(before - 1).width() == rows.get(before - 2).width()
                ? run % width
                : rows.size() % Math.max(1, GridShapes.usualWidth(rows));
    }

    /** Reads the rows so far if they are whole already, for someone who waits for the answer. */
    void hurry() {
        List<TextRow> rows = GridShapes.withoutRules(block);
        if (rows.size() == 1
                && (rows.getFirst().couldBeWhole() || rows.getFirst().width() > Queens.MAX_SIZE)) {
            flush();
        } else if (rows.size() >= 4 && !GridShapes.boards(rows).isEmpty()) {
            gap();
        }
    }

    /** Ends a block. */
    void gap() {
        if (block.isEmpty()) {
            return;
        }
        List<TextRow> ended = block;
        block = new ArrayList<>();
        cells = 0;
        split(ended).forEach(this::sort);
    }

    /** Cuts at empty rows that cannot be a board's, and takes a number off the top of a band. */
    private static List<List<TextRow>> split(List<TextRow> block) {
        List<TextRow> filled = block.stream().filter(it -> !GridShapes.isEmpty(it)).toList();
        if (block.size() > 2
                && block.getFirst().width() < 3
                && SudokuBandJoiner.isBand(block.subList(1, block.size()))) {
            return List.of(block.subList(0, 1), block.subList(1, block.size()));
        } else if (filled.size() == block.size()
                || filled.stream().anyMatch(it -> it.cells().contains(""))
                || filled.stream()
                        .noneMatch(it -> it.cells().stream().anyMatch(CellSymbols::isBlank))) {
            return List.of(block);
        }
        List<List<TextRow>> pieces = new ArrayList<>();
        for (int from = 0, at = 0; at <= block.size(); at++) {
            if (at == block.size() || GridShapes.isEmpty(block.get(at))) {
                pieces.add(block.subList(from, at));
                from = at + 1;
            }
        }
        return pieces.stream().filter(it -> !it.isEmpty()).toList();
    }

    private void sort(List<TextRow> ended) {
        List<TextRow> rows = GridShapes.withoutRules(ended);
        boolean band =
                !hurried
                        && !rows.stream().allMatch(GridShapes::isEmpty)
                        && SudokuBandJoiner.isBand(rows);
        if (!bands.isEmpty() && !(band && SudokuBandJoiner.areAlike(bands.getFirst(), rows))) {
            readBands(true);
        }
        if (band) {
            bands.add(rows);
            if (bands.size() * rows.size() >= MAX_ROWS) {
                readBands(false);
            }
        } else if (!readSheet(rows)) {
            take(ended);
        }
    }

    /** Of a run that has not ended, the later half waits for the rest. */
    private void readBands(boolean ended) {
        // After part of a board, such as a band with a heading on top, the run has no known start.
        boolean continues =
                !waiting.isEmpty()
                        && waiting.getLast().size() > 1
                        && SudokuBandJoiner.areAlike(waiting.getLast(), bands.getFirst());
        List<Part> boards = continues ? List.of() : new SudokuBandJoiner(bands).boards(ended);
        if (boards.isEmpty()) {
            bands.forEach(this::take);
            bands.clear();
            return;
        }
        int used = 0;
        for (Part board : boards) {
            if (!ended && board.from() > bands.size() / 2) {
                break;
            }
            readWaiting(true);
            if (board.certain()) {
                bands.subList(board.from(), board.to()).forEach(this::take);
                readWaiting(false);
            } else {
                out.problem(
                        bands.get(board.from()).getFirst().line(),
                        "the rows from here to line %s do not add up to whole boards, and it is not clear which board lacks some. Put a title above each board."
                                .formatted(bands.get(board.to() - 1).getLast().line()));
            }
            used = board.to();
        }
        bands.subList(0, used).clear();
    }

    /** Reads these rows if they are boards among a spreadsheet's empty rows. */
    private boolean readSheet(List<TextRow> rows) {
        SpreadsheetRows sheet = SpreadsheetRows.of(rows).orElse(null);
        List<Part> parts = sheet == null ? List.of() : sheet.parts();
        if (sheet == null || parts.isEmpty()) {
            return false;
        }
        // Boards at regular distances need no other evidence, and nor does one under a header.
        List<List<TextRow>> regular = GridShapes.boards(rows);
        boolean unclear = !parts.stream().allMatch(Part::certain);
        if ((unclear
                        && regular.size() > 1
                        && rows.size() == regular.size() * (sheet.size() + 1) - 1)
                || (parts.stream().anyMatch(sheet::lacksRows)
                        && GridShapes.boards(SpreadsheetRows.withoutMargins(rows)).size() == 1)) {
            return false;
        }
        readWaiting(true);
        for (Part part : parts) {
            if (!part.certain()) {
                out.problem(
                        rows.get(part.from()).line(),
                        "it is not clear which of the empty rows from here to line %s belong to the board. Put a 0 in one cell of each that does."
                                .formatted(rows.get(part.to() - 1).line()));
            } else if (sheet.lacksRows(part)) {
                leftovers.read(List.of(rows.subList(part.from(), part.to())), true);
            } else if (part.to() - part.from() > 1) {
                out.board(sheet.board(part.from(), part.to()));
            }
        }
        return true;
    }

    /** Adds a block to those that wait, and reads the latest if they now add up to a board. */
    private void take(List<TextRow> ended) {
        waiting.add(ended);
        List<TextRow> rows = new ArrayList<>();
        for (int first = waiting.size() - 1; first >= 0; first--) {
            rows.addAll(0, waiting.get(first));
            if (first < waiting.size() - 1 && rows.size() > MAX_WAITING) {
                break;
            } else if (read(GridShapes.withoutRules(rows), first)) {
                return;
            }
        }
        while (waiting.stream().mapToInt(List::size).sum() > 2 * MAX_WAITING) {
            leftovers.read(List.of(waiting.removeFirst()), false);
        }
    }

    /** Reads these rows, which start at a waiting block, if they are boards between headings. */
    private boolean read(List<TextRow> rows, int first) {
        int width = GridShapes.usualWidth(rows);
        int from = 0;
        int to = rows.size();
        List<List<TextRow>> boards = GridShapes.boards(rows);
        if (boards.isEmpty()
                && to > OVERLAPPING
                && to <= OVERLAPPING + 3
                && rows.getFirst().width() < 9) {
            from = to - OVERLAPPING;
            boards = GridShapes.boards(rows.subList(from, to));
        }
        if (boards.isEmpty() && !rows.isEmpty()) {
            List<Integer> widths = rows.stream().map(TextRow::width).toList();
            from = widths.indexOf(width);
            to = widths.lastIndexOf(width) + 1;
            boolean trimmed = to - from < rows.size();
            boards = trimmed ? GridShapes.boards(rows.subList(from, to)) : boards;
        }
        if (boards.isEmpty() && from == 0 && to == rows.size()) {
            boards = GridShapes.boards(SpreadsheetRows.withoutMargins(rows));
        }
        if (boards.isEmpty() || followsPartOfABoard(first, width)) {
            return false;
        }
        List<List<TextRow>> before = new ArrayList<>(waiting.subList(0, first));
        before.add(rows.subList(0, from));
        waiting.clear();
        leftovers.read(before, true);
        boards.forEach(out::board);
        if (to < rows.size()) {
            waiting.add(List.copyOf(rows.subList(to, rows.size())));
        }
        return true;
    }

    /** The last bands of a damaged board and the first of the next must not pass for a board. */
    private boolean followsPartOfABoard(int first, int width) {
        int bands = waiting.size() - first;
        int height = waiting.get(first).size();
        long before =
                waiting.subList(0, first).reversed().stream()
                        .map(GridShapes::withoutRules)
                        .takeWhile(
                                it ->
                                        Math.abs(it.size() - height) <= 1
                                                && Math.abs(GridShapes.usualWidth(it) - width) <= 1)
                        .count();
        return before % bands != 0;
    }

    /** Reads all that is held, because what follows cannot belong to it. */
    void flush() {
        gap();
        if (!bands.isEmpty()) {
            readBands(true);
        }
        readWaiting(false);
    }

    private void readWaiting(boolean beforeBoard) {
        if (!waiting.isEmpty()) {
            leftovers.read(waiting, beforeBoard);
            waiting.clear();
        }
    }
}
