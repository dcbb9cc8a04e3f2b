package backtrack.drawing.calls;

import backtrack.drawing.Colour;
import backtrack.drawing.TextStyle;
import backtrack.run.calls.Call;

import java.util.ArrayList;
import java.util.List;

/** One box of a call tree's picture, before it is scaled: a call, or a note on calls left out. */
final class CallBox {
    static final TextStyle CODE = TextStyle.code(16, Colour.TEXT);
    static final TextStyle NOTE = TextStyle.prose(14, Colour.MUTED);

    enum Kind {
        CALL,
        /** The whole run, which holds the outermost calls and is not drawn. */
        ROOT,
        /** The calls above the topmost box. Its call is the innermost of them. */
        ABOVE,
        /** Siblings that are left out. Its call is the one nearest to those on show. */
        EARLIER,
        LATER
    }

    /**
     * Its words at the end of the run, for which it keeps room from the start.
     *
     * @param outcome what the call returns or throws, or ""
     * @param folded the count of the calls that are folded into it, or ""
     */
    record Words(String label, String outcome, String folded) {}

    final Kind kind;
    final Call call;
    final Words words;
    final List<CallBox> children = new ArrayList<>();

    /** Its top left. */
    double x;

    double y;
    double width;
    double height;

    CallBox(Kind kind, Call call, Words words) {
        this.kind = kind;
        this.call = call;
        this.words = words;
    }

    /** It and all below it, parents first. */
    List<CallBox> all() {
        List<CallBox> all = new ArrayList<>(List.of(this));
        for (int at = 0; at < all.size(); at++) {
            all.addAll(all.get(at).children);
        }
        return all;
    }
}
