package backtrack.drawing.calls;

import static backtrack.drawing.calls.CallArrangement.INDENTED;
import static backtrack.drawing.calls.CallArrangement.LINE;
import static backtrack.drawing.calls.CallArrangement.PADDING;

import backtrack.drawing.Area;
import backtrack.drawing.Colour;
import backtrack.drawing.DrawingBuilder;
import backtrack.drawing.ShapeStyle;
import backtrack.drawing.TextStyle;
import backtrack.run.calls.Call;
import backtrack.run.calls.CallTree;
import backtrack.run.calls.CallTreeText;

import org.jspecify.annotations.Nullable;

import java.util.function.UnaryOperator;

/** How a box and the edge that leads to it look at one step. */
record CallBoxPainter(
        CallTree tree,
        CallArrangement arrangement,
        double scale,
        @Nullable Call selected,
        UnaryOperator<String> shown) {
    private static final double RADIUS = 6;

    /** Dashed as well as tinted, for those who cannot tell the tint. */
    static ShapeStyle repeated(Colour stroke, double width, double scale) {
        return ShapeStyle.of(Colour.REPEATED_FILL, stroke, width).dashed(4 * scale, 4 * scale);
    }

    void edge(DrawingBuilder out, Area from, Area to, CallBox child) {
        boolean lit = child.kind == CallBox.Kind.CALL && tree.isOnPath(child.call);
        ShapeStyle style =
                ShapeStyle.stroked(lit ? Colour.ACCENT : Colour.LINE, (lit ? 3 : 1.2) * scale);
        if (arrangement == INDENTED) {
            double x = from.x() + CallArrangement.INDENT / 2 * scale;
            out.line(x, from.bottom(), x, to.centreY(), style);
            out.line(x, to.centreY(), to.x(), to.centreY(), style);
        } else {
            out.line(from.centreX(), from.bottom(), to.centreX(), to.y(), style);
        }
    }

    void box(DrawingBuilder out, Area area, CallBox box) {
        Call call = box.call;
        if (box.kind != CallBox.Kind.CALL) {
            note(out, area, box.words.label(), call);
            return;
        }
        boolean folds = !box.words.folded().isEmpty() && tree.callsInside(call) > 0;
        boolean lit = tree.isOnPath(call);
        boolean current = call.equals(tree.current()) || (folds && lit);
        boolean repeated = tree.original(call) != null;
        if (selected != null && call.equals(selected)) {
            ring(out, area, Colour.TEXT);
        } else if (call.equals(tree.original(selected == null ? tree.current() : selected))) {
            ring(out, area, Colour.REPEATED);
        }
        out.box(area, RADIUS * scale, style(current, lit, repeated));
        words(out, area, box, current);
        out.target(area, call.id(), shown.apply(CallTreeText.describe(tree, call)));
        if (folds) {
            String count = CallBoxPicker.count(tree, call);
            double width = CallBox.NOTE.width(count) * scale;
            double height = CallArrangement.FOLDED_HEIGHT * scale;
            note(
                    out,
                    arrangement == INDENTED
                            ? new Area(
                                    area.right() + PADDING * scale, area.y(), width, area.height())
                            : new Area(area.centreX() - width / 2, area.bottom(), width, height),
                    count,
                    call);
        }
    }

    private ShapeStyle style(boolean current, boolean lit, boolean repeated) {
        double width = (lit ? 2.2 : 1.2) * scale;
        if (current) {
            return ShapeStyle.of(repeated ? Colour.REPEATED : Colour.ACCENT, Colour.ACCENT, width);
        } else if (repeated) {
            return repeated(lit ? Colour.ACCENT : Colour.REPEATED, width, scale);
        }
        return lit
                ? ShapeStyle.of(Colour.ACCENT_FILL, Colour.ACCENT, width)
                : ShapeStyle.of(Colour.PLAIN_FILL, Colour.LINE, width);
    }

    private void ring(DrawingBuilder out, Area area, Colour colour) {
        out.box(area.grown(3 * scale), (RADIUS + 3) * scale, ShapeStyle.stroked(colour, 2 * scale));
    }

    private void words(DrawingBuilder out, Area area, CallBox box, boolean current) {
        Call call = box.call;
        Colour ink = tree.original(call) == null ? Colour.TEXT : Colour.REPEATED;
        TextStyle style = TextStyle.code(CallBox.CODE.size() * scale, current ? Colour.PAGE : ink);
        String outcome = box.words.outcome();
        TextStyle outcomeStyle = style.bolded();
        if (!tree.hasEnded(call)) {
            // A call that is going to throw may be of a void method.
            outcome = outcome.isEmpty() || tree.throwsException(call) ? "" : "→ ?";
            outcomeStyle = current ? style : style.coloured(Colour.MUTED);
        } else if (tree.throwsException(call) && !current) {
            outcomeStyle = outcomeStyle.coloured(Colour.BAD);
        }
        double y = area.y() + LINE / 2 * scale;
        if (arrangement == CallArrangement.STACKED) {
            double under = y + (CallArrangement.SECOND_LINE + 1) * scale;
            out.text(box.words.label(), area.centreX(), y, style.centred());
            out.text(outcome, area.centreX(), under, outcomeStyle.centred());
        } else {
            double x = area.x() + PADDING * scale;
            out.text(box.words.label(), x, y, style);
            out.text(outcome, x + style.width(box.words.label() + " "), y, outcomeStyle);
        }
    }

    private void note(DrawingBuilder out, Area area, String text, Call call) {
        TextStyle style = TextStyle.prose(CallBox.NOTE.size() * scale, Colour.MUTED);
        if (arrangement == INDENTED) {
            out.text(text, area.x() + 2 * scale, area.centreY(), style);
        } else {
            out.text(text, area.centreX(), area.centreY(), style.centred());
        }
        out.target(area, call.id() | CallTreePicture.NOTE, "Show these calls");
    }
}
