package backtrack.drawing.memory;

import static backtrack.drawing.memory.MemoryCardBuilder.HEADING;
import static backtrack.drawing.memory.MemoryCardBuilder.LEAST_CELL;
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
import backtrack.drawing.memory.MemoryCard.Side;
import backtrack.run.memory.MemoryObject.Entries;
import backtrack.run.memory.MemoryObject.Grid;
import backtrack.run.memory.MemoryObject.Items;
import backtrack.run.memory.MemoryObject.Marker;
import backtrack.run.memory.MemorySlot;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The cards of arrays, collections and grids. */
final class CollectionCards {
    /** At each end of a row, for an index that has run off it. */
    private static final double MARGIN = 14;

    private static final double LABELS = 12;
    private static final double NARROWEST_CELL = 28;
    private static final double MARKER_ROOM = 48;

    private CollectionCards() {}

    /** A row, unless its items are references, or so wide that rows would hold only one or two. */
    static MemoryCard items(Items items, double room) {
        double three = 3 * evenCell(items, NARROWEST_CELL) + 2 * MARGIN;
        return items.ofObjects() || (three > room && !items.isSet())
                ? column(items)
                : row(items, room);
    }

    private static double evenCell(Items items, double least) {
        return widestCell(items.slots(), Math.max(least, cellWidth(items.longest())));
    }

    /** Plain values, side by side. They go on in another row where there is no more room. */
    private static MemoryCard row(Items items, double room) {
        MemoryCardBuilder card = new MemoryCardBuilder();
        card.heading(items.heading());
        List<MemorySlot> slots = items.slots();
        double margin = items.isSet() ? PAD : MARGIN;
        double above = items.isSet() ? 4 : LABELS;
        double pitch = items.isSet() ? ROW + 4 : LABELS + ROW + IndexMarkerShapes.HEIGHT;
        double even = evenCell(items, Math.max(NARROWEST_CELL, widestLabel(slots, SMALL) + 4));
        List<Area> cells = new ArrayList<>();
        double x = margin;
        double y = HEADING + above;
        double widest = Math.max(headingWidth(items.heading()), 96);
        for (MemorySlot slot : slots) {
            double width =
                    slot.isGap() || items.isSet() ? cellWidth(slot, NARROWEST_CELL) + 4 : even;
            if (x > margin && x + width + margin > room) {
                x = margin;
                y += pitch;
            }
            Area cell = new Area(x, y, width, ROW);
            cells.add(cell);
            card.shapes.text(slot.label(), cell.centreX(), y - LABELS / 2, SMALL.centred());
            card.cell(slot, cell, Side.BOTTOM, items.isSet() ? ROW / 2 : 0, Colour.PAGE);
            x += width + (items.isSet() ? 4 : 0);
            widest = Math.max(widest, cell.right() + margin);
        }
        if (slots.isEmpty()) {
            card.shapes.text("empty", margin, y + ROW / 2, SMALL);
        } else {
            markRows(card, items.markers(), cells, snapped(widest));
        }
        double height = y + ROW + (items.isSet() ? 4 : IndexMarkerShapes.HEIGHT);
        return card.object(
                items.id(), snapped(widest), snapped(height), snapped(height) - ArrowRouter.SQUARE);
    }

    private static void markRows(
            MemoryCardBuilder card, List<Marker> markers, List<Area> cells, double width) {
        for (double bottom : cells.stream().mapToDouble(Area::bottom).distinct().toArray()) {
            List<Marker> here =
                    markers.stream()
                            .filter(it -> nearest(cells, it.position()).bottom() == bottom)
                            .toList();
            IndexMarkerShapes.below(card, here, at -> middleOf(cells, at), bottom, width);
        }
    }

    private static Area nearest(List<Area> cells, int position) {
        return cells.get(Math.clamp(position, 0, cells.size() - 1));
    }

    private static double middleOf(List<Area> cells, int position) {
        Area cell = nearest(cells, position);
        return position < 0
                ? cell.x() - MARGIN / 2
                : position == cells.size() ? cell.right() + MARGIN / 2 : cell.centreX();
    }

    /** Items one under another, so that the arrow of each can leave to the right. */
    private static MemoryCard column(Items items) {
        MemoryCardBuilder card = new MemoryCardBuilder();
        card.heading(items.heading());
        List<MemorySlot> slots = items.slots();
        double cell = evenCell(items, LEAST_CELL);
        double labels = Math.max(widestLabel(slots, SMALL), SMALL.width("00")) + PAD;
        double width =
                snapped(Math.max(headingWidth(items.heading()), MARKER_ROOM + labels + cell + PAD));
        double left = width - 4 - cell;
        for (int at = 0; at < slots.size(); at++) {
            MemorySlot slot = slots.get(at);
            double y = HEADING + at * ROW;
            card.shapes.text(slot.label(), left - 4, y + ROW / 2, SMALL.rightAligned());
            Area area =
                    slot.isGap()
                            ? new Area(0, y, width, ROW)
                            : new Area(left, y + 1, cell, ROW - 2);
            card.cell(slot, area, Side.RIGHT, items.isSet() ? ROW / 2 : 3, Colour.PAGE);
        }
        if (slots.isEmpty()) {
            card.shapes.text("empty", MARGIN, HEADING + ROW / 2, SMALL);
        }
        IndexMarkerShapes.beside(
                card,
                items.markers().stream()
                        .filter(it -> it.position() >= 0 && it.position() < slots.size())
                        .toList(),
                at -> HEADING + (at + 0.5) * ROW,
                left - labels,
                -(left - labels - 2));
        return card.object(
                items.id(), width, HEADING + Math.max(1, slots.size()) * ROW + 8, 2 * HEADING);
    }

