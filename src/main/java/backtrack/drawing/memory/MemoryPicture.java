package backtrack.drawing.memory;

import static backtrack.drawing.memory.MemoryCardBuilder.snapped;

import backtrack.drawing.Area;
import backtrack.drawing.Colour;
import backtrack.drawing.Drawing;
import backtrack.drawing.DrawingBuilder;
import backtrack.drawing.Shape;
import backtrack.drawing.ShapeStyle;
import backtrack.drawing.TextStyle;
import backtrack.drawing.memory.ReferenceArrows.Arrow;
import backtrack.run.memory.MemoryDescription;
import backtrack.run.memory.MemoryFrame;
import backtrack.run.memory.MemorySnapshot;
import backtrack.run.memory.RunMemory;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Memory at one step, laid out: frames down the left, and objects on their right. The column of
 * frames has a width that only the room decides, so no call can move an object.
 */
public final class MemoryPicture {
    /** No card has this id. */
    public static final long NOTHING = 0;

    private static final long FIRST_FRAME = 1L << 40;
    private static final double TOP = 24;
    private static final double MARGIN = 8;
    private static final double FRAME_GAP = 8;
    private static final TextStyle CAPTION = TextStyle.prose(10.5, Colour.MUTED);

    private final MemorySnapshot memory;
    private final MemoryDescription words;
    private final double room;
    private final double frameWidth;
    private final double heapLeft;
    private final List<PlacedCard> frames = new ArrayList<>();
    private final List<PlacedCard> waiting = new ArrayList<>();
    private final List<PlacedCard> objects;
    private final List<Arrow> arrows;

    /** It keeps to the room where it can. A wide tree or many objects go beyond it. */
    public static MemoryPicture of(RunMemory run, int step, double width, double height) {

        return new MemoryPicture(
                run.at(step, (int) ((height - TOP) / MemoryCardBuilder.ROW)), width);
    }

    private MemoryPicture(MemorySnapshot memory, double room) {
        this.memory = memory;
        this.room = room;
        words = new MemoryDescription(memory);
        double usual = Math.clamp(room * 0.23, 128, 280);
        // With no objects to move, long strings may have the room that those would take.
        double wanted =
                memory.groups().isEmpty()
                        ? memory.frames().stream()
                                .mapToDouble(FieldCards::width)
                                .reduce(0, Math::max)
                        : 0;
        frameWidth = snapped(Math.max(usual, Math.min(wanted, room - MARGIN)));
        heapLeft = frameWidth + snapped(Math.clamp(room * 0.085, 48, 88));
        double y = TOP;
        for (MemoryFrame frame : memory.frames()) {
            MemoryCard card = FieldCards.frame(frame, frameWidth);
            frames.add(
                    new PlacedCard(FIRST_FRAME + frame.id(), card, 0, y, words.of(frame), false));
            if (frame.kind() != MemoryFrame.Kind.RUNNING
                    && frame.kind() != MemoryFrame.Kind.GLOBALS) {
                waiting.add(frames.getLast());
            }
            y += card.height() + FRAME_GAP;
        }
        objects = HeapLayout.place(memory, words, heapLeft, TOP, room - MARGIN);
        List<PlacedCard> inOrder = new ArrayList<>(objects);
        inOrder.addAll(frames);
        Area all = bounds().grown(6 * MARGIN);
        ArrowRouter router = new ArrowRouter(all.right(), all.bottom());
        router.block(new Area(0, 0, all.right(), TOP - FRAME_GAP));
        router.block(new Area(0, 0, frameWidth, all.bottom()));
        arrows = ReferenceArrows.route(memory, inOrder, waiting, router);
    }

    private Area bounds() {
        return cards().stream()
                .map(PlacedCard::area)
                .reduce(new Area(0, 0, frameWidth, TOP), Area::union);
    }

    MemorySnapshot memory() {
        return memory;
    }

    List<PlacedCard> cards() {
        List<PlacedCard> cards = new ArrayList<>(frames);
        cards.addAll(objects);
        return cards;
    }

    List<Arrow> arrows() {
        return arrows;
    }

    /** The scale at which a wide tree or grid fits. It goes in steps, so that it seldom changes. */
    public double shrinkToFit() {
        double fits = room / bounds().right();
        return fits >= 1 ? 1 : fits >= 0.85 ? 0.85 : 0.7;
    }

