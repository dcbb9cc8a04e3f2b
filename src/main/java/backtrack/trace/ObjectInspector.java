package backtrack.trace;

import backtrack.trace.RecordedObject.Kind;

import org.jspecify.annotations.Nullable;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.EventObject;
import java.util.Hashtable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.Vector;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** How to look inside the objects of one class without running any of the learner's code. */
final class ObjectInspector {
    private static final Pattern WALKS = Pattern.compile("iterator|size|entrySet");

    /** Ranges of sorted collections, which call the learner's compareTo as they are walked. */
    private static final Pattern SORTED_RANGE = Pattern.compile("java\\.util\\..*SubMap.*");

    final Symbol.Type type;

    /** Whether library code can change it, unseen by the probes. */
    final boolean mutable;

    private final List<Field> fields = new ArrayList<>();

    /** Whether reading it takes its monitor. */
    final boolean locks;

    private final Class<?> of;
    private @Nullable ObjectInspector opaque;

    ObjectInspector(Class<?> of) {
        this(of, kindOf(of));
    }

    private ObjectInspector(Class<?> of, Kind kind) {
        this.of = of;
        if (kind == Kind.OBJECT || kind == Kind.RECORD) {
            collectFields(of);
        }
        List<String> names = new ArrayList<>(fields.stream().map(Field::getName).toList());
        if (kind == Kind.RECORD && of == Optional.class) {
            names.add("value");
        } else if (kind == Kind.RECORD && EventFields.isEvent(of)) {
            names.addAll(EventFields.namesFor(of));
        } else if (kind == Kind.RECORD && isLibrary(of)) {
            names.addAll(List.of("key", "value"));
        }
        List<String> links =
                fields.stream()
                        .filter(it -> !isLibrary(it.getType()) && it.getType().isAssignableFrom(of))
                        .map(Field::getName)
                        .toList();
        type = new Symbol.Type(nameOf(of), kind, List.copyOf(names), List.copyOf(links));
        boolean fixed = of.getName().startsWith("java.util.ImmutableCollections");
        boolean container = Collection.class.isAssignableFrom(of) || Map.class.isAssignableFrom(of);
        locks =
                of == StringBuffer.class
                        || Vector.class.isAssignableFrom(of)
                        || Hashtable.class.isAssignableFrom(of)
                        || of.getName().startsWith("java.util.Collections$Synchronized");
        mutable = kind != Kind.OPAQUE && (of.isArray() || (container && !fixed) || isBuffer(of));
    }

    /** For an object of the class that turns out to need the program's code. */
    ObjectInspector opaque() {
        if (opaque == null) {
            opaque = new ObjectInspector(of, Kind.OPAQUE);
        }
        return opaque;
    }

    /** How many items each element makes. */
    int width() {
        return type.kind() == Kind.MAP ? 2 : 1;
    }

    static boolean isLibrary(Class<?> of) {
        return of.getModule().isNamed() || of.getName().startsWith("javafx.");
    }

    private static boolean isBuffer(Class<?> of) {
        return of == StringBuilder.class
                || of == StringBuffer.class
                || of == BitSet.class
                || of.getName().matches("java.util.concurrent.atomic.Atomic(Integer|Long|Boolean)");
    }

    private static Kind kindOf(Class<?> of) {
        if (of.isArray()) {
            return Kind.ARRAY;
        } else if (of == String.class) {
            return Kind.STRING;
        } else if (isBuffer(of)
                || Enum.class.isAssignableFrom(of)
                || (Number.class.isAssignableFrom(of) && isLibrary(of))) {
            return Kind.TEXT;
        } else if (Map.class.isAssignableFrom(of) && isSafeToWalk(of)) {
            return Kind.MAP;
        } else if (Collection.class.isAssignableFrom(of) && isSafeToWalk(of)) {
            return List.class.isAssignableFrom(of)
                    ? Kind.LIST
                    : Set.class.isAssignableFrom(of) ? Kind.SET : Kind.QUEUE;
        } else if (isLibrary(of)) {
            return of == Optional.class
                            || Map.Entry.class.isAssignableFrom(of)
                            || EventFields.isEvent(of)
                    ? Kind.RECORD
                    : Kind.OPAQUE;
        }
        return of.isHidden() ? Kind.OPAQUE : of.isRecord() ? Kind.RECORD : Kind.OBJECT;
    }

