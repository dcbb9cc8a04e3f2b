package backtrack.drawing.calls;

import backtrack.drawing.Area;
import backtrack.drawing.ClickTarget;
import backtrack.drawing.Drawing;
import backtrack.drawing.DrawingBuilder;
import backtrack.run.calls.Call;
import backtrack.run.calls.CallTree;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A call tree that is laid out for one step. It can be drawn on its way from an earlier one. */
public final class CallTreePicture {
    /** In a target's id, it marks a note that stands for calls which are left out. */
    static final long NOTE = 1L << 62;

    private record Placed(CallBox box, Area area, @Nullable Placed parent) {
        long key() {
            return box.call.id() * CallBox.Kind.values().length + box.kind.ordinal();
        }
    }

    private final CallBoxPainter painter;
    private final CallTreeFooter footer;
    private final CallArrangement.Size size;
    private final List<Placed> placed = new ArrayList<>();
    private final Map<Long, Area> areas = new HashMap<>();

    CallTreePicture(
            CallBoxPainter painter,
            CallBox root,
            Area area,
            CallTreeFooter footer,
            CallArrangement.Size size) {
        this.painter = painter;
        this.footer = footer;
        this.size = size;
        add(root, null, area);
    }

    private void add(CallBox box, @Nullable Placed parent, Area whole) {
        if (box.kind == CallBox.Kind.ROOT) {
            box.children.forEach(child -> add(child, null, whole));
        } else if (tree().hasBegun(box.call)) {
            double scale = painter.scale();
            Area area =
                    new Area(
                            whole.x() + box.x * scale,
                            whole.y() + box.y * scale,
                            box.width * scale,
                            box.height * scale);
            Placed own = new Placed(box, area, parent);
            placed.add(own);
            areas.put(own.key(), area);
            box.children.forEach(child -> add(child, own, whole));
        }
    }

    public CallTree tree() {
        return painter.tree();
    }

    /** The call that a target of the drawing stands for. */
    public Call callAt(ClickTarget target) {
        return tree().withId(target.id() & ~NOTE);
    }

    /** Whether a target asks to see more of the tree, and not to go to a call. */
    public static boolean isNote(ClickTarget target) {
        return (target.id() & NOTE) != 0;
    }

    public Drawing drawing() {
        return drawing(this, 1);
    }

    /**
     * Boxes glide from where they were, and a new one grows out of its parent.
     *
     * @param share how far they have come, from 0 to 1
     */
    public Drawing drawing(CallTreePicture before, double share) {
        DrawingBuilder out = new DrawingBuilder();
        for (Placed each : placed) {
            Placed parent = each.parent();
            if (parent != null) {
                painter.edge(out, at(parent, before, share), at(each, before, share), each.box());
            }
        }
        // Children first, so that a new one comes out from behind its parent.
        for (Placed each : placed.reversed()) {
            painter.box(out, at(each, before, share), each.box());
        }
        footer.paint(out, size.height(), placed.isEmpty());
        return out.build(size.width(), size.height(), footer.description(painter.selected()));
    }

    private static Area at(Placed box, CallTreePicture before, double share) {
        Area to = box.area();
        Placed parent = box.parent();
        Area from = before.areas.get(box.key());
        if (from == null && parent != null) {
            from = before.areas.get(parent.key());
        }
        if (from == null || share >= 1) {
            return to;
        }
        return new Area(
                to.x() + (from.centreX() - to.centreX()) * (1 - share),
                to.y() + (from.y() - to.y()) * (1 - share),
                to.width(),
                to.height());
    }
}
