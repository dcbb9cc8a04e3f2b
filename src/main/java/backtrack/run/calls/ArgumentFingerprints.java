package backtrack.run.calls;

import backtrack.trace.PackedValue;
import backtrack.trace.RecordedCall;
import backtrack.trace.RecordedObject;
import backtrack.trace.RecordingCursor;

import java.util.BitSet;

/**
 * Sums up a call's method and argument values in 64 bits, so that equal calls can be found among
 * millions. Strings, arrays, collections and records count by their contents at the call. Any other
 * object must be the same object, and have the same contents. What a call reads from fields and
 * globals is no argument, so the object that it is called on need only be the same object.
 */
final class ArgumentFingerprints {
    /** For a call whose arguments cannot be compared. It repeats nothing. */
    static final long UNKNOWN = 0;

    /** An argument that reaches more values than this is not compared. */
    private static final int MOST_VALUES = 2_000;

    /** Nor is one that reaches more objects and records, which are far slower to walk. */
    private static final int MOST_OBJECTS = 100;

    /** Added to a value that stands for itself, so that null is not taken for unknown. */
    private static final long PLAIN = 1L << 40;

    private static final int CACHED = 64;

    private final RecordingCursor cursor;
    private final BitSet notComparable = new BitSet();
    private final long[] cachedKeys = new long[CACHED];
    private final long[] cached = new long[CACHED];

    /** A hash table of walk and id. Entries of earlier walks are free, so it is never cleared. */
    private final long[] met = new long[Integer.highestOneBit(MOST_OBJECTS) * 4];

    private long walk;
    private long sum;
    private int left;
    private int objectsLeft;

    ArgumentFingerprints(RecordingCursor cursor) {
        this.cursor = cursor;
    }

    /**
     * The fingerprint of the call that the cursor has just made.
     *
     * @param era is the same for two calls only if no object changed between them
     */
    long of(CalledMethod method, int era) {
        RecordedCall call = cursor.innermost();
        long print = method.seed;
        for (int at = 0; at < method.routine.parameters(); at++) {
            int value = call.value(at);
            long part;
            if (!PackedValue.isThing(value)) {
                part = value == PackedValue.ELIDED ? UNKNOWN : PLAIN + value;
            } else if (at == 0 && method.hasThis && !isRecord(value)) {
                part = PLAIN + value;
            } else {
                part = contents(value, era);
            }
            if (part == UNKNOWN) {
                return UNKNOWN;
            }
            print = mix(print, part);
        }
        return print;
    }

    private boolean isRecord(int value) {
        RecordedObject thing = cursor.thing(value);
        return thing != null && thing.kind() == RecordedObject.Kind.RECORD;
    }

    private long contents(int value, int era) {
        int id = PackedValue.content(value);
        long key = (long) era << 32 | id;
        if (notComparable.get(id)) {
            return UNKNOWN;
        } else if (cachedKeys[id % CACHED] != key) {
            walk++;
            sum = 2;
            left = MOST_VALUES;
            objectsLeft = MOST_OBJECTS;
            if (!add(value)) {
                // For good, or a large tree would be walked again at each change.
                notComparable.set(id);
                return UNKNOWN;
            }
            cachedKeys[id % CACHED] = key;
            cached[id % CACHED] = sum;
        }
        return cached[id % CACHED];
    }

    /** Says whether the recording holds all of the value. */
    private boolean add(int value) {
        if (!PackedValue.isThing(value)) {
            sum = mix(sum, value);
            return value != PackedValue.ELIDED;
        }
        RecordedObject thing = cursor.thing(value);
        if (thing == null || notComparable.get(thing.id())) {
            return false;
        }
        sum = mix(sum, (long) thing.count() << 40 | (long) (thing.kind().ordinal() + 1) << 32);
        switch (thing.kind()) {
            case OPAQUE -> {
                // A lambda cannot change. A Scanner or a Random can, unseen.
                sum = mix(sum, value);
                return thing.type().name().equals("lambda");
            }
            case OBJECT -> {
                sum = mix(sum, value);
                if (!isFirstMeeting(thing.id())) {
                    return true;
                }
            }
            case RECORD, TEXT, ARRAY -> sum = mix(sum, thing.type().name().hashCode());
            case STRING, LIST, SET, QUEUE, MAP -> {}
        }
        left -= thing.size();
        if (thing.kind() == RecordedObject.Kind.OBJECT
                || thing.kind() == RecordedObject.Kind.RECORD) {
            objectsLeft--;
        }
        boolean whole = left >= 0 && objectsLeft >= 0 && thing.count() == thing.size();
        for (int at = 0; whole && at < thing.count(); at++) {
            whole = add(thing.item(at));
        }
        return whole;
    }

    private boolean isFirstMeeting(int id) {
        long entry = walk << 32 | id;
        int slot = ((id * 0x9e3779b9) >>> 16) & (met.length - 1);
        while (met[slot] >>> 32 == walk && met[slot] != entry) {
            slot = (slot + 1) & (met.length - 1);
        }
        boolean first = met[slot] != entry;
        met[slot] = entry;
        return first;
    }

    /** SplitMix64's finaliser, in which every bit of the input moves every bit of the output. */
    static long mix(long sum, long value) {
        long bits = sum * 0xd1342543de82ef95L + value + 0x9e3779b97f4a7c15L;
        bits = (bits ^ bits >>> 30) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ bits >>> 27) * 0x94d049bb133111ebL;
        return bits ^ bits >>> 31;
    }
}
