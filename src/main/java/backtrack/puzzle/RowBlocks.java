package backtrack.puzzle;

import java.util.ArrayList;
import java.util.List;

/**
 * Gathers rows into boards. An empty line or a comment may end a board or stand inside one, so the
 * blocks between them wait until some of the latest add up to a board. What came before those is
 * left over: headings, puzzles on one line, and damaged boards.
 */
final class RowBlocks {
    /** The most rows that are held. Past it, boards with nothing between are read as they come. */
    private static final int MAX_ROWS = 2048;

    private static final int OVERLAPPING = Layout.OVERLAPPING_SIZE;
    private static final int MAX_WAITING = Queens.MAX_SIZE + 8;

    private final PuzzleSequence out;
    private final LeftoverRows leftovers;
    private final List<List<TextRow>> waiting = new ArrayList<>();
    private List<TextRow> block = new ArrayList<>();
    private int cells;

    RowBlocks(PuzzleSequence out) {
        this.out = out;
        leftovers = new LeftoverRows(out);
    }

    boolean isEmpty() {
        return block.isEmpty() && waiting.isEmpty();
    }

    void add(TextRow row) {
        block.add(row);
        cells += row.width();
        if (cells > TextLines.LIMIT) {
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
        if (width == 0 || width > Queens.MAX_SIZE) {
            return 0;
        } else if (Overlaps.spread(rows.stream().limit(OVERLAPPING).toList()).isPresent()) {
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
        waiting.add(block);
        block = new ArrayList<>();
        cells = 0;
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
        if (!waiting.isEmpty()) {
            leftovers.read(waiting, false);
            waiting.clear();
        }
    }
}
