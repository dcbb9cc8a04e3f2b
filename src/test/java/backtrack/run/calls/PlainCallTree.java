package backtrack.run.calls;

import backtrack.run.RecordedValueText;
import backtrack.trace.RecordedCall;
import backtrack.trace.RecordedObject;
import backtrack.trace.Recording;
import backtrack.trace.RecordingCursor;
import backtrack.trace.Symbol;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The oracle: an object for each call, and every question answered by looking at all of them. */
final class PlainCallTree {
    static final class Node {
        Symbol.Routine routine;
        Node parent;
        final List<Node> children = new ArrayList<>();
        String values;
        int start;
        int end = Integer.MAX_VALUE;
        String result = "";
        int original;
    }

    final TreeMap<Integer, Node> byStart = new TreeMap<>();
    final Map<Integer, Node> running = new HashMap<>();
    private final Set<Symbol.Routine> unmarked = new HashSet<>();
    private final Set<Symbol.Routine> recursing = new HashSet<>();

    PlainCallTree(Recording recording) {
        RecordingCursor cursor = recording.replay();
        while (cursor.next()) {
            RecordedCall call = cursor.innermost();
            if (cursor.event() == RecordingCursor.Event.CALL) {
                called(cursor);
            }
            Node node = byStart.get(call.calledAt());
            running.put(cursor.step(), node);
            if (call.isLeaving()) {
                node.end = cursor.step();
                node.result =
                        cursor.event() == RecordingCursor.Event.UNWIND
                                ? "thrown"
                                : RecordedValueText.of(call.result(), cursor, 24).replace("…", "");
            }
        }
        Map<String, Integer> firsts = new HashMap<>();
        for (Node node : recursiveCalls()) {
            node.original = firsts.getOrDefault(node.values, 0);
            firsts.putIfAbsent(node.values, node.start);
        }
        for (Node node : recursiveCalls()) {
            Node first = byStart.get(node.original);
            if (first != null && first.end < node.end && !turnedOutAlike(first, node)) {
                unmarked.add(node.routine);
            }
        }
    }

    private boolean turnedOutAlike(Node first, Node again) {
        int end = Integer.MAX_VALUE;
        return first.result.equals(again.result)
                && (inside(first, end, true) == inside(again, end, true)
                        || inside(again, end, false) == 0);
    }

    /** The step of the call that this one is marked as repeating, or 0. */
    int marked(Node node) {
        return unmarked.contains(node.routine) ? 0 : node.original;
    }

    private void called(RecordingCursor cursor) {
        List<RecordedCall> stack = cursor.stack();
        RecordedCall call = stack.getLast();
        Node node = new Node();
        node.routine = call.routine();
        node.start = cursor.step();
        node.values = call.routineNumber() + ":";
        for (int at = 0; at < node.routine.parameters(); at++) {
            boolean receiver = at == 0 && node.routine.hasThis();
            node.values += (receiver ? call.value(at) : spelled(call.value(at), cursor)) + ";";
        }
        if (stack.size() > 1) {
            node.parent = byStart.get(stack.get(stack.size() - 2).calledAt());
            node.parent.children.add(node);
        }
        byStart.put(node.start, node);
        List<Symbol.Routine> outer =
                stack.subList(0, stack.size() - 1).stream().map(RecordedCall::routine).toList();
        if (outer.contains(node.routine)) {
            List<Symbol.Routine> cycle =
                    outer.subList(outer.lastIndexOf(node.routine), outer.size());
            List<Symbol.Routine> named = cycle.stream().filter(it -> !it.isLambda()).toList();
            recursing.addAll(named.isEmpty() ? cycle : named);
        }
    }

    private static String spelled(int value, RecordingCursor cursor) {
        RecordedObject thing = cursor.thing(value);
        if (thing == null) {
            return "" + value;
        }
        List<String> items = new ArrayList<>();
        for (int at = 0; at < thing.count(); at++) {
            items.add(spelled(thing.item(at), cursor));
        }
        return (thing.kind() == RecordedObject.Kind.OBJECT ? "#" + thing.id() : thing.kind())
                + items.toString();
    }

    List<Node> recursiveCalls() {
        return byStart.values().stream().filter(it -> recursing.contains(it.routine)).toList();
    }

    boolean isShown(Node node, boolean withHelpers) {
        if (node.start == 1) {
            // Java makes the object on which it calls main.
            return false;
        }
        return withHelpers
                || recursing.isEmpty()
                || recursing.contains(node.routine)
                || node.children.stream().anyMatch(it -> isShown(it, false));
    }

    List<Node> children(Node node, boolean withHelpers) {
        return node.children.stream().filter(it -> isShown(it, withHelpers)).toList();
    }

    int inside(Node node, int step, boolean withHelpers) {
        return children(node, withHelpers).stream()
                .filter(it -> it.start <= step)
                .mapToInt(it -> 1 + inside(it, step, withHelpers))
                .sum();
    }

    private int depth(Node node) {
        return node == null ? 0 : depth(node.parent) + (recursing.contains(node.routine) ? 1 : 0);
    }

    CallCounts counts() {
        List<Node> calls = recursiveCalls();
        return new CallCounts(
                calls.size(),
                Optional.of(calls.stream().mapToInt(this::depth).max().orElse(0)),
                Optional.of((int) calls.stream().filter(it -> it.original > 0).count()));
    }
}
