package backtrack.ui.visualiser;

import backtrack.puzzle.Cell;
import backtrack.search.moves.MoveList;
import backtrack.search.playback.Playback;
import backtrack.search.playback.SearchTree;
import backtrack.search.playback.SearchTree.Node;
import backtrack.ui.theme.CommonControls;

import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.paint.Paint;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import javafx.scene.transform.Scale;

import org.jspecify.annotations.Nullable;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntConsumer;

/**
 * The search tree, growing as the search plays. The current path is solid, a dead end is a square,
 * a solution is a diamond, and a folded branch is a triangle with its count.
 */
final class SearchTreeView extends Region {
    /** The room that one level may take, in pixels. */
    private static final double FARTHEST = 1;

    private static final double NEAR = 32;
    private static final double NEAREST = 64;
    private static final double LABELLED = 14;
    private static final double READABLE = 20;
    private static final double CELL_NAMES = 44;
    private static final double NOTCH = 1.5;
    private static final double FOOT = 12;
    private static final double LETTER_WIDTH = 0.56;

    /** A canvas has no CSS, so each colour is read from a hidden node that has. */
    private enum Ink {
        PAPER,
        BRANCH,
        TEXT,
        PATH,
        DEAD,
        SOLUTION
    }

    private final Canvas canvas = new Canvas();
    private final Map<Ink, Rectangle> inks = new EnumMap<>(Ink.class);
    private final Map<Node, Point2D> places = new LinkedHashMap<>();
    private @Nullable Playback playback;
    private @Nullable MoveList moves;
    private int made;
    private int depth = 1;

    /** At 1 the labels can be read, and a tree that is too deep follows the current placement. */
    private double zoom = 1;

    /** A digit says little without its cell, so the margin names those of the current path. */
    private boolean namesCells;

    private double pitch;
    private double letter;

    /** The moves made at the node that the arrow keys chose, or -1 for the current one. */
    private int cursor = -1;

    /** The action is told how many moves had been made at the node that was clicked. */
    SearchTreeView(IntConsumer goTo) {
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        for (Ink ink : Ink.values()) {
            Rectangle swatch =
                    CommonControls.styled(new Rectangle(), "ink-" + CommonControls.styleOf(ink));
            swatch.fillProperty().addListener(_ -> requestLayout());
            inks.put(ink, swatch);
        }
        canvas.setManaged(false);
        getChildren().addAll(inks.values());
        getChildren().add(canvas);
        setOnMouseMoved(
                mouse -> setCursor(nodeAt(mouse).isPresent() ? Cursor.HAND : Cursor.DEFAULT));
        setOnMouseClicked(mouse -> nodeAt(mouse).ifPresent(node -> goTo.accept(node.made())));
        setOnScroll(wheel -> zoomBy((int) Math.signum(wheel.getDeltaY())));
        getStyleClass().addAll("tree", "reachable");
        setFocusTraversable(true);
        setAccessibleHelp("The arrows choose a placement, and Enter goes to it.");
        focusedProperty().subscribe(this::paint);
        setOnKeyPressed(key -> chosen().ifPresent(node -> press(key, node, goTo)));
    }

    private Optional<Node> chosen() {
        return places.keySet().stream()
                .filter(node -> node.made() == cursor)
                .findAny()
                .or(() -> SearchTreeFocus.start(places.keySet()));
    }

    private void press(KeyEvent key, Node from, IntConsumer goTo) {
        if (key.getCode().isArrowKey()) {
            cursor = SearchTreeFocus.moved(from, key.getCode(), places.keySet()).made();
            paint();
            key.consume();
        } else if (key.getCode() == KeyCode.ENTER) {
            goTo.accept(from.made());
        }
    }

    private Optional<Node> nodeAt(MouseEvent mouse) {
        return places.entrySet().stream()
                .filter(
                        it ->
                                it.getValue().distance(mouse.getX(), mouse.getY())
                                        < Math.max(12, pitch * 0.42))
                .min(
                        Comparator.comparingDouble(
                                it -> it.getValue().distance(mouse.getX(), mouse.getY())))
                .map(Map.Entry::getKey);
    }

