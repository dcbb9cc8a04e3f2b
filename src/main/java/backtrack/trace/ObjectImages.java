package backtrack.trace;

import org.jspecify.annotations.Nullable;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Turns objects into {@link PackedValue}s, and describes each one in the recording when it first
 * comes in reach. The images are dropped at each checkpoint, so garbage is held for one chapter at
 * most.
 */
final class ObjectImages {
    /** Objects met after one description has run to this many words are elided. */
    private static final int MOST_WORDS = 1 << 21;

    private static final int WORDS_AN_OBJECT = 8;

    /** How many items of long objects one description or checkpoint lists, so seeks stay quick. */
    private static final int MOST_LONG_ITEMS = 1 << 20;

    /** How many items of long objects a recording reads whole, outside its checkpoints. */
    private static final int ALLOWANCE = 1 << 26;

    /** The object that was read last. */
    final IntList scratch = new IntList();

    /** Those that library code can change, with a known store and without. */
    final List<ObjectImage> mutable = new ArrayList<>();

    final List<ObjectImage> strays = new ArrayList<>();

    /** Something could not be read because of other threads. */
    boolean behind;

    private final IntList out;
    private final TracedProgram tracer;
    private final BooleanSupplier alone;
    private final Consumer<@Nullable Object> toScratch = this::addToScratch;
    private final Map<Class<?>, ObjectInspector> inspectors = new HashMap<>();
    private final Map<ObjectInspector, Integer> typeNumbers = new HashMap<>();
    private final Map<Object, Object> numbers = new HashMap<>();
    private final Queue<ObjectImage> undescribed = new ArrayDeque<>();
    private final IdentityHashMap<Object, List<ObjectImage>> waysIn = new IdentityHashMap<>();
    private final Map<Integer, List<ObjectImage>> entriesByKey = new HashMap<>();
    private IdentityHashMap<Object, ObjectImage> images = new IdentityHashMap<>();
    private @Nullable IdentityHashMap<Object, ObjectImage> lastChapter;
    private int lastId;
    private int budget = MOST_WORDS;
    private int longBudget = MOST_LONG_ITEMS;
    private long allowance = ALLOWANCE;
    private long unlisted;

    ObjectImages(IntList out, TracedProgram tracer, BooleanSupplier alone) {
        this.out = out;
        this.tracer = tracer;
        this.alone = alone;
    }

    /** Forgets every description. Objects met again before {@link #settle} keep their ids. */
    void startOver() {
        lastChapter = images;
        images = new IdentityHashMap<>();
        numbers.clear();
        mutable.clear();
        strays.clear();
        waysIn.clear();
        entriesByKey.clear();
        undescribed.clear();
    }

    void settle() {
        lastChapter = null;
        longBudget = MOST_LONG_ITEMS;
        unlisted = 0;
    }

    /** How many items of over-long objects it has taken hold of since the checkpoint. */
    long unlisted() {
        return unlisted;
    }

    @Nullable ObjectImage of(Object object) {
        return images.get(object);
    }

    /** The other objects that show the items of a store. */
    List<ObjectImage> waysInto(Object store) {
        return waysIn.isEmpty() ? List.of() : waysIn.getOrDefault(store, List.of());
    }

    /**
     * The {@link PackedValue} of an object, after describing it and all it reaches if that is new.
     */
    int describe(@Nullable Object object) {
        int value = valueOf(object);
        describeNew();
        return value;
    }

    /** Before the value is written, {@link #describeNew} must be called. */
    int valueOf(@Nullable Object object) {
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
        ObjectImage image = images.get(key);
        if (image == null) {
            if (budget <= 0) {
                return PackedValue.ELIDED;
            }
            ObjectImage old = lastChapter == null ? null : lastChapter.get(key);
            image = new ObjectImage(old == null ? ++lastId : old.id, key, inspectorOf(key));
            image.tooCostly = old != null && old.tooCostly;
            images.put(key, image);
            undescribed.add(image);
            budget -= WORDS_AN_OBJECT;
        }
        return PackedValue.ofThing(image.id);
    }

    private void addToScratch(@Nullable Object item) {
        scratch.add(valueOf(item));
    }

    ObjectInspector inspectorOf(Object object) {
        return inspectors.computeIfAbsent(object.getClass(), ObjectInspector::new);
    }

