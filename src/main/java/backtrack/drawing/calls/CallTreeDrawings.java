package backtrack.drawing.calls;

import backtrack.drawing.Area;
import backtrack.drawing.Drawing;
import backtrack.drawing.calls.CallArrangement.Size;
import backtrack.run.calls.Call;
import backtrack.run.calls.CallIndex;
import backtrack.run.calls.CallTree;

import org.jspecify.annotations.Nullable;

import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Lays out one run's call tree, at any step, to fill a room. The arrangement and the size of the
 * text suit the whole run, and so stay the same from step to step.
 */
public final class CallTreeDrawings {
    /** A whole tree is shrunk as far as this, to text of about 11 pixels, before any is folded. */
    private static final double LEAST_SCALE = 0.68;

    private static final double MOST_SCALE = 1.5;
    private static final double LEAST_ZOOMED = 0.3;
    private static final double MOST_ZOOMED = 3;
    private static final double MARGIN = 5;

    /**
     * What a viewer has changed.
     *
     * @param zoom above 1, less of the tree fits, and so more of it is folded
     * @param selected a call to mark and to keep in view, in place of the current one
     * @param cornerWidth how much of the bottom right corner to leave free
     */
    public record Choices(
            double zoom, @Nullable Call selected, Set<Call> folded, double cornerWidth) {
        public static final Choices NONE = new Choices(1, null, Set.of(), 0);
    }

    private record Fit(CallArrangement arrangement, double scale) {}

    /** All that a {@link Fit} depends on. */
    private record Given(Size room, boolean hidesHelpers, int steps) {}

    private final CallIndex index;
    private final UnaryOperator<String> shown;
    private @Nullable Given given;
    private Fit fit = new Fit(CallArrangement.STACKED, 1);

    /** Every text that the run made goes through {@code shown}. */
    public CallTreeDrawings(CallIndex index, UnaryOperator<String> shown) {
        this.index = index;
        this.shown = shown;
    }

    /** A drawing of exactly this size, for an export. Waits for the index to be whole. */
    public Drawing draw(int step, double width, double height) {
        index.whole();
        return layOut(step, false, width, height, Choices.NONE).drawing();
    }

    /** The tree as far as the index has read it. */
    public CallTreePicture layOut(
            int step, boolean withHelpers, double width, double height, Choices choices) {
        CallTree tree = index.at(step, withHelpers);
        CallTreeFooter footer = new CallTreeFooter(tree, step, shown, width, choices.cornerWidth());
        Size room =
                new Size(
                        Math.max(1, width - 2 * MARGIN),
                        Math.max(1, height - 2 * MARGIN - footer.height()));
        Given now = new Given(room, tree.hidesHelpers(), index.lastStep());
        if (!now.equals(given)) {
            given = now;
            fit = fit(index.at(Integer.MAX_VALUE, withHelpers), room);
        }
        double scale = Math.clamp(fit.scale() * choices.zoom(), LEAST_ZOOMED, MOST_ZOOMED);
        Call focus = choices.selected() == null ? tree.current() : choices.selected();
        var picker = new CallBoxPicker(tree, tree.shownAround(focus), choices.folded(), shown);
        CallBox boxes = new CallTreeFitter(picker, fit.arrangement(), within(room, scale)).boxes();
        Size size = fit.arrangement().place(boxes);
        scale = Math.min(scale, scale(size, room));
        boolean listed = fit.arrangement() == CallArrangement.INDENTED;
        Area area =
                new Area(
                        listed ? MARGIN : (width - size.width() * scale) / 2,
                        MARGIN,
                        size.width() * scale,
                        size.height() * scale);
        return new CallTreePicture(
                new CallBoxPainter(
                        tree,
                        fit.arrangement(),
                        scale,
                        choices.selected() == null ? null : picker.focus(),
                        shown),
                boxes,
                area,
                footer,
                new Size(width, height));
    }

    /** The nearest zoom to this one that still changes the picture. */
    public double limited(double zoom) {
        return Math.clamp(zoom, LEAST_ZOOMED / fit.scale(), MOST_ZOOMED / fit.scale());
    }

    private static Size within(Size room, double scale) {
        // Half a pixel to spare, or rounding could fold a tree that was scaled to fit exactly.
        return new Size(room.width() / scale + 0.5, room.height() / scale + 0.5);
    }

    private static double scale(Size size, Size room) {
        return Math.min(room.width() / size.width(), room.height() / size.height());
    }

    /** The textbook's arrangement wins unless another is clearly larger or shows clearly more. */
    private Fit fit(CallTree tree, Size room) {
        CallBoxPicker picker = new CallBoxPicker(tree, tree.root(), Set.of(), shown);
        double folding = Math.clamp(scale(new Size(640, 400), room), 0.8, 1.15);
        // A large room is likely to be a projector's, and is read from further away.
        double least = Math.max(LEAST_SCALE, 0.72 * folding);
        Fit best = fit;
        double bestScore = -1;
        for (CallArrangement arrangement : CallArrangement.values()) {
            double whole =
                    picker.boxes(CallBoxPicker.Part.WHOLE)
                            .map(
                                    boxes ->
                                            Math.min(
                                                    MOST_SCALE,
                                                    scale(arrangement.place(boxes), room)))
                            .orElse(0.0);
            double liking =
                    switch (arrangement) {
                        case STACKED -> 1.7;
                        case ONE_LINE -> 1.35;
                        case INDENTED -> 1;
                    };
            double score =
                    whole >= least
                            ? 1e6 * whole
                            : overview(tree, arrangement, within(room, folding));
            if (score * liking > bestScore) {
                bestScore = score * liking;
                best = new Fit(arrangement, whole >= least ? whole : folding);
            }
        }
        return best;
    }

    /** How many calls are on show at the end and in the middle of the run. */
    private long overview(CallTree tree, CallArrangement arrangement, Size room) {
        long calls = 0;
        for (CallTree at : new CallTree[] {tree, index.at(tree.step() / 2, !tree.hidesHelpers())}) {
            var picker = new CallBoxPicker(at, at.current(), Set.of(), shown);
            calls +=
                    new CallTreeFitter(picker, arrangement, room)
                            .boxes().all().stream()
                                    .filter(it -> it.kind == CallBox.Kind.CALL)
                                    .count();
        }
        return calls;
    }
}
