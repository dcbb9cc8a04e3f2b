package backtrack.run.calls;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * The call tree in words: as an indented list for a terminal, and a call at a time for a reader.
 */
public final class CallTreeText {
    public static final String NO_CALLS_YET = "No method has been called yet.";

    /** Of a longer path, only the outermost call and the innermost ones are listed. */
    private static final int MOST_LEVELS = 16;

    private final CallTree tree;
    private final List<Call> path;
    private final int mostLines;
    private final int levels;
    private final int breadth;
    private final int pathLevels;
    private final List<String> lines = new ArrayList<>();

    private CallTreeText(
            CallTree tree,
            List<Call> path,
            int mostLines,
            int levels,
            int breadth,
            int pathLevels) {
        this.tree = tree;
        this.path = path;
        this.mostLines = mostLines;
        this.levels = levels;
        this.breadth = breadth;
        this.pathLevels = pathLevels;
        children(tree.root(), 0, 0, "");
    }

    /**
     * The calls made by a step, one on each line. A tree that is too long keeps the path to the
     * current call, and folds what is furthest from it. Waits for the index to be whole.
     */
    public static List<String> lines(CallIndex index, int step, int mostLines) {
        CallTree tree = index.whole().at(step, false);
        List<Call> path = tree.pathTo(tree.current());
        String notice = notice(index, step);
        int room = Math.max(1, notice.isEmpty() ? mostLines : mostLines - 1);
        List<String> best = fitted(tree, path, room);
        List<String> all =
                new ArrayList<>(best.subList(Math.max(0, best.size() - room), best.size()));
        if (!notice.isEmpty()) {
            all.add(notice);
        }
        return all.isEmpty() ? List.of(NO_CALLS_YET) : all;
    }

    private static List<String> fitted(CallTree tree, List<Call> path, int room) {
        for (int levels = MOST_LEVELS; levels > 0; levels--) {
            var text = new CallTreeText(tree, path, room, levels, room, MOST_LEVELS);
            if (text.lines.size() <= room) {
                return text.lines;
            }
        }
        for (int breadth = room; breadth > 3; breadth = breadth * 3 / 4) {
            var text = new CallTreeText(tree, path, room, 1, breadth, MOST_LEVELS);
            if (text.lines.size() <= room) {
                return text.lines;
            }
        }
        for (int pathLevels = MOST_LEVELS; pathLevels > 1; pathLevels--) {
            var text = new CallTreeText(tree, path, room, 1, 3, pathLevels);
            if (text.lines.size() <= room) {
                return text.lines;
            }
        }
        return new CallTreeText(tree, path, Integer.MAX_VALUE, 0, 1, 1).lines;
    }

    /** Why the tree is not that of the step that was asked for, or "" if it is. */
    public static String notice(CallIndex index, int step) {
        if (index.isPastLimit(step)) {
            return "The tree stops after " + calls(index.size()) + ".";
        } else if (step <= index.steps()) {
            return "";
        } else if (index.done().isCompletedExceptionally()) {
            return "The kit could not read the rest of this run's calls.";
        }
        return index.done().isDone()
                ? ""
                : "Reading the calls: " + 100L * index.steps() / step + "%";
    }

    /**
     * @param depth the parent's place on the path, or -1 if it is not on it
     * @param away how many levels the parent is from the path
     */
    private void children(Call parent, int depth, int away, String indent) {
        Call last = tree.latestChild(parent);
        if (last == null) {
            return;
        }
        Call onPath = depth >= 0 && depth + 1 < path.size() ? path.get(depth + 1) : null;
        List<Call> listed = new ArrayList<>();
        for (Call at = last; at != null && listed.size() < breadth; at = tree.previousSibling(at)) {
            listed.add(at);
        }
        if (onPath != null && !listed.contains(onPath)) {
            // Only a thread can be on the path without being the latest.
            listed = List.of(onPath);
        }
        boolean top = parent.equals(tree.root());
        int before = tree.callsBefore(listed.getLast());
        if (before > 0) {
            lines.add(indent + (top ? "" : "├─ ") + "… " + calls(before));
        }
        for (Call call : listed.reversed()) {
            boolean isLast = call.equals(listed.getFirst());
            String branch = top ? "" : isLast ? "└─ " : "├─ ";
            String below = top ? "" : isLast ? "   " : "│  ";
            if (call.equals(onPath)) {
                onPath(depth + 1, indent + branch, indent + below);
            } else if (lines.size() <= mostLines) {
                boolean open = away + 1 < levels;
                lines.add(indent + branch + line(call, !open));
                if (open) {
                    children(call, -1, away + 1, indent + below);
                }
            }
        }
        int after = tree.callsAfter(listed.getFirst());
        if (after > 0) {
            lines.add(indent + "… " + calls(after));
        }
    }

    private void onPath(int depth, String start, String indent) {
        lines.add(start + line(path.get(depth), false));
        int resume = path.size() - pathLevels;
        if (depth == 1 && resume > 3) {
            lines.add(indent + "⋮  " + levels(resume - 2));
            onPath(resume, indent + "└─ ", indent + "   ");
        } else {
            children(path.get(depth), depth, 0, indent);
        }
    }

    private String line(Call call, boolean folded) {
        StringBuilder line = new StringBuilder(tree.label(call));
        String outcome = outcome(tree, call);
        if (tree.hasEnded(call) && !outcome.isEmpty()) {
            line.append(' ').append(outcome);
        }
        if (tree.original(call) != null) {
            line.append("  (repeated)");
        }
        if (folded && tree.callsInside(call) > 0) {
            line.append("  [+").append(calls(tree.callsInside(call))).append(']');
        }
        return call.equals(tree.current()) ? line + "  ◀" : line.toString();
    }

    /** Such as "→ 5" or "throws ArithmeticException", even if it is still to come. */
    public static String outcome(CallTree tree, Call call) {
        String result = tree.result(call);
        return result.isEmpty() ? "" : (tree.throwsException(call) ? "throws " : "→ ") + result;
    }

    /** All that is known of a call at the tree's step, in sentences. */
    public static String describe(CallTree tree, Call call) {
        String result = tree.result(call);
        StringBuilder words = new StringBuilder(tree.label(call));
        if (tree.hasEnded(call)) {
            words.append(tree.throwsException(call) ? " threw" : " returned");
            words.append(result.isEmpty() ? "" : " " + result);
        } else if (call.isOfMethod()) {
            words.append(call.equals(tree.running()) ? " is running" : " has not returned yet");
        }
        words.append('.');
        if (tree.callsInside(call) > 0) {
            words.append(" It has led to ").append(calls(tree.callsInside(call))).append('.');
        }
        if (tree.original(call) != null) {
            words.append(" It is repeated: an earlier call had the same arguments.");
        }
        return words.toString();
    }

    public static String calls(int count) {
        return String.format(Locale.ROOT, count == 1 ? "%,d call" : "%,d calls", count);
    }

    public static String levels(int count) {
        return String.format(Locale.ROOT, count == 1 ? "%,d more level" : "%,d more levels", count);
    }
}
