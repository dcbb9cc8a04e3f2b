package backtrack.run.calls;

import backtrack.run.RecordedValueText;
import backtrack.trace.PackedValue;
import backtrack.trace.RecordedCall;
import backtrack.trace.RecordedObject;
import backtrack.trace.RecordedObject.Kind;
import backtrack.trace.RecordingCursor;

import java.util.HashMap;
import java.util.Map;
import java.util.StringJoiner;

/** Writes the values at a cursor's step into {@link CallLabels}, in few enough words for a box. */
final class CallLabelWriter {
    private static final int ROOM = 30;
    private static final int CACHED = 64;

    private final RecordingCursor cursor;
    private final CallLabels labels;
    private final Map<String, Integer> texts = new HashMap<>();
    private final long[] cachedKeys = new long[CACHED];
    private final int[] cached = new int[CACHED];

    CallLabelWriter(RecordingCursor cursor, CallLabels labels) {
        this.cursor = cursor;
        this.labels = labels;
    }

    /** The era is the same for two steps only if no object changed between them. */
    int call(CalledMethod method, int era) {
        RecordedCall call = cursor.innermost();
        int label = labels.start(method);
        for (int at = 0; at < method.routine.parameters(); at++) {
            labels.addArgument(argument(call.value(at), era));
        }
        return label;
    }

    /** A result has no name to go by, so a long one is cut. */
    int result(int era) {
        int value = cursor.innermost().result();
        int kept = argument(value, era);
        return kept == CallLabels.TOO_LONG ? text(RecordedValueText.of(value, cursor, 12)) : kept;
    }

    int text(String text) {
        return texts.computeIfAbsent(text, labels::addText);
    }

    private int argument(int value, int era) {
        if (!PackedValue.isThing(value)) {
            return value;
        }
        int id = PackedValue.content(value);
        long key = (long) era << 32 | id;
        if (cachedKeys[id % CACHED] != key) {
            cachedKeys[id % CACHED] = key;
            cached[id % CACHED] = object(value);
        }
        return cached[id % CACHED];
    }

    private int object(int value) {
        RecordedObject thing = cursor.thing(value);
        if (thing == null || thing.kind() == Kind.OPAQUE) {
            return CallLabels.TOO_LONG;
        } else if (thing.kind() == Kind.STRING || thing.kind() == Kind.TEXT) {
            return text(RecordedValueText.of(value, cursor, ROOM));
        } else if (thing.kind() == Kind.OBJECT) {
            return plainFields(thing);
        }
        if (valuesIn(thing) <= ROOM / 2) {
            String whole = RecordedValueText.of(value, cursor, ROOM);
            if (whole.length() <= ROOM && !whole.contains("…")) {
                return text(whole);
            }
        }
        return thing.kind() == Kind.RECORD ? plainFields(thing) : CallLabels.TOO_LONG;
    }

    /** Tells a grid from a short list without the cost of writing it out. */
    private int valuesIn(RecordedObject thing) {
        RecordedObject first = thing.count() == 0 ? null : cursor.thing(thing.item(0));
        return first != null && first.kind() == Kind.ARRAY
                ? thing.size() + first.size()
                : thing.size();
    }

    /** A node goes by what it holds, and not by what it links to: {@code Node(5,…)}. */
    private int plainFields(RecordedObject thing) {
        StringJoiner fields = new StringJoiner(", ");
        int shown = 0;
        for (int at = 0; at < thing.count() && shown < 2; at++) {
            int item = thing.item(at);
            RecordedObject inner = cursor.thing(item);
            if (inner == null
                    ? item != PackedValue.NULL
                    : inner.kind() == Kind.STRING || inner.kind() == Kind.TEXT) {
                fields.add(RecordedValueText.of(item, cursor, ROOM / 2));
                shown++;
            }
        }
        return shown == 0
                ? CallLabels.TOO_LONG
                : text(thing.type().name() + "(" + fields + (shown < thing.size() ? ",…)" : ")"));
    }
}
