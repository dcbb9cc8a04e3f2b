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
        Part whole = new Part(0, 0, ALL, 1);
        if (fits(whole)) {
            return whole;
        }
        int depth = picker.depth();
        Part part = null;
        for (int anchor = depth; anchor > 0; anchor--) {
            Part larger = new Part(anchor, 1, ALL, 2);
            if (!fits(larger)) {
                break;
            }
            part = larger;
        }
        if (part != null) {
            return higher(broader(part), rows);
        }
        part = new Part(depth, 1, 1, 1);
        part = broader(higher(fits(part) ? part : new Part(depth, 0, 1, 1), 1));
        // The path gets its share of the height first, or a long chain of calls would take it all.
        part = higher(part, rows / 3);
        return higher(
                grown(part, rows, it -> new Part(depth, it.above(), it.below() + 1, it.breadth())),
                rows);
    }

    private Part higher(Part part, int most) {
        return grown(
                part,
                Math.min(most, part.anchor()) - part.above(),
                it -> new Part(it.anchor(), it.above() + 1, it.below(), it.breadth()));
    }

    /** Showing every sibling can take less room than a note on some of them, so all are tried. */
    private Part broader(Part part) {
        for (int breadth = MOST_BREADTH;
                breadth > part.breadth();
                breadth -= Math.max(1, breadth / 5)) {
            Part broad = new Part(part.anchor(), part.above(), part.below(), breadth);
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
