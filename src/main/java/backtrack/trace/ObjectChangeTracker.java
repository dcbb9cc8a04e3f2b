package backtrack.trace;

import org.jspecify.annotations.Nullable;

import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.function.BooleanSupplier;
import java.util.stream.BaseStream;

/**
 * What the recording so far says of each object. An object is described when it first comes in
 * reach; after that, comparing it with its image here finds what library code did to it.
 *
 * <p>The images are dropped at each checkpoint, so garbage is held for one chapter at most.
 */
final class ObjectChangeTracker {
    /** Objects met after one description has run to this many words are elided. */
    private static final int MOST_WORDS = 1 << 20;

    private static final class Image {
        final int id;
        final Object object;
        final ObjectInspector inspector;
        int[] items = {};
        int size;

        Image(int id, Object object, ObjectInspector inspector) {
            this.id = id;
            this.object = object;
            this.inspector = inspector;
        }
    }

    private final IntList out;
    private final TracedProgram tracer;
    private final BooleanSupplier alone;
    private final Runnable stepWritten;
    private final Map<Class<?>, ObjectInspector> anatomies = new HashMap<>();
    private final Map<ObjectInspector, Integer> typeNumbers = new HashMap<>();
    private final Map<Object, Object> numbers = new HashMap<>();
    private final List<Image> mutable = new ArrayList<>();
    private final List<Image> views = new ArrayList<>();
    private final Queue<Image> undescribed = new ArrayDeque<>();
    private final IntList scratch = new IntList();
    private IdentityHashMap<Object, Image> images = new IdentityHashMap<>();
    private IdentityHashMap<Object, Image> lastChapter = new IdentityHashMap<>();
    private int lastId;
    private int budget = MOST_WORDS;
    private long unlisted;
    private boolean supplied;
    private boolean behind;

    ObjectChangeTracker(
            IntList out, TracedProgram tracer, Runnable stepWritten, BooleanSupplier alone) {
        this.out = out;
        this.tracer = tracer;
        this.alone = alone;
        this.stepWritten = stepWritten;
    }

    /** Forgets every description. Objects met again before {@link #settle} keep their ids. */
    void startOver() {
        lastChapter = images;
        images = new IdentityHashMap<>();
        numbers.clear();
        mutable.clear();
        views.clear();
    }

    void settle() {
        lastChapter = new IdentityHashMap<>();
        unlisted = 0;
    }

    /** How many items of over-long objects it has taken hold of since the checkpoint. */
    long unlisted() {
        return unlisted;
    }

    /**
     * The {@link PackedValue} of an object, after describing it and all it reaches if that is new.
     */
    int describe(@Nullable Object object) {
        int value = valueOf(object);
        describeNew();
        return value;
    }

    boolean knows(@Nullable Object object) {
        return images.containsKey(object);
    }

    private int valueOf(@Nullable Object object) {
        if (object == null) {
            return PackedValue.NULL;
        } else if (object instanceof Integer number && PackedValue.fits(number)) {
            return PackedValue.ofInteger(number);
        } else if (object instanceof Character character) {
            return PackedValue.ofCharacter(character);
        } else if (object instanceof Boolean truth) {
            return PackedValue.ofBoolean(truth);
        }
        Object key = object;
        if (object instanceof Number number
                && object.getClass().getName().startsWith("java.lang.")) {
            if (!(number instanceof Double || number instanceof Float)
                    && PackedValue.fits(number.longValue())) {
                return PackedValue.ofInteger(number.intValue());
            }
            // Boxing makes a new object at each look; equal numbers must not read as a change.
            key = numbers.computeIfAbsent(object, same -> same);
        }
        Image image = images.get(key);
        if (image == null) {
            if (budget <= 0) {
                return PackedValue.ELIDED;
            }
            Image old = lastChapter.get(key);
            image = new Image(old == null ? ++lastId : old.id, key, inspectorOf(key));
            images.put(key, image);
            undescribed.add(image);
            budget -= 16;
        }
        return PackedValue.ofThing(image.id);
    }

    private ObjectInspector inspectorOf(Object object) {
        return anatomies.computeIfAbsent(
                object.getClass(), of -> new ObjectInspector(of, tracer.ranged));
    }

