package backtrack.run.memory;

import backtrack.run.memory.IndexVariables.Pointer;
import backtrack.run.memory.MemoryObject.Grid;
import backtrack.run.memory.MemoryObject.Heading;
import backtrack.run.memory.MemoryObject.Marker;
import backtrack.trace.PackedValue;
import backtrack.trace.RecordedObject;
import backtrack.trace.RecordedObject.Kind;
import backtrack.trace.RecordingCursor;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Turns one recorded object into what is shown of it. */
final class ObjectReader {
    private static final int MOST_VALUES = 40;
    private static final int MOST_ROWS = 16;
    private static final int PAGE = 5;

    private final RecordingCursor now;
    private final RecentChanges changes;
    private final ReachedObjects reached;
    private final ObjectKinds kinds;
    private final IndexVariables indexes;
    private final Map<Integer, Set<Integer>> reads;

    /** The reads are, by an object's id, the items that this line's test reads. */
    ObjectReader(
            RecentChanges changes,
            ReachedObjects reached,
            ObjectKinds kinds,
            IndexVariables indexes,
            Map<Integer, Set<Integer>> reads) {
        now = changes.now();
        this.changes = changes;
        this.reached = reached;
        this.kinds = kinds;
        this.indexes = indexes;
        this.reads = reads;
    }

    MemoryObject read(RecordedObject object) {
        return switch (object.kind()) {
            case ARRAY, LIST, QUEUE, SET -> items(object);
            case MAP -> entries(object);
            case RECORD, OBJECT -> fields(object);
            case TEXT, STRING, OPAQUE -> {
                int value = PackedValue.ofThing(object.id());
                MemorySlot text = reached.inline("", value, changes.ofText(object), false);
                yield new MemoryObject.Fields(heading(object, ""), List.of(text), false);
            }
        };
    }

    private Heading heading(RecordedObject object, String note) {
        return new Heading(
                object.id(), ObjectKinds.name(object), note, changes.isNewOrResized(object));
    }

    private MemoryObject fields(RecordedObject object) {
        indexes.addFieldsOf(object);
        List<String> names = object.type().fields();
        List<Integer> onward = Arrays.stream(kinds.onwardLinks(object)).boxed().toList();
        List<MemorySlot> slots = new ArrayList<>();
        for (int at = 0; at < Math.min(names.size(), object.count()); at++) {
            String name = names.get(at);
            if (ObjectKinds.isCompilers(name)) {
                continue;
            }
            if (object.type().links().contains(name)) {
                MemorySlot link = reached.link(name, object.item(at), changes.ofItem(object, at));
                slots.add(onward.contains(at) ? link.asLink() : link);
            } else {
                slots.add(slot(object, at, name));
            }
        }
        return new MemoryObject.Fields(heading(object, ""), slots, isRecordOfValues(object));
    }

    private boolean isRecordOfValues(@Nullable RecordedObject object) {
        return object != null
                && object.kind() == Kind.RECORD
                && object.type().links().isEmpty()
                && IntStream.range(0, object.count()).noneMatch(at -> hasBox(object.item(at)));
    }

    private boolean hasBox(int value) {
        RecordedObject object = now.thing(value);
        return object != null && kinds.hasBox(object);
    }

    private MemorySlot slot(RecordedObject object, int at, String label) {
        return reached.slot(label, object.item(at), changes.ofItem(object, at), isRead(object, at));
    }

    private boolean isRead(RecordedObject object, int at) {
        return reads.getOrDefault(object.id(), Set.of()).contains(at);
    }

    /** The items that a variable points at, that the test reads, or that have just changed. */
    private List<Integer> wanted(RecordedObject object) {
        List<Integer> wanted = new ArrayList<>();
        indexes.into(object.id()).forEach(it -> wanted.add(it.index()));
        wanted.addAll(reads.getOrDefault(object.id(), Set.of()));
        wanted.addAll(changes.history().changesTo(object.id()));
        return wanted;
    }

    private MemoryObject items(RecordedObject object) {
        int count = object.count();
        boolean ofObjects = holdsObjects(object);
        NavigableSet<Integer> few = ofObjects ? fewNotNull(object) : null;
        List<Integer> shown = few != null ? ShownIndexes.withGaps(few, count) : ShownIndexes.choose(count, ofObjects ? MOST_ROWS : MOST_VALUES, PAGE, wanted(object));
        List<MemorySlot> slots = new ArrayList<>();
        for (int at : shown) {
            slots.add(at >= 0 ? slot(object, at, label(object, at)) : few == null ? gap(at) : MemorySlot.gap(ShownIndexes.number(-at) + " × null"));
        }
        if (count < object.size()) {
            slots.add(MemorySlot.gap("too many to record"));
        }
        List<Marker> markers =
                count < object.size()
                        ? new ArrayList<>()
                        : markers(indexes.into(object.id()), shown, count);
        if (object.type().name().equals("Stack") && count > 0) {
            markers.add(new Marker("(top)", shown.size() - 1, false));
        }
        String size = object.kind() == Kind.ARRAY ? "length " : "size ";
        return new MemoryObject.Items(
                heading(object, size + ShownIndexes.number(object.size())),
                slots,
                markers,
                object.kind() == Kind.SET,
                ofObjects || slots.stream().anyMatch(MemorySlot::isReference));
    }

