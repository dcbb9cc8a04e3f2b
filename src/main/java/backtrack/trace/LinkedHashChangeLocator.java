package backtrack.trace;

import backtrack.trace.RankedKeys.Slot;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** For a {@code LinkedHashMap}, where a new key comes last and an old one is found by its hash. */
final class LinkedHashChangeLocator extends MapChangeLocator {
    private final Map<Integer, List<Slot>> byHash = new HashMap<>();

    LinkedHashChangeLocator(Map<?, ?> map, boolean withValues) {
        super(map, withValues);
        for (Object key : map.keySet()) {
            index(slotOf(key));
        }
    }

    private void index(Slot slot) {
        byHash.computeIfAbsent(slot.hash, _ -> new ArrayList<>(1)).add(slot);
    }

    @Override
    @Nullable ItemChange atKey(LibraryCall call, int grown, Before before) {
        if (grown > 0) {
            var last = (Map.Entry<?, ?>) JdkFields.require(map, "tail");
            ItemChange change = replace(keys.size(), keys.size(), List.of(last));
            index(slotOf(last.getKey()));
            return change;
        }
        int hash = HashChangeLocator.hashOf(call);
        List<Slot> missing = new ArrayList<>(byHash.getOrDefault(hash, List.of()));
        for (Map.Entry<?, ?> node : HashChangeLocator.bucketOf(map, hash)) {
            Slot slot = slotOf(node.getKey());
            missing.remove(slot);
            if (grown == 0 && !before.holds(slot.rank() * 2 + 1, node.getValue())) {
                return valueOf(node);
            }
        }
        if (missing.size() != -grown) {
            return null;
        }
        return missing.isEmpty() ? ItemChange.NONE : removed(missing.getFirst().rank());
    }

    @Override
    ItemChange removed(int index) {
        Slot slot = keys.get(index);
        List<Slot> alike = Objects.requireNonNull(byHash.get(slot.hash));
        alike.remove(slot);
        if (alike.isEmpty()) {
            byHash.remove(slot.hash);
        }
        return super.removed(index);
    }
}