    static MemoryCard map(Entries map) {
        MemoryCardBuilder card = new MemoryCardBuilder();
        card.heading(map.heading());
        int count = map.slots().size() / 2;
        List<MemorySlot> keys =
                IntStream.range(0, count).mapToObj(at -> map.slots().get(2 * at)).toList();
        List<MemorySlot> values =
                IntStream.range(0, count).mapToObj(at -> map.slots().get(2 * at + 1)).toList();
        double value = widestCell(values, LEAST_CELL);
        double needed = widestCell(keys, LEAST_CELL) + 16 + value + 8;
        double width = snapped(Math.max(headingWidth(map.heading()), needed));
        double key = width - 8 - 16 - value;
        for (int at = 0; at < count; at++) {
            double y = HEADING + at * ROW;
            if (keys.get(at).isGap()) {
                card.cell(keys.get(at), new Area(0, y, width, ROW), Side.RIGHT);
                continue;
            }
            card.cell(
                    keys.get(at),
                    new Area(4, y + 1, key, ROW - 2),
                    Side.LEFT,
                    ROW / 2,
                    Colour.MUTED_FILL);
            card.shapes.text("→", 4 + key + 8, y + ROW / 2, SMALL.centred());
            card.cell(
                    values.get(at), new Area(width - 4 - value, y + 1, value, ROW - 2), Side.RIGHT);
        }
        if (count == 0) {
            card.shapes.text("empty", MARGIN, HEADING + ROW / 2, SMALL);
        }
        return card.object(map.id(), width, HEADING + Math.max(1, count) * ROW + 8, 2 * HEADING);
    }

    static MemoryCard grid(Grid grid) {
        MemoryCardBuilder card = new MemoryCardBuilder();
        card.heading(grid.heading());
        double least = NARROWEST_CELL;
        for (String column : grid.columns()) {
            least = Math.max(least, SMALL.width(column) + 4);
        }
        List<MemorySlot> values =
                grid.rows().stream()
                        .filter(it -> it.id() != 0)
                        .flatMap(it -> it.cells().stream())
                        .toList();
        double cell = widestCell(values, least);
        double left = 2 * PAD + Math.ceil(SMALL.width(grid.rows().getLast().label()));
        double across = Math.max(grid.columns().size() * cell, 2 * LEAST_CELL);
        double width = snapped(Math.max(headingWidth(grid.heading()), left + across + MARKER_ROOM));
        double top = 2 * HEADING;
        for (int at = 0; at < grid.columns().size(); at++) {
            double x = left + (at + 0.5) * cell;
            card.shapes.text(grid.columns().get(at), x, top - LABELS / 2 - 1, SMALL.centred());
        }
        double y = top;
        for (Grid.Row row : grid.rows()) {
            card.shapes.text(row.label(), left - 4, y + ROW / 2, SMALL.rightAligned());
            for (int at = 0; at < row.cells().size(); at++) {
                MemorySlot slot = row.cells().get(at);
                double wide = row.id() != 0 ? cell : slot.isGap() ? across : LEAST_CELL;
                card.cell(
                        slot, new Area(left + at * cell, y, wide, ROW), Side.RIGHT, 0, Colour.PAGE);
            }
            if (row.id() != 0) {
                card.landing(row.id(), new Area(0, y, left, ROW));
            }
            y += ROW;
        }
        double right = left + Math.max(grid.columns().size() * cell, LEAST_CELL);
        boolean gaps = grid.rows().stream().anyMatch(it -> it.label().equals("…"));
        IndexMarkerShapes.beside(
                card,
                grid.rowMarkers(),
                at -> top + (at + 0.5) * ROW - (at < 0 ? -4 : 0),
                (gaps ? left + across : right) + 2,
                MARKER_ROOM - 4);
        IndexMarkerShapes.below(
                card,
                grid.columnMarkers(),
                at -> Math.max(PAD, left + (at + 0.5) * cell),
                y,
                right + 4);
        card.landing(grid.id(), new Area(0, 0, width, ROW));
        return card.build(width, y + ROW, MemoryCardBuilder.OBJECT);
    }
}
