package backtrack.search;

import backtrack.trace.Call;
import backtrack.trace.Replay;
import backtrack.trace.Thing;
import backtrack.trace.Value;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.List;

/**
 * A name through which the program reaches an object: a global or a routine's variable, or a field
 * of one.
 *
 * @param routine the routine's number, or {@link #GLOBAL}
 * @param field the field's index, or {@link #ITSELF}
 */
record Holder(int routine, int variable, int field, String name) {
    static final int GLOBAL = -1;
    static final int ITSELF = -1;

    /** A deep recursion has the same names at every level, so only its two ends are searched. */
    private static final int CALLS_AT_EACH_END = 4;

    /** A name, and the value that it has now. */
    record Held(Holder holder, int value) {}

    /** Every name in reach at a step, the innermost call's first. */
    static List<Held> inReach(Replay replay) {
        List<Held> all = new ArrayList<>();
        List<Call> stack = replay.stack();
        for (int level = stack.size() - 1; level >= 0; level--) {
            Call call = stack.get(level);
            List<String> names = call.routine().variables();
            for (int variable = 0; variable < names.size(); variable++) {
                if (call.inScope(variable, replay.symbols())) {
                    var holder =
                            new Holder(call.routineNumber(), variable, ITSELF, names.get(variable));
                    holder.addWithFields(call.value(variable), replay, all);
                }
            }
            if (level == stack.size() - CALLS_AT_EACH_END) {
                level = Math.min(level, CALLS_AT_EACH_END);
            }
        }
        replay.globals()
                .forEach(
                        (global, value) ->
                                new Holder(
                                                GLOBAL,
                                                global,
                                                ITSELF,
                                                replay.symbols().global(global).name())
                                        .addWithFields(value, replay, all));
        return all;
    }

    private void addWithFields(int value, Replay replay, List<Held> all) {
        all.add(new Held(this, value));
        Thing object = replay.thing(value);
        List<String> fields = object == null ? List.of() : object.type().fields();
        for (int index = 0; object != null && index < fields.size(); index++) {
            all.add(
                    new Held(
                            new Holder(routine, variable, index, fields.get(index)),
                            object.item(index)));
        }
    }

    /** The name without its class. */
    String shortName() {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    /** What the name refers to in the innermost call that has it and is not on its way out. */
    @Nullable Thing resolve(Replay replay) {
        Thing thing = replay.thing(rootValue(replay));
        if (thing == null || field == ITSELF) {
            return thing;
        }
        return field < thing.type().fields().size() ? replay.thing(thing.item(field)) : null;
    }

    private int rootValue(Replay replay) {
        if (routine == GLOBAL) {
            return replay.globals().getOrDefault(variable, Value.NONE);
        }
        List<Call> stack = replay.stack();
        for (int level = stack.size() - 1; level >= 0; level--) {
            Call call = stack.get(level);
            if (call.routineNumber() == routine
                    && !call.isLeaving()
                    && call.value(variable) != Value.NONE) {
                return call.value(variable);
            }
        }
        return Value.NONE;
    }
}
