package backtrack.run;

import backtrack.trace.PackedValue;
import backtrack.trace.RecordedCall;
import backtrack.trace.RecordedObject;
import backtrack.trace.RecordingCursor;
import backtrack.trace.Symbol;

import java.util.StringJoiner;

/** Recorded values and calls as short text. */
public final class RecordedValueText {
    private static final int DEEPEST = 3;

    private RecordedValueText() {}

    public static String of(int value, RecordingCursor replay, int room) {
        return of(value, replay, room, 0);
    }

    private static String of(int value, RecordingCursor replay, int room, int depth) {
        RecordedObject thing = replay.thing(value);
        if (thing == null) {
            return scalar(value);
        }
        String name = thing.type().name();
        return switch (thing.kind()) {
            case STRING ->
                    '"' + cut(thing.text(Math.max(8, room)).replace("\n", "\\n"), room) + '"';
            case TEXT -> visible(cut(thing.text(Math.max(8, room)), room));
            case OPAQUE -> name;
            case RECORD, OBJECT ->
                    items(
                            (depth > 0 && thing.startsWithTwoNumbers() ? "" : name) + "(",
                            thing,
                            ")",
                            replay,
                            room,
                            depth);
            case SET, MAP -> items("{", thing, "}", replay, room, depth);
            case ARRAY, LIST, QUEUE -> items("[", thing, "]", replay, room, depth);
        };
    }

    /** A value that refers to no object. */
    public static String scalar(int value) {
        if (PackedValue.isInteger(value)) {
            return Integer.toString(PackedValue.content(value));
        } else if (PackedValue.isCharacter(value)) {
            char character = (char) PackedValue.content(value);
            return character < ' '
                    ? "'\\" + Integer.toOctalString(character) + "'"
                    : "'" + character + "'";
        }
        return switch (value) {
            case PackedValue.TRUE -> "true";
            case PackedValue.FALSE -> "false";
            case PackedValue.NULL -> "null";
            default -> "…";
        };
    }

    private static String items(
            String open,
            RecordedObject thing,
            String close,
            RecordingCursor replay,
            int room,
            int depth) {
        boolean map = thing.kind() == RecordedObject.Kind.MAP;
        StringJoiner text = new StringJoiner(open.equals("(") ? "," : ", ", open, close);
        for (int at = 0; at < thing.size(); at += map ? 2 : 1) {
            int left = room - text.length();
            if (at >= thing.count()
                    || (left <= 0 && at > 0 && !thing.startsWithTwoNumbers())
                    || depth == DEEPEST) {
                return text.add("…").toString();
            }
            String item = of(thing.item(at), replay, left, depth + 1);
            text.add(map ? item + "=" + of(thing.item(at + 1), replay, left, depth + 1) : item);
        }
        return text.toString();
    }

    /** An empty StringBuilder would otherwise read as no value at all. */
    private static String visible(String text) {
        return text.isBlank() ? '"' + text + '"' : text;
    }

    private static String cut(String text, int room) {
        int most = Math.max(8, room);
        return text.length() <= most ? text : text.substring(0, most) + "…";
    }

    /** As an item of something else, where a cell goes without its type's name. */
    public static String brief(int value, RecordingCursor replay, int room) {
        return of(value, replay, room, 1);
    }

    /** The same as {@link #of}, but a node goes without the list or tree that it leads to. */
    public static String unlinked(int value, RecordingCursor replay, int room) {
        RecordedObject node = replay.thing(value);
        if (node == null || !isNode(node)) {
            return of(value, replay, room);
        }
        StringJoiner text = new StringJoiner(", ", node.type().name() + "(", ")");
        for (int at = 0; at < node.count() && text.length() <= room; at++) {
            if (!node.type().links().contains(node.type().fields().get(at))) {
                text.add(of(node.item(at), replay, room, DEEPEST));
            }
        }
        return text.add("…").toString();
    }

    private static boolean isNode(RecordedObject thing) {
        return !thing.type().links().isEmpty() && thing.count() <= thing.type().fields().size();
    }

    /** A text up to a place, and an ellipsis. Half a number would read as another number. */
    public static String cutAt(String text, int place) {
        int end = place;
        while (end > 0
                && Character.isDigit(text.charAt(end))
                && Character.isDigit(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(0, end) + "…";
    }

    /** A call with its arguments. A long argument goes by its name. */
    public static String of(RecordedCall call, RecordingCursor replay) {
        Symbol.Routine routine = call.routine();
        StringJoiner text = new StringJoiner(", ", name(routine) + "(", ")");
        for (int at = routine.hasThis() ? 1 : 0; at < routine.parameters(); at++) {
            RecordedObject thing = replay.thing(call.value(at));
            if (thing != null && isNode(thing)) {
                text.add(unlinked(call.value(at), replay, 16));
            } else {
                String argument = brief(call.value(at), replay, 16);
                text.add(argument.contains("…") ? routine.variables().get(at) : argument);
            }
        }
        return text.toString();
    }

    public static String name(Symbol.Routine routine) {
        String owner = routine.owner().substring(routine.owner().lastIndexOf('.') + 1);
        return switch (routine.name()) {
            case "<init>" -> "new " + owner;
            case "<clinit>" -> "set up " + owner;
            default -> routine.isLambda() ? "lambda" : routine.name();
        };
    }
}