    private void describeNew() {
        for (Image image; (image = undescribed.poll()) != null; ) {
            image.size = Math.max(0, look(image));
            image.items = Arrays.copyOf(scratch.words, scratch.size);
            out.add(Opcodes.word(Opcodes.THING, image.id));
            out.add(
                    typeNumbers.computeIfAbsent(
                            image.inspector, of -> tracer.symbols.intern(of.type)));
            out.add(image.size);
            out.addCounted(image.items, 0, image.items.length);
            budget -= image.items.length;
            unlisted += image.size - image.items.length;
            if (image.inspector.mutable) {
                (image.inspector.view ? views : mutable).add(image);
            }
        }
        budget = MOST_WORDS;
    }

    /** Reads an object into {@link #scratch} and gives its size, or -1 if it cannot be read now. */
    private int look(Image image) {
        scratch.size = 0;
        if (image.inspector.locks && !Thread.holdsLock(image.object) && !alone.getAsBoolean()) {
            // The thread that holds its lock may be waiting for the recorder's.
            behind = true;
            return -1;
        }
        try {
            return image.inspector.read(image.object, item -> scratch.add(valueOf(item)));
        } catch (RuntimeException _) {
            // A stale subList, or a collection that another thread is changing.
            behind |= !alone.getAsBoolean();
            scratch.size = 0;
            return -1;
        }
    }

    /** Reads what could not be read while other threads were at work, if they are done. */
    void catchUp() {
        if (behind && alone.getAsBoolean()) {
            behind = false;
            compareAll();
        }
    }

    /** Code that may be a collector's supplier returned this, so a stream may go on to fill it. */
    void supplied(@Nullable Object object) {
        supplied |= object != null && inspectorOf(object).mutable;
    }

    /** An array element was assigned. */
    void stored(Object array, int index) {
        Image image = images.get(array);
        if (image != null && index < image.items.length) {
            store(image, index, Array.get(array, index));
            compareAll(views);
        }
    }

    /** A field was assigned. */
    void assigned(Object object, String field) {
        Image image = images.get(object);
        if (image != null) {
            List<String> fields = image.inspector.type.fields();
            for (int index = 0; index < fields.size(); index++) {
                if (fields.get(index).equals(field)) {
                    store(image, index, image.inspector.field(object, index));
                }
            }
        }
    }

    private void store(Image image, int index, @Nullable Object item) {
        image.items[index] = describe(item);
        out.add(Opcodes.word(Opcodes.STORE, image.id));
        out.add(index);
        out.add(image.items[index]);
        stepWritten.run();
    }

    /** Library code may have changed this object, or whatever it is a way into. */
    void touched(Object object) {
        Image image = images.get(object);
        boolean container = object instanceof Collection<?> || object instanceof Map<?, ?>;
        if (object instanceof Iterator<?>
                || object instanceof BlockingQueue<?>
                || (object instanceof BaseStream<?, ?> && supplied)
                || (container && inspectorOf(object).view)) {
            compareAll();
        } else if (object instanceof Map.Entry<?, ?>) {
            compareAll();
            if (image != null) {
                compare(image);
            }
        } else {
            if (image != null && image.inspector.mutable) {
                compare(image);
            }
            compareAll(views);
        }
    }

    void compareAll() {
        compareAll(mutable);
        compareAll(views);
    }

    private void compareAll(List<Image> some) {
        // By index, since comparing can bring new objects in reach.
        for (int index = 0, known = some.size(); index < known; index++) {
            compare(some.get(index));
        }
    }

    private void compare(Image image) {
        int size = look(image);
        int[] old = image.items;
        int start = Arrays.mismatch(old, 0, old.length, scratch.words, 0, scratch.size);
        if (size < 0 || (start < 0 && size == image.size)) {
            return;
        }
        int[] now = Arrays.copyOf(scratch.words, scratch.size);
        describeNew();
        start = start < 0 ? old.length : start;
        int same = 0;
        while (same < Math.min(old.length, now.length) - start
                && old[old.length - 1 - same] == now[now.length - 1 - same]) {
            same++;
        }
        out.add(Opcodes.word(Opcodes.SPLICE, image.id));
        out.add(start);
        out.add(old.length - start - same);
        out.add(size);
        out.addCounted(now, start, now.length - start - same);
        image.items = now;
        image.size = size;
        stepWritten.run();
    }
}
