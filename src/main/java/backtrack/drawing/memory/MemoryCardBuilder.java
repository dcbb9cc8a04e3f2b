package backtrack.drawing.memory;

import backtrack.drawing.Area;
import backtrack.drawing.Colour;
import backtrack.drawing.DrawingBuilder;
import backtrack.drawing.Shape;
import backtrack.drawing.ShapeStyle;
import backtrack.drawing.TextStyle;
import backtrack.drawing.memory.MemoryCard.Exit;
import backtrack.drawing.memory.MemoryCard.Side;
import backtrack.run.memory.MemoryObject.Heading;
import backtrack.run.memory.MemorySlot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Draws the parts that all cards are made of: a heading, labels, and cells that hold values. */
final class MemoryCardBuilder {
    static final double ROW = 24;
    static final double HEADING = 16;
    static final double PAD = 6;

    /** Wide enough for null, so that a reference can come and go and change no size. */
    static final double LEAST_CELL = 32;

    static final TextStyle VALUE = TextStyle.code(13, Colour.TEXT);
    static final TextStyle NAME = TextStyle.code(12, Colour.TEXT);
    static final TextStyle SMALL = TextStyle.code(10.5, Colour.MUTED);
    static final ShapeStyle OBJECT = ShapeStyle.of(Colour.PLAIN_FILL, Colour.LINE, 1);
    static final ShapeStyle LEFT_OUT = ShapeStyle.of(Colour.PAGE, Colour.LINE, 1).dashed(3, 4);
    static final ShapeStyle CHANGED = ShapeStyle.of(Colour.CHANGED_FILL, Colour.CHANGED, 1.2);
    static final ShapeStyle TESTED = ShapeStyle.of(Colour.REPEATED_FILL, Colour.REPEATED, 2.2);

    private static final double WIDEST_CELL = 168;
    private static final double LINE = 16;
    private static final int MOST_LINES = 3;
    private static final TextStyle LONG_VALUE = TextStyle.code(11, Colour.TEXT);
    private static final TextStyle NULL = TextStyle.code(11, Colour.MUTED);
    private static final TextStyle TYPE = TextStyle.code(11, Colour.MUTED).bolded();

    final DrawingBuilder shapes = new DrawingBuilder();
    private final List<Shape> inFront = new ArrayList<>();
    private final List<Exit> exits = new ArrayList<>();
    private final Map<Integer, Area> landings = new HashMap<>();
    private final List<Area> marked = new ArrayList<>();
    private final List<Area> pointedAt = new ArrayList<>();

    static double snapped(double length) {
        return Math.ceil(length / ArrowRouter.SQUARE) * ArrowRouter.SQUARE;
    }

    static double cellWidth(MemorySlot slot, double least) {
        if (slot.isGap()) {
            return SMALL.width(slot.text()) + 12;
        }
        double wanted =
                slot.isReference() || isNull(slot) ? 0 : Math.ceil(VALUE.width(slot.text())) + 8;
        return Math.max(isNull(slot) ? LEAST_CELL : least, Math.min(wanted, WIDEST_CELL));
    }

    private static boolean isNull(MemorySlot slot) {
        return slot.text().equals("null");
    }

    static double cellWidth(int characters) {
        return Math.min(Math.ceil(VALUE.width("0") * characters) + 8, WIDEST_CELL);
    }

    static double widestCell(List<MemorySlot> slots, double least) {
        return slots.stream()
                .filter(slot -> !slot.isGap())
                .mapToDouble(slot -> cellWidth(slot, least))
                .reduce(least, Math::max);
    }

    static double widestLabel(List<MemorySlot> slots, TextStyle style) {
        return slots.stream().mapToDouble(slot -> style.width(slot.label())).reduce(0, Math::max);
    }

    /** There is room for two digits, so that a collection can grow a little in the same card. */
    static double headingWidth(Heading heading) {
        String note = heading.note().replaceFirst(" \\d$", " 00");
        return TYPE.width(heading.type())
                + (note.isEmpty() ? 0 : SMALL.width(" " + note))
                + 2 * PAD;
    }

