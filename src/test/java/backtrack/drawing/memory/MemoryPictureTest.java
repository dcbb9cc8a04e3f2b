package backtrack.drawing.memory;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import backtrack.drawing.Area;
import backtrack.drawing.Drawing;
import backtrack.drawing.Shape;
import backtrack.drawing.memory.ArrowRouter.Point;
import backtrack.drawing.memory.ReferenceArrows.Arrow;
import backtrack.run.Decisions;
import backtrack.run.memory.MarkedProgram;
import backtrack.run.memory.MemoryObject;
import backtrack.run.memory.MemorySlot;
import backtrack.run.memory.RunMemory;
import backtrack.trace.RecordedObject;
import backtrack.trace.RecordingCursor;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

class MemoryPictureTest {
    private static final int PICTURES = Integer.getInteger("pictures", 60);

    /** It builds heaps of every kind and size, and rewires them at random. */
    private static final String RANDOM_HEAPS =
            """
            import java.util.*;
            record Point(int x, String name) {}
            class Link { Object item; Link next; }
            class Both { int n; Both prev, next; }
            class Fork { long key; Fork left, right, parent; }
            class Box { Object first, second; }
            Random random = new Random(SEED);
            List<Object> made = new ArrayList<>();
            Object any() { return made.isEmpty() ? null : made.get(random.nextInt(made.size())); }
            int size() { return random.nextInt(random.nextInt(5) == 0 ? 45 : 5); }
            Object make() {
                int size = size();
                switch (random.nextInt(11)) {
                    case 0: return random.ints(size, -9, 2000).toArray();
                    case 1: return new double[size][size()];
                    case 2: return new Point(size, "名 w".repeat(size));
                    case 3: return new Object[size];
                    case 4: return new ArrayList<Object>();
                    case 5: return new AnyMap();
                    case 6: return new TreeSet<>(random.ints(size).boxed().toList());
                    case 7:
                        Link head = new Link();
                        while (size-- > 0) { Link link = new Link(); link.next = head; head = link; }
                        return head;
                    case 8:
                        Both last = new Both();
                        while (size-- > 0) { last.next = new Both(); last.next.prev = last; last = last.next; }
                        return last;
                    case 9: return tree(size, null);
                    default: return new Box();
                }
            }
            class AnyMap extends LinkedHashMap<Object, Object> {}
            Fork tree(int size, Fork parent) {
                if (size == 0) return null;
                Fork fork = new Fork();
                int left = random.nextInt(size);
                fork.parent = size % 2 == 0 ? parent : null;
                fork.left = tree(left, fork);
                fork.right = tree(size - 1 - left, fork);
                return fork;
            }
            void rewire(Object from, Object to, int depth) {
                int i = size(), j = size();
                if (from instanceof Link a && to instanceof Link b) a.next = b;
                else if (from instanceof Link a) a.item = to;
                else if (from instanceof Both a && to instanceof Both b) a.next = b;
                else if (from instanceof Fork a && to instanceof Fork b) a.left = b;
                else if (from instanceof Box a) { a.second = a.first; a.first = to; }
                else if (from instanceof double[][] a && a.length > i && a[i].length > j) a[i][j] = i / 7.0;
                else if (from instanceof double[][] a && a.length > 1) made.add(i < j ? a[1] : a.clone());
                else if (from instanceof int[] a && a.length > i + j) a[i] = a[j];
                else if (from instanceof Object[] a && !(a instanceof double[][]) && a.length > i) a[i] = to;
                else if (from instanceof AnyMap a) a.put(i < j ? new Box() : "key " + i, to);
                else if (from instanceof ArrayList a) a.add(to);
                if (from instanceof Link a && a.next != null) made.add(a.next);
                if (from instanceof Fork a && a.right != null) made.add(a.right);
                if (depth > 0) rewire(any(), any(), depth - 1);
            }
            void main() {
                for (int round = 0; round < 25; round++) {
                    made.clear();
                    for (int count = random.nextInt(9); count >= 0; count--) made.add(make());
                    rewire(any(), any(), 14);
                }
            }
            """;

