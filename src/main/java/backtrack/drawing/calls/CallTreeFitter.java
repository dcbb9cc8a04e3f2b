package backtrack.drawing.calls;

import static backtrack.drawing.calls.CallBoxPicker.ALL;

import backtrack.drawing.calls.CallArrangement.Size;
import backtrack.drawing.calls.CallBoxPicker.Part;

import java.util.function.UnaryOperator;

/**
 * Finds how much of a tree fits a room. It opens the largest subtree round the focus that fits
 * whole, so the picture changes only when the run leaves that subtree. If even the focus's own does
 * not fit, it opens as many levels of that as it can.
 */
final class CallTreeFitter {
    private static final int MOST_BREADTH = 64;
    private static final int MOST_BESIDE = 5;

    private final CallBoxPicker picker;
    private final CallArrangement arrangement;
    private final Size room;
    private final int rows;

    CallTreeFitter(CallBoxPicker picker, CallArrangement arrangement, Size room) {
        this.picker = picker;
        this.arrangement = arrangement;
        this.room = room;
        rows = (int) (room.height() / CallArrangement.LINE);
    }

    /** The boxes, not yet placed. In a room too small for anything, they do not fit. */
    CallBox boxes() {
        return picker.boxes(part()).orElseThrow();
    }

    private Part part() {
        if (fits(Part.WHOLE)) {
            return Part.WHOLE;
        }
        int depth = picker.depth();
        Part part = null;
        for (int anchor = depth; anchor > 0 && fits(new Part(anchor, 1, ALL, 2, 0)); anchor--) {
            part = new Part(anchor, 1, ALL, 2, 0);
        }
        if (part == null) {
            part = new Part(depth, 1, 1, 1, 0);
            // The path gets its share of the height first, or a chain of calls would take it all.
            part = higher(broader(fits(part) ? part : new Part(depth, 0, 1, 1, 0)), rows / 3);
            part = grown(part, rows, Part::deeper);
        } else {
            part = broader(part);
        }
        return grown(higher(part, rows), MOST_BESIDE, Part::deeperBeside);
    }

    private Part higher(Part part, int most) {
        return grown(part, Math.min(most, part.anchor()) - part.above(), Part::higher);
    }

    /** Showing every sibling can take less room than a note on some of them, so all are tried. */
    private Part broader(Part part) {
        for (int breadth = MOST_BREADTH;
                breadth > part.breadth();
                breadth -= Math.max(1, breadth / 5)) {
            Part broad = part.withBreadth(breadth);
            if (fits(broad)) {
                return broad;
            }
        }
        return part;
    }

    private Part grown(Part part, int times, UnaryOperator<Part> grow) {
        Part best = part;
        for (int left = times; left > 0 && fits(grow.apply(best)); left--) {
            best = grow.apply(best);
        }
        return best;
    }

    private boolean fits(Part part) {
        return picker.boxes(part)
                .map(arrangement::place)
                .filter(it -> it.width() <= room.width() && it.height() <= room.height())
                .isPresent();
    }
}
