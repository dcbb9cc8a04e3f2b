package backtrack.run.memory;

import backtrack.trace.RecordedCall;
import backtrack.trace.RecordedObject;
import backtrack.trace.RecordingCursor;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.Set;

/** Tells what differs between the last stop and now. */
record RecentChanges(RecordingCursor before, RecordingCursor now, RecentHistory history) {
    private static final Set<String> NUMBERS = Set.of("Double", "Float", "Long", "Integer");

    boolean ofGlobal(int global, int value) {
        Integer old = before.globals().get(global);
        return old == null || !isSame(old, value);
    }

    /** The call is the one at this depth. One that is new is not marked: all of it is new. */
    boolean ofVariable(int depth, int variable) {
        RecordedCall call = now.stack().get(depth);
        RecordedCall old = depth < before.stack().size() ? before.stack().get(depth) : null;
        return old != null
                && old.calledAt() == call.calledAt()
                && (!old.inScope(variable, before.symbols())
                        || !isSame(old.value(variable), call.value(variable)));
    }

    boolean isNewOrResized(RecordedObject object) {
        RecordedObject old = before.thingWithId(object.id());
        return old == null || old.size() != object.size();
    }

    boolean ofText(RecordedObject object) {
        RecordedObject old = before.thingWithId(object.id());
        return old != null && !old.text().equals(object.text());
    }

    /** An item that has only shifted along, to make room or to close a gap, has not changed. */
    boolean ofItem(RecordedObject object, int index) {
        List<Integer> changes = history.changesTo(object.id());
        RecordedObject old = before.thingWithId(object.id());
        if (old == null || changes.isEmpty()) {
            return false;
        }
        int grown = object.count() - old.count();
        if (object.kind() == RecordedObject.Kind.MAP) {
            int key = index - index % 2;
            int was = find(old, object.item(key), key, grown, 2);
            return was < 0 || !isSame(old.item(was + index % 2), object.item(index));
        } else if (object.kind() == RecordedObject.Kind.SET
                || object.type().name().startsWith("Priority")) {
            return find(old, object.item(index), index, grown, 1) < 0;
        } else if (grown == 0) {
            return !isSame(old.item(index), object.item(index));
        }
        int first = changes.stream().mapToInt(it -> it).min().orElseThrow();
        return first <= index && index < first + grown;
    }

    private int find(RecordedObject old, int value, int index, int grown, int stride) {
        for (int likely : new int[] {index, index - grown}) {
            if (likely >= 0 && likely < old.count() && isSame(old.item(likely), value)) {
                return likely;
            }
        }
        // Outwards, since it has seldom moved far, and the collection may be long.
        boolean large = isLargeNumber(now.thing(value));
        for (int away = 0; away <= Math.max(index, old.count()); away += stride) {
            for (int at = index - away; at <= index + away; at += Math.max(1, 2 * away)) {
                if (at >= 0
                        && at < old.count()
                        && (large ? isSame(old.item(at), value) : old.item(at) == value)) {
                    return at;
                }
            }
        }
        return -1;
    }

    private static boolean isLargeNumber(@Nullable RecordedObject object) {
        return object != null && NUMBERS.contains(object.type().name());
    }

    /** A number too large to pack is an object, which gets a new id at each checkpoint. */
    private boolean isSame(int oldValue, int value) {
        if (oldValue == value) {
            return true;
        }
        RecordedObject object = now.thing(value);
        if (object == null || !isLargeNumber(object)) {
            return false;
        }
        RecordedObject old = before.thing(oldValue);
        return old != null && old.type().equals(object.type()) && old.text().equals(object.text());
    }
}