    private static MarkedProgram heaps;

    @BeforeAll
    static void recordRandomHeaps() {
        heaps = new MarkedProgram(RANDOM_HEAPS.replace("SEED", System.getProperty("seed", "1")));
    }

    @AfterAll
    static void deleteTheRecording() {
        heaps.close();
    }

    private static void forRandomSteps(long seed, BiConsumer<Integer, MemoryPicture> check) {
        Random random = new Random(seed);
        for (int step : random.ints(PICTURES, 0, heaps.recording().steps()).sorted().toArray()) {
            double width = 400 + random.nextInt(700);
            check.accept(step, MemoryPicture.of(heaps.memory(), step, width, 500));
        }
    }

    private static List<Area> textsOf(PlacedCard card) {
        return card.card().shapes().stream()
                .flatMap(it -> it instanceof Shape.Text text ? Stream.of(text) : Stream.empty())
                .map(text -> card.moved(text.area()))
                .toList();
    }

    private static void assertApart(List<Area> areas, String what) {
        for (int one = 0; one < areas.size(); one++) {
            for (int other = 0; other < one; other++) {
                assertFalse(areas.get(one).grown(-0.5).overlaps(areas.get(other)), what);
            }
        }
    }

    private static boolean crosses(Arrow arrow, Area area) {
        var box = new Rectangle2D.Double(area.x(), area.y(), area.width(), area.height());
        List<Point> way = arrow.points();
        return IntStream.range(1, way.size())
                .anyMatch(
                        at ->
                                box.intersectsLine(
                                        way.get(at - 1).x(), way.get(at - 1).y(),
                                        way.get(at).x(), way.get(at).y()));
    }

    @Test
    void nothingOverlapsAndNoArrowRunsThroughACardOrAText() {
        forRandomSteps(
                1,
                (step, picture) -> {
                    Drawing drawing = picture.drawing();
                    Area all = new Area(0, 0, drawing.width(), drawing.height());
                    assertApart(
                            picture.cards().stream().map(PlacedCard::area).toList(), "at " + step);
                    for (PlacedCard card : picture.cards()) {
                        String where = "at " + step + ", " + card.description();
                        List<Area> texts = textsOf(card);
                        assertApart(texts, where);
                        assertEquals(all, all.union(card.area()), where);
                        texts.forEach(
                                it -> assertEquals(card.area(), card.area().union(it), where));
                        for (Arrow arrow : picture.arrows()) {
                            assertFalse(
                                    arrow.from().id() == card.id()
                                            ? texts.stream().anyMatch(it -> crosses(arrow, it))
                                            : crosses(arrow, card.area().grown(-0.1)),
                                    where);
                        }
                    }
                });
    }

    @Test
    void eachReferenceHasAnArrowToTheObjectThatTheRecordingNames() {
        RecordingCursor cursor = heaps.recording().replay();
        forRandomSteps(
                2,
                (step, picture) -> {
                    cursor.seek(step);
                    Stream<MemorySlot> slots =
                            Stream.concat(
                                    picture.memory().frames().stream()
                                            .flatMap(it -> it.slots().stream()),
                                    picture.memory().objects().stream()
                                            .flatMap(it -> it.slots().stream()));
                    assertEquals(
                            slots.filter(MemorySlot::isReference).count(), picture.arrows().size());
                    for (Arrow arrow : picture.arrows()) {
                        Area end =
                                arrow.to()
                                        .card()
                                        .landings()
                                        .get(picture.memory().end(arrow.slot()));
                        Point tip = arrow.points().getLast();
                        assertTrue(arrow.to().moved(end).grown(0.1).contains(tip.x(), tip.y()));
                    }
                    for (MemoryObject object : picture.memory().objects()) {
                        if (object instanceof MemoryObject.Fields) {
                            assertFieldsAreAsRecorded(object, cursor);
                        }
                    }
                });
    }

