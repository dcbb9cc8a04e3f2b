package backtrack.run.memory;

import backtrack.run.memory.IndexUse.Term;
import backtrack.trace.PackedValue;
import backtrack.trace.RecordedCall;
import backtrack.trace.RecordedObject;
import backtrack.trace.RecordingCursor;
import backtrack.trace.Symbol;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToIntFunction;

/** Which variables point at which elements, at one step. */
final class IndexVariables {
    /** An array that the running call does not index keeps the markers of a call this near. */
    private static final int NEAREST_CALLS = 3;

    record Pointer(Term variable, int index, boolean running) {}

    private final RecordingCursor now;
    private final Map<Integer, List<Pointer>> pointers = new HashMap<>();
    private final Map<Integer, String> strings = new TreeMap<>();
    private final Set<SourceIndexUses> sources = new HashSet<>();

    /** The map keeps each source's uses, by its number, from one step to the next. */
    IndexVariables(RecordingCursor now, Map<Integer, SourceIndexUses> known) {
        this.now = now;
        List<RecordedCall> stack = now.stack();
        for (int up = 1; up <= Math.min(NEAREST_CALLS, stack.size()); up++) {
            RecordedCall call = stack.get(stack.size() - up);
            if (call.site() >= 0) {
                Symbol.Site site = now.symbols().site(call.site());
                SourceIndexUses uses =
                        known.computeIfAbsent(
                                site.source(),
                                it -> new SourceIndexUses(now.symbols().source(it).text()));
                sources.add(uses);
                Set<Integer> marked = Set.copyOf(pointers.keySet());
                for (IndexUse use : uses.at(call.routine(), site.line())) {
                    point(use, name -> variable(call, name), up == 1, marked);
                }
            }
        }
    }

    /** Adds the markers of an object that keeps an array and an index of it, as a stack does. */
    void addFieldsOf(RecordedObject object) {
        for (SourceIndexUses source : sources) {
            for (IndexUse use : source.ofFields().getOrDefault(object.type().name(), List.of())) {
                point(use, name -> field(object, name.replace("this.", "")), true, Set.of());
            }
        }
    }

    private void point(
            IndexUse use, ToIntFunction<String> variables, boolean running, Set<Integer> marked) {
        RecordedObject array = now.thing(variables.applyAsInt(use.array().getFirst().name()));
        for (Term term : use.array().subList(1, use.array().size())) {
            int at = term.subscript() ? number(term, variables) : -1;
            array =
                    now.thing(
                            isIndexed(array) && array != null && at >= 0 && at < array.count()
                                    ? array.item(at)
                                    : field(term.subscript() ? null : array, term.name()));
        }
        if (array == null || !isIndexed(array) || marked.contains(array.id())) {
            return;
        }
        int index = number(use.index(), variables);
        // An index may run one past either end. A limit that is just the length says nothing new.
        int beyond = use.limit() ? 0 : 1;
        if (index < -beyond || index >= array.size() + beyond) {
            return;
        }
        Term variable =
                new Term(use.index().name().replace("this.", ""), use.index().offset(), true);
        if (array.kind() == RecordedObject.Kind.STRING) {
            if (!running && strings.containsValue(use.arrayText())) {
                // Its box would have the same name as that of a nearer call's string.
                return;
            }
            strings.putIfAbsent(array.id(), use.arrayText());
        }
        List<Pointer> known = pointers.computeIfAbsent(array.id(), _ -> new ArrayList<>());
        if (known.stream().noneMatch(it -> it.variable().equals(variable))) {
            known.add(new Pointer(variable, index, running));
        }
    }

    private static boolean isIndexed(@Nullable RecordedObject object) {
        return object != null
                && (object.kind() == RecordedObject.Kind.ARRAY
                        || object.kind() == RecordedObject.Kind.LIST
                        || object.kind() == RecordedObject.Kind.STRING);
    }

    private static int number(Term term, ToIntFunction<String> variables) {
        if (term.name().isEmpty()) {
            return term.offset();
        }
        int value = variables.applyAsInt(term.name());
        return PackedValue.isInteger(value) || PackedValue.isCharacter(value)
                ? PackedValue.content(value) + term.offset()
                : Integer.MIN_VALUE;
    }

    /** As Java looks a name up: a local variable, a field of this object, and then a global. */
    private int variable(RecordedCall call, String name) {
        Symbol.Routine routine = call.routine();
        for (int at = 0; at < routine.variables().size(); at++) {
            if (routine.variables().get(at).equals(name) && call.inScope(at, now.symbols())) {
                return call.value(at);
            }
        }
        String member = name.replace("this.", "");
        int value = field(routine.hasThis() ? now.thing(call.value(0)) : null, member);
        if (value != PackedValue.NONE || routine.variables().contains(name)) {
            return value;
        }
        for (Map.Entry<Integer, Integer> global : now.globals().entrySet()) {
            String whole = now.symbols().global(global.getKey()).name();
            if (whole.equals(member) || whole.equals(routine.owner() + "." + member)) {
                value = global.getValue();
            }
        }
        return value;
    }

    private static int field(@Nullable RecordedObject object, String name) {
        int at = object == null ? -1 : object.type().fields().lastIndexOf(name);
        return object == null || at < 0 ? PackedValue.NONE : object.item(at);
    }

    /** By id, the strings that a variable points into, each as the code names it. */
    Map<Integer, String> strings() {
        return strings;
    }

    List<Pointer> into(int array) {
        List<Pointer> all = pointers.get(array);
        return all == null ? List.of() : plainest(all);
    }

    /** Where there are {@code a[j]} and {@code a[j + 1]}, only {@code j} is marked. */
    static List<Pointer> plainest(List<Pointer> all) {
        return all.stream()
                .filter(it -> it.variable().offset() == 0 || !isPlainIn(all, it.variable().name()))
                .toList();
    }

    private static boolean isPlainIn(List<Pointer> pointers, String name) {
        return pointers.stream().anyMatch(it -> it.variable().equals(new Term(name, 0, true)));
    }
}
