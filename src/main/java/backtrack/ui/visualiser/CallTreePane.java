package backtrack.ui.visualiser;

import backtrack.drawing.ClickTarget;
import backtrack.drawing.Drawing;
import backtrack.drawing.calls.CallTreeDrawings;
import backtrack.drawing.calls.CallTreePicture;
import backtrack.run.calls.Call;
import backtrack.run.calls.CallIndex;
import backtrack.run.calls.CallTree;
import backtrack.search.playback.Playback;
import backtrack.ui.drawing.DrawingPane;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Icon;
import backtrack.ui.theme.Shortcut;

import javafx.animation.Transition;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;

import org.jspecify.annotations.Nullable;

import java.util.HashSet;
import java.util.Set;

/**
 * The call tree. It is laid out to fit at any zoom, so there is nothing to scroll: selecting a call
 * opens the tree round it.
 */
final class CallTreePane extends StackPane implements RunPane {
    private static final double ZOOM_STEP = 1.25;

    /** What the drawing pane leaves round a drawing, on both sides together. */
    private static final double PADDING = 16;

    private final PlaybackTimer player;
    private final DrawingPane canvas = new DrawingPane();
    private final CheckBox helpers = CommonControls.styled(new CheckBox("Helpers"), "helpers");
    private final HBox tools;
    private final Set<Call> folded = new HashSet<>();
    private @Nullable CallIndex index;
    private @Nullable CallTreeDrawings drawings;
    private @Nullable CallTreePicture picture;
    private @Nullable Transition glide;
    private @Nullable Call selected;
    private double zoom = 1;
    private int step;

    CallTreePane(PlaybackTimer player) {
        this.player = player;
        getStyleClass().add("call-tree");
        helpers.setTooltip(new Tooltip(Shortcut.HELPER_CALLS.tip()));
        helpers.selectedProperty().addListener(_ -> player.redraw(Duration.ZERO));
        tools =
                CommonControls.hbox(
                        "tools",
                        helpers,
                        Icon.MINUS.button("Zoom out of the call tree", () -> zoomBy(1 / ZOOM_STEP)),
                        Icon.PLUS.button("Zoom into the call tree", () -> zoomBy(ZOOM_STEP)));
        tools.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setAlignment(tools, Pos.BOTTOM_RIGHT);
        canvas.setFitRange(1, 1);
        canvas.setAccessibleHelp(
                "Up and Down select a call, and then Left and Right move between calls. Enter goes"
                        + " to it, F folds it, and Escape lets go. Plus and minus zoom.");
        canvas.onClick(this::click);
        canvas.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        canvas.addEventFilter(ScrollEvent.SCROLL, this::scroll);
        canvas.setOnZoom(pinch -> zoomBy(pinch.getZoomFactor()));
        canvas.layoutBoundsProperty().addListener(_ -> draw(Duration.ZERO));
        tools.widthProperty().addListener(_ -> draw(Duration.ZERO));
        getChildren().addAll(canvas, tools);
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void takeKeyboard() {
        canvas.requestFocus();
    }

    @Override
    public void show(Playback next, Duration animation) {
        CallIndex calls = next.analysis().calls();
        if (calls != index) {
            clear();
            index = calls;
            drawings = new CallTreeDrawings(calls, next.shown());
        }
        next.showHelpers(helpers.isSelected());
        if (next.step() != step) {
            step = next.step();
            selected = null;
        }
        CommonControls.showIf(calls.hasHelpers(), helpers);
        draw(animation);
    }

    @Override
    public void clear() {
        index = null;
        drawings = null;
        selected = null;
        folded.clear();
        zoom = 1;
        draw(Duration.ZERO);
    }

    private void draw(Duration animation) {
        if (glide != null) {
            glide.stop();
            glide = null;
        }
        CallTreePicture before = picture;
        if (drawings == null || canvas.getWidth() <= PADDING) {
            picture = null;
            canvas.show(Drawing.EMPTY);
            return;
        }
        CallTreePicture next =
                drawings.layOut(
                        step,
                        helpers.isSelected(),
                        canvas.getWidth() - PADDING,
                        canvas.getHeight() - PADDING,
                        new CallTreeDrawings.Choices(zoom, selected, folded, tools.getWidth()));
        picture = next;
        if (before == null || animation.equals(Duration.ZERO)) {
            canvas.show(next.drawing());
            return;
        }
        canvas.show(next.drawing(before, 0));
        glide =
                new Transition() {
                    {
                        setCycleDuration(animation);
                    }

                    @Override
                    protected void interpolate(double share) {
                        canvas.show(next.drawing(before, share));
                    }
                };
        glide.play();
    }

    private void zoomBy(double factor) {
        if (drawings != null) {
            zoom = drawings.limited(zoom * factor);
            draw(Duration.ZERO);
        }
    }

    private void scroll(ScrollEvent wheel) {
        if (wheel.isShortcutDown()) {
            zoomBy(Math.pow(ZOOM_STEP, wheel.getDeltaY() / 40));
            wheel.consume();
        }
    }

    private void click(ClickTarget target, MouseEvent click) {
        if (picture == null) {
            return;
        }
        Call call = picture.callAt(target);
        if (CallTreePicture.isNote(target)) {
            folded.remove(call);
            select(picture.tree(), call);
        } else if (click.getButton() == MouseButton.SECONDARY) {
            fold(call);
        } else {
            go(call, click.isShiftDown());
        }
    }

    /** Left and Right are left to step the run until a call is selected. */
    private void press(KeyEvent key) {
        if (picture == null || key.isShortcutDown() || key.isAltDown()) {
            return;
        }
        CallTree tree = picture.tree();
        Call call = tree.shownAround(selected == null ? tree.current() : selected);
        switch (key.getCode()) {
            case UP -> select(tree, tree.parent(call));
            case DOWN -> {
                folded.remove(call);
                Call child = tree.firstChild(call);
                select(tree, child != null && tree.hasBegun(child) ? child : call);
            }
            case LEFT, RIGHT, ESCAPE -> {
                if (selected == null) {
                    return;
                }
                steer(key, tree, call);
            }
            case ENTER -> go(call, key.isShiftDown());
            case F -> fold(call);
            case H -> helpers.setSelected(!helpers.isSelected());
            case PLUS, EQUALS, ADD -> zoomBy(ZOOM_STEP);
            case MINUS, SUBTRACT -> zoomBy(1 / ZOOM_STEP);
            case DIGIT0, NUMPAD0 -> zoomBy(1 / zoom);
            default -> {
                return;
            }
        }
        key.consume();
    }

    private void steer(KeyEvent key, CallTree tree, Call call) {
        switch (key.getCode()) {
            case LEFT -> select(tree, tree.previousSibling(call));
            case RIGHT -> select(tree, tree.nextSibling(call));
            default -> {
                selected = null;
                draw(player.animation());
            }
        }
    }

    private void select(CallTree tree, @Nullable Call call) {
        if (call != null && !call.equals(tree.root()) && tree.hasBegun(call)) {
            selected = call;
            // A run that played on would take the selection away at once.
            if (player.isPlaying()) {
                player.toggle();
            }
            draw(player.animation());
        }
    }

    private void fold(Call call) {
        if (picture != null && !call.equals(picture.tree().root()) && !folded.remove(call)) {
            folded.add(call);
        }
        draw(player.animation());
    }

    /** Goes to where a call begins, or to where it ends. */
    private void go(Call call, boolean toEnd) {
        selected = null;
        player.go(it -> it.seek(toEnd ? call.end() : call.start()));
    }
}
