package backtrack.run.memory;

import backtrack.run.memory.LinkedNodes.Arranged;
import backtrack.trace.PackedValue;
import backtrack.trace.RecordedObject;
import backtrack.trace.RecordingCursor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Reads every object that the frames reach, and puts them in groups. */
final class HeapReader {
    private final RecentHistory history;
    private final ReachedObjects reached;
    private final ObjectReader reader;
    private final GridReader gridReader;
    private final LinkedNodes nodes;
    private final List<RecordedObject> grids = new ArrayList<>();
    private final Map<Integer, MemoryObject> singles = new HashMap<>();
    private final List<Arranged> groups = new ArrayList<>();

    HeapReader(
            RecordingCursor now,
            RecentHistory history,
            ObjectKinds kinds,
            ReachedObjects reached,
            ObjectReader reader,
            GridReader gridReader) {
        this.gridReader = gridReader;
        this.history = history;
        this.reached = reached;
        this.reader = reader;
        nodes = new LinkedNodes(now, kinds, reader, history.order());
    }

    MemorySnapshot read(List<MemoryFrame> frames) {
        // Each kind can lead to more of the others: a node may hold a list, and that list nodes.
        int known;
        do {
            known = reached.ids().size();
            readUnread();
            Set<Integer> wanted = new LinkedHashSet<>(reached.ids());
            wanted.addAll(history.changedObjects());
            groups.addAll(nodes.arrange(wanted));
            readUnread();
            readGrids();
        } while (reached.ids().size() > known);
        for (MemoryObject object : List.copyOf(singles.values())) {
            if (object instanceof MemoryObject.Grid grid) {
                grid.rows().forEach(row -> singles.remove(row.id()));
            }
        }
        singles.forEach(
                (id, object) -> {
                    if (!nodes.has(id)) {
                        groups.add(new Arranged(id, alone(object)));
                    }
                });
        Map<Integer, Integer> standIns = new HashMap<>();
        Stream.concat(
                        frames.stream().flatMap(it -> it.slots().stream()),
                        groups.stream()
                                .flatMap(it -> it.group().objects())
                                .flatMap(it -> it.slots().stream()))
                .filter(slot -> nodes.standInFor(slot.target()) != 0)
                .forEach(slot -> standIns.put(slot.target(), nodes.standInFor(slot.target())));
        // Strings come and go with the calls that index them, so they are last, and move nothing.
        List<ObjectGroup> all = new ArrayList<>(GroupNesting.nest(groups, history));
        reader.indexedStrings().forEach(string -> all.add(alone(string)));
        return FoldedReferences.thinned(new MemorySnapshot(frames, all, standIns));
    }

    private static ObjectGroup alone(MemoryObject object) {
        return new ObjectGroup(
                ObjectGroup.Form.SINGLE, List.of(new ObjectGroup.Member(object, 0)), List.of());
    }

    private void readUnread() {
        for (RecordedObject object; (object = reached.nextUnread()) != null; ) {
            if (!object.type().links().isEmpty()) {
                nodes.add(object);
            } else if (gridReader.accepts(object)) {
                grids.add(object);
            } else {
                singles.put(object.id(), reader.read(object));
            }
        }
    }

    /** A grid would hide that one row is in two places, so such an array is drawn with arrows. */
    private void readGrids() {
        Map<Integer, Integer> holders = new HashMap<>();
        Set<Integer> sharing = new HashSet<>();
        for (RecordedObject grid : grids) {
            for (int at = 0; at < grid.count(); at++) {
                Integer other =
                        PackedValue.isThing(grid.item(at))
                                ? holders.put(grid.item(at), grid.id())
                                : null;
                if (other != null) {
                    sharing.addAll(List.of(other, grid.id()));
                }
            }
        }
        for (RecordedObject grid : grids) {
            singles.put(
                    grid.id(),
                    sharing.contains(grid.id()) ? reader.read(grid) : gridReader.read(grid));
        }
    }
}