    /** What to show of a long array that is mostly null, as a trie's is. For any other, null. */
    private @Nullable NavigableSet<Integer> fewNotNull(RecordedObject object) {
        if (object.count() <= MOST_ROWS || object.isLong()) {
            return null;
        }
        NavigableSet<Integer> few = new TreeSet<>();
        for (int at = 0; at < object.count() && few.size() <= MOST_ROWS; at++) {
            if (object.item(at) != PackedValue.NULL) {
                few.add(at);
            }
        }
        if (few.size() > MOST_ROWS) {
            return null;
        }
        wanted(object).stream().filter(at -> at >= 0 && at < object.count()).limit(PAGE).forEach(few::add);
        return few;
    }

    /** An array that is still all null goes by its type, so that it need not change its shape. */
    private boolean holdsObjects(RecordedObject object) {
        for (int at = 0; at < Math.min(object.count(), MOST_VALUES); at++) {
            if (object.item(at) != PackedValue.NULL) {
                return hasBox(object.item(at));
            }
        }
        String type = object.type().name();
        return object.kind() == Kind.ARRAY
                && !ObjectKinds.isArrayOfValues(type)
                && !type.matches("(Object|Comparable)\\[]");
    }

    private static MemorySlot gap(int negativeCount) {
        return MemorySlot.gap(ShownIndexes.more(-negativeCount));
    }

    private static String label(RecordedObject object, int at) {
        if (object.kind() == Kind.SET) {
            return "";
        } else if (object.kind() != Kind.QUEUE) {
            return Integer.toString(at);
        } else if (object.type().name().startsWith("Priority")) {
            // The rest are in a heap's order, so the last is not the one that leaves last.
            return at == 0 ? "next" : "";
        }
        return at == 0 ? "first" : at == object.count() - 1 ? "last" : "";
    }

    private static List<Marker> markers(List<Pointer> pointers, List<Integer> shown, int count) {
        List<Marker> markers = new ArrayList<>();
        for (Pointer pointer : pointers) {
            int index = pointer.index();
            int position = index < 0 ? -1 : index == count ? shown.size() : shown.indexOf(index);
            Marker marker = new Marker(pointer.variable().text(), position, pointer.running());
            if ((index < 0 || position >= 0) && !markers.contains(marker)) {
                markers.add(marker);
            }
        }
        return markers;
    }

    private MemoryObject entries(RecordedObject map) {
        List<Integer> wanted = wanted(map).stream().map(it -> it / 2).toList();
        List<MemorySlot> slots = new ArrayList<>();
        for (int entry : ShownIndexes.choose(map.count() / 2, MOST_ROWS, PAGE, wanted)) {
            if (entry < 0) {
                slots.addAll(List.of(gap(entry), gap(entry)));
                continue;
            }
            int key = entry * 2;
            boolean read = isRead(map, key);
            boolean added = changes.ofItem(map, key);
            // A record is looked up by its values, so as a key that is what it is known by.
            slots.add(
                    isRecordOfValues(now.thing(map.item(key)))
                            ? reached.inline("", map.item(key), added, read)
                            : reached.slot("", map.item(key), added, read));
            slots.add(reached.slot("", map.item(key + 1), changes.ofItem(map, key + 1), read));
        }
        if (map.count() < map.size()) {
            MemorySlot gap = MemorySlot.gap("too many to record");
            slots.addAll(List.of(gap, gap));
        }
        return new MemoryObject.Entries(
                heading(map, "size " + ShownIndexes.number(map.size() / 2)), slots);
    }

    /** Whether it is an array of arrays of plain values. */
    boolean couldBeGrid(RecordedObject object) {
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

    MemoryObject grid(RecordedObject grid) {
        List<Integer> wantedRows = wanted(grid);
        List<Integer> wantedColumns = new ArrayList<>();
        List<Pointer> columnPointers = new ArrayList<>();
        List<Integer> changed = changes.history().changedObjects();
        int widest = 0;
        int narrowest = Integer.MAX_VALUE;
        for (int at = 0; at < grid.count(); at++) {
            RecordedObject row = now.thing(grid.item(at));
            widest = Math.max(widest, row == null ? 0 : row.size());
            narrowest = Math.min(narrowest, row == null ? -1 : row.size());
            if (row != null
                    && (reached.ids().contains(row.id())
                            || changed.contains(row.id())
                            || reads.containsKey(row.id())
                            || !indexes.into(row.id()).isEmpty())) {
                wantedRows.add(at);
                wantedColumns.addAll(wanted(row));
                columnPointers.addAll(indexes.into(row.id()));
            }
        }
        List<Integer> rows = ShownIndexes.choose(grid.count(), MOST_ROWS, PAGE - 1, wantedRows);
        List<Integer> columns = ShownIndexes.choose(widest, MOST_ROWS, PAGE - 1, wantedColumns);
        String size =
                ShownIndexes.number(grid.size())
                        + (widest == narrowest ? " × " + ShownIndexes.number(widest) : " rows");
        return new Grid(
                heading(grid, size),
                columns.stream().map(it -> it < 0 ? "…" : it.toString()).toList(),
                rows.stream().map(at -> row(grid, at, columns)).toList(),
                markers(indexes.into(grid.id()), rows, grid.count()),
                markers(IndexVariables.plainest(columnPointers), columns, widest));
    }

    private Grid.Row row(RecordedObject grid, int at, List<Integer> columns) {
        if (at < 0) {
            return new Grid.Row(0, "…", List.of(gap(at)));
        }
        RecordedObject row = now.thing(grid.item(at));
        if (row == null) {
            return new Grid.Row(0, "" + at, List.of(slot(grid, at, "")));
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
                                    isRead(row, column)));
        }
        return new Grid.Row(row.id(), "" + at, cells);
    }
}
