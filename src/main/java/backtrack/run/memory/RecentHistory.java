package backtrack.run.memory;

import backtrack.run.RecordedValueText;
import backtrack.trace.PackedValue;
import backtrack.trace.RecordedCall;
import backtrack.trace.RecordedObject;
import backtrack.trace.Recording;
import backtrack.trace.RecordingCursor;

import org.jspecify.annotations.Nullable;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What the steps before this one say about where objects belong, and what has just changed. The run
 * is cut into stretches of a fixed length, and each is read from its start. So the answer depends
 * on the step alone, not on how the viewer came to it, and no seek reads more than one stretch.
 */
final class RecentHistory {
    private static final int STRETCH = 1 << 13;

    /** Read before a stretch, so that its first stop has a stop before it. */
    private static final int LEAD_IN = 64;

    private static final int MOST_ITEMS_MET = 128;

    /** After this many items, only lists are followed. Far fewer than this are ever shown. */
    private static final int MOST_MET = 4096;

    /** The first object that held another, and at which index. */
    record Holder(int id, int index) {}

    private final RecordingCursor cursor;
    private final ObjectKinds kinds;

    private final BitSet routines = new BitSet();
    private final Set<String> globalsMentioned = new HashSet<>();
    private final Map<Integer, Holder> holders = new HashMap<>();
    private final Map<Integer, Integer> longest = new HashMap<>();
    private final List<Holder> changes = new ArrayList<>();
    private ListNodeOrder order = new ListNodeOrder();
    private IdNumbering met = new IdNumbering();
    private int stretch = -1;
    private int lastStop;
    private int itemsMet;

    RecentHistory(Recording recording, ObjectKinds kinds) {
        cursor = recording.replay();
        this.kinds = kinds;
    }

    /** Goes to a step, and gives the program's state there. */
    RecordingCursor seek(int step) {
        if (step / STRETCH != stretch || step < cursor.step()) {
            start(step / STRETCH);
        }
        while (cursor.step() < step) {
            int from = cursor.step();
            boolean stop = isStop();
            if (!cursor.next()) {
                break;
            }
            if (stop) {
                lastStop = from;
                changes.clear();
            }
            note();
        }
        return cursor;
    }

    private void start(int number) {
        stretch = number;
        met = new IdNumbering();
        itemsMet = 0;
        routines.clear();
        globalsMentioned.clear();
        holders.clear();
        longest.clear();
        changes.clear();
        order = new ListNodeOrder();
        cursor.seek(Math.max(0, number * STRETCH - LEAD_IN));
        lastStop = cursor.step();
        cursor.globals().values().forEach(this::meet);
        cursor.stack().forEach(this::meet);
    }

    private boolean isStop() {
        return switch (cursor.event()) {
            case LINE, THROW -> true;
            case RETURN, UNWIND -> !cursor.innermost().routine().isTopLevel();
            default -> false;
        };
    }

    private void note() {
        switch (cursor.event()) {
            case LOCAL -> meet(cursor.innermost().value(cursor.subject()));
            case GLOBAL -> meet(cursor.globals().getOrDefault(cursor.subject(), 0));
            case CALL -> meet(cursor.innermost());
            case CHANGE -> noteChange(cursor.changed(), cursor.index());
            case RETURN -> {
                meet(cursor.innermost().result());
                order.untangle();
            }
            default -> {}
        }
    }

    private void noteChange(RecordedObject object, int index) {
        changes.add(new Holder(object.id(), index));
        if (object.kind() == RecordedObject.Kind.TEXT) {
            return;
        }
        // A change to a map starts at a key, and the value comes next.
        int end = index + (object.kind() == RecordedObject.Kind.MAP ? 2 : 1);
        for (int at = index; at < Math.min(end, object.count()); at++) {
            meet(object.item(at));
            hold(object, at);
        }
        int[] links = kinds.onwardLinks(object);
        if (links.length == 1 && links[0] == index) {
            link(object);
        }
    }

    private void meet(RecordedCall call) {
        if (!routines.get(call.routineNumber())) {
            routines.set(call.routineNumber());
            globalsMentioned.addAll(call.routine().globals());
        }
        for (int variable = 0; variable < call.routine().variables().size(); variable++) {
            meet(call.value(variable));
        }
    }

    /** Takes in an object that is new here, with all that it came with. */
    private void meet(int value) {
        RecordedObject first = unmet(value);
        if (first == null) {
            return;
        }
        Deque<RecordedObject> waiting = new ArrayDeque<>(List.of(first));
        List<RecordedObject> listNodes = new ArrayList<>();
        for (RecordedObject object; (object = waiting.poll()) != null; ) {
            int[] links = kinds.onwardLinks(object);
            if (links.length == 1) {
                listNodes.add(object);
                queue(object.item(links[0]), waiting);
            }
            int count = itemsMet < MOST_MET ? Math.min(object.count(), MOST_ITEMS_MET) : 0;
            for (int at = 0; at < count; at++) {
                queue(object.item(at), waiting);
                hold(object, at);
            }
            itemsMet += count;
        }
        // From the far end, so that each node is put beside one that has its place already.
        listNodes.reversed().forEach(this::link);
    }

    private void queue(int value, Deque<RecordedObject> waiting) {
        RecordedObject object = unmet(value);
        if (object != null) {
            waiting.add(object);
        }
    }

    private @Nullable RecordedObject unmet(int value) {
        RecordedObject object = cursor.thing(value);
        return object != null && kinds.hasBox(object) && met.add(object.id()) ? object : null;
    }

    private void hold(RecordedObject holder, int index) {
        RecordedObject item = cursor.thing(holder.item(index));
        if (item != null && kinds.hasBox(item) && kinds.onwardLinks(item).length == 0) {
            holders.putIfAbsent(item.id(), new Holder(holder.id(), index));
        }
        if (holder.kind() == RecordedObject.Kind.ARRAY
                || holder.kind() == RecordedObject.Kind.LIST) {
            longest.merge(holder.id(), lengthOf(holder.item(index), item), Math::max);
        }
    }

    private int lengthOf(int value, @Nullable RecordedObject object) {
        if (object == null) {
            return PackedValue.isInteger(value) || value == PackedValue.FALSE
                    ? RecordedValueText.scalar(value).length()
                    : 0;
        }
        return switch (object.kind()) {
            case STRING -> object.count() + 2;
            case TEXT -> kinds.hasBox(object) ? 0 : object.count();
            default -> 0;
        };
    }

    /** How many characters the longest value has that an array or a list is known to have held. */
    int longestValueIn(int id) {
        return longest.getOrDefault(id, 0);
    }

    private void link(RecordedObject node) {
        RecordedObject next = cursor.thing(node.item(kinds.onwardLinks(node)[0]));
        order.link(node.id(), next == null ? 0 : next.id());
    }

    /** The last step before this one at which stepping by line stops. */
    int lastStop() {
        return lastStop;
    }

    /** The first item that each change to an object touched, since the last stop. */
    List<Integer> changesTo(int id) {
        List<Integer> indexes = new ArrayList<>();
        for (Holder change : changes) {
            if (change.id() == id) {
                indexes.add(change.index());
            }
        }
        return indexes;
    }

    List<Integer> changedObjects() {
        return changes.stream().map(Holder::id).distinct().toList();
    }

    @Nullable Holder firstHolder(int id) {
        return holders.get(id);
    }

    boolean mentions(String global) {
        return globalsMentioned.contains(global);
    }

    ListNodeOrder order() {
        return order;
    }
}
