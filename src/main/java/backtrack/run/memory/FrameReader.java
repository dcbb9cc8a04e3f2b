package backtrack.run.memory;

import backtrack.run.RecordedValueText;
import backtrack.run.memory.MemoryFrame.Kind;
import backtrack.trace.PackedValue;
import backtrack.trace.RecordedCall;
import backtrack.trace.RecordedObject;
import backtrack.trace.RecordingCursor;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Reads the globals and the calls at a step. Calls fold to one line where room is short. */
final class FrameReader {
    private static final String TOP_LEVEL = "Top level";

    /** The objects of calls that are left out are still shown, unless there are more calls. */
    private static final int MOST_CALLS_FOLLOWED = 64;

    private final RecordingCursor now;
    private final RecentChanges changes;
    private final ReachedObjects reached;
    private final List<RecordedCall> stack;

    FrameReader(RecentChanges changes, ReachedObjects reached) {
        now = changes.now();
        this.changes = changes;
        this.reached = reached;
        stack = now.stack();
    }

    /**
     * The frames, outermost first.
     *
     * @param rows how many titles and variables there is room for
     */
    List<MemoryFrame> read(Predicate<String> isWanted, int rows) {
        // For some declarations with var, one JShell wrapper calls another.
        int first = (int) stack.stream().takeWhile(it -> it.routine().isTopLevel()).count();
        List<MemoryFrame> frames = globals(isWanted, first > 0);
        if (first == stack.size()) {
            return frames;
        }
        int taken = frames.stream().mapToInt(it -> it.slots().size() + 1).sum();
        StackFolding folding =
                new StackFolding(
                        first, stack.size() - 1, this::rowsOf, rows - taken, frames.size());
        // The calls that are shown whole are read first, in case there are too many objects.
        NavigableMap<Integer, MemoryFrame> calls = new TreeMap<>();
        folding.whole().forEach(depth -> calls.put(depth, call(depth)));
        for (int depth = stack.size() - 1; depth >= folding.firstAfterGap(); depth--) {
            calls.computeIfAbsent(depth, this::folded);
        }
        calls.computeIfAbsent(first, this::folded);
        if (folding.firstAfterGap() > first + 1) {
            calls.put(first + 1, leftOut(first + 1, folding.firstAfterGap()));
        }
        frames.addAll(calls.values());
        return frames;
    }

    /** For the running call it counts all variables, so that no call comes and goes with them. */
    private int rowsOf(int depth) {
        RecordedCall call = stack.get(depth);
        int variables = call.routine().variables().size();
        if (depth == stack.size() - 1) {
            return Set.copyOf(call.routine().variables()).size() + 2;
        }
        int rows = 1;
        for (int variable = 0; variable < variables; variable++) {
            rows += isShown(call, variable) ? 1 : 0;
        }
        return rows;
    }

    private List<MemoryFrame> globals(Predicate<String> isWanted, boolean inCell) {
        Map<String, List<MemorySlot>> owners = new LinkedHashMap<>();
        owners.put(TOP_LEVEL, new ArrayList<>());
        now.globals()
                .forEach(
                        (global, value) -> {
                            String name = now.symbols().global(global).name();
                            int dot = name.lastIndexOf('.');
                            if (isWanted.test(name) && !ObjectKinds.isCompilers(name)) {
                                String owner =
                                        dot < 0
                                                ? TOP_LEVEL
                                                : "static in " + lastPart(name.substring(0, dot));
                                owners.computeIfAbsent(owner, _ -> new ArrayList<>())
                                        .add(
                                                reached.slot(
                                                        lastPart(name),
                                                        value,
                                                        changes.ofGlobal(global, value),
                                                        false));
                            }
                        });
        List<MemoryFrame> frames = new ArrayList<>();
        owners.forEach(
                (owner, slots) -> {
                    boolean cell = inCell && owner.equals(TOP_LEVEL);
                    if (cell) {
                        slots.addAll(variables(0));
                    }
                    if (cell || !slots.isEmpty()) {
                        Kind kind = cell && stack.size() == 1 ? Kind.RUNNING : Kind.GLOBALS;
                        frames.add(new MemoryFrame(-frames.size(), kind, owner, slots));
                    }
                });
        return frames;
    }

    private static String lastPart(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    private MemoryFrame call(int depth) {
        RecordedCall call = stack.get(depth);
        List<MemorySlot> slots = variables(depth);
        if (call.isLeaving() && call.result() != PackedValue.NONE) {
            slots.add(reached.slot("returns", call.result(), true, false));
        }

        return new MemoryFrame(
                call.calledAt(),
                depth == stack.size() - 1 ? Kind.RUNNING : Kind.WAITING,
                RecordedValueText.name(call.routine()),
                slots);
    }

    private List<MemorySlot> variables(int depth) {
        RecordedCall call = stack.get(depth);
        List<String> names = call.routine().variables();
        List<MemorySlot> slots = new ArrayList<>();
        for (int variable = 0; variable < names.size(); variable++) {
            if (isShown(call, variable)) {
                boolean changed = changes.ofVariable(depth, variable);
                slots.add(reached.slot(names.get(variable), call.value(variable), changed, false));
            }
        }
        return slots;
    }

    /** What the launcher made to call main with is noise while there is nothing in it. */
    private boolean isShown(RecordedCall call, int variable) {
        if (!call.inScope(variable, now.symbols())) {
            return false;
        }
        RecordedObject object = now.thing(call.value(variable));
        RecordedCall outermost = stack.getFirst();
        if (object == null || object.size() > 0 || !outermost.routine().name().equals("main")) {
            return true;
        }
        for (int given = 0; given < outermost.routine().parameters(); given++) {
            if (outermost.value(given) == call.value(variable)) {
                return false;
            }
        }
        return true;
    }

    private MemoryFrame folded(int depth) {
        RecordedCall call = stack.get(depth);
        return new MemoryFrame(
                call.calledAt(),
                Kind.FOLDED,
                RecordedValueText.name(call.routine()),
                variables(depth));
    }

    private MemoryFrame leftOut(int from, int to) {
        String title = ShownIndexes.more(to - from) + " calls";
        List<MemorySlot> held = to - from <= MOST_CALLS_FOLLOWED ? references(from, to) : List.of();
        return new MemoryFrame(stack.get(from).calledAt(), Kind.LEFT_OUT, title, held);
    }

    private List<MemorySlot> references(int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(this::variables)
                .flatMap(List::stream)
                .filter(MemorySlot::isReference)
                .toList();
    }
}
