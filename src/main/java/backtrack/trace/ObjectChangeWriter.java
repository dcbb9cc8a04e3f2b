package backtrack.trace;

import backtrack.trace.LibraryCall.Operation;
import backtrack.trace.RecordedObject.Kind;

import org.jspecify.annotations.Nullable;

import java.util.Arrays;
import java.util.function.BooleanSupplier;

/**
 * Brings one {@link ObjectImage} up to date, and writes what changed as one step. It asks a {@link
 * ChangeLocator} where it can, and otherwise compares the whole object with its image.
 */
final class ObjectChangeWriter {
    /** Up to this many items, comparing them all is as quick as locating a change. */
    private static final int SHORT = 32;

    private final IntList out;
    private final TracedProgram tracer;
    private final ObjectImages images;
    private final Runnable stepWritten;
    private final BooleanSupplier alone;

    /** The values of the change that is being written. */
    private final IntList values = new IntList();

    private record Recorded(ObjectImage image, ObjectImages images)
            implements ChangeLocator.Before {
        @Override
        public int size() {
            return image.size;
        }

        @Override
        public boolean holds(int index, @Nullable Object item) {
            int value = image.items.get(index);
            if (value == PackedValue.ELIDED) {
                throw new IllegalStateException("what was there is not known");
            }
            return value == images.valueOf(item);
        }
    }

    ObjectChangeWriter(
            IntList out,
            TracedProgram tracer,
            ObjectImages images,
            Runnable stepWritten,
            BooleanSupplier alone) {
        this.out = out;
        this.tracer = tracer;
        this.images = images;
        this.stepWritten = stepWritten;
        this.alone = alone;
    }

    /** The program's own assignment to an element or a field. */
    void store(ObjectImage image, int index, @Nullable Object item) {
        int value = images.describe(item);
        image.items.set(index, value);
        out.add(Opcodes.word(Opcodes.STORE, image.id));
        out.add(index);
        out.add(value);
        stepWritten.run();
    }

    /**
     * The call, if there is one, was on the object's store or on a way into it that is in order.
     */
    void update(ObjectImage image, @Nullable LibraryCall call) {
        BackingStore store = image.store;
        // With other threads at work, the call need not be the only one since the image.
        if (image.items.size() <= SHORT
                || call == null
                || call.operation == Operation.OTHER
                || store == null
                || !store.inOrder()
                || (tracer.threaded && !alone.getAsBoolean())) {
            compare(image);
        } else if (writeLocated(image, call)) {
            image.located();
        } else if (compare(image) && image.items.size() > SHORT && image.deservesLocator()) {
            try {
                image.locator = ChangeLocator.of(store, image.inspector.type.kind() == Kind.MAP);
            } catch (IllegalStateException _) {
                // It stays without one, and is compared whole.
            }
        }
    }

    private boolean writeLocated(ObjectImage image, LibraryCall call) {
        ItemChange change = locate(image, call);
        int size = change == null ? -1 : images.sizeNow(image);
        if (size < 0 || size > image.limit * image.inspector.width()) {
            return false;
        }
        values.size = 0;
        // The size checks that the image was up to date, and that the call did as its name says.
        if (change instanceof ItemChange.Splice splice
                && size == image.size - splice.removed() + splice.items().size()) {
            writeSplice(image, splice, size);
            return true;
        } else if (change instanceof ItemChange.Scattered scattered && size == scattered.size()) {
            writeScattered(image, scattered);
            return true;
        }
        return false;
    }

    private @Nullable ItemChange locate(ObjectImage image, LibraryCall call) {
        if (image.locator == null) {
            return null;
        }
        tracer.inspecting = Thread.currentThread();
        try {
            return image.locator.locate(call, new Recorded(image, images));
        } catch (RuntimeException _) {
            // It needed the program's code, or the collection is not as it expected.
            return null;
        } finally {
            tracer.inspecting = null;
        }
    }

    private void writeSplice(ObjectImage image, ItemChange.Splice splice, int size) {
        for (int at = 0; at < splice.items().size(); at++) {
            values.add(images.valueOf(splice.items().get(at)));
        }
        int start = splice.start();
        int end = start + splice.removed();
        int from = 0;
        int to = values.size;
        while (start < end && from < to && image.items.get(start) == values.words[from]) {
            start++;
            from++;
        }
        while (start < end && from < to && image.items.get(end - 1) == values.words[to - 1]) {
            end--;
            to--;
        }
        if (start < end || from < to) {
            write(image, start, end - start, size, from, to - from);
        }
    }

    private void writeScattered(ObjectImage image, ItemChange.Scattered change) {
        int first = change.size();
        for (int at = 0; at < change.places().size(); at++) {
            int place = change.places().get(at);
            int value = images.valueOf(change.items().get(at));
            if (place >= image.size || image.items.get(place) != value) {
                values.add(place);
                values.add(value);
                first = Math.min(first, place);
            }
        }
        if (values.size > 0 || change.size() != image.size) {
            write(image, first, ItemSequence.SCATTERED, change.size(), 0, values.size);
        }
    }

    /** Reads the whole object, and says whether it could. */
    boolean compare(ObjectImage image) {
        image.locator = null;
        images.charge(image);
        ObjectInspector inspector = image.inspector;
        int size = images.look(image);
        if (image.inspector != inspector) {
            images.write(image, 0);
            write(image, 0, 0, 0, 0, 0);
            return false;
        }
        int[] old = image.items.flatten();
        int oldCount = image.items.size();
        int[] now = images.scratch.words;
        int count = images.scratch.size;
        int start = Arrays.mismatch(old, 0, oldCount, now, 0, count);
        if (size < 0 || (start < 0 && size == image.size)) {
            return size >= 0;
        }
        start = start < 0 ? count : start;
        int same = 0;
        while (same < Math.min(oldCount, count) - start
                && old[oldCount - 1 - same] == now[count - 1 - same]) {
            same++;
        }
        values.size = 0;
        values.addCounted(now, start, count - start - same);
        write(image, start, oldCount - start - same, size, 1, values.size - 1);
        return true;
    }

    private void write(ObjectImage image, int start, int removed, int size, int from, int count) {
        image.items.change(start, removed, size, values.words, from, count);
        image.size = size;
        images.describeNew();
        out.add(Opcodes.word(Opcodes.SPLICE, image.id));
        out.add(start);
        out.add(removed);
        out.add(size);
        out.addCounted(values.words, from, count);
        stepWritten.run();
        if (image.inspector.type.kind() == Kind.MAP && removed != ItemSequence.SCATTERED) {
            images.entriesAt(image, start, count).forEach(this::compare);
        }
    }
}
