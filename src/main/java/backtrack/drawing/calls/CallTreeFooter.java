package backtrack.drawing.calls;

import backtrack.drawing.Area;
import backtrack.drawing.Colour;
import backtrack.drawing.DrawingBuilder;
import backtrack.drawing.TextStyle;
import backtrack.run.calls.Call;
import backtrack.run.calls.CallTree;
import backtrack.run.calls.CallTreeText;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;

/** The two lines under a call tree: the count of calls so far, and the key to those repeated. */
final class CallTreeFooter {
    private final CallTree tree;
    private final UnaryOperator<String> shown;
    private final double width;
    private final double room;
    private final TextStyle style;
    private final String status;
    private final boolean isBehind;
    private final int repeated;

    CallTreeFooter(
            CallTree tree, int step, UnaryOperator<String> shown, double width, double corner) {
        this.tree = tree;
        this.shown = shown;
        this.width = width;
        room = Math.max(40, width - corner - 8);
        style = TextStyle.prose(Math.clamp(Math.round(width / 45), 12, 17), Colour.MUTED);
        String notice = CallTreeText.notice(tree.index(), step);
        status = notice.isEmpty() ? shown.apply(count() + helper()) : notice;
        isBehind = !notice.isEmpty();
        repeated = tree.repeatedCalls();
    }

    private String count() {
        List<String> methods = tree.index().recursing();
        int calls = tree.recursiveCalls();
        if (calls == 0) {
            boolean none = tree.index().done().isDone() && !tree.index().hasCalls();
            return none ? "This run calls none of its own methods." : "";
        }
        String names = methods.size() > 2 ? "methods that recurse" : String.join(" and ", methods);
        return CallTreeText.calls(calls) + " of " + names + ". ";
    }

    private String helper() {
        Call running = tree.running();
        return running.isOfMethod() && !running.equals(tree.current())
                ? "Now in " + tree.label(running) + "."
                : "";
    }

    private String key() {
        return String.format(Locale.ROOT, "%,d repeated: same arguments as before", repeated);
    }

    double height() {
        return style.size() * 2.8;
    }

    void paint(DrawingBuilder out, double bottom, boolean isTreeEmpty) {
        double line = height() / 2;
        if (isTreeEmpty && status.isEmpty()) {
            out.text(CallTreeText.NO_CALLS_YET, width / 2, bottom / 3, style.centred());
        }
        double y = bottom - line * (repeated > 0 ? 1.5 : 0.5);
        TextStyle ink = isBehind ? style.coloured(Colour.CHANGED) : style;
        out.text(style.shortened(status.strip(), room), 4, y, ink);
        if (repeated > 0) {
            double size = style.size();
            Area swatch = new Area(5, y + line - size * 0.45, size * 1.4, size * 0.9);
            out.box(swatch, 3, CallBoxPainter.repeated(Colour.REPEATED, 1.2, 0.7));
            String key = key();
            out.text(
                    style.width(key) <= room - 2 * size ? key : key.replaceFirst(":.*", ""),
                    swatch.right() + size / 2,
                    y + line,
                    style.coloured(Colour.REPEATED));
        }
    }

    /** What a screen reader says of the whole picture. */
    String description(@Nullable Call selected) {
        Call call = selected == null ? tree.current() : selected;
        String words = "Call tree. ";
        if (!call.equals(tree.root()) && (selected != null || !isBehind)) {
            Call parent = tree.parent(call);
            words += selected == null ? "" : "Selected: ";
            words += shown.apply(CallTreeText.describe(tree, call)) + " ";
            words +=
                    parent.isOfMethod()
                            ? shown.apply("Called by " + tree.label(parent) + ". ")
                            : "";
        }
        return (words + status.strip() + (repeated > 0 ? " " + key() + "." : "")).strip();
    }
}
