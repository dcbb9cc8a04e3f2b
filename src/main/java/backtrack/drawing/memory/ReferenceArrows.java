package backtrack.drawing.memory;

import backtrack.drawing.Area;
import backtrack.drawing.DrawingBuilder;
import backtrack.drawing.ShapeStyle;
import backtrack.drawing.memory.ArrowRouter.Point;
import backtrack.drawing.memory.MemoryCard.Exit;
import backtrack.drawing.memory.MemoryCard.Side;
import backtrack.run.memory.MemorySlot;
import backtrack.run.memory.MemorySnapshot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Gives each reference its arrow. */
final class ReferenceArrows {
    private static final double CORNER = 7;
    private static final double DOT = 6;

    /** Its points run from the dot to the tip. */
    record Arrow(PlacedCard from, MemorySlot slot, PlacedCard to, List<Point> points) {}

    private record Landing(PlacedCard card, Area area) {}

    private record Wanted(PlacedCard from, Exit exit, Landing landing, int bundle) {
        Point dot() {
            return new Point(from.x() + exit.x(), from.y() + exit.y());
        }

        Point outside() {
            Area card = from.area().grown(ArrowRouter.SQUARE / 2.0);
            return switch (exit.side()) {
                case RIGHT -> new Point(card.right(), dot().y());
                case LEFT -> new Point(card.x(), dot().y());
                case BOTTOM -> new Point(dot().x(), card.bottom());
                case TOP -> new Point(dot().x(), card.y());
            };
        }

        boolean isBranch() {
            return from.inTree()
                    && landing.card().inTree()
                    && exit.side() == Side.BOTTOM
                    && landing.area().y() == from.area().bottom() + HeapLayout.LEVEL_GAP;
        }
    }

    private ReferenceArrows() {}

    /**
     * An arrow gives way only to those before it, so the cards come in order of how seldom they
     * change: the objects, and then the frames from the outermost.
     *
     * @param waiting the frames whose arrows to one object may join
     */
    static List<Arrow> route(
            MemorySnapshot memory,
            List<PlacedCard> cards,
            List<PlacedCard> waiting,
            ArrowRouter router) {
        Map<Integer, Landing> landings = new HashMap<>();
        for (PlacedCard card : cards) {
            router.block(card.area());
            card.card()
                    .landings()
                    .forEach((id, it) -> landings.put(id, new Landing(card, card.moved(it))));
        }
        List<Wanted> all = new ArrayList<>();
        for (PlacedCard card : cards) {
            boolean joins = waiting.stream().anyMatch(it -> it.id() == card.id());
            for (Exit exit : card.card().exits()) {
                int end = memory.end(exit.slot());
                Landing landing = Objects.requireNonNull(landings.get(end));
                all.add(new Wanted(card, exit, landing, joins ? -end : all.size() + 1));
            }
        }
        List<Arrow> arrows = new ArrayList<>();
        for (Wanted it : all) {
            if (it.isBranch()) {
                arrows.add(branch(it, router));
            } else {
                router.reserve(it.outside(), it.exit().side(), it.bundle());
            }
        }
        for (Wanted it : all) {
            if (!it.isBranch()) {
                List<Point> way =
                        router.route(
                                it.outside(), it.exit().side(), it.landing().area(), it.bundle());
                List<Point> points = new ArrayList<>(way);
                boolean down = it.exit().side() == Side.BOTTOM;
                points.addFirst(down ? new Point(way.getFirst().x(), it.dot().y()) : it.dot());
                arrows.add(new Arrow(it.from(), it.exit().slot(), it.landing().card(), points));
            }
        }
        return arrows;
    }

    private static Arrow branch(Wanted it, ArrowRouter router) {
        Area child = it.landing().area();
        Point dot = it.dot();
        // From the card's own edge, so that a shallow line cannot clip a corner of it.
        Point edge = new Point(dot.x(), it.from().area().bottom());
        double x = Math.clamp(dot.x(), child.centreX() - DOT, child.centreX() + DOT);
        Point tip = new Point(x, child.y());
        router.avoid(edge, tip);
        List<Point> points = dot.equals(edge) ? List.of(dot, tip) : List.of(dot, edge, tip);
        return new Arrow(it.from(), it.exit().slot(), it.landing().card(), points);
    }

    static void draw(Arrow arrow, ShapeStyle style, DrawingBuilder out) {
        List<Point> points = arrow.points();
        Point at = points.getFirst();
        out.oval(Area.around(at.x(), at.y(), DOT, DOT), ShapeStyle.filled(style.stroke()));
        StringBuilder path = new StringBuilder();
        step(path, 'M', at);
        for (int corner = 1; corner < points.size() - 1; corner++) {
            Point point = points.get(corner);
            boolean last = corner == points.size() - 2;
            at = towards(point, points.get(corner + 1), last ? CORNER / 2 : CORNER);
            step(path, 'L', towards(point, points.get(corner - 1), CORNER));
            step(path, 'Q', point);
            step(path, ' ', at);
        }
        if (points.size() > 2) {
            out.outline(path, style);
        }
        out.arrow(at.x(), at.y(), points.getLast().x(), points.getLast().y(), style);
    }

    private static void step(StringBuilder path, char command, Point point) {
        path.append(command).append(Math.round(point.x() * 10) / 10.0);
        path.append(' ').append(Math.round(point.y() * 10) / 10.0);
    }

    /** A point on the way to another, and never more than half way. */
    private static Point towards(Point from, Point to, double distance) {
        double share = Math.min(0.5, distance / Math.hypot(to.x() - from.x(), to.y() - from.y()));
        return new Point(
                from.x() + (to.x() - from.x()) * share, from.y() + (to.y() - from.y()) * share);
    }
}