    void describeNew() {
        if (undescribed.isEmpty()) {
            return;
        }
        for (ObjectImage image; (image = undescribed.poll()) != null; ) {
            image.tooCostly |= lastChapter == null && allowance <= 0;
            if (image.tooCostly || longBudget <= 0) {
                image.limit = RecordedObject.ALWAYS_LISTED;
            }
            write(image, Math.max(0, look(image)));
            if (scratch.size > RecordedObject.ALWAYS_LISTED) {
                longBudget -= scratch.size;
                allowance -= lastChapter == null ? scratch.size : 0;
            }
            budget -= scratch.size;
            unlisted += image.size - scratch.size;
            if (image.inspector.mutable) {
                watch(image);
            } else if (scratch.size == 2 && isPartOfMap(image.object)) {
                entriesByKey.computeIfAbsent(scratch.words[0], _ -> new ArrayList<>(1)).add(image);
            }
        }
        budget = MOST_WORDS;
        longBudget = lastChapter == null ? MOST_LONG_ITEMS : longBudget;
    }

    /** Describes an object as having the items in {@link #scratch}. */
    void write(ObjectImage image, int size) {
        image.size = size;
        image.items = new ItemSequence(Arrays.copyOf(scratch.words, scratch.size));
        out.add(Opcodes.word(Opcodes.THING, image.id));
        Integer type = typeNumbers.get(image.inspector);
        if (type == null) {
            type = tracer.symbols.intern(image.inspector.type);
            typeNumbers.put(image.inspector, type);
        }
        out.add(type);
        out.add(size);
        out.addCounted(scratch.words, 0, scratch.size);
    }

    /** Whether this is a hash or tree map's own entry, and not a copy of one. */
    private static boolean isPartOfMap(Object object) {
        return object instanceof Map.Entry<?, ?>
                && (JdkFields.has(object.getClass(), "hash")
                        || JdkFields.has(object.getClass(), "parent"));
    }

    /** The entries that the program has held, with the keys at some places among a map's items. */
    List<ObjectImage> entriesAt(ObjectImage map, int start, int count) {
        if (entriesByKey.isEmpty()) {
            return List.of();
        }
        List<ObjectImage> entries = new ArrayList<>();
        for (int at = start - start % 2; at < start + count; at += 2) {
            entries.addAll(entriesByKey.getOrDefault(map.items.get(at), List.of()));
        }
        return entries;
    }

    @SuppressWarnings("ReferenceEquality")
    private void watch(ObjectImage image) {
        BackingStore store = BackingStore.of(image.object);
        image.store = store;
        (store == null ? strays : mutable).add(image);
        if (store != null && store.object() != image.object) {
            waysIn.computeIfAbsent(store.object(), _ -> new ArrayList<>(1)).add(image);
        }
    }

    /** An object is about to be compared whole. The first time in a chapter is free. */
    void charge(ObjectImage image) {
        if (image.compared && image.items.size() > RecordedObject.ALWAYS_LISTED) {
            allowance -= image.items.size();
            if (allowance <= 0) {
                image.tooCostly = true;
                image.limit = RecordedObject.ALWAYS_LISTED;
            }
        }
        image.compared = true;
    }

    /** The size that an object has now, or -1 if it cannot be read. */
    int sizeNow(ObjectImage image) {
        return read(image, -1);
    }

    /**
     * Reads an object into {@link #scratch} and gives its size, or -1 if it cannot be read now. One
     * that cannot be read without the program's code becomes opaque.
     */
    int look(ObjectImage image) {
        return read(image, image.limit);
    }

    private int read(ObjectImage image, int limit) {
        scratch.size = 0;
        if (image.inspector.locks && !Thread.holdsLock(image.object) && !alone.getAsBoolean()) {
            // The thread that holds its lock may be waiting for the recorder's.
            behind = true;
            return -1;
        }
        tracer.inspecting = Thread.currentThread();
        try {
            if (image.store == null || !image.store.inOrder()) {
                image.inspector.startWalk(image.object);
            }
            return image.inspector.read(image.object, limit, toScratch);
        } catch (ProgramCodeRefused _) {
            image.inspector = limit < 0 ? image.inspector : image.inspector.opaque();
            scratch.size = 0;
            return -1;
        } catch (RuntimeException _) {
            // A stale subList, or a collection that another thread is changing.
            behind |= !alone.getAsBoolean();
            scratch.size = 0;
            return -1;
        } finally {
            tracer.inspecting = null;
        }
    }
}
