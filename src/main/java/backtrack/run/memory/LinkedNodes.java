package backtrack.run.memory;

import backtrack.run.memory.ObjectGroup.Form;
import backtrack.run.memory.ObjectGroup.Member;
import backtrack.trace.RecordedObject;
import backtrack.trace.RecordingCursor;

import org.jspecify.annotations.Nullable;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Puts linked nodes in lines and trees. Of a big one it shows the parts that matter. */
final class LinkedNodes {
    private static final int MOST_IN_LINE = 16;
    private static final int MOST_IN_TREE = 31;
    private static final int PAGE = 3;
    private static final int TOP_LEVELS = 3;

    /** A line this short keeps the places of nodes that are gone, so that the rest stay put. */
    private static final int MOST_PLACES_KEPT = 8;

    /** A group, and the id by which it takes its turn among the others. */
    record Arranged(int age, ObjectGroup group) {}

    private static final class Branch {
        final RecordedObject node;
        final @Nullable Branch parent;
        final int depth;
        final boolean onTheLeft;
        final List<Branch> children = new ArrayList<>(2);

        Branch(RecordedObject node, @Nullable Branch parent, boolean onTheLeft) {
            this.node = node;
            this.parent = parent;
            this.onTheLeft = onTheLeft;
            depth = parent == null ? 0 : parent.depth + 1;
        }
    }

    private final RecordingCursor now;
    private final ObjectKinds kinds;
    private final ObjectReader reader;
    private final ListNodeOrder order;
    private final Map<Integer, RecordedObject> waiting = new LinkedHashMap<>();
    private final Set<Integer> known = new HashSet<>();
    private final Map<Integer, Integer> standIns = new HashMap<>();

    LinkedNodes(RecordingCursor now, ObjectKinds kinds, ObjectReader reader, ListNodeOrder order) {
        this.now = now;
        this.kinds = kinds;
        this.reader = reader;
        this.order = order;
    }

    /** Takes in a node, and all that are linked to it. */
    void add(RecordedObject first) {
        Deque<RecordedObject> found = new ArrayDeque<>(List.of(first));
        for (RecordedObject node; (node = found.poll()) != null; ) {
            if (known.add(node.id())) {
                waiting.put(node.id(), node);
                for (String link : node.type().links()) {
                    RecordedObject other = linked(node, node.type().fields().lastIndexOf(link));
                    if (other != null && !ObjectKinds.isCompilers(link)) {
                        found.add(other);
                    }
                }
            }
        }
    }

    private @Nullable RecordedObject linked(RecordedObject node, int field) {
        RecordedObject other = field < node.count() ? now.thing(node.item(field)) : null;
        return other != null && kinds.hasBox(other) ? other : null;
    }

    boolean has(int id) {
        return known.contains(id);
    }

    Map<Integer, Integer> standIns() {
        return standIns;
    }

    /** Arranges the nodes that were added since the last time. */
    List<Arranged> arrange(Collection<Integer> wanted) {
        List<Arranged> groups = new ArrayList<>();
        List<RecordedObject> forks =
                waiting.values().stream().filter(it -> kinds.onwardLinks(it).length > 1).toList();
        Set<Integer> children = new HashSet<>();
        for (RecordedObject fork : forks) {
            for (int link : kinds.onwardLinks(fork)) {
                RecordedObject child = linked(fork, link);
                children.add(child == null ? 0 : child.id());
            }
        }
        // Nodes that are left after the true roots have been taken are in cycles.
        for (boolean inCycle : new boolean[] {false, true}) {
            for (RecordedObject fork : forks) {
                if (waiting.containsKey(fork.id()) && (inCycle || !children.contains(fork.id()))) {
                    groups.add(tree(fork, wanted));
                }
            }
        }
        while (!waiting.isEmpty()) {
            groups.add(line(waiting.keySet().iterator().next(), wanted));
        }
        return groups;
    }

