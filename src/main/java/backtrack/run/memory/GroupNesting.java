package backtrack.run.memory;

import backtrack.run.memory.LinkedNodes.Arranged;
import backtrack.run.memory.ObjectGroup.Form;
import backtrack.run.memory.ObjectGroup.Member;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Decides which groups are drawn with which. An object stays with the first one that held it, so
 * that swapping two items of an array moves only their arrows. Variables have no say, so that none
 * can move an object by pointing at it.
 */
final class GroupNesting {
    /** A group's place in the one that holds it, which goes by its number in the list of all. */
    private record Place(int holder, int rank) {}

    private final List<Arranged> groups;
    private final RecentHistory history;
    private final Map<Integer, Integer> groupOf = new HashMap<>();
    private final Map<Integer, List<Place>> heldAt = new HashMap<>();
    private final Map<Integer, Place> places = new HashMap<>();

    private GroupNesting(List<Arranged> unsorted, RecentHistory history) {
        groups = unsorted.stream().sorted(Comparator.comparingInt(Arranged::age)).toList();
        this.history = history;
        for (int at = 0; at < groups.size(); at++) {
            for (Member member : groups.get(at).group().members()) {
                groupOf.put(member.object().id(), at);
            }
        }
        for (int at = 0; at < groups.size(); at++) {
            int rank = 0;
            for (Member member : groups.get(at).group().members()) {
                for (MemorySlot slot : member.object().slots()) {
                    Integer held = groupOf.get(slot.target());
                    if (held != null && held != at && slot.kind() != MemorySlot.Kind.LINK) {
                        heldAt.computeIfAbsent(held, _ -> new ArrayList<>())
                                .add(new Place(at, rank));
                    }
                    rank++;
                }
            }
        }
    }

    static List<ObjectGroup> nest(List<Arranged> groups, RecentHistory history) {
        GroupNesting nesting = new GroupNesting(groups, history);
        // Youngest first, so that of two that hold each other, the older one is on the outside.
        for (int at = groups.size() - 1; at >= 0; at--) {
            Place place = nesting.choose(at);
            if (place != null && !nesting.isInside(place.holder(), at)) {
                nesting.places.put(at, place);
            }
        }
        return nesting.heldBy(-1);
    }

    private @Nullable Place choose(int at) {
        List<Place> holders = heldAt.getOrDefault(at, List.of());
        Place oldest = holders.isEmpty() ? null : holders.getFirst();
        ObjectGroup group = groups.get(at).group();
        if (group.form() != Form.SINGLE) {
            // A queue that is made to walk a tree must not take the tree with it.
            return oldest != null && oldest.holder() < at ? oldest : null;
        }
        RecentHistory.Holder first = history.firstHolder(group.members().getFirst().object().id());
        Integer holder = first == null ? null : groupOf.get(first.id());
        if (first == null || holder == null) {
            return oldest;
        }
        Place current =
                holders.stream().filter(it -> it.holder() == holder).findFirst().orElse(null);
        if (current == null && oldest != null) {
            return oldest;
        }
        MemoryObject object = groups.get(holder).group().members().getFirst().object();
        return current == null || object instanceof MemoryObject.Items
                ? new Place(holder, first.index())
                : current;
    }

    private boolean isInside(int inner, int outer) {
        Place place = places.get(inner);
        return inner == outer || (place != null && isInside(place.holder(), outer));
    }

    private List<ObjectGroup> heldBy(int holder) {
        Place outside = new Place(-1, 0);
        List<Integer> held = new ArrayList<>();
        for (int at = 0; at < groups.size(); at++) {
            if (places.getOrDefault(at, outside).holder() == holder) {
                held.add(at);
            }
        }
        held.sort(Comparator.comparingInt(at -> places.getOrDefault(at, outside).rank()));
        List<ObjectGroup> nested = new ArrayList<>();
        for (int at : held) {
            ObjectGroup group = groups.get(at).group();
            nested.add(new ObjectGroup(group.form(), group.members(), heldBy(at)));
        }
        return nested;
    }
}
