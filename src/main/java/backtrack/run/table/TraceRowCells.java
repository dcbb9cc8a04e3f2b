package backtrack.run.table;

import backtrack.run.table.TracePage.Cell;
import backtrack.run.table.TracePage.Ink;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What a row's cells hold at a step.
 *
 * @param seen the furthest step that the viewer has been to. Nothing after it is given away.
 * @param latest the step of the last entry that is not after {@code step}
 * @param outermost the depth that is not set in at all
 */
record TraceRowCells(int step, int seen, int latest, int outermost) {
    private static final int DEEPEST_INDENT = 8;

    /** As if the whole run had been seen. */
    static final TraceRowCells ALL = new TraceRowCells(Integer.MAX_VALUE, Integer.MAX_VALUE, -1, 0);

    /** For the rows of a page. If they go deeper than an indent can, their shallowest has none. */
    static TraceRowCells at(int step, int seen, List<TraceRow> rows) {
        int latest =
                rows.stream()
                        .flatMap(row -> row.entries().stream())
                        .mapToInt(TraceRow.Entry::step)
                        .filter(it -> it <= step)
                        .max()
                        .orElse(-1);
        IntSummaryStatistics depths = rows.stream().mapToInt(TraceRow::depth).summaryStatistics();
        return new TraceRowCells(
                step, seen, latest, depths.getMax() > DEEPEST_INDENT ? depths.getMin() : 0);
    }

    /**
     * A row repeats the values that it does not change if it goes back to another call, or if the
     * row above it is out of view.
     */
    Map<TraceColumn, Cell> of(TraceRow row, @Nullable TraceRow above, boolean hasEarlier) {
        Map<TraceColumn, Cell> cells = new LinkedHashMap<>();
        Ink plain = row.from() > step ? Ink.AHEAD : Ink.HELD;
        cells.put(TraceColumn.LINE, new Cell(row.place(), 0, plain));
        cells.put(TraceColumn.CODE, new Cell(oneLine(row.code()), 0, plain));
        row.entries().stream()
                .map(TraceRow.Entry::column)
                .distinct()
                .forEach(column -> cells.put(column, cell(row, column)));
        boolean switches = above != null && !above.thread().equals(row.thread());
        if (switches) {
            String thread = "on " + (row.thread().isEmpty() ? "the main thread" : row.thread());
            cells.merge(
                    TraceColumn.CALL,
                    new Cell(thread, indent(row), plain),
                    (own, _) -> new Cell(thread + ": " + own.text(), own.indent(), own.ink()));
        }
        boolean resumes =
                above != null
                        && above.call() != row.call()
                        && !row.isEntry()
                        && (switches || above.depth() + row.depth() > 0);
        if (resumes || (above == null && hasEarlier && row.depth() > 0)) {
            String where = row.method().isEmpty() ? "the cell" : row.method();
            cells.putIfAbsent(
                    TraceColumn.CALL,
                    new Cell((resumes ? "back in " : "in ") + where, indent(row), plain));
        }
        if (resumes || (above == null && hasEarlier)) {
            row.held()
                    .forEach(
                            (column, text) ->
                                    cells.putIfAbsent(column, new Cell(oneLine(text), 0, plain)));
        }
        return cells;
    }

    private int indent(TraceRow row) {
        return Math.min(DEEPEST_INDENT, row.depth() - outermost);
    }

    private Cell cell(TraceRow row, TraceColumn column) {
        List<TraceRow.Entry> all =
                row.entries().stream().filter(it -> it.column().equals(column)).toList();
        boolean ahead = all.getFirst().step() > step;
        List<String> texts = new ArrayList<>();
        List<String> briefs = new ArrayList<>();
        for (TraceRow.Entry entry : all) {
            if (entry.step() <= (ahead ? seen : step)) {
                if (entry.replaces()) {
                    texts.clear();
                }
                if (entry.replaces() && entry.brief().equals(entry.text())) {
                    briefs.clear();
                }
                texts.add(entry.text());
                briefs.add(entry.brief());
            }
        }
        String between = column.kind() == TraceColumn.Kind.OUTPUT ? "" : "; ";
        return new Cell(
                oneLine(String.join(between, texts)),
                oneLine(String.join(between, briefs)),
                column.kind() == TraceColumn.Kind.CALL ? indent(row) : 0,
                ahead ? Ink.AHEAD : isLatest(row) ? Ink.LATEST : Ink.WRITTEN);
    }

    private static String oneLine(String text) {
        return text.replaceAll("\\p{Cntrl}", " ");
    }

    private boolean isLatest(TraceRow row) {
        return row.entries().stream().anyMatch(it -> it.step() == latest);
    }

    /** What has been written in a row by the step, in words, or "". */
    String sentence(TraceRow row) {
        String done =
                row.entries().stream()
                        .filter(it -> it.step() <= step && !it.sentence().isEmpty())
                        .map(TraceRow.Entry::sentence)
                        .collect(Collectors.joining("; "));
        return done.isEmpty()
                ? ""
                : (row.place().isEmpty() ? "" : "Line " + row.place() + ": ") + done + ".";
    }
}
