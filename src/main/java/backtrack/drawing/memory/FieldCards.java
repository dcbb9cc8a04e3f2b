package backtrack.drawing.memory;

import static backtrack.drawing.memory.MemoryCardBuilder.HEADING;
import static backtrack.drawing.memory.MemoryCardBuilder.LEAST_CELL;
import static backtrack.drawing.memory.MemoryCardBuilder.NAME;
import static backtrack.drawing.memory.MemoryCardBuilder.PAD;
import static backtrack.drawing.memory.MemoryCardBuilder.ROW;
import static backtrack.drawing.memory.MemoryCardBuilder.SMALL;
import static backtrack.drawing.memory.MemoryCardBuilder.cellWidth;
import static backtrack.drawing.memory.MemoryCardBuilder.headingWidth;
import static backtrack.drawing.memory.MemoryCardBuilder.snapped;
import static backtrack.drawing.memory.MemoryCardBuilder.widestCell;
import static backtrack.drawing.memory.MemoryCardBuilder.widestLabel;

import backtrack.drawing.Area;
import backtrack.drawing.Colour;
import backtrack.drawing.ShapeStyle;
import backtrack.drawing.TextStyle;
import backtrack.drawing.memory.MemoryCard.Side;
import backtrack.run.memory.MemoryFrame;
import backtrack.run.memory.MemoryObject;
import backtrack.run.memory.MemorySlot;

import java.util.List;
import java.util.function.Predicate;

/** The cards whose slots have names: frames, objects, records and nodes. */
final class FieldCards {
    private static final TextStyle FIELD = TextStyle.code(11, Colour.TEXT);
    private static final ShapeStyle WAITING =
            ShapeStyle.of(Colour.PLAIN_FILL, Colour.FAINT_LINE, 1);
    private static final double GAP = 4;
    private static final double WIDEST_VALUES = 240;

    private FieldCards() {}

    static MemoryCard frame(MemoryFrame frame, double width) {
        MemoryCardBuilder card = new MemoryCardBuilder();
        if (frame.kind() == MemoryFrame.Kind.LEFT_OUT) {
            card.shapes.text(frame.title(), width / 2, ROW / 2, SMALL.centred());
            frame.slots().forEach(slot -> card.exit(slot, width, ROW / 2, Side.RIGHT));
            return card.build(width, ROW, MemoryCardBuilder.LEFT_OUT);
        }
        boolean running = frame.kind() == MemoryFrame.Kind.RUNNING;
        TextStyle title = NAME.bolded().coloured(running ? Colour.ACCENT : Colour.MUTED);
        card.shapes.text(title.shortened(frame.title(), width - 16), 8, ROW / 2, title);
        if (frame.kind() == MemoryFrame.Kind.FOLDED) {
            frame.slots().stream()
                    .filter(MemorySlot::isReference)
                    .forEach(slot -> card.exit(slot, width, ROW / 2, Side.RIGHT));
            double x = 8 + title.width(frame.title() + " ");
            card.shapes.text(values(frame, width - 4 - x), x, ROW / 2, SMALL);
            return card.build(width, ROW, WAITING);
        }
        double y = ROW;
        for (MemorySlot slot : frame.slots()) {
            double wanted = Math.max(LEAST_CELL + 8, textWidth(slot));
            double room = width - 8 - 2 * GAP;
            String name = NAME.shortened(slot.label(), Math.max(room - wanted, room * 0.45));
            double cell = Math.min(wanted, Math.floor(room - NAME.width(name)));
            boolean result = slot.label().equals("returns");
            card.shapes.text(name, 8, y + ROW / 2, result ? NAME.coloured(Colour.CHANGED) : NAME);
            Area area = new Area(width - GAP - cell, y + 2, cell, ROW - 4);
            if (cell < wanted && !slot.isReference()) {
                y += card.tallCell(slot, area);
            } else {
                card.cell(slot, area, Side.RIGHT);
            }
            y += ROW;
        }
        return card.build(
                width,
                y,
                running ? ShapeStyle.of(Colour.ACCENT_FILL, Colour.ACCENT, 1.5) : WAITING);
    }

    /** As many of a folded call's values as fit whole, since a part of a number would mislead. */
    private static String values(MemoryFrame frame, double room) {
        StringBuilder text = new StringBuilder();
        for (MemorySlot slot : frame.slots()) {
            String pair = (text.isEmpty() ? "" : " ") + slot.label() + "=" + slot.text();
            if (!slot.isReference() && SMALL.width(text + pair) <= room) {
                text.append(pair);
            }
        }
        return text.toString();
    }

