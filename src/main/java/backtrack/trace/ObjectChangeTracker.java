package backtrack.trace;

import backtrack.trace.LibraryCall.Operation;

import org.jspecify.annotations.Nullable;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.stream.BaseStream;

/**
 * Records the changes to objects. The JDK has no probes, so after a library call it works out which
 * objects that call could have changed, and has each brought up to date.
 */
final class ObjectChangeTracker {
    final ObjectImages images;
    private final ObjectChangeWriter writer;
    private final BooleanSupplier alone;
    private boolean supplied;

    /** The map whose entry was set last. A loop over its entries will set the next one too. */
    private @Nullable Object entryOwner;

    ObjectChangeTracker(
            IntList out, TracedProgram tracer, Runnable stepWritten, BooleanSupplier alone) {
        this.alone = alone;
        images = new ObjectImages(out, tracer, alone);
        writer = new ObjectChangeWriter(out, tracer, images, stepWritten, alone);
    }

    /** See {@link ObjectImages#describe}. */
    int describe(@Nullable Object object) {
        return images.describe(object);
    }

    /** Reads what could not be read while other threads were at work, if they are done. */
    void catchUp() {
        if (images.behind && alone.getAsBoolean()) {
            images.behind = false;
            compareAll(Integer.MAX_VALUE);
        }
    }

    /** Code that may be a collector's supplier returned this, so a stream may go on to fill it. */
    void supplied(Object object) {
        supplied = supplied || images.inspectorOf(object).mutable;
    }

    /** An array element was assigned. */
    void stored(Object array, int index) {
        ObjectImage image = images.of(array);
        if (image != null && index < image.items.size()) {
            writer.store(image, index, ObjectInspector.element(array, index));
        }
        List<ObjectImage> lists = images.waysInto(array);
        for (int at = 0; at < lists.size(); at++) {
            writer.compare(lists.get(at));
        }
        compare(images.strays, Integer.MAX_VALUE);
    }

    /** A field was assigned. */
    void assigned(Object object, String field) {
        ObjectImage image = images.of(object);
        if (image != null) {
            List<String> fields = image.inspector.type.fields();
            for (int index = 0; index < fields.size(); index++) {
                if (fields.get(index).equals(field)) {
                    writer.store(image, index, image.inspector.field(object, index));
                }
            }
        }
    }

    /** A library call has returned. It may have changed its receiver, or what that leads to. */
    void returned(LibraryCall call) {
        changed(call.receiver, call.operation == Operation.DRAIN, call);
    }

    /** A library call has thrown, and may have done part of its work. */
    void failed(LibraryCall call) {
        changed(call.receiver, call.operation == Operation.DRAIN, null);
    }

    /** An exception may have come out of a method reference, of which nothing was reported. */
    void exceptionPassed() {
        compareAll(RecordedObject.ALWAYS_LISTED);
    }

    private void changed(Object receiver, boolean drains, @Nullable LibraryCall call) {
        ObjectImage image = images.of(receiver);
        boolean entry =
                receiver instanceof Map.Entry<?, ?>
                        && ObjectInspector.isLibrary(receiver.getClass());
        BackingStore store =
                entry
                        ? ownerOf((Map.Entry<?, ?>) receiver)
                        : image != null && image.store != null
                                ? image.store
                                : BackingStore.of(receiver);
        if (store == null || drains || (supplied && receiver instanceof BaseStream<?, ?>)) {
            compareAll(Integer.MAX_VALUE);
        } else {
            update(store, store.inOrder() ? call : null);
            compare(images.strays, Integer.MAX_VALUE);
        }
        if (entry && image != null) {
            writer.compare(image);
        }
    }

    private void update(BackingStore store, @Nullable LibraryCall call) {
        ObjectImage own = images.of(store.object());
        List<ObjectImage> others = images.waysInto(store.object());
        int known = others.size();
        if (own != null && own.inspector.mutable) {
            writer.update(own, call);
        }
        for (int at = 0; at < known; at++) {
            writer.update(others.get(at), call);
        }
    }

    /** An entry has no link to its map, so this asks the maps that are known. */
    private @Nullable BackingStore ownerOf(Map.Entry<?, ?> entry) {
        for (int at = images.mutable.size() - 1;
                entryOwner == null || !owns(entryOwner, entry);
                at--) {
            if (at < 0) {
                entryOwner = null;
                return null;
            }
            BackingStore store = images.mutable.get(at).store;
            entryOwner = store == null ? null : store.object();
        }
        return new BackingStore(entryOwner, true);
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean owns(Object store, Map.Entry<?, ?> entry) {
        if (store instanceof HashMap<?, ?> map && JdkFields.has(entry.getClass(), "hash")) {
            return HashChangeLocator.bucketOf(map, JdkFields.readInt(entry, "hash")).stream()
                    .anyMatch(node -> node == entry);
        } else if (store instanceof TreeMap<?, ?> && JdkFields.has(entry.getClass(), "parent")) {
            Object top = entry;
            for (Object above; (above = JdkFields.read(top, "parent")) != null; ) {
                top = above;
            }
            return top == JdkFields.read(store, "root");
        }
        return false;
    }

    private void compareAll(int mostItems) {
        compare(images.mutable, mostItems);
        compare(images.strays, mostItems);
    }

    /** Compares those that have at most so many items, or whose size has changed. */
    private void compare(List<ObjectImage> some, int mostItems) {
        // By index, since comparing can bring new objects in reach.
        for (int index = 0, known = some.size(); index < known; index++) {
            ObjectImage image = some.get(index);
            if (image.items.size() <= mostItems || images.sizeNow(image) != image.size) {
                writer.compare(image);
            }
        }
    }
}
