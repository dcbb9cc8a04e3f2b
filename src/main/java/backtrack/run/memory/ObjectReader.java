package backtrack.run.memory;

import backtrack.run.memory.IndexVariables.Pointer;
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
    static final int MOST_ROWS = 16;
    private static final int PAGE = 5;
    private static final int MOST_FIELDS_WRITTEN_IN = 3;
    private static final Set<Kind> COLLECTIONS = Set.of(Kind.LIST, Kind.SET, Kind.QUEUE, Kind.MAP);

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

    /**
     * The strings that a variable points into, spelt out. They are also written where they are
     * held.
     */
    List<MemoryObject> indexedStrings() {
        List<MemoryObject> strings = new ArrayList<>();
        indexes.strings()
                .forEach(
                        (id, name) -> {
                            RecordedObject string = now.thingWithId(id);
                            if (string != null
                                    && reached.shown(string.text()).equals(string.text())) {
                                MemoryObject.Items items = items(string);
                                strings.add(
                                        new MemoryObject.Items(
                                                new Heading(
                                                        id,
                                                        "String",
                                                        "the characters of " + name,
                                                        false),
                                                items.slots(),
                                                items.markers(),
                                                false,
                                                false,
                                                0));
                            }
                        });
        return strings;
    }

    Heading heading(RecordedObject object, String note) {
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

    MemorySlot slot(RecordedObject object, int at, String label) {
        int value = object.item(at);
        boolean changed = changes.ofItem(object, at);
        return isWrittenIn(object, value)
                ? reached.inline(label, value, changed, isRead(object, at))
                : reached.slot(label, value, changed, isRead(object, at));
    }

    /**
     * A record of a few numbers, such as a cell, can no more change than a string can. A collection
     * of them is easier to read with each in its place than with an arrow for each.
     */
    private boolean isWrittenIn(RecordedObject holder, int value) {
        RecordedObject item = now.thing(value);
        return COLLECTIONS.contains(holder.kind())
                && item != null
                && item.count() <= MOST_FIELDS_WRITTEN_IN
                && isRecordOfValues(item)
                && IntStream.range(0, item.count()).map(item::item).allMatch(this::isNumberLike);
    }

    private boolean isNumberLike(int value) {
        RecordedObject object = now.thing(value);
        return object == null ? value != PackedValue.NULL : object.kind() == Kind.TEXT;
    }

    boolean isRead(RecordedObject object, int at) {
        // A test reads a map's value by way of its key.
        int item = object.kind() == Kind.MAP ? at - at % 2 : at;
        return reads.getOrDefault(object.id(), Set.of()).contains(item);
    }

    /** The items that a variable points at, that the test reads, or that have just changed. */
    List<Integer> wanted(RecordedObject object) {
        List<Integer> wanted = new ArrayList<>();
        indexes.into(object.id()).forEach(it -> wanted.add(it.index()));
        wanted.addAll(reads.getOrDefault(object.id(), Set.of()));
        wanted.addAll(changes.history().changesTo(object.id()));
        return wanted;
    }

    private MemoryObject.Items items(RecordedObject object) {
        int count = object.count();
        boolean ofObjects = holdsObjects(object);
        NavigableSet<Integer> few = ofObjects ? fewNotNull(object) : null;
        List<Integer> shown =
                few != null
                        ? ShownIndexes.withGaps(few, count)
                        : ShownIndexes.choose(
                                count, ofObjects ? MOST_ROWS : MOST_VALUES, PAGE, wanted(object));
        List<MemorySlot> slots = new ArrayList<>();
        for (int at : shown) {
            slots.add(
                    at >= 0
                            ? slot(object, at, label(object, at))
                            : few == null
                                    ? gap(at)
                                    : MemorySlot.gap(ShownIndexes.number(-at) + " × null"));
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
                ofObjects || slots.stream().anyMatch(MemorySlot::isReference),
                changes.history().longestValueIn(object.id()));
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
        wanted(object).stream()
                .filter(at -> at >= 0 && at < object.count())
                .limit(PAGE)
                .forEach(few::add);
        return few;
    }

    /** An array that is still all null goes by its type, so that it need not change its shape. */
    private boolean holdsObjects(RecordedObject object) {
        for (int at = 0; at < Math.min(object.count(), MOST_VALUES); at++) {
            if (object.item(at) != PackedValue.NULL) {
                return hasBox(object.item(at)) && !isWrittenIn(object, object.item(at));
            }
        }
        String type = object.type().name();
        return object.kind() == Kind.ARRAY
                && !ObjectKinds.isArrayOfValues(type)
                && !type.matches("(Object|Comparable)\\[]");
    }

    static MemorySlot gap(int negativeCount) {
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

    static List<Marker> markers(List<Pointer> pointers, List<Integer> shown, int count) {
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
            slots.add(slot(map, key + 1, ""));
        }
        if (map.count() < map.size()) {
            MemorySlot gap = MemorySlot.gap("too many to record");
            slots.addAll(List.of(gap, gap));
        }
        return new MemoryObject.Entries(
                heading(map, "size " + ShownIndexes.number(map.size() / 2)), slots);
    }
}