    private static boolean isSafeToWalk(Class<?> of) {
        Class<?> base = of;
        for (; !isLibrary(base); base = base.getSuperclass()) {
            if (Arrays.stream(base.getDeclaredMethods())
                    .anyMatch(method -> WALKS.matcher(method.getName()).matches())) {
                return false;
            }
        }
        return base.getName().startsWith("java.util.")
                && !Modifier.isAbstract(base.getModifiers())
                && !SORTED_RANGE.matcher(base.getName()).matches();
    }

    private static String nameOf(Class<?> of) {
        if (of.isHidden()) {
            return "lambda";
        } else if (isLibrary(of) && Map.Entry.class.isAssignableFrom(of)) {
            return "Entry";
        }
        return of.isAnonymousClass() ? nameOf(of.getSuperclass()) : of.getSimpleName();
    }

    private void collectFields(Class<?> of) {
        if (isLibrary(of)) {
            return;
        }
        collectFields(of.getSuperclass());
        for (Field field : of.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
                fields.add(field);
            }
        }
    }

    /**
     * Hands over an object's items, none if it has more elements than the limit, and returns how
     * many items it has.
     *
     * @throws ProgramCodeRefused if it leads to one of the program's own collections
     * @throws RuntimeException if a collection is in the middle of a change
     */
    int read(Object object, int limit, Consumer<@Nullable Object> items) {
        return switch (type.kind()) {
            case OPAQUE -> 0;
            case STRING, TEXT -> {
                boolean builder = mutable && object instanceof CharSequence;
                int most = builder ? limit : Math.min(limit, RecordedObject.ALWAYS_LISTED);
                yield readText(object, most, items);
            }
            case RECORD, OBJECT -> {
                for (int index = 0; index < type.fields().size(); index++) {
                    items.accept(field(object, index));
                }
                yield type.fields().size();
            }
            case ARRAY -> {
                int length = Array.getLength(object);
                for (int index = 0; length <= limit && index < length; index++) {
                    items.accept(element(object, index));
                }
                yield length;
            }
            case MAP -> {
                Map<?, ?> map = (Map<?, ?>) object;
                int size = map.size();
                if (size <= limit) {
                    for (Map.Entry<?, ?> entry : map.entrySet()) {
                        items.accept(entry.getKey());
                        items.accept(entry.getValue());
                    }
                }
                yield size * 2;
            }
            case LIST, SET, QUEUE -> {
                Collection<?> collection = (Collection<?>) object;
                int size = collection.size();
                if (size <= limit) {
                    for (Object item : collection) {
                        items.accept(item);
                    }
                }
                yield size;
            }
        };
    }

    /**
     * A range of a sorted collection that is refused its {@code compareTo} half way through {@code
     * size()} would remember a size of 0. This meets the same refusal first, and does no harm.
     */
    @SuppressWarnings("ReturnValueIgnored")
    void startWalk(Object object) {
        switch (type.kind()) {
            case MAP -> ((Map<?, ?>) object).entrySet().iterator().hasNext();
            case LIST, SET, QUEUE -> ((Collection<?>) object).iterator().hasNext();
            default -> {}
        }
    }

    /** The same as {@link Array#get}, which is native and slow. */
    static @Nullable Object element(Object array, int index) {
        if (array instanceof int[] numbers) {
            return numbers[index];
        } else if (array instanceof Object[] objects) {
            return objects[index];
        } else if (array instanceof boolean[] truths) {
            return truths[index];
        }
        return array instanceof char[] characters ? characters[index] : Array.get(array, index);
    }

    private static int readText(Object object, int limit, Consumer<@Nullable Object> items) {
        CharSequence text =
                switch (object) {
                    case CharSequence characters -> characters;
                    case Enum<?> constant -> constant.name();
                    default -> object.toString();
                };
        for (int index = 0; text.length() <= limit && index < text.length(); index++) {
            items.accept(text.charAt(index));
        }
        return text.length();
    }

    @Nullable Object field(Object object, int index) {
        if (fields.isEmpty() && object instanceof EventObject event) {
            return EventFields.read(event, type.fields().get(index));
        } else if (fields.isEmpty()) {
            return object instanceof Map.Entry<?, ?> entry
                    ? index == 0 ? entry.getKey() : entry.getValue()
                    : ((Optional<?>) object).orElse(null);
        }
        try {
            return fields.get(index).get(object);
        } catch (IllegalAccessException e) {
            throw new LinkageError("the field was made accessible", e);
        }
    }
}
