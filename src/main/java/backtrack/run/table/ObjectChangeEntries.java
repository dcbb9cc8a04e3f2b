package backtrack.run.table;

import backtrack.run.RecordedValueText;
import backtrack.trace.PackedValue;
import backtrack.trace.RecordedObject;
import backtrack.trace.RecordingCursor;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Writes a change to an object under each variable that names the object, or else under the nearest
 * that leads to it. A short value is written whole, and of a long one only the part that changed.
 */
final class ObjectChangeEntries {
    private static final int ROOM = 30;

    /** The search for a way to the object gives up after looking at this many values. */
    private static final int MOST_LOOKED_AT = 2_000;

    /** An object, and the way to it from a variable, such as {@code [2].next}. */
    private record Way(TraceColumn column, int root, RecordedObject end, String path) {}

    private final RecordingCursor cursor;
    private final RecordedObject changed;

    private ObjectChangeEntries(RecordingCursor cursor) {
        this.cursor = cursor;
        changed = cursor.changed();
    }

    /** For the change that the cursor's step made. */
    static List<TraceRow.Entry> of(RecordingCursor cursor) {
        return new ObjectChangeEntries(cursor).entries();
    }

    static String text(int value, RecordingCursor cursor) {
        return RecordedValueText.unlinked(value, cursor, ROOM);
    }

    /** A variable's new value. */
    static TraceRow.Entry whole(TraceColumn column, int value, RecordingCursor cursor) {
        String text = text(value, cursor);
        return new TraceRow.Entry(
                column, cursor.step(), text, text, true, column.name() + " is " + text);
    }

    private List<TraceRow.Entry> entries() {
        RecordedObject self = VariablesInReach.self(cursor.innermost(), cursor);
        if (self != null && self.id() == changed.id() && isFieldAssignment()) {
            String field = changed.type().fields().get(cursor.index());
            return VariablesInReach.isWritten(field)
                    ? List.of(whole(TraceColumn.field(field), changed.item(cursor.index()), cursor))
                    : List.of();
        }
        List<Way> ways = new ArrayList<>();
        for (Map.Entry<TraceColumn, Integer> variable :
                VariablesInReach.of(cursor.innermost(), cursor).entrySet()) {
            RecordedObject object = cursor.thing(variable.getValue());
            if (object != null) {
                ways.add(new Way(variable.getKey(), variable.getValue(), object, ""));
            }
        }
        List<Way> direct = ways.stream().filter(it -> it.end().id() == changed.id()).toList();
        if (!direct.isEmpty()) {
            return direct.stream().map(this::entry).toList();
        }
        Way way = nearest(ways);
        return List.of(
                way == null ? part(TraceColumn.ELSEWHERE, changed.type().name()) : entry(way));
    }

    private boolean isFieldAssignment() {
        return cursor.isAssignment() && cursor.index() < changed.type().fields().size();
    }

    private @Nullable Way nearest(List<Way> ways) {
        Set<Integer> seen = new HashSet<>();
        int looked = 0;
        for (int next = 0; next < ways.size(); next++) {
            Way way = ways.get(next);
            boolean opens = VariablesInReach.hasParts(way.end()) && seen.add(way.end().id());
            for (int at = 0; opens && at < way.end().count() && looked++ < MOST_LOOKED_AT; at++) {
                RecordedObject inner = cursor.thing(way.end().item(at));
                if (inner != null) {
                    Way longer =
                            new Way(
                                    way.column(),
                                    way.root(),
                                    inner,
                                    way.path() + step(way.end(), at));
                    if (inner.id() == changed.id()) {
                        return longer;
                    }
                    ways.add(longer);
                }
            }
        }
        return null;
    }

    private String step(RecordedObject object, int at) {
        return switch (object.kind()) {
            case ARRAY -> "[" + at + "]";
            case LIST -> ".get(" + at + ")";
            case MAP ->
                    at % 2 == 0
                            ? " (a key)"
                            : ".get(" + RecordedValueText.of(object.item(at - 1), cursor, 12) + ")";
            case RECORD, OBJECT -> "." + object.type().fields().get(at);
            default -> " (an item)";
        };
    }

    private TraceRow.Entry entry(Way way) {
        TraceRow.Entry whole = whole(way.column(), way.root(), cursor);
        boolean fits = !whole.text().contains("…") && whole.text().length() <= ROOM + 4;
        TraceRow.Entry part = part(way.column(), way.path());
        return fits
                ? new TraceRow.Entry(
                        way.column(),
                        whole.step(),
                        whole.text(),
                        part.brief(),
                        true,
                        whole.sentence())
                : part;
    }

    private TraceRow.Entry part(TraceColumn column, String path) {
        String text =
                cursor.isAssignment() && cursor.index() < changed.count()
                        ? path + step(changed, cursor.index()) + " = " + item(cursor.index())
                        : path + (path.isEmpty() ? "" : " is ") + excerpt();
        String name = column.kind() == TraceColumn.Kind.VARIABLE ? column.name() : "a ";
        boolean whole = path.isEmpty() && !cursor.isAssignment();
        // In a narrow column, an object's fields say more than the name of its type.
        String brief = text.replaceFirst("^([^=]*) = \\w+\\(", "$1=(");
        return new TraceRow.Entry(
                column, cursor.step(), text, brief, whole, name + (whole ? " is " : "") + text);
    }

    private String item(int at) {
        return RecordedValueText.unlinked(changed.item(at), cursor, ROOM / 2);
    }

    /** A collection's size, and the item that is now at the place of the change. */
    private String excerpt() {
        if (!VariablesInReach.hasParts(changed)) {
            int from =
                    Math.clamp(cursor.index() - ROOM / 2, 0, Math.max(0, changed.count() - ROOM));
            int to = Math.min(changed.count(), from + ROOM);
            StringBuilder text = new StringBuilder(from > 0 ? "…" : "");
            for (int at = from; at < to; at++) {
                text.append((char) PackedValue.content(changed.item(at)));
            }
            return text + (to < changed.size() ? "…" : "");
        }
        boolean map = changed.kind() == RecordedObject.Kind.MAP;
        boolean braces = map || changed.kind() == RecordedObject.Kind.SET;
        int each = map ? 2 : 1;
        int at = Math.min(cursor.index(), changed.count() - 1) / each * each;
        List<String> items = new ArrayList<>();
        if (at > 0) {
            items.add("…");
        }
        if (changed.count() > 0) {
            items.add(map ? item(at) + "=" + item(at + 1) : item(at));
        }
        if (changed.size() > (changed.count() > 0 ? at + each : 0)) {
            items.add("…");
        }
        String text = (braces ? "{" : "[") + String.join(", ", items) + (braces ? "}" : "]");
        return items.contains("…")
                ? String.format(Locale.ROOT, "%s size %,d", text, changed.size() / each)
                : text;
    }
}