    /** Positive is closer. */
    void zoomBy(int notches) {
        boolean atLimit = notches > 0 ? pitch >= nearest() : pitch <= farthest();
        zoom = atLimit ? zoom : zoom * Math.pow(NOTCH, notches);
        paint();
    }

    /** The room for one level at which the whole depth fits. */
    private double farthest() {
        return Math.clamp((getHeight() - FOOT - 8) / depth, FARTHEST, nearest());
    }

    /**
     * A shallow tree that has the pane to itself is drawn large, with room for two leaves a level.
     */
    private double nearest() {
        return Math.clamp(
                Math.min(getWidth() / (2.4 * depth), getHeight() / (depth + 1)), NEAR, NEAREST);
    }

    /** The depth is how many levels it should have room for. */
    void show(Playback shown, int fullDepth, boolean ofSudoku) {
        namesCells = ofSudoku;
        MoveList of = shown.moves();
        int movesMade = shown.made();
        playback = shown;
        if (of != moves || movesMade != made) {
            zoom = of == moves ? zoom : 1;
            depth = Math.max(1, fullDepth);
            moves = of;
            made = movesMade;
            cursor = -1;
            paint();
        }
    }

    @Override
    protected void layoutChildren() {
        // A canvas is pixels, so where the view is magnified it needs more of them.
        double by = Math.max(1, getLocalToSceneTransform().getMxx());
        canvas.setWidth(getWidth() * by);
        canvas.setHeight(getHeight() * by);
        canvas.getTransforms().setAll(List.of(new Scale(1 / by, 1 / by)));
        canvas.getGraphicsContext2D().setTransform(by, 0, 0, by, 0, 0);
        paint();
    }

    private void paint() {
        GraphicsContext pen = canvas.getGraphicsContext2D();
        pen.clearRect(0, 0, getWidth(), getHeight());
        places.clear();
        if (playback == null || !isVisible() || getHeight() < 40) {
            return;
        }
        double height = getHeight() - FOOT - 8;
        pitch = Math.clamp(zoom * Math.max(READABLE, farthest()), farthest(), nearest());
        double margin = namesCells && pitch >= LABELLED ? CELL_NAMES : 0;
        double width = getWidth() - margin;
        int levels = 1 + (int) (height / pitch + 0.01);
        int leaves = (int) (width / (pitch * 1.2 + 2));
        SearchTree tree = playback.tree(leaves, levels);
        Font font = Font.font("Inter", Math.clamp(pitch * 0.6, 9, Math.max(12, pitch * 0.375)));
        letter = font.getSize() * LETTER_WIDTH;
        double widest = pitch < LABELLED ? 0 : widest(tree.root()) + 4;
        if (widest * leaves > width) {
            tree = playback.tree((int) (width / widest), levels);
        }
        double across = Math.min(Math.max(48, widest + 8), width / tree.leaves());
        locate(tree.root(), margin + (width - across * tree.leaves()) / 2, across, pitch);
        pen.setTextAlign(TextAlignment.CENTER);
        pen.setTextBaseline(VPos.CENTER);
        pen.setFont(font);
        places.forEach((node, at) -> node.children().forEach(child -> branch(pen, at, child)));
        places.forEach((node, at) -> draw(pen, node, at.getX(), at.getY()));
        if (margin > 0) {
            nameCells(pen, playback.moves());
        }
        if (isFocused()) {
            chosen().map(places::get).ifPresent(at -> ring(pen, at));
        }
        if (tree.hiddenLevels() > 0) {
            pen.setFont(Font.font("Inter", 11));
            pen.setFill(ink(Ink.TEXT));
            boolean left = margin == 0 && tree.root().x() > tree.leaves() / 2.0;
            pen.setTextAlign(left ? TextAlignment.LEFT : TextAlignment.RIGHT);
            pen.fillText(
                    "↑ " + CommonControls.count(tree.hiddenLevels(), "level") + " above",
                    left ? 0 : getWidth(),
                    8);
        }
        setAccessibleText(
                "Search tree, with "
                        + CommonControls.count(places.size() - 1, "placement")
                        + " in view");
    }

