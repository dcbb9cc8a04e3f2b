package backtrack.drawing.memory;

import backtrack.drawing.Area;
import backtrack.drawing.Shape;
import backtrack.run.memory.MemorySlot;

import java.util.List;
import java.util.Map;

/**
 * A frame or an object, drawn at the origin. Its size is a whole number of the router's squares.
 *
 * @param landings for the object, and each row of a grid, the part whose edge an arrow may touch
 * @param marked the cells that have changed or are tested
 * @param pointedAt where its index markers are
 */
record MemoryCard(
        double width,
        double height,
        List<Shape> shapes,
        List<Exit> exits,
        Map<Integer, Area> landings,
        List<Area> marked,
        List<Area> pointedAt) {
    enum Side {
        RIGHT(1, 0),
        BOTTOM(0, 1),
        LEFT(-1, 0),
        TOP(0, -1);

        final int across;
        final int down;

        Side(int across, int down) {
            this.across = across;
            this.down = down;
        }
    }

    /** The dot at which a reference's arrow starts, and the side by which it leaves the card. */
    record Exit(MemorySlot slot, double x, double y, Side side) {}
}