    void heading(Heading heading, double y) {
        Colour colour = heading.changed() ? Colour.CHANGED : Colour.MUTED;
        shapes.text(heading.type(), PAD, y, TYPE.coloured(colour));
        double x = PAD + TYPE.width(heading.type()) + SMALL.width(" ");
        shapes.text(heading.note(), x, y, SMALL.coloured(colour));
    }

    void heading(Heading heading) {
        heading(heading, HEADING / 2 + 1);
    }

    void cell(MemorySlot slot, Area area, Side exit) {
        cell(slot, area, exit, 3, Colour.PAGE);
    }

    void cell(MemorySlot slot, Area area, Side exit, double radius, Colour fill) {
        if (slot.isGap()) {
            String text = SMALL.shortened(slot.text(), area.width());
            shapes.text(text, area.centreX(), area.centreY(), SMALL.centred());
            return;
        }
        box(slot, area, radius, fill);
        if (slot.isReference()) {
            exit(slot, area.centreX(), area.centreY(), exit);
        } else {
            TextStyle style = (isNull(slot) ? NULL : VALUE).centred();
            String text = style.shortened(slot.text(), area.width() - 4);
            inFront.add(new Shape.Text(text, area.centreX(), area.centreY(), style));
        }
    }

    /** A long value, in smaller letters and a cell that may grow down. Gives how much it grew. */
    double tallCell(MemorySlot slot, Area area) {
        List<String> lines = new ArrayList<>();
        String rest = slot.text();
        while (!rest.isEmpty()) {
            String line = LONG_VALUE.shortened(rest, area.width() - 6);
            boolean last = line.equals(rest) || lines.size() == MOST_LINES - 1;
            lines.add(last ? line : line.substring(0, line.length() - 1));
            rest = last ? "" : rest.substring(lines.getLast().length());
        }
        double grown = (lines.size() - 1) * LINE;
        box(
                slot,
                new Area(area.x(), area.y(), area.width(), area.height() + grown),
                3,
                Colour.PAGE);
        for (int at = 0; at < lines.size(); at++) {
            inFront.add(
                    new Shape.Text(
                            lines.get(at), area.x() + 4, area.centreY() + at * LINE, LONG_VALUE));
        }
        return grown;
    }

    /** A cell that says its own name, since the arrow leaves from its lower edge. */
    void branch(MemorySlot slot, Area area) {
        box(slot, area, 3, Colour.PAGE);
        String text =
                SMALL.shortened(slot.isReference() ? slot.label() : slot.text(), area.width());
        TextStyle style = SMALL.centred().coloured(slot.isReference() ? Colour.TEXT : Colour.MUTED);
        inFront.add(new Shape.Text(text, area.centreX(), area.centreY() - 1.5, style));
        if (slot.isReference()) {
            exit(slot, area.centreX(), area.bottom(), Side.BOTTOM);
        }
    }

    /** A marked cell is drawn after its neighbours, which would hide a side of its outline. */
    private void box(MemorySlot slot, Area area, double radius, Colour fill) {
        if (!slot.changed() && !slot.read()) {
            shapes.box(area, radius, ShapeStyle.of(fill, Colour.FAINT_LINE, 1));
            return;
        }
        ShapeStyle both = ShapeStyle.of(CHANGED.fill(), TESTED.stroke(), TESTED.width());
        ShapeStyle style = !slot.read() ? CHANGED : slot.changed() ? both : TESTED;
        inFront.add(new Shape.Box(area, radius, style));
        marked.add(area);
    }

    void exit(MemorySlot slot, double x, double y, Side side) {
        exits.add(new Exit(slot, x, y, side));
    }

    void landing(int id, Area area) {
        landings.put(id, area);
    }

    void pointAt(Area area) {
        pointedAt.add(area);
    }

    MemoryCard build(double width, double height, ShapeStyle style) {
        List<Shape> all = new ArrayList<>();
        all.add(new Shape.Box(new Area(0, 0, width, height), 5, style));
        all.addAll(shapes.shapes());
        all.addAll(inFront);
        return new MemoryCard(width, height, all, exits, landings, marked, pointedAt);
    }

    /**
     * Finishes an object's card.
     *
     * @param reach how far down an arrow may touch it. Lower on a collection, it would seem to
     *     point at one item.
     */
    MemoryCard object(int id, double width, double height, double reach) {
        landing(id, new Area(0, 0, width, reach));
        return build(width, height, OBJECT);
    }
}