    /** How wide a frame must be to have each value on one line. */
    static double width(MemoryFrame frame) {
        if (frame.kind() == MemoryFrame.Kind.FOLDED) {
            return NAME.width(frame.title()) + SMALL.width(values(frame, WIDEST_VALUES)) + 22;
        }
        return frame.slots().stream()
                .mapToDouble(slot -> NAME.width(slot.label()) + textWidth(slot) + 10 + 2 * GAP)
                .reduce(NAME.width(frame.title()) + 18, Math::max);
    }

    private static double textWidth(MemorySlot slot) {
        return slot.isReference() ? 0 : Math.ceil(MemoryCardBuilder.VALUE.width(slot.text())) + 8;
    }

    /** How wide an object's card must be, with its links in rows or as a tree's branches. */
    static double width(MemoryObject object, boolean inTree) {
        if (object instanceof MemoryObject.LeftOut) {
            return snapped(SMALL.width(object.heading().type()) + 2 * PAD);
        }
        List<MemorySlot> rows = rows(object, inTree);
        List<MemorySlot> branches = branches(object, inTree);
        double ofRows = PAD + widestLabel(rows, FIELD) + GAP + widestCell(rows, LEAST_CELL) + 2;
        double ofBranches = branches.size() * (Math.max(32, widestLabel(branches, SMALL)) + 2) + 4;
        return snapped(Math.max(headingWidth(object.heading()), Math.max(ofRows, ofBranches)));
    }

    static double height(MemoryObject object, boolean inTree) {
        int rows = rows(object, inTree).size() + (branches(object, inTree).isEmpty() ? 0 : 1);
        return Math.max(ROW, HEADING + rows * ROW);
    }

    private static List<MemorySlot> rows(MemoryObject object, boolean inTree) {
        return object.slots().stream().filter(it -> !inTree || !isLink(it)).toList();
    }

    private static List<MemorySlot> branches(MemoryObject object, boolean inTree) {
        return object.slots().stream().filter(it -> inTree && isLink(it)).toList();
    }

    private static boolean isLink(MemorySlot slot) {
        return slot.kind() == MemorySlot.Kind.LINK;
    }

    /** A reference that leads left has its cell on the left, so that its arrow can go straight. */
    static MemoryCard object(
            MemoryObject object, double width, boolean inTree, Predicate<MemorySlot> leadsLeft) {
        MemoryCardBuilder card = new MemoryCardBuilder();
        card.heading(object.heading());
        List<MemorySlot> rows = rows(object, inTree);
        double cell = width - PAD - widestLabel(rows, FIELD) - GAP - 2;
        double y = HEADING;
        for (MemorySlot slot : rows) {
            if (leadsLeft.test(slot)) {
                card.shapes.text(slot.label(), width - PAD, y + ROW / 2, FIELD.rightAligned());
                card.cell(slot, new Area(2, y + 2, cell, ROW - 4), Side.LEFT);
            } else {
                card.shapes.text(slot.label(), PAD, y + ROW / 2, FIELD);
                card.cell(slot, new Area(width - 2 - cell, y + 2, cell, ROW - 4), Side.RIGHT);
            }
            y += ROW;
        }
        List<MemorySlot> branches = branches(object, inTree);
        for (int at = 0; at < branches.size(); at++) {
            double each = (width - 4) / branches.size();
            card.branch(branches.get(at), new Area(2 + at * each, y + 2, each, ROW - 4));
        }
        return card.object(object.id(), width, height(object, inTree), height(object, inTree));
    }

    /** A record of plain values, on one line as it would print. */
    static MemoryCard flatRecord(MemoryObject record) {
        MemoryCardBuilder card = new MemoryCardBuilder();
        card.heading(record.heading(), ROW / 2);
        double x = headingWidth(record.heading());
        for (MemorySlot slot : record.slots()) {
            card.shapes.text(slot.label(), x + 2, ROW / 2, FIELD);
            x += 2 + FIELD.width(slot.label()) + GAP;
            double cell = cellWidth(slot, ROW);
            card.cell(slot, new Area(x, 2, cell, ROW - 4), Side.RIGHT);
            x += cell + GAP;
        }
        return card.object(record.id(), snapped(x), ROW, ROW);
    }

    static MemoryCard leftOut(
            MemoryObject nodes,
            double width,
            double height,
            boolean inTree,
            Predicate<MemorySlot> leadsLeft) {
        MemoryCardBuilder card = new MemoryCardBuilder();
        card.shapes.text(nodes.heading().type(), width / 2, height / 2, SMALL.centred());
        for (MemorySlot link : nodes.slots()) {
            if (inTree) {
                card.exit(link, width / 2, height, Side.BOTTOM);
            } else {
                boolean left = leadsLeft.test(link);
                card.exit(link, left ? 0 : width, height - ROW / 2, left ? Side.LEFT : Side.RIGHT);
            }
        }
        card.landing(nodes.id(), new Area(0, 0, width, height));
        return card.build(width, height, MemoryCardBuilder.LEFT_OUT);
    }
}
