package backtrack.run.table;

import backtrack.trace.PackedValue;
import backtrack.trace.RecordedCall;
import backtrack.trace.RecordedObject;
import backtrack.trace.RecordingCursor;

import org.jspecify.annotations.Nullable;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The variables that a call can name: its own, the fields of {@code this}, and the globals. */
final class VariablesInReach {
    private VariablesInReach() {}

    /**
     * Each one's value. A parameter that is only a global's object under the same name is left out.
     */
    static Map<TraceColumn, Integer> of(RecordedCall call, RecordingCursor cursor) {
        Map<TraceColumn, Integer> values = new LinkedHashMap<>();
        List<String> names = call.routine().variables();
        for (int at = 0; at < names.size(); at++) {
            if (call.inScope(at, cursor.symbols()) && isWritten(names.get(at))) {
                values.put(TraceColumn.local(names.get(at)), call.value(at));
            }
        }
        RecordedObject self = self(call, cursor);
        for (int at = 0; self != null && at < self.type().fields().size(); at++) {
            String field = self.type().fields().get(at);
            if (at < self.count() && isWritten(field)) {
                values.put(TraceColumn.field(field), self.item(at));
            }
        }
        cursor.globals()
                .forEach(
                        (number, value) -> {
                            TraceColumn global =
                                    TraceColumn.global(cursor.symbols().global(number).name());
                            if (isWritten(global.name())) {
                                if (hasParts(cursor.thing(value))) {
                                    values.remove(TraceColumn.local(global.name()), value);
                                }
                                values.put(global, value);
                            }
                        });
        values.values().removeIf(value -> value == PackedValue.NONE);
        return values;
    }

    static @Nullable RecordedObject self(RecordedCall call, RecordingCursor cursor) {
        return call.routine().hasThis() ? cursor.thing(call.value(0)) : null;
    }

    /** Whether a person declared this name. The compiler's and JShell's own have a dollar sign. */
    static boolean isWritten(String name) {
        return !name.isEmpty() && !name.contains("$") && !name.equals("this");
    }

    static boolean hasParts(@Nullable RecordedObject object) {
        return object != null
                && object.kind() != RecordedObject.Kind.STRING
                && object.kind() != RecordedObject.Kind.TEXT
                && object.kind() != RecordedObject.Kind.OPAQUE;
    }
}