    private void nameCells(GraphicsContext pen, MoveList all) {
        pen.setTextAlign(TextAlignment.LEFT);
        pen.setFill(ink(Ink.PATH));
        places.forEach(
                (node, at) -> {
                    if (node.isCurrent() && !node.label().isEmpty()) {
                        Cell cell = all.get(node.made() - 1).cell();
                        pen.fillText("r" + cell.row() + " c" + cell.column(), 2, at.getY());
                    }
                });
    }

    private double widest(Node node) {
        return node.children().stream()
                .mapToDouble(this::widest)
                .reduce(2 * reach(node), Math::max);
    }

    /** Half of a node's width. A long label stretches it sideways. */
    private double reach(Node node) {
        int length = node.label().length();
        return Math.max(
                pitch * 0.42, pitch >= LABELLED && length > 2 ? length * letter / 2 + 3 : 0);
    }

    private void ring(GraphicsContext pen, Point2D at) {
        double radius = Math.max(5, pitch * 0.42 + 3);
        pen.setStroke(ink(Ink.TEXT));
        pen.setLineWidth(2.5);
        pen.strokeOval(at.getX() - radius, at.getY() - radius, radius * 2, radius * 2);
    }

    private void locate(Node node, double left, double across, double down) {
        places.put(node, new Point2D(left + node.x() * across, 10 + node.level() * down));
        node.children().forEach(child -> locate(child, left, across, down));
    }

    private void branch(GraphicsContext pen, Point2D from, Node child) {
        Point2D to = places.getOrDefault(child, from);
        pen.setStroke(ink(child.isCurrent() ? Ink.PATH : Ink.BRANCH));
        pen.setLineWidth(child.isCurrent() ? 2 : 1);
        pen.strokeLine(from.getX(), from.getY(), to.getX(), to.getY());
    }

    private void draw(GraphicsContext pen, Node node, double x, double y) {
        double radius =
                node.label().isEmpty() ? Math.min(5, pitch * 0.4) : Math.max(1.1, pitch * 0.42);
        double reach = node.label().length() > 2 ? Math.max(radius, reach(node)) : radius;
        boolean solid = node.isCurrent() || node.solves();
        Paint colour =
                ink(
                        node.solves()
                                ? Ink.SOLUTION
                                : node.isCurrent()
                                        ? Ink.PATH
                                        : node.isDeadEnd() ? Ink.DEAD : Ink.BRANCH);
        if (node.folded() > 0) {
            fold(pen, node, x, y + radius, colour);
        }
        pen.setLineWidth(1);
        pen.setStroke(colour);
        pen.setFill(solid || pitch < 5 ? colour : ink(Ink.PAPER));
        if (node.solves() && node.folded() == 0) {
            double far = Math.max(4, radius * 1.35);
            double wide = far + (reach - radius) * 1.6;
            pen.fillPolygon(
                    new double[] {x, x + wide, x, x - wide},
                    new double[] {y - far, y, y + far, y},
                    4);
        } else if (node.isDeadEnd()) {
            double half = reach - radius * 0.1;
            pen.fillRect(x - half, y - radius * 0.9, half * 2, radius * 1.8);
            pen.strokeRect(x - half, y - radius * 0.9, half * 2, radius * 1.8);
        } else {
            double round = radius * 2;
            pen.fillRoundRect(x - reach, y - radius, reach * 2, round, round, round);
            pen.strokeRoundRect(x - reach, y - radius, reach * 2, round, round, round);
        }
        if (pitch >= LABELLED) {
            pen.setFill(ink(solid ? Ink.PAPER : Ink.TEXT));
            pen.fillText(node.label(), x, y);
        }
    }

    private void fold(GraphicsContext pen, Node node, double x, double y, Paint colour) {
        double size = Math.max(3, Math.min(6, pitch * 0.3));
        pen.setFill(colour);
        pen.fillPolygon(
                new double[] {x, x + size, x - size}, new double[] {y - 1, y + size, y + size}, 3);
        if (pitch >= LABELLED) {
            int count = node.folded();
            pen.setFill(ink(Ink.TEXT));
            pen.fillText(
                    count < 1000
                            ? "" + count
                            : count < 1_000_000 ? count / 1000 + "k" : count / 1_000_000 + "M",
                    x,
                    y + size + 6);
        }
    }

    private Paint ink(Ink ink) {
        return Objects.requireNonNull(inks.get(ink)).getFill();
    }
}
