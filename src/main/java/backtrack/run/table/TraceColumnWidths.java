package backtrack.run.table;

import backtrack.run.table.TraceColumn.Kind;
import backtrack.run.table.TracePage.Cell;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The columns that the table has had so far. They keep their order and never narrow, so the table
 * stays still, unless they outgrow their room.
 */
final class TraceColumnWidths {
    private static final int WIDEST = 36;

    /** A column is not cut narrower than this to make the table fit. */
    private static final int NARROWEST = 11;

    private static final int NARROWEST_CODE = 22;

    private final Map<TraceColumn, Integer> known = new LinkedHashMap<>();

    /** Makes room for a row. Only what the row wrote can add a variable's column. */
    void add(TraceRow row, Map<TraceColumn, Cell> cells) {
        row.entries().forEach(entry -> known.putIfAbsent(entry.column(), 0));
        cells.forEach(
                (column, cell) -> {
                    if (column.kind() != Kind.VARIABLE || known.containsKey(column)) {
                        known.merge(column, Math.min(WIDEST, cell.width()), Math::max);
                    }
                });
    }

    /** A variable goes by its full name if another has its short one. */
    String heading(TraceColumn column, Collection<TraceColumn> among) {
        boolean shared =
                among.stream()
                        .anyMatch(it -> !it.equals(column) && it.name().equals(column.name()));
        return shared ? column.fullName() : column.name();
    }

    /**
     * The columns to show in so many characters, with their widths. The code is shown if there is
     * room to spare. If there is too little, columns that these rows leave empty are dropped, and
     * then the widest are cut.
     */
    Map<TraceColumn, Integer> fit(
            List<TraceRow> rows, List<Map<TraceColumn, Cell>> cells, int room) {
        Map<TraceColumn, Integer> widths = new LinkedHashMap<>();
        known.keySet().stream()
                .sorted(Comparator.comparing(TraceColumn::kind))
                .forEach(it -> widths.put(it, Math.max(known.getOrDefault(it, 0), least(it))));
        int code = widths.getOrDefault(TraceColumn.CODE, 0);
        int spare = room - total(widths) + code;
        if (spare >= Math.min(code, NARROWEST_CODE)) {
            widths.replace(TraceColumn.CODE, Math.min(code, spare));
            return widths;
        }
        widths.remove(TraceColumn.CODE);
        Set<TraceColumn> used = new HashSet<>(Set.of(TraceColumn.LINE));
        rows.forEach(row -> row.entries().forEach(entry -> used.add(entry.column())));
        if (rows.stream().anyMatch(row -> row.call() != rows.getFirst().call())) {
            used.add(TraceColumn.CALL);
        }
        if (total(widths) > room) {
            widths.keySet().retainAll(used);
        }
        if (total(widths) > room) {
            widths.replaceAll((column, width) -> Math.min(width, needed(column, cells)));
        }
        for (int most = WIDEST; most >= NARROWEST && total(widths) > room; most--) {
            int cap = most;
            widths.replaceAll((column, width) -> Math.min(width, cap + allowance(column)));
        }
        return widths;
    }

    /** A call has its indent, and half a test says less than half a value. */
    private static int allowance(TraceColumn column) {
        return switch (column.kind()) {
            case CALL -> 7;
            case TEST -> 4;
            default -> 0;
        };
    }

    private int needed(TraceColumn column, List<Map<TraceColumn, Cell>> cells) {
        return cells.stream()
                .mapToInt(row -> row.getOrDefault(column, Cell.BLANK).width())
                .reduce(least(column), Math::max);
    }

    private int least(TraceColumn column) {
        return Math.max(2, heading(column, known.keySet()).length());
    }

    private static int total(Map<TraceColumn, Integer> widths) {
        return widths.values().stream().mapToInt(width -> width + TracePage.GAP).sum();
    }
}
