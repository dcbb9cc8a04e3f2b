package backtrack.run.memory;

import backtrack.trace.RecordedObject;
import backtrack.trace.Symbol;

import org.jspecify.annotations.Nullable;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What an object's class says about how to draw it. */
final class ObjectKinds {
    /** A name decides only where a node is put. Every link gets its arrow, whatever its name. */
    private static final Pattern LEADS_BACK =
            Pattern.compile("(?i)_?(m_?)?(prev.*|pred.*|parent.*|back.*|before|prior|up|p)");

    private static final Pattern CHANGEABLE_TEXT =
            Pattern.compile("StringBuilder|StringBuffer|BitSet|Atomic(Integer|Long|Boolean)");
    private static final Pattern ARRAY_OF_VALUES =
            Pattern.compile(
                    "(?i)(int|integer|long|short|byte|char|character|boolean|double|float|string"
                            + "|BigInteger|BigDecimal)\\[]");
    private static final Pattern UNMODIFIABLE = Pattern.compile("^(List|Set|Map)(N|12|1)$");

    private static final class Links {
        final int[] onward;
        final int[] all;
        final int fieldCount;

        Links(List<String> fields, List<String> declared) {
            fieldCount = fields.size();
            List<String> names = declared.stream().filter(it -> !isCompilers(it)).toList();
            List<String> back = names.stream().filter(LEADS_BACK.asMatchPredicate()).toList();
            List<String> forward = names.stream().filter(it -> !back.contains(it)).toList();
            all =
                    Stream.concat(forward.stream(), back.stream())
                            .mapToInt(fields::lastIndexOf)
                            .toArray();
            onward = forward.isEmpty() ? all : Arrays.copyOf(all, forward.size());
        }
    }

    private static final Links NONE = new Links(List.of(), List.of());

    private final IdentityHashMap<Symbol.Type, Links> links = new IdentityHashMap<>();
    private final IdentityHashMap<Symbol.Type, Boolean> boxed = new IdentityHashMap<>();

    // The nodes of a list or a tree are asked about in their thousands, one after another.
    private Symbol.@Nullable Type lastType;
    private Links lastLinks = NONE;

    /** Whether it has a box of its own. What cannot change or be looked into is written inline. */
    boolean hasBox(RecordedObject object) {
        return switch (object.kind()) {
            case STRING, OPAQUE -> false;
            case TEXT ->
                    boxed.computeIfAbsent(
                            object.type(), it -> CHANGEABLE_TEXT.matcher(it.name()).matches());
            default -> true;
        };
    }

    /** The fields that lead onward from a node: one in a list, more in a tree, and else none. */
    int[] onwardLinks(RecordedObject object) {
        return linksOf(object).onward;
    }

    /** Those that lead onward, and then those that lead back. */
    int[] links(RecordedObject object) {
        return linksOf(object).all;
    }

    @SuppressWarnings("ReferenceEquality")
    private Links linksOf(RecordedObject object) {
        Symbol.Type type = object.type();
        if (type != lastType) {
            lastType = type;
            lastLinks =
                    type.links().isEmpty()
                            ? NONE
                            : links.computeIfAbsent(type, it -> new Links(it.fields(), it.links()));
        }
        return object.count() < lastLinks.fieldCount ? NONE : lastLinks;
    }

    /** Whether the compiler made a field or a variable, as it does {@code this$0}. */
    static boolean isCompilers(String name) {
        return name.contains("$");
    }

    static boolean isArrayOfValues(String type) {
        return ARRAY_OF_VALUES.matcher(type).matches();
    }

    /** The name that a learner knows it by: what {@code List.of} makes is a List. */
    static String name(RecordedObject object) {
        String name = object.type().name();
        return object.type().fields().isEmpty()
                ? UNMODIFIABLE.matcher(name).replaceFirst("$1")
                : name;
    }
}
