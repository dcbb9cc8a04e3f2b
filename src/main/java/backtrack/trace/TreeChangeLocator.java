package backtrack.trace;

import backtrack.trace.RankedKeys.Slot;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * For a {@code TreeMap}. It finds a key next to the change, and reads the few entries round that.
 * If the program wrote the order, such a key is the last one that the map compared.
 */
final class TreeChangeLocator extends MapChangeLocator {
    private boolean programsOrder;

    TreeChangeLocator(Map<?, ?> map, boolean withValues) {
        super(map, withValues);
    }

    @Override
    @SuppressWarnings("unchecked")
    @Nullable ItemChange atKey(LibraryCall call, int grown, Before before) {
        if (!programsOrder) {
            try {
                var lower = ((TreeMap<@Nullable Object, ?>) map).lowerEntry(call.argument);
                return around(lower == null ? 0 : slotOf(lower.getKey()).rank() + 1, grown);
            } catch (ProgramCodeRefused _) {
                programsOrder = true;
            }
        }
        List<@Nullable Object[]> callbacks = call.lastCallbacks();
        boolean anyKey = false;
        for (@Nullable Object[] arguments : callbacks) {
            for (Object argument : arguments) {
                Slot slot = argument == null ? null : keys.find(argument);
                if (slot == null) {
                    continue;
                }
                anyKey = true;
                ItemChange change =
                        grown != 0
                                ? around(slot.rank(), grown)
                                : before.holds(slot.rank() * 2 + 1, slot.node.getValue())
                                        ? null
                                        : valueOf(slot.node);
                if (change != null) {
                    return change;
                }
            }
        }
        // The last callback may be merge's function, and its arguments may be keys by chance.
        return grown == 0 && anyKey && mentionsAKey(callbacks.getFirst(), call)
                ? ItemChange.NONE
                : null;
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean mentionsAKey(@Nullable Object[] arguments, LibraryCall call) {
        for (Object argument : arguments) {
            if (argument != null && (argument == call.argument || keys.find(argument) != null)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Reads the entries round a position. Gives null unless the keys on both sides are in place.
     */
    @SuppressWarnings("ReferenceEquality")
    private @Nullable ItemChange around(int position, int grown) {
        int from = Math.max(0, position - 1);
        int to = Math.min(keys.size(), position + 2);
        Slot lower = from == 0 ? null : keys.get(from - 1);
        if (lower != null && lower.node.getKey() != lower.key) {
            return null;
        }
        Map.Entry<?, ?> node = lower == null ? leftmost(link(map, "root")) : successor(lower.node);
        List<Map.Entry<?, ?>> nodes = new ArrayList<>();
        while (nodes.size() < to - from + grown) {
            if (node == null) {
                return null;
            }
            nodes.add(node);
            node = successor(node);
        }
        if (to == keys.size()) {
            return node == null ? replace(from, to, nodes) : null;
        }
        Slot higher = keys.get(to);
        if (node == null || node.getKey() != higher.key) {
            return null;
        }
        higher.node = node;
        return replace(from, to, nodes);
    }

    @SuppressWarnings("ReferenceEquality")
    private static Map.@Nullable Entry<?, ?> successor(Map.Entry<?, ?> node) {
        Map.Entry<?, ?> right = link(node, "right");
        if (right != null) {
            return leftmost(right);
        }
        Map.Entry<?, ?> child = node;
        Map.Entry<?, ?> parent = link(child, "parent");
        while (parent != null && link(parent, "right") == child) {
            child = parent;
            parent = link(child, "parent");
        }
        return parent;
    }

    private static Map.@Nullable Entry<?, ?> leftmost(Map.@Nullable Entry<?, ?> tree) {
        Map.Entry<?, ?> left = tree == null ? null : link(tree, "left");
        return left == null ? tree : leftmost(left);
    }

    private static Map.@Nullable Entry<?, ?> link(Object from, String field) {
        return (Map.Entry<?, ?>) JdkFields.read(from, field);
    }
}
