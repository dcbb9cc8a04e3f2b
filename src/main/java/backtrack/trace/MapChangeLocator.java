package backtrack.trace;

import backtrack.trace.LibraryCall.Operation;
import backtrack.trace.RankedKeys.Slot;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * For a map, or the set that it backs. It keeps the keys in their order, to turn an entry into a
 * position. Each kind of map has its own way of finding the entry for a key.
 */
abstract class MapChangeLocator implements ChangeLocator {
    final Map<?, ?> map;
    final RankedKeys keys = new RankedKeys();
    final boolean withValues;

    MapChangeLocator(Map<?, ?> map, boolean withValues) {
        this.map = map;
        this.withValues = withValues;
        for (Map.Entry<?, ?> node : map.entrySet()) {
            keys.add(keys.size(), slotFor(node));
        }
    }

    /** Where a call that looked for its argument changed the map, which grew by -1, 0 or 1. */
    abstract @Nullable ItemChange atKey(LibraryCall call, int grown, Before before);

    /** Whether all the keys may have moved. */
    boolean isReordered() {
        return false;
    }

    @Override
    public final @Nullable ItemChange locate(LibraryCall call, Before before) {
        int grown = map.size() - keys.size();
        if (isReordered()) {
            return null;
        } else if (call.receiver instanceof Iterator<?> iterator) {
            return call.operation == Operation.REMOVE_FIRST ? removedBy(iterator) : null;
        } else if (call.receiver instanceof Map.Entry<?, ?> node) {
            return valueOf(node);
        }
        return switch (call.operation) {
            case REMOVE_FIRST -> removed(0);
            case REMOVE_LAST -> removed(keys.size() - 1);
            case ADD, BY_KEY ->
                    grown == 0 && !withValues
                            ? ItemChange.NONE
                            : Math.abs(grown) <= 1 ? atKey(call, grown, before) : null;
            default -> null;
        };
    }

    /** An iterator removes the entry before the one that it will give next. */
    private ItemChange removedBy(Iterator<?> iterator) {
        if (!(JdkFields.read(iterator, "next") instanceof Map.Entry<?, ?> next)) {
            return removed(keys.size() - 1);
        }
        Slot slot = slotOf(next.getKey());
        // A TreeMap may have moved that key into the removed key's node.
        slot.node = next;
        return removed(slot.rank() - 1);
    }

    ItemChange removed(int index) {
        keys.remove(index);
        return ItemChange.removed(index * width(), width());
    }

    final ItemChange valueOf(Map.Entry<?, ?> node) {
        return withValues
                ? ItemChange.replaced(slotOf(node.getKey()).rank() * 2 + 1, node.getValue())
                : ItemChange.NONE;
    }

    /** Takes these nodes in the place of the keys from one position up to another. */
    @SuppressWarnings("ReferenceEquality")
    final ItemChange replace(int from, int to, List<Map.Entry<?, ?>> nodes) {
        int kept = 0;
        for (; kept < Math.min(to - from, nodes.size()); kept++) {
            Slot slot = keys.get(from + kept);
            if (slot.key != nodes.get(kept).getKey()) {
                break;
            }
            slot.node = nodes.get(kept);
        }
        for (int at = from + kept; at < to; at++) {
            keys.remove(from + kept);
        }
        List<@Nullable Object> items = new ArrayList<>(nodes.size() * width());
        for (int at = 0; at < nodes.size(); at++) {
            if (at >= kept) {
                keys.add(from + at, slotFor(nodes.get(at)));
            }
            items.add(nodes.get(at).getKey());
            if (withValues) {
                items.add(nodes.get(at).getValue());
            }
        }
        return new ItemChange.Splice(from * width(), (to - from) * width(), items);
    }

    final Slot slotOf(@Nullable Object key) {
        return Objects.requireNonNull(keys.find(key));
    }

    private Slot slotFor(Map.Entry<?, ?> node) {
        return new Slot(node, map instanceof HashMap<?, ?> ? JdkFields.readInt(node, "hash") : 0);
    }

    private int width() {
        return withValues ? 2 : 1;
    }
}