    private static void assertFieldsAreAsRecorded(MemoryObject shown, RecordingCursor cursor) {
        RecordedObject object = cursor.thingWithId(shown.id());
        for (MemorySlot slot : shown.slots()) {
            RecordedObject held =
                    cursor.thing(object.item(object.type().fields().indexOf(slot.label())));
            boolean inline =
                    held == null
                            || held.kind() == RecordedObject.Kind.STRING
                            || held.kind() == RecordedObject.Kind.OPAQUE
                            || slot.text().endsWith("…");
            assertEquals(inline ? 0 : held.id(), slot.target(), slot::toString);
        }
    }

    @Test
    void aStepLooksTheSameHoweverOneComesToIt() {
        List<Integer> steps =
                new ArrayList<>(
                        new Random(3)
                                .ints(PICTURES / 3, 0, heaps.recording().steps())
                                .sorted()
                                .boxed()
                                .toList());
        Map<Integer, Drawing> forwards = new HashMap<>();
        steps.forEach(
                it -> forwards.put(it, MemoryPicture.of(heaps.memory(), it, 700, 500).drawing()));
        Collections.shuffle(steps, new Random(4));
        RunMemory other =
                new RunMemory(
                        heaps.recording(), new Decisions(heaps.recording()), Set::of, text -> text);
        for (int step : steps) {
            assertEquals(forwards.get(step), MemoryPicture.of(other, step, 700, 500).drawing());
        }
    }

    @Test
    void swapsWalksReversalsAndDeeperCallsMoveNoObject() {
        try (var run =
                new MarkedProgram(
                        """
                        import java.util.*;
                        class Point { int x; Point(int x) { this.x = x; } }
                        class Node { int n; Node next; Node(Node next) { this.next = next; } }
                        class Fork { Fork left, right; Fork(Fork l, Fork r) { left = l; right = r; } }
                        int height(Fork fork) {
                            return fork == null ? 0 : 1 + Math.max(height(fork.left), height(fork.right));
                        }
                        Node reverse(Node node) {
                            if (node.next == null) return node;
                            Node head = reverse(node.next);
                            node.next.next = node;
                            node.next = null;
                            return head;
                        }
                        void main() {
                            Random random = new Random(5);
                            Node list = null;
                            for (int n = 0; n < 7; n++) list = new Node(list);
                            Fork tree = new Fork(new Fork(null, new Fork(null, null)), new Fork(null, null));
                            Point[] points = {new Point(1), new Point(2), new Point(3), new Point(4)};
                            List<Point> others = new ArrayList<>(List.of(new Point(5), new Point(6)));
                            int[][] grid = {{1, 20}, {300, 4}};
                            String[] words = {"a", "the longest", "b", "c"};
                            for (int n = 0; n < 4; n++) { // built
                                int i = random.nextInt(4), j = random.nextInt(4);
                                Point held = points[i];
                                points[i] = points[j];
                                points[j] = held;
                                Collections.swap(others, 0, 1);
                                String word = words[n];
                                words[n] = words[3 - n];
                                words[3 - n] = word;
                            }
                            for (int[] row : grid) row[0]++;
                            height(tree);
                            Node prev = null;
                            while (list != null) {
                                Node next = list.next;
                                list.next = prev;
                                prev = list;
                                list = next;
                            }
                            list = reverse(prev);
                        }
                        """)) {
            int built = run.steps("built").getFirst();
            Map<Long, Area> first = objectsAt(run, built);
            assertEquals(21, first.size());
            for (int step : run.steps("")) {
                if (step > built) {
                    assertEquals(first, objectsAt(run, step), "at step " + step);
                }
            }
        }
    }

    private static Map<Long, Area> objectsAt(MarkedProgram run, int step) {
        MemoryPicture picture = MemoryPicture.of(run.memory(), step, 700, 400);
        Map<Long, Area> places = new HashMap<>();
        picture.cards().stream()
                .skip(picture.memory().frames().size())
                .forEach(card -> places.put(card.id(), card.area()));
        return places;
    }
}
