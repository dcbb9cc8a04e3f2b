package backtrack.ui.visualiser;

import static backtrack.ui.theme.CommonControls.label;
import static backtrack.ui.theme.CommonControls.styled;

import backtrack.search.playback.AnimationFrame;
import backtrack.search.playback.AnimationFrame.Invocation;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.KeyboardScrollPane;

import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The call stack, innermost on top, with each call's variables in its frame, and under it the other
 * variables. The stack keeps the most height that the run has needed, so that they stay still. If
 * there is no room for every frame, the oldest calls are only named, several to a line.
 */
final class CallStackView extends Region {
    private static final double HEADING = 22;
    private static final double GAP = 2;
    private static final double NOTE = 16;
    private static final double NAME_LINE = 20;
    private static final double LEAST_FOR_VARIABLES = 48;
    private static final double MOST_FOR_VARIABLES = 0.45;

    /** Its text wraps, so that no name is cut off. */
    private static final class CallFrame extends TextFlow {
        private final Text name = styled(new Text(), "mono", "name");
        private final Text result = styled(new Text(), "mono", "result");
        private final Text locals = styled(new Text(), "mono", "locals");
        private @Nullable Invocation shown;

        CallFrame() {
            getStyleClass().add("call");
            setAccessibleRole(AccessibleRole.TEXT);
            getChildren().addAll(name, result, locals);
        }

        void show(Invocation call) {
            if (!call.equals(shown)) {
                shown = call;
                name.setText(call.text());
                result.setText(call.returning() ? " " + unbroken(call.detail()) : "");
                locals.setText(
                        call.locals().stream()
                                .map(it -> " " + unbroken(it.name() + "=" + it.value()))
                                .collect(Collectors.joining()));
                setAccessibleText(name.getText() + result.getText() + locals.getText());
            }
        }

        private static String unbroken(String text) {
            return text.replace(' ', '\u00a0');
        }
    }

    private final Label heading = label("CALL STACK", "eyebrow");
    private final Label note = label("", "muted", "small", "stack-note");
    private final Label others = label("OTHER VARIABLES", "eyebrow");
    private final VariablesView variables = new VariablesView();
    private final ScrollPane scroll = new KeyboardScrollPane(variables);
    private final List<CallFrame> frames = new ArrayList<>();
    private final List<Label> names = new ArrayList<>();
    private int calls;
    private int named;
    private int depth;
    private boolean asking;
    private double measuredAt;
    private double mostForCalls;
    private double mostForNames;
    private double mostForVariables;

    CallStackView() {
        getStyleClass().add("calls");
        scroll.setAccessibleText("Other variables");
        getChildren().addAll(heading, note, others, scroll);
        setMinHeight(0);
        setPrefHeight(0);
    }

    /** Forgets how much room the last run needed. */
    void clear() {
        measuredAt = 0;
    }

    /** While a question is open, a frame leaves out the calls if they would answer it. */
    void show(AnimationFrame frame, boolean questionOpen) {
        if (named != frame.calls().size() || depth != frame.depth() || asking != questionOpen) {
            requestLayout();
        }
        named = frame.calls().size();
        depth = frame.depth();
        asking = questionOpen;
        // No more are filled in than could fit, at one line each.
        int most = Math.min(named, getHeight() > 0 ? (int) (getHeight() / NOTE) : named);
        for (int at = 0; at < most; at++) {
            if (at == frames.size()) {
                frames.add(new CallFrame());
                CommonControls.markIf(at == 0, frames.getLast(), "innermost");
                getChildren().add(at + 1, frames.getLast());
            }
            frames.get(at).show(frame.calls().get(at));
        }
        for (int at = 0; at < named; at++) {
            if (at == names.size()) {
                names.add(label("", "mono", "older-call"));
                getChildren().add(getChildren().indexOf(note), names.getLast());
            }
            names.get(at).setText(frame.calls().get(at).text());
        }
        calls = most;
        variables.show(frame);
    }

    @Override
    protected void layoutChildren() {
        double width = getWidth();
        if (width != measuredAt) {
            measuredAt = width;
            mostForCalls = NOTE;
            mostForNames = 0;
            mostForVariables = 0;
        }
        double[] heights = new double[calls];
        double needed = depth > calls ? Double.MAX_VALUE : 0;
        for (int at = 0; at < calls; at++) {
            heights[at] = Math.ceil(frames.get(at).prefHeight(width));
            needed += heights[at] + GAP;
        }
        mostForCalls = Math.max(mostForCalls, needed);
        mostForNames = Math.max(mostForNames, heightWith(Math.min(1, calls), heights));
        if (!variables.getChildren().isEmpty()) {
            mostForVariables = Math.max(mostForVariables, HEADING + variables.prefHeight(width));
        }
        double height = getHeight() - HEADING;
        // A stack that can be shown whole comes first. One that cannot shares the height.
        double most = height - Math.min(mostForVariables, LEAST_FOR_VARIABLES);
        double shared = height - Math.min(mostForVariables, height * MOST_FOR_VARIABLES);
        double room =
                mostForCalls <= most
                        ? mostForCalls
                        : mostForNames <= most ? Math.max(mostForNames, shared) : shared;
        heading.resizeRelocate(0, 0, width, HEADING);
        placeCalls(heights, room);
        double top = Math.floor(HEADING + room);
        others.setVisible(!variables.getChildren().isEmpty());
        others.resizeRelocate(0, top, width, HEADING);
        scroll.resizeRelocate(0, top + HEADING, width, Math.max(0, getHeight() - top - HEADING));
    }

    /** The height of the whole stack, with this many frames and then only names. */
    private double heightWith(int framed, double[] heights) {
        if (depth > named) {
            return Double.MAX_VALUE;
        }
        double height = Arrays.stream(heights, 0, framed).sum() + framed * GAP;
        return height + Math.ceilDiv(named - framed, namesAcross()) * NAME_LINE;
    }

    private int namesAcross() {
        double widest =
                names.stream()
                        .limit(named)
                        .skip(1)
                        .mapToDouble(it -> it.prefWidth(-1))
                        .max()
                        .orElse(1);
        return Math.max(1, (int) ((getWidth() + GAP) / (widest + GAP)));
    }

    private void placeCalls(double[] heights, double room) {
        int framed = calls;
        while (framed > 1 && heightWith(framed, heights) > room) {
            framed--;
        }
        boolean whole = heightWith(framed, heights) <= room;
        double used = 0;
        int placed = 0;
        while (whole ? placed < framed : placed < calls && used + heights[placed] <= room - NOTE) {
            frames.get(placed).resizeRelocate(0, HEADING + used, getWidth(), heights[placed]);
            used += heights[placed++] + GAP;
        }
        for (int at = 0; at < frames.size(); at++) {
            frames.get(at).setVisible(at < placed);
        }
        int across = namesAcross();
        double pitch = (getWidth() + GAP) / across;
        for (int at = 0; at < names.size(); at++) {
            int line = (at - framed) / across;
            names.get(at).setVisible(whole && at >= framed && at < named);
            names.get(at)
                    .resizeRelocate(
                            Math.floor((at - framed) % across * pitch),
                            HEADING + used + line * NAME_LINE,
                            Math.floor(pitch - GAP),
                            NAME_LINE - GAP);
        }
        String none = asking ? "Hidden until you answer." : "No method is running.";
        String more = "and " + CommonControls.number(depth - placed) + " more below";
        note.setText(depth == 0 ? none : whole ? "" : more);
        note.resizeRelocate(0, HEADING + used, getWidth(), NOTE);
    }
}
