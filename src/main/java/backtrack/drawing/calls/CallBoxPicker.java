package backtrack.drawing.calls;

import backtrack.drawing.calls.CallBox.Kind;
import backtrack.drawing.calls.CallBox.Words;
import backtrack.run.calls.Call;
import backtrack.run.calls.CallTree;
import backtrack.run.calls.CallTreeText;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Makes the boxes for one part of a tree. They include the calls that are still to come, so the
 * picture stays still as it grows.
 */
final class CallBoxPicker {
    static final int ALL = Integer.MAX_VALUE;

    /** More than this could not be read on any screen. */
    private static final int MOST_BOXES = 400;

    /**
     * One call of the path with what is under it, and the calls above it with their other children.
     *
     * @param anchor that call's place on the path
     * @param above how many levels above it
     * @param below how many levels under it
     * @param breadth how many children each call above it may show, and it too unless below is ALL
     * @param beside how many levels under the children that the path has left behind
     */
    record Part(int anchor, int above, int below, int breadth, int beside) {
        static final Part WHOLE = new Part(0, 0, ALL, 1, 0);

        Part higher() {
            return new Part(anchor, above + 1, below, breadth, beside);
        }

        Part deeper() {
            return new Part(anchor, above, below + 1, breadth, beside);
        }

        Part withBreadth(int children) {
            return new Part(anchor, above, below, children, beside);
        }

        Part deeperBeside() {
            return new Part(anchor, above, below, breadth, beside + 1);
        }
    }

    private final CallTree tree;
    private final CallTree atEnd;
    private final List<Call> path;
    private final Set<Call> folded;
    private final UnaryOperator<String> shown;
    private final Map<Call, Words> words = new HashMap<>();
    private final Map<Call, String> counts = new HashMap<>();
    private int boxes;

    /** The path leads to the focus, or to the folded call that hides it. */
    CallBoxPicker(CallTree tree, Call focus, Set<Call> folded, UnaryOperator<String> shown) {
        this.tree = tree;
        this.folded = folded;
        this.shown = shown;
        atEnd = tree.index().at(Integer.MAX_VALUE, !tree.hidesHelpers());
        List<Call> whole = tree.pathTo(focus);
        int end = 1;
        while (end < whole.size() && !folded.contains(whole.get(end - 1))) {
            end++;
        }
        path = whole.subList(0, end);
    }

    /** The focus's place on the path. */
    int depth() {
        return path.size() - 1;
    }

    Call focus() {
        return path.getLast();
    }

    /** Empty if there would be too many. */
    Optional<CallBox> boxes(Part part) {
        boxes = 0;
        int top = part.anchor() - part.above();
        CallBox box;
        if (top <= 0 || (top <= 2 && part.above() > 1)) {
            // A note on one level would take as much room as that level.
            box = onPath(0, part);
        } else {
            box = note(Kind.ABOVE, path.get(top - 1), "⋮ " + CallTreeText.levels(top - 1));
            box.children.add(onPath(top, part));
            box = top == 1 ? box.children.getFirst() : box;
        }
        return boxes > MOST_BOXES ? Optional.empty() : Optional.of(box);
    }

    private CallBox onPath(int depth, Part part) {
        Call call = path.get(depth);
        boolean isAnchor = depth == part.anchor();
        Call first = tree.firstChild(call);
        if (first == null || folded.contains(call) || (isAnchor && part.below() == ALL)) {
            return subtree(call, ALL);
        }
        Call latest = isAnchor ? tree.latestChild(call) : path.get(depth + 1);
        Call middle = latest == null ? first : latest;
        List<Call> children = around(middle, part.breadth());
        CallBox box = box(call, false);
        Call earlier = tree.previousSibling(children.getFirst());
        if (earlier != null) {
            int count = tree.callsBefore(children.getFirst());
            box.children.add(note(Kind.EARLIER, earlier, "… " + CallTreeText.calls(count)));
        }
        for (Call child : children) {
            int beside = child.start() < middle.start() ? part.beside() : 0;
            box.children.add(
                    !isAnchor && child.equals(middle)
                            ? onPath(depth + 1, part)
                            : subtree(child, isAnchor ? part.below() - 1 : beside));
        }
        Call later = tree.nextSibling(children.getLast());
        if (later != null && tree.hasBegun(later)) {
            int count = tree.callsAfter(children.getLast());
            box.children.add(note(Kind.LATER, later, "… " + CallTreeText.calls(count)));
        }
        return box;
    }

    /** A call and its nearest siblings. Those that have begun come first. */
    private List<Call> around(Call call, int most) {
        List<Call> calls = new ArrayList<>(List.of(call));
        Call before = tree.previousSibling(call);
        Call after = tree.nextSibling(call);
        while (calls.size() < most && (before != null || after != null)) {
            if (after != null
                    && (before == null || (tree.hasBegun(after) && calls.size() % 2 == 0))) {
                calls.add(after);
                after = tree.nextSibling(after);
            } else if (before != null) {
                calls.addFirst(before);
                before = tree.previousSibling(before);
            }
        }
        return calls;
    }

    private CallBox subtree(Call call, int levels) {
        @Nullable Call child = tree.firstChild(call);
        boolean folds = child != null && (levels == 0 || folded.contains(call));
        CallBox box = box(call, folds);
        for (; !folds && child != null && boxes <= MOST_BOXES; child = tree.nextSibling(child)) {
            box.children.add(subtree(child, levels - 1));
        }
        return box;
    }

    private CallBox box(Call call, boolean folds) {
        boxes++;
        if (call.equals(tree.root())) {
            return note(Kind.ROOT, call, "");
        }
        Words open = words.computeIfAbsent(call, this::wordsOf);
        if (!folds) {
            return new CallBox(Kind.CALL, call, open);
        }
        String count = counts.computeIfAbsent(call, it -> count(atEnd, it));
        return new CallBox(Kind.CALL, call, new Words(open.label(), open.outcome(), count));
    }

    static String count(CallTree tree, Call call) {
        return "+" + CallTreeText.calls(tree.callsInside(call));
    }

    private Words wordsOf(Call call) {
        // The picture has no room for most exceptions' names, which its tips give.
        String outcome = tree.throwsException(call) ? "throws" : CallTreeText.outcome(tree, call);
        return new Words(shown.apply(tree.label(call)), shown.apply(outcome), "");
    }

    private static CallBox note(Kind kind, Call call, String text) {
        return new CallBox(kind, call, new Words(text, "", ""));
    }
}
