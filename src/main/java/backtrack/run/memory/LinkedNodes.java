package backtrack.run.memory;

import backtrack.run.memory.ObjectGroup.Form;
import backtrack.run.memory.ObjectGroup.Member;
import backtrack.trace.PackedValue;
import backtrack.trace.RecordedObject;
import backtrack.trace.RecordingCursor;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Puts linked nodes in lines and trees. Of a big one it shows the parts that matter. */
@SuppressWarnings("ReferenceEquality")
final class LinkedNodes {
    private static final int MOST_IN_LINE = 16;
    private static final int MOST_IN_TREE = 31;
    private static final int MOST_EXITS = 6;
    private static final int PAGE = 3;
    private static final int TOP_LEVELS = 3;

    /** A line this short keeps the places of nodes that are gone, so that the rest stay put. */
    private static final int MOST_PLACES_KEPT = 8;

    /** A group, and the id by which it takes its turn among the others. */
    record Arranged(int age, ObjectGroup group) {}

    private static final class Node {
        final RecordedObject object;

        /** Where each of its onward links leads. */
        final @Nullable Node[] onward;

        boolean underFork;
        boolean arranged;
        boolean wanted;
        int standIn;

        // Its place in a tree.
        @Nullable Node parent;
        int link;
        int depth;
        boolean shown;

        Node(RecordedObject object, int links) {
            this.object = object;
            onward = new Node[links];
        }

        /** The node at the end of a link, if that link is the one that it hangs by. */
        @Nullable Node child(int at) {
            Node child = onward[at];
            return child != null && child.parent == this && child.link == at ? child : null;
        }

        boolean isOnTheLeft() {
            return parent != null && link < parent.onward.length / 2;
        }
    }

    private final RecordingCursor now;
    private final ObjectKinds kinds;
    private final ObjectReader reader;
    private final ListNodeOrder order;
    private final IdNumbering numbers = new IdNumbering();
    private final List<Node> nodes = new ArrayList<>();
    private int firstUnarranged;

    LinkedNodes(RecordingCursor now, ObjectKinds kinds, ObjectReader reader, ListNodeOrder order) {
        this.now = now;
        this.kinds = kinds;
        this.reader = reader;
        this.order = order;
    }

    /** Takes in a node, and all that are linked to it. */
    void add(RecordedObject first) {
        int at = nodes.size();
        take(PackedValue.ofThing(first.id()));
        for (; at < nodes.size(); at++) {
            Node node = nodes.get(at);
            int[] links = kinds.links(node.object);
            for (int link = 0; link < links.length; link++) {
                Node other = take(node.object.item(links[link]));
                if (other != null && link < node.onward.length) {
                    node.onward[link] = other;
                    other.underFork |= node.onward.length > 1;
                }
            }
        }
    }

    private @Nullable Node take(int value) {
        RecordedObject object = now.thing(value);
        if (object == null || !kinds.hasBox(object)) {
            return null;
        } else if (!numbers.add(object.id())) {
            return find(object.id());
        }
        nodes.add(new Node(object, kinds.onwardLinks(object).length));
        return nodes.getLast();
    }

    private @Nullable Node find(int id) {
        int number = numbers.numberOf(id);
        return number < 0 ? null : nodes.get(number);
    }

    boolean has(int id) {
        return find(id) != null;
    }

    /** The id of what stands for a node that is left out, or else 0. */
    int standInFor(int id) {
        Node node = find(id);
        return node == null ? 0 : node.standIn;
    }

    /** Arranges the nodes that were added since the last time. */
    List<Arranged> arrange(Collection<Integer> wanted) {
        wanted.stream().map(this::find).filter(Objects::nonNull).forEach(it -> it.wanted = true);
        List<Arranged> groups = new ArrayList<>();
        // First the true roots. The forks that are left after those are in cycles.
        for (boolean inCycle : new boolean[] {false, true}) {
            for (int at = firstUnarranged; at < nodes.size(); at++) {
                Node node = nodes.get(at);
                if (!node.arranged && node.onward.length > 1 && (inCycle || !node.underFork)) {
                    groups.add(tree(node));
                }
            }
        }
        for (; firstUnarranged < nodes.size(); firstUnarranged++) {
            if (!nodes.get(firstUnarranged).arranged) {
                groups.add(line(nodes.get(firstUnarranged).object.id()));
            }
        }
        return groups;
    }

