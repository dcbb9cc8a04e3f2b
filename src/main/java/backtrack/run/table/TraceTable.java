package backtrack.run.table;

import backtrack.run.table.TracePage.Cell;
import backtrack.trace.Recording;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * One viewer's trace table of a run. It is filled in as far as they have been, and scrolls only
 * when the step leaves the rows in view. Not for use by two threads.
 */
public final class TraceTable {
    /** So many rows are read ahead, so that a short run has all of its columns from the start. */
    private static final int ROWS_MEASURED = 200;

    /** After a step back out of view, this many rows lead up to the step's own. */
    private static final int ROWS_ABOVE = 2;

    private final Recording recording;
    private final TraceRowReader reader;
    private final TraceColumnWidths widths = new TraceColumnWidths();
    private int stepsMeasured = -1;
    private long first = Long.MAX_VALUE;
    private long top;
    private int seen;
    private int followed = -1;
    private int height;

    /** Every text that the run made goes through {@code shown}. */
    public TraceTable(Recording recording, UnaryOperator<String> shown) {
        this.recording = recording;
        reader = new TraceRowReader(recording, shown);
    }

    /** The page at a step, in at most so many rows and, if it can be, so many characters. */
    public TracePage page(int step, int mostRows, int room) {
        measure();
        seen = Math.max(seen, step);
        boolean follows = step != followed || mostRows != height;
        followed = step;
        height = mostRows;
        List<TraceRow> rows = follows ? follow(step) : reader.from(top, seen, height);
        boolean hasEarlier = !rows.isEmpty() && rows.getFirst().order() > first;
        TraceRowCells now = TraceRowCells.at(step, seen, rows);
        Map<TraceColumn, Integer> columns = widths.fit(rows, learn(rows, hasEarlier), room);
        List<TracePage.Line> lines = new ArrayList<>();
        for (int at = 0; at < rows.size(); at++) {
            TraceRow row = rows.get(at);
            Map<TraceColumn, Cell> cells =
                    now.of(row, at == 0 ? null : rows.get(at - 1), hasEarlier);
            lines.add(
                    new TracePage.Line(
                            row,
                            columns.entrySet().stream()
                                    .map(
                                            it ->
                                                    cells.getOrDefault(it.getKey(), Cell.BLANK)
                                                            .within(it.getValue()))
                                    .toList(),
                            row.from() <= step && step <= row.last(),
                            now.sentence(row)));
        }
        return new TracePage(headed(columns), lines, hasEarlier);
    }

    private List<TracePage.Column> headed(Map<TraceColumn, Integer> columns) {
        return columns.entrySet().stream()
                .map(
                        it ->
                                new TracePage.Column(
                                        it.getKey().kind(),
                                        widths.heading(it.getKey(), columns.keySet()),
                                        it.getValue()))
                .toList();
    }

    /** The step by which so many rows are filled in, or the last step if there are no more. */
    public int stepFilling(int rows) {
        List<TraceRow> opening = reader.from(0, recording.steps(), rows + 1);
        return opening.size() > rows ? opening.get(rows - 1).last() : recording.steps();
    }

    /** Moves the page up or down, and leaves it there until the step changes. */
    public void scrollBy(int rows) {
        if (rows < 0) {
            List<TraceRow> above =
                    reader.upTo((int) (top / 2), 2 - rows).stream()
                            .filter(row -> row.order() < top)
                            .toList();
            top = above.isEmpty() ? top : above.get(Math.max(0, above.size() + rows)).order();
        } else {
            List<TraceRow> below = reader.from(top, seen, height + rows);
            top = below.size() > height ? below.get(below.size() - height).order() : top;
        }
    }

    private List<TraceRow> follow(int step) {
        long distance = step - top / 2;
        boolean near = distance >= 0 && distance <= TraceRowReader.MOST_STEPS;
        List<TraceRow> rows = near ? reader.from(top, seen, height + 1) : List.of();
        if (distance < 0) {
            List<TraceRow> above = reader.upTo(step, Math.min(height, ROWS_ABOVE + 1));
            rows =
                    reader.from(
                            above.isEmpty() ? 2L * step : above.getFirst().order(), seen, height);
        } else if (!near || (rows.size() > height && rows.getLast().from() <= step)) {
            rows = reader.upTo(step, height);
        }
        if (rows.size() < height && !rows.isEmpty() && rows.getFirst().order() > first) {
            rows = reader.upTo(rows.getLast().from(), height);
        }
        top = rows.isEmpty() ? 2L * step : rows.getFirst().order();
        return rows.subList(0, Math.min(height, rows.size()));
    }

    private void measure() {
        int steps = Math.min(recording.steps(), TraceRowReader.MOST_STEPS);
        if (steps != stepsMeasured) {
            stepsMeasured = steps;
            List<TraceRow> opening = reader.from(0, steps, ROWS_MEASURED);
            first = opening.isEmpty() ? 2L * steps : opening.getFirst().order();
            learn(opening, false);
        }
    }

    private List<Map<TraceColumn, Cell>> learn(List<TraceRow> rows, boolean hasEarlier) {
        List<Map<TraceColumn, Cell>> all = new ArrayList<>();
        for (int at = 0; at < rows.size(); at++) {
            all.add(
                    TraceRowCells.ALL.of(
                            rows.get(at), at == 0 ? null : rows.get(at - 1), hasEarlier));
            widths.add(rows.get(at), all.getLast());
        }
        return all;
    }
}
