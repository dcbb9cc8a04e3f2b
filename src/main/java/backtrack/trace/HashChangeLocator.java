package backtrack.trace;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** For a {@code HashMap}, which goes bucket by bucket, and changes one bucket until it resizes. */
final class HashChangeLocator extends MapChangeLocator {
    private final int buckets;

    HashChangeLocator(Map<?, ?> map, boolean withValues) {
        super(map, withValues);
        buckets = tableOf(map).length;
    }

    /** A {@code merge} or a {@code compute} can resize it without adding a key. */
    @Override
    boolean isReordered() {
        return tableOf(map).length != buckets;
    }

    @Override
    @Nullable ItemChange atKey(LibraryCall call, int grown, Before before) {
        int hash = hashOf(call);
        int bucket = hash & (buckets - 1);
        List<Map.Entry<?, ?>> nodes = bucketOf(map, hash);
        int from = keys.countWhile(slot -> (slot.hash & (buckets - 1)) < bucket);
        int to = keys.countWhile(slot -> (slot.hash & (buckets - 1)) <= bucket);
        return replace(from, to, nodes);
    }

    /** The hash of a call's key, spread as the map spreads it. */
    static int hashOf(LibraryCall call) {
        int code =
                call.overheardHash().isPresent()
                        ? call.overheardHash().getAsInt()
                        : Objects.hashCode(call.argument);
        return code ^ (code >>> 16);
    }

    static List<Map.Entry<?, ?>> bucketOf(Map<?, ?> map, int hash) {
        Object[] table = tableOf(map);
        List<Map.Entry<?, ?>> nodes = new ArrayList<>(2);
        for (Object node = table.length == 0 ? null : table[hash & (table.length - 1)];
                node != null;
                node = JdkFields.read(node, "next")) {
            nodes.add((Map.Entry<?, ?>) node);
        }
        return nodes;
    }

    private static Object[] tableOf(Map<?, ?> map) {
        return JdkFields.read(map, "table") instanceof Object[] table ? table : new Object[0];
    }
}
