package backtrack.trace;

import org.jspecify.annotations.Nullable;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes down a program's variables twice: as they really are when it calls {@link #see}, and as
 * its recording has them at that line. An object met again is written as its number, so the two
 * must agree on aliasing too.
 */
public final class VariableSnapshots {
    static final ScopedValue<List<String>> SEEN = ScopedValue.newInstance();

    private final IdentityHashMap<Object, Integer> met = new IdentityHashMap<>();

    private VariableSnapshots() {}

    /** Must start a line, and be given variables by their plain names. */
    public static void see(@Nullable Object... values) {
        SEEN.get()
                .add(Arrays.stream(values).map(new VariableSnapshots()::real).toList().toString());
    }

    static List<String> replayed(Recording recording, String source) {
        List<String> lines = source.lines().map(String::strip).toList();
        List<String> seen = new ArrayList<>();
        RecordingCursor replay = recording.replay();
        while (replay.next()) {
            if (replay.event() == RecordingCursor.Event.LINE) {
                String line =
                        lines.get(replay.symbols().site(replay.innermost().site()).line() - 1);
                if (line.startsWith("see(")) {
                    VariableSnapshots snapshots = new VariableSnapshots();
                    seen.add(
                            Stream.of(
                                            line.replaceAll("see\\((\\(Object\\) )?|\\);", "")
                                                    .split(", "))
                                    .map(name -> snapshots.recorded(replay, valueOf(name, replay)))
                                    .toList()
                                    .toString());
                }
            }
        }
        return seen;
    }

    /** All that a replay says at its step. */
    static String everything(RecordingCursor replay) {
        VariableSnapshots snapshots = new VariableSnapshots();
        List<Object> all = new ArrayList<>(List.of(replay.step(), replay.event()));
        replay.globals().values().forEach(value -> all.add(snapshots.recorded(replay, value)));
        for (RecordedCall call : replay.stack()) {
            all.addAll(List.of(call.routine().name(), call.site(), call.calledAt()));
            for (int variable = 0; variable < call.routine().variables().size(); variable++) {
                if (call.inScope(variable, replay.symbols())) {
                    all.add(snapshots.recorded(replay, call.value(variable)));
                }
            }
        }
        return all.toString();
    }

    private static int valueOf(String name, RecordingCursor replay) {
        RecordedCall call = replay.innermost();
        List<String> variables = call.routine().variables();
        for (int variable = 0; variable < variables.size(); variable++) {
            if (variables.get(variable).equals(name) && call.inScope(variable, replay.symbols())) {
                return call.value(variable);
            }
        }
        return replay.globals().entrySet().stream()
                .filter(it -> replay.symbols().global(it.getKey()).name().endsWith("." + name))
                .mapToInt(Map.Entry::getValue)
                .findFirst()
                .orElse(PackedValue.NONE);
    }

    private String recorded(RecordingCursor replay, int value) {
        RecordedObject thing = replay.thing(value);
        if (thing == null) {
            return switch (value) {
                case PackedValue.NULL -> "null";
                case PackedValue.TRUE -> "true";
                case PackedValue.FALSE -> "false";
                case PackedValue.NONE -> "unassigned";
                default ->
                        PackedValue.isCharacter(value)
                                ? Character.toString(PackedValue.content(value))
                                : String.valueOf(PackedValue.content(value));
            };
        } else if (thing.kind() == RecordedObject.Kind.STRING
                || thing.kind() == RecordedObject.Kind.TEXT) {
            return thing.text();
        } else if (met.putIfAbsent(thing, met.size()) != null) {
            return "#" + met.get(thing);
        }
        return IntStream.range(0, thing.count())
                .mapToObj(at -> recorded(replay, thing.item(at)))
                .toList()
                .toString();
    }

    private String real(@Nullable Object value) {
        if (value == null
                || value instanceof Number
                || value instanceof CharSequence
                || value instanceof Character
                || value instanceof Boolean
                || value instanceof Enum<?>) {
            return String.valueOf(value);
        } else if (met.putIfAbsent(value, met.size()) != null) {
            return "#" + met.get(value);
        }
        return items(value).map(this::real).toList().toString();
    }

    private static Stream<?> items(Object value) {
        return switch (value) {
            case Collection<?> items -> items.stream();
            case Map<?, ?> map -> map.entrySet().stream().flatMap(VariableSnapshots::items);
            case Map.Entry<?, ?> entry -> Stream.of(entry.getKey(), entry.getValue());
            case Object array when array.getClass().isArray() ->
                    IntStream.range(0, Array.getLength(array)).mapToObj(at -> Array.get(array, at));
            default -> fields(value.getClass()).map(field -> read(field, value));
        };
    }

    private static Stream<Field> fields(Class<?> of) {
        return of.getModule().isNamed()
                ? Stream.empty()
                : Stream.concat(
                        fields(of.getSuperclass()),
                        Stream.of(of.getDeclaredFields())
                                .filter(field -> !Modifier.isStatic(field.getModifiers())));
    }

    private static Object read(Field field, Object of) {
        try {
            field.setAccessible(true);
            return field.get(of);
        } catch (IllegalAccessException e) {
            throw new LinkageError(field.toString(), e);
        }
    }
}
