package backtrack.run.memory;

import backtrack.run.memory.IndexVariables.Pointer;
import backtrack.run.memory.MemoryObject.Grid;
import backtrack.trace.RecordedObject;
import backtrack.trace.RecordingCursor;

import java.util.ArrayList;
import java.util.List;

/** Reads an array of arrays as one grid. */
final class GridReader {
    private static final int PAGE = 4;

    private final RecordingCursor now;
    private final RecentChanges changes;
    private final ReachedObjects reached;
    private final ObjectKinds kinds;
    private final IndexVariables indexes;
    private final ObjectReader reader;

    GridReader(
            RecentChanges changes,
            ReachedObjects reached,
            ObjectKinds kinds,
            IndexVariables indexes,
            ObjectReader reader) {
        now = changes.now();
        this.changes = changes;
        this.reached = reached;
        this.kinds = kinds;
        this.indexes = indexes;
        this.reader = reader;
    }

    /** Whether it is an array of arrays of plain values. */
    boolean accepts(RecordedObject object) {
        String type = object.type().name();
        if (!type.endsWith("[][]") || object.count() == 0) {
            return false;
        }
        if (ObjectKinds.isArrayOfValues(type.substring(0, type.length() - 2))) {
            return true;
        }
        // An enum's constants are plain values too, but its name does not say that it is one.
        RecordedObject row = now.thing(object.item(0));
        RecordedObject cell = row == null || row.count() == 0 ? null : now.thing(row.item(0));
        return cell != null && !kinds.hasBox(cell) && type.equals(cell.type().name() + "[][]");
    }

    Grid read(RecordedObject grid) {
        List<Integer> wantedRows = reader.wanted(grid);
        List<Integer> wantedColumns = new ArrayList<>();
        List<Pointer> columnPointers = new ArrayList<>();
        int widest = 0;
        int narrowest = Integer.MAX_VALUE;
        for (int at = 0; at < grid.count(); at++) {
            RecordedObject row = now.thing(grid.item(at));
            widest = Math.max(widest, row == null ? 0 : row.size());
            narrowest = Math.min(narrowest, row == null ? -1 : row.size());
            if (row != null
                    && (reached.ids().contains(row.id()) || !reader.wanted(row).isEmpty())) {
                wantedRows.add(at);
                wantedColumns.addAll(reader.wanted(row));
                columnPointers.addAll(indexes.into(row.id()));
            }
        }
        List<Integer> rows =
                ShownIndexes.choose(grid.count(), ObjectReader.MOST_ROWS, PAGE, wantedRows);
        List<Integer> columns =
                ShownIndexes.choose(widest, ObjectReader.MOST_ROWS, PAGE, wantedColumns);
        String size =
                ShownIndexes.number(grid.size())
                        + (widest == narrowest ? " × " + ShownIndexes.number(widest) : " rows");
        return new Grid(
                reader.heading(grid, size),
                columns.stream().map(it -> it < 0 ? "…" : it.toString()).toList(),
                rows.stream().map(at -> row(grid, at, columns)).toList(),
                ObjectReader.markers(indexes.into(grid.id()), rows, grid.count()),
                ObjectReader.markers(IndexVariables.plainest(columnPointers), columns, widest));
    }

    private Grid.Row row(RecordedObject grid, int at, List<Integer> columns) {
        if (at < 0) {
            return new Grid.Row(0, "…", List.of(ObjectReader.gap(at)));
        }
        RecordedObject row = now.thing(grid.item(at));
        if (row == null) {
            return new Grid.Row(0, "" + at, List.of(reader.slot(grid, at, "")));
        }
        boolean replaced = changes.ofItem(grid, at);
        List<MemorySlot> cells = new ArrayList<>();
        int next = 0;
        for (int column : columns) {
            if (next >= row.size()) {
                break;
            }
            next = column < 0 ? next - column : column + 1;
            cells.add(
                    column < 0 || column >= row.count()
                            ? MemorySlot.gap("…")
                            : reached.inline(
                                    "",
                                    row.item(column),
                                    replaced || changes.ofItem(row, column),
                                    reader.isRead(row, column)));
        }
        return new Grid.Row(row.id(), "" + at, cells);
    }
}