    private Arranged line(int through, Collection<Integer> wanted) {
        List<Integer> places = order.lineThrough(through);
        List<RecordedObject> nodes = new ArrayList<>();
        List<Integer> wantedPlaces = new ArrayList<>();
        for (int id : places) {
            RecordedObject node = waiting.remove(id);
            if (node != null) {
                if (wanted.contains(id)) {
                    wantedPlaces.add(nodes.size());
                }
                nodes.add(node);
            }
        }
        List<Member> members = new ArrayList<>();
        int next = 0;
        for (int at : ShownIndexes.choose(nodes.size(), MOST_IN_LINE, PAGE, wantedPlaces)) {
            int end = at < 0 ? next - at : at + 1;
            MemoryObject object =
                    at < 0 ? leftOut(nodes.subList(next, end)) : reader.read(nodes.get(at));
            boolean kept = places.size() <= MOST_PLACES_KEPT;
            members.add(new Member(object, kept ? places.indexOf(object.id()) : members.size()));
            next = end;
        }
        return new Arranged(order.lineOf(through), new ObjectGroup(Form.LINE, members, List.of()));
    }

    private MemoryObject leftOut(List<RecordedObject> nodes) {
        Integer id = nodes.getFirst().id();
        nodes.forEach(node -> standIns.put(node.id(), id));
        Set<MemorySlot> exits = new LinkedHashSet<>();
        for (RecordedObject node : nodes) {
            for (int link : kinds.onwardLinks(node)) {
                RecordedObject to = linked(node, link);
                if (to != null && !id.equals(standIns.get(to.id())) && exits.size() < PAGE * 2) {
                    exits.add(
                            new MemorySlot(
                                    MemorySlot.Kind.LINK,
                                    "",
                                    to.type().name(),
                                    to.id(),
                                    false,
                                    false));
                }
            }
        }
        String count = ShownIndexes.more(nodes.size());
        return new MemoryObject.LeftOut(
                new MemoryObject.Heading(id, count, "", false), List.copyOf(exits));
    }

    private Arranged tree(RecordedObject root, Collection<Integer> wanted) {
        List<Branch> all = new ArrayList<>(List.of(new Branch(root, null, false)));
        waiting.remove(root.id());
        int oldest = root.id();
        for (int at = 0; at < all.size(); at++) {
            Branch branch = all.get(at);
            int[] links = kinds.onwardLinks(branch.node);
            for (int link = 0; link < links.length; link++) {
                RecordedObject child = linked(branch.node, links[link]);
                if (child != null && waiting.remove(child.id()) != null) {
                    all.add(new Branch(child, branch, link < links.length / 2));
                    branch.children.add(all.getLast());
                    oldest = Math.min(oldest, child.id());
                }
            }
        }
        Set<Branch> shown = new HashSet<>();
        for (Branch branch : all) {
            if (all.size() <= MOST_IN_TREE || branch.depth < TOP_LEVELS) {
                shown.add(branch);
            }
            if (wanted.contains(branch.node.id())) {
                shown.add(branch);
                shown.add(branch.parent == null ? branch : branch.parent);
            }
        }
        List<Member> members = new ArrayList<>();
        list(all.getFirst(), 0, shown, members);
        return new Arranged(oldest, new ObjectGroup(Form.TREE, members, List.of()));
    }

    /** From left to right. Nodes that are left out, as far down as any that is shown, are one. */
    private void list(Branch branch, int level, Set<Branch> shown, List<Member> members) {
        List<Branch> below = branch.children;
        List<Branch> hidden = new ArrayList<>(List.of(branch));
        if (!shown.contains(branch)) {
            below = new ArrayList<>();
            for (int at = 0; at < hidden.size(); at++) {
                for (Branch child : hidden.get(at).children) {
                    (shown.contains(child) ? below : hidden).add(child);
                }
            }
        }
        below.stream()
                .filter(it -> it.onTheLeft)
                .forEach(it -> list(it, level + 1, shown, members));
        MemoryObject object =
                hidden.size() == 1
                        ? reader.read(branch.node)
                        : leftOut(hidden.stream().map(it -> it.node).toList());
        members.add(new Member(object, level));
        below.stream()
                .filter(it -> !it.onTheLeft)
                .forEach(it -> list(it, level + 1, shown, members));
    }
}
