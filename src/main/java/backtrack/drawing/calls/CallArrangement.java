package backtrack.drawing.calls;

import java.util.ArrayList;
import java.util.List;

/** The ways to place a tree's boxes. The shape of the tree and of its room decide between them. */
enum CallArrangement {
    /** The textbook's tree, with each result under its call. */
    STACKED,
    /** The same with results beside their calls, which suits a deep and narrow tree. */
    ONE_LINE,
    /** An indented list, which suits long arguments and many siblings. */
    INDENTED;

    static final double LINE = 27;
    static final double SECOND_LINE = 17;
    static final double PADDING = 6;
    static final double INDENT = 26;
    static final double FOLDED_HEIGHT = 19;
    private static final double SIBLING_GAP = 7;
    private static final double LEVEL_GAP = 20;
    private static final double LIST_GAP = 5;

    record Size(double width, double height) {}

    /** How far a subtree reaches on one level, from the middle of its top box. */
    private record Extent(double left, double right) {}

    /** Gives every box its place and size, from a top left of 0, 0. */
    Size place(CallBox root) {
        List<CallBox> boxes = root.all();
        boxes.forEach(this::measure);
        if (this == INDENTED) {
            list(root, 0, 0);
        } else {
            spread(root);
            hang(List.of(root), 0);
        }
        double left = boxes.stream().mapToDouble(this::left).min().orElse(0);
        double width = 0;
        double height = 0;
        for (CallBox box : boxes) {
            box.x -= left;
            width = Math.max(width, left(box) + reach(box));
            boolean tagged = this != INDENTED && !box.words.folded().isEmpty();
            height = Math.max(height, box.y + box.height + (tagged ? FOLDED_HEIGHT : 0));
        }
        return new Size(width, height);
    }

    private void measure(CallBox box) {
        if (box.kind == CallBox.Kind.CALL) {
            double label = CallBox.CODE.width(box.words.label());
            double outcome = CallBox.CODE.width(box.words.outcome());
            boolean two = this == STACKED && outcome > 0;
            double space = outcome > 0 ? CallBox.CODE.width(" ") : 0;
            box.width = 2 * PADDING + (two ? Math.max(label, outcome) : label + space + outcome);
            box.height = two ? LINE + SECOND_LINE : LINE;
        } else if (box.kind != CallBox.Kind.ROOT) {
            box.width = 2 * PADDING + CallBox.NOTE.width(box.words.label());
            box.height = box.kind == CallBox.Kind.ABOVE ? FOLDED_HEIGHT : LINE;
        }
    }

    /** Its width with the count of its folded calls, which goes under it or after it. */
    private double reach(CallBox box) {
        double folded = CallBox.NOTE.width(box.words.folded());
        return this != INDENTED
                ? Math.max(box.width, folded)
                : box.width + (folded > 0 ? PADDING + folded : 0);
    }

    private double left(CallBox box) {
        return this == INDENTED ? box.x : box.x - (reach(box) - box.width) / 2;
    }

    private static double list(CallBox box, double x, double y) {
        box.x = x;
        box.y = y;
        boolean drawn = box.kind != CallBox.Kind.ROOT;
        double next = drawn ? y + box.height + LIST_GAP : y;
        for (CallBox child : box.children) {
            next = list(child, drawn ? x + INDENT : x, next);
        }
        return next;
    }

    /**
     * Reingold and Tilford's rule: each subtree goes as near to those on its left as it can on
     * every level, and a parent is centred over its children. It leaves in each child's x the
     * distance from its parent's middle to its own.
     */
    private List<Extent> spread(CallBox box) {
        List<Extent> below = new ArrayList<>();
        for (CallBox child : box.children) {
            List<Extent> its = spread(child);
            child.x = 0;
            for (int level = 0; level < Math.min(its.size(), below.size()); level++) {
                double clear = below.get(level).right() + SIBLING_GAP - its.get(level).left();
                child.x = Math.max(child.x, clear);
            }
            for (int level = 0; level < its.size(); level++) {
                double right = its.get(level).right() + child.x;
                if (level < below.size()) {
                    below.set(level, new Extent(below.get(level).left(), right));
                } else {
                    below.add(new Extent(its.get(level).left() + child.x, right));
                }
            }
        }
        double middle = box.children.isEmpty() ? 0 : box.children.getLast().x / 2;
        box.children.forEach(child -> child.x -= middle);
        below.replaceAll(it -> new Extent(it.left() - middle, it.right() - middle));
        Extent own = new Extent(-reach(box) / 2, reach(box) / 2);
        if (!box.words.folded().isEmpty()) {
            // A neighbour's child under the count would look like one of the calls counted.
            below.add(own);
        }
        below.addFirst(own);
        return below;
    }

    private static void hang(List<CallBox> level, double y) {
        List<CallBox> next = new ArrayList<>();
        double height = 0;
        for (CallBox box : level) {
            for (CallBox child : box.children) {
                child.x += box.x;
                next.add(child);
            }
            box.x -= box.width / 2;
            box.y = y;
            height = Math.max(height, box.height);
        }
        if (!next.isEmpty()) {
            hang(next, height == 0 ? y : y + height + LEVEL_GAP);
        }
    }
}