    /**
     * The part to keep in view, as far as it fits in a height: first the cells that are marked,
     * then where a changed arrow ends, the index markers, and the variables that changed.
     */
    public Optional<Area> focus(double height) {
        List<Area> parts = new ArrayList<>();
        objects.forEach(it -> it.card().marked().forEach(part -> parts.add(it.moved(part))));
        arrows.stream()
                .filter(it -> it.slot().changed())
                .map(it -> it.points().getLast())
                .forEach(tip -> parts.add(Area.around(tip.x(), tip.y(), 4 * TOP, 4 * TOP)));
        objects.forEach(it -> it.card().pointedAt().forEach(part -> parts.add(it.moved(part))));
        frames.forEach(it -> it.card().marked().forEach(part -> parts.add(it.moved(part))));
        return parts.stream()
                .reduce(
                        (kept, next) ->
                                kept.union(next).height() < height - 2 * TOP
                                        ? kept.union(next)
                                        : kept);
    }

    public Drawing drawing() {
        return drawing(NOTHING);
    }

    /** Each card is a target. The chosen one is outlined, and its arrows in and out stand out. */
    public Drawing drawing(long chosen) {
        DrawingBuilder out = new DrawingBuilder();
        drawKey(out);
        for (PlacedCard card : cards()) {
            out.add(new Shape.Group(card.x(), card.y(), 1, card.card().shapes()));
            out.target(card.area(), card.id(), card.description());
        }
        boolean isChosen = cards().stream().anyMatch(card -> card.id() == chosen);
        Area all = bounds();
        for (boolean inFront : new boolean[] {false, true}) {
            for (Arrow arrow : arrows) {
                ShapeStyle style = styleOf(arrow, chosen, isChosen);
                if (inFront == style.width() > 2) {
                    ReferenceArrows.draw(arrow, style, out);
                }
                for (ArrowRouter.Point point : arrow.points()) {
                    all = all.union(Area.around(point.x(), point.y(), 4, 4));
                }
            }
        }
        cards().stream()
                .filter(card -> card.id() == chosen)
                .forEach(
                        it ->
                                out.box(
                                        it.area().grown(2),
                                        7,
                                        ShapeStyle.stroked(Colour.ACCENT, 2.5)));
        return out.build(Math.max(room, all.right() + 2), all.bottom() + 2, words.whole());
    }

    private ShapeStyle styleOf(Arrow arrow, long chosen, boolean isChosen) {
        if (arrow.from().id() == chosen || arrow.to().id() == chosen) {
            return ShapeStyle.stroked(Colour.ACCENT, 2.2);
        } else if (isChosen) {
            return ShapeStyle.stroked(Colour.FAINT_LINE, 1.1);
        } else if (arrow.slot().changed()) {
            return ShapeStyle.stroked(Colour.CHANGED, 2.2);
        } else if (waiting.stream().anyMatch(it -> it.id() == arrow.from().id())) {
            return ShapeStyle.stroked(Colour.LINE, 1.1);
        }
        boolean variable = arrow.from().id() > FIRST_FRAME / 2;
        return ShapeStyle.stroked(variable ? Colour.ACCENT : Colour.TEXT, 1.4);
    }

    private void drawKey(DrawingBuilder out) {
        out.text("FRAMES", 2, 8, CAPTION.bolded());
        out.text(objects.isEmpty() ? "" : "OBJECTS", heapLeft + 2, 8, CAPTION.bolded());
        double x = drawKey(out, "tested", MemoryCardBuilder.TESTED, room - 2);
        drawKey(out, "just changed", MemoryCardBuilder.CHANGED, x - 12);
        if (frames.isEmpty()) {
            out.text("Nothing is in memory yet.", 2, TOP + 12, TextStyle.prose(13, Colour.MUTED));
        }
    }

    /** Gives its left edge. */
    private static double drawKey(
            DrawingBuilder out, String meaning, ShapeStyle style, double right) {
        double left = right - CAPTION.width(meaning) - 15;
        out.box(new Area(left, 3, 10, 10), 2, style).text(meaning, left + 15, 8, CAPTION);
        return left;
    }
}