    private Arranged line(int through) {
        List<Integer> places = order.lineThrough(through);
        List<Node> line = new ArrayList<>(places.size());
        List<Integer> wanted = new ArrayList<>();
        for (int id : places) {
            Node node = find(id);
            if (node != null && !node.arranged) {
                node.arranged = true;
                if (node.wanted) {
                    wanted.add(line.size());
                }
                line.add(node);
            }
        }
        List<Member> members = new ArrayList<>();
        int next = 0;
        for (int at : ShownIndexes.choose(line.size(), MOST_IN_LINE, PAGE, wanted)) {
            int end = at < 0 ? next - at : at + 1;
            MemoryObject object = show(line.subList(next, end));
            boolean kept = places.size() <= MOST_PLACES_KEPT;
            members.add(new Member(object, kept ? places.indexOf(object.id()) : members.size()));
            next = end;
        }
        return new Arranged(order.lineOf(through), new ObjectGroup(Form.LINE, members, List.of()));
    }

    /** One node as it is, or what stands for several. */
    private MemoryObject show(List<Node> some) {
        if (some.size() == 1) {
            return reader.read(some.getFirst().object);
        }
        int id = some.getFirst().object.id();
        some.forEach(node -> node.standIn = id);
        Set<MemorySlot> exits = new LinkedHashSet<>();
        for (Node node : some) {
            for (Node to : node.onward) {
                if (to != null && to.standIn != id && exits.size() < MOST_EXITS) {
                    String type = to.object.type().name();
                    exits.add(
                            new MemorySlot(
                                    MemorySlot.Kind.LINK, "", type, to.object.id(), false, false));
                }
            }
        }
        String count = ShownIndexes.more(some.size());
        return new MemoryObject.LeftOut(
                new MemoryObject.Heading(id, count, "", false), List.copyOf(exits));
    }

    private Arranged tree(Node root) {
        List<Node> all = new ArrayList<>(List.of(root));
        root.arranged = true;
        int oldest = root.object.id();
        for (int at = 0; at < all.size(); at++) {
            Node node = all.get(at);
            for (int link = 0; link < node.onward.length; link++) {
                Node child = node.onward[link];
                if (child != null && !child.arranged) {
                    child.arranged = true;
                    child.parent = node;
                    child.link = link;
                    child.depth = node.depth + 1;
                    node.shown |= child.wanted;
                    oldest = Math.min(oldest, child.object.id());
                    all.add(child);
                }
            }
        }
        boolean whole = all.size() <= MOST_IN_TREE;
        all.forEach(node -> node.shown |= whole || node.wanted || node.depth < TOP_LEVELS);
        List<Member> members = new ArrayList<>();
        list(root, 0, members);
        return new Arranged(oldest, new ObjectGroup(Form.TREE, members, List.of()));
    }

    /** From left to right. Nodes that are left out, as far down as any that is shown, are one. */
    private void list(Node top, int level, List<Member> members) {
        List<Node> together = new ArrayList<>(List.of(top));
        List<Node> below = new ArrayList<>();
        for (int at = 0; at < together.size(); at++) {
            for (int link = 0; link < together.get(at).onward.length; link++) {
                Node child = together.get(at).child(link);
                if (child != null) {
                    (top.shown || child.shown ? below : together).add(child);
                }
            }
        }
        below.stream().filter(Node::isOnTheLeft).forEach(it -> list(it, level + 1, members));
        members.add(new Member(show(together), level));
        below.stream().filter(it -> !it.isOnTheLeft()).forEach(it -> list(it, level + 1, members));
    }
}
