package backtrack.run.memory;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The order in which the nodes of linked lists stand, as a teacher would keep it on a whiteboard. A
 * new node goes beside the one that it is linked to. After that only the arrows change, so a list
 * that is reversed stays where it is. A list that a call leaves tangled is put in order when the
 * call returns.
 */
@SuppressWarnings("ReferenceEquality")
final class ListNodeOrder {
    /** To untangle a longer list at every return would make a seek slow. */
    private static final int MOST_UNTANGLED = 64;

    private static final class Node {
        final int id;
        int line;
        @Nullable Node left;
        @Nullable Node right;
        @Nullable Node next;
        @Nullable Node lastLinkedFrom;

        Node(int id) {
            this.id = id;
            line = id;
        }

        boolean isAlone() {
            return left == null && right == null;
        }

        @Nullable Node previous() {
            return lastLinkedFrom != null && lastLinkedFrom.next == this ? lastLinkedFrom : null;
        }

        boolean runsLeft() {
            boolean rightwards =
                    (right != null && next == right) || (left != null && left.next == this);
            return !rightwards
                    && ((left != null && next == left) || (right != null && right.next == this));
        }
    }

    private final IdNumbering numbers = new IdNumbering();
    private final List<Node> nodes = new ArrayList<>();
    private final Set<Node> tangled = new LinkedHashSet<>();

    /** Notes that one node's link now leads to another, or with 0 to none. */
    void link(int fromId, int toId) {
        Node from = node(fromId);
        if (toId == 0) {
            from.next = null;
            return;
        }
        Node to = node(toId);
        Node previous = to.previous();
        if (from != to && to.isAlone() && (previous == null || !from.isAlone())) {
            put(to, from, !from.runsLeft());
        } else if (from != to && from.isAlone()) {
            // Between the two, which in a ring is at the far end.
            boolean between = previous != null && previous != from;
            Node beside = previous != null && between ? previous : to;
            put(from, beside, between != beside.runsLeft());
        } else if (from.left != to && from.right != to) {
            tangled.add(from);
        }
        from.next = to;
        to.lastLinkedFrom = from;
    }

    private Node node(int id) {
        if (numbers.add(id)) {
            nodes.add(new Node(id));
        }
        return nodes.get(numbers.numberOf(id));
    }

    private static void put(Node node, Node beside, boolean onTheRight) {
        if (node.left != null) {
            node.left.right = node.right;
        }
        if (node.right != null) {
            node.right.left = node.left;
        }
        node.left = onTheRight ? beside : beside.left;
        node.right = onTheRight ? beside.right : beside;
        if (node.left != null) {
            node.left.right = node;
        }
        if (node.right != null) {
            node.right.left = node;
        }
        node.line = beside.line;
    }

    void untangle() {
        if (tangled.isEmpty()) {
            return;
        }
        for (Node node : tangled) {
            List<Node> chain = chainThrough(node);
            if (chain.size() < MOST_UNTANGLED && !isInOrder(chain)) {
                for (int at = 1; at < chain.size(); at++) {
                    put(chain.get(at), chain.get(at - 1), true);
                }
            }
        }
        tangled.clear();
    }

    private static List<Node> chainThrough(Node node) {
        Node first = node;
        Node previous = first.previous();
        for (int count = 0; previous != null && count < MOST_UNTANGLED; count++) {
            first = previous;
            previous = first == node ? null : first.previous();
        }
        Set<Node> chain = new LinkedHashSet<>();
        Node at = first;
        while (at != null && chain.size() < MOST_UNTANGLED && chain.add(at)) {
            at = at.next;
        }
        return List.copyOf(chain);
    }

    /** Whether it stands in one line and runs one way, but for the link that closes a ring. */
    private static boolean isInOrder(List<Node> chain) {
        boolean ring = chain.getLast().next == chain.getFirst();
        int links = ring ? chain.size() : chain.size() - 1;
        int rightwards = 0;
        for (int at = 0; at < links; at++) {
            Node to = chain.get((at + 1) % chain.size());
            Node passed = chain.get(at);
            if (passed.line != to.line) {
                return false;
            }
            for (int far = 0; passed != null && passed != to && far < MOST_UNTANGLED; far++) {
                passed = passed.right;
            }
            rightwards += passed == to ? 1 : 0;
        }
        return Math.min(rightwards, links - rightwards) <= (ring ? 1 : 0);
    }

    /** A number for a node's line, which is lower for an older line. */
    int lineOf(int id) {
        return node(id).line;
    }

    /** All that ever stood in a node's line, from the left. Some may be garbage by now. */
    List<Integer> lineThrough(int id) {
        Node node = node(id);
        while (node.left != null) {
            node = node.left;
        }
        List<Integer> line = new ArrayList<>();
        for (; node != null; node = node.right) {
            line.add(node.id);
        }
        return line;
    }
}
