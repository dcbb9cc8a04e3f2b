package backtrack.drawing.memory;

import backtrack.run.memory.MemoryDescription;
import backtrack.run.memory.MemoryObject;
import backtrack.run.memory.MemorySlot;
import backtrack.run.memory.MemorySnapshot;
import backtrack.run.memory.ObjectGroup;
import backtrack.run.memory.ObjectGroup.Member;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Gives each group of objects a row, oldest first. What a collection holds goes on its right, and
 * what any other object holds goes under it.
 */
final class HeapLayout {
    static final double LEVEL_GAP = 32;

    private static final double ROW_GAP = 16;
    private static final double LINK_GAP = 24;
    private static final double SIBLING_GAP = 8;
    private static final double HELD_GAP = 56;
    private static final double INDENT = 24;
    private static final double LEAST_ROOM = 136;

    private final MemorySnapshot memory;
    private final MemoryDescription words;
    private final double rightEdge;
    private final List<PlacedCard> cards = new ArrayList<>();

    private HeapLayout(MemorySnapshot memory, MemoryDescription words, double rightEdge) {
        this.memory = memory;
        this.words = words;
        this.rightEdge = rightEdge;
    }

    static List<PlacedCard> place(
            MemorySnapshot memory, MemoryDescription words, double x, double y, double rightEdge) {
        HeapLayout layout = new HeapLayout(memory, words, rightEdge);
        layout.stack(memory.groups(), x, y);
        return layout.cards;
    }

    /** Each of these gives the lower edge of what it placed. */
    private double stack(List<ObjectGroup> groups, double x, double top) {
        double bottom = top;
        double y = top;
        for (ObjectGroup group : groups) {
            bottom = group(group, x, y);
            boolean thin = bottom - y <= MemoryCardBuilder.ROW;
            y = bottom + (thin ? ROW_GAP / 2 : ROW_GAP);
        }
        return bottom;
    }

    private double group(ObjectGroup group, double x, double y) {
        // Nodes have more room above them, for the arrows of the variables that walk along them.
        double bottom =
                switch (group.form()) {
                    case SINGLE -> single(group.members().getFirst().object(), x, y);
                    case LINE -> line(group.members(), x, y + ROW_GAP);
                    case TREE -> tree(group.members(), x, y + ROW_GAP / 2);
                };
        if (group.held().isEmpty()) {
            return bottom;
        }
        double beside = cards.getLast().area().right() + HELD_GAP;
        MemoryObject holder = group.members().getFirst().object();
        boolean collection =
                holder instanceof MemoryObject.Items || holder instanceof MemoryObject.Entries;
        if (collection && beside + LEAST_ROOM <= rightEdge) {
            return Math.max(bottom, stack(group.held(), beside, y));
        }
        // Nodes need all the width that there is.
        boolean nodes = group.held().getFirst().form() != ObjectGroup.Form.SINGLE;
        double indented = !nodes && x + INDENT + LEAST_ROOM <= rightEdge ? x + INDENT : x;
        return stack(group.held(), indented, bottom + ROW_GAP);
    }

    private double single(MemoryObject object, double x, double y) {
        double room = Math.max(LEAST_ROOM, rightEdge - x);
        MemoryCard card =
                switch (object) {
                    case MemoryObject.Items items -> CollectionCards.items(items, room);
                    case MemoryObject.Entries map -> CollectionCards.map(map);
                    case MemoryObject.Grid grid -> CollectionCards.grid(grid);
                    case MemoryObject.Fields fields when fields.fixed() -> {
                        MemoryCard flat = FieldCards.flatRecord(fields);
                        yield flat.width() <= room ? flat : fields(object);
                    }
                    case MemoryObject.Fields _, MemoryObject.LeftOut _ -> fields(object);
                };
        return add(object, card, x, y, false);
    }

    private static MemoryCard fields(MemoryObject object) {
        return FieldCards.object(object, FieldCards.width(object, false), false, _ -> false);
    }

    private double add(MemoryObject object, MemoryCard card, double x, double y, boolean inTree) {
        cards.add(new PlacedCard(object.id(), card, x, y, words.of(object), inTree));
        return y + card.height();
    }

    private double line(List<Member> members, double x, double y) {
        double width = widest(members, false);
        double height = tallest(members, false);
        int across = Math.max(2, (int) ((rightEdge - x + LINK_GAP) / (width + LINK_GAP)));
        Map<Integer, Integer> places = new HashMap<>();
        members.forEach(member -> places.put(member.object().id(), member.place()));
        double bottom = y;
        for (Member member : members) {
            int place = member.place();
            Predicate<MemorySlot> leadsLeft =
                    slot -> {
                        int to = places.getOrDefault(memory.end(slot), place);
                        // The link that closes a ring goes round, as on a whiteboard.
                        boolean closes =
                                slot.kind() == MemorySlot.Kind.LINK
                                        && to == members.getFirst().place()
                                        && members.size() > 2
                                        && to != members.get(members.size() - 2).place()
                                        && place == members.getLast().place();
                        return to < place && !closes;
                    };
            MemoryCard card = node(member.object(), width, height, false, leadsLeft);
            int row = place / across;
            double top = y + row * (height + LEVEL_GAP);
            add(member.object(), card, x + place % across * (width + LINK_GAP), top, false);
            bottom = top + height;
        }
        return bottom + ROW_GAP / 2;
    }

    /** Each node is half a card to the right of the one before it, so a search tree is sorted. */
    private double tree(List<Member> members, double x, double y) {
        double width = widest(members, true);
        double height = tallest(members, true);
        Map<Integer, Double> free = new HashMap<>();
        double next = x;
        double bottom = y;
        for (Member member : members) {
            double left = Math.max(next, free.getOrDefault(member.place(), x));
            double top = y + member.place() * (height + LEVEL_GAP);
            MemoryCard card = node(member.object(), width, height, true, _ -> false);
            bottom = Math.max(bottom, add(member.object(), card, left, top, true));
            free.put(member.place(), left + width + SIBLING_GAP);
            next = left + MemoryCardBuilder.snapped((width + SIBLING_GAP) / 2);
        }
        return bottom + ROW_GAP / 2;
    }

    private static MemoryCard node(
            MemoryObject object,
            double width,
            double height,
            boolean inTree,
            Predicate<MemorySlot> leadsLeft) {
        boolean leaf = inTree && object.slots().isEmpty();
        return object instanceof MemoryObject.LeftOut
                ? FieldCards.leftOut(
                        object, width, leaf ? MemoryCardBuilder.ROW : height, inTree, leadsLeft)
                : FieldCards.object(object, width, inTree, leadsLeft);
    }

    private static double widest(List<Member> members, boolean inTree) {
        return members.stream()
                .mapToDouble(it -> FieldCards.width(it.object(), inTree))
                .reduce(0, Math::max);
    }

    private static double tallest(List<Member> members, boolean inTree) {
        return members.stream()
                .filter(it -> !(it.object() instanceof MemoryObject.LeftOut))
                .mapToDouble(it -> FieldCards.height(it.object(), inTree))
                .reduce(MemoryCardBuilder.ROW, Math::max);
    }
}
