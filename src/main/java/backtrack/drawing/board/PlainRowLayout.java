package backtrack.drawing.board;

import backtrack.drawing.Area;
import backtrack.drawing.Colour;
import backtrack.drawing.DrawingBuilder;
import backtrack.drawing.Shape;
import backtrack.drawing.ShapeStyle;
import backtrack.drawing.SvgPainter;
import backtrack.drawing.TextStyle;
import backtrack.puzzle.Cell;
import backtrack.search.moves.SearchMove;
import backtrack.search.moves.VariableShape;
import backtrack.search.playback.PlainScene;
import backtrack.search.playback.PlainScene.Fill;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * A sequence, a set or a map, as a line of slots under the variable's name. It has room for the
 * most that the search ever holds, so that nothing shifts, and it wraps when slots get too narrow.
 */
final class PlainRowLayout implements SlotLayout {
    private static final double LARGEST_SIDE = 88;
    private static final double SMALLEST_SIDE = 14;

    /** The least width that a slot is given for as long as there is height to wrap in. */
    private static final double NARROWEST = 42;

    private static final int LONG_TEXT = 6;
    private static final double EDGE = 14;
    private static final double TITLE = 34;
    private static final double LABEL = 22;
    private static final double TRIES = 40;
    private static final int MOST_TRIES = 8;
    private static final TextStyle TRY = TextStyle.prose(20, Colour.MUTED);

    /** A value that names a colour is tinted with it. */
    private static final Map<String, Colour> NAMED =
            Map.of(
                    "red", Colour.REGION_7,
                    "green", Colour.REGION_16,
                    "blue", Colour.REGION_0,
                    "yellow", Colour.REGION_4,
                    "orange", Colour.REGION_1,
                    "purple", Colour.REGION_17,
                    "pink", Colour.REGION_12);

    /** For the numbers in turn. None is grey, which is for what the search has left. */
    private static final List<Colour> TINTS =
            IntStream.of(0, 1, 2, 3, 4, 6, 7, 8, 9, 10).mapToObj(Colour::region).toList();

    private final PlainScene scene;
    private final int count;
    private final int across;
    private final double pitch;
    private final double side;

    PlainRowLayout(PlainScene scene, double width, double height) {
        this.scene = scene;
        int needed = moving().stream().mapToInt(it -> it.column() + 1).max().orElse(1);
        List<PlainScene.Slot> slots = scene.rows().isEmpty() ? List.of() : scene.rows().getFirst();
        count = Math.max(Math.max(needed, scene.longest()), slots.size());
        boolean wordy =
                slots.stream()
                        .anyMatch(
                                it -> Math.max(it.text().length(), it.key().length()) > LONG_TEXT);
        double room = Math.max(SMALLEST_SIDE, width - 2 * EDGE);
        double depth = height - TITLE - TRIES - LABEL / 2;
        int fitting = Math.max(1, (int) (room / (NARROWEST * (wordy ? 2.2 : 1))));
        int mostLines = Math.max(1, (int) (depth / (LABEL + NARROWEST * 0.6)));
        across = Math.ceilDiv(count, Math.min(mostLines, Math.ceilDiv(count, fitting)));
        pitch = Math.floor(Math.min(room / across, LARGEST_SIDE * (wordy ? 2 : 1.15)));
        double tallest = Math.min(pitch - gap(), depth / lineCount() - LABEL);
        side = Math.floor(Math.clamp(tallest, SMALLEST_SIDE, LARGEST_SIDE));
    }

    private double gap() {
        return Math.floor(Math.min(12, pitch * 0.13));
    }

    private int lineCount() {
        return Math.ceilDiv(count, across);
    }

    private boolean isSet() {
        return scene.shape() == VariableShape.SET;
    }

    @Override
    public PlainScene scene() {
        return scene;
    }

    @Override
    public Area bounds() {
        return new Area(0, 0, across * pitch - gap() + 2 * EDGE, whole().bottom() + TRIES - 6);
    }

    @Override
    public Area whole() {
        double top = isSet() ? TITLE + LABEL / 2 : TITLE - 4;
        return Area.between(
                5,
                top,
                across * pitch - gap() + 2 * EDGE - 5,
                TITLE + lineCount() * (LABEL + side) + (isSet() ? LABEL / 2 : 6));
    }

    @Override
    public List<Cell> cells() {
        return IntStream.range(0, count).mapToObj(at -> new Cell(0, at)).toList();
    }

    @Override
    public Area area(Cell cell) {
        int line = cell.column() / across;
        return new Area(
                EDGE + cell.column() % across * pitch,
                TITLE + LABEL + line * (LABEL + side),
                pitch - gap(),
                side);
    }

    @Override
    public double rounding() {
        return isSet() ? side / 2 : Math.min(8, side / 7);
    }

    @Override
    public List<Shape> ground(boolean letters) {
        DrawingBuilder shapes = new DrawingBuilder();
        if (isSet()) {
            shapes.box(whole(), side / 2 + 9, ShapeStyle.of(Colour.PLAIN_FILL, Colour.LINE, 1.5));
        }
        return shapes.shapes();
    }

    @Override
    public boolean hasGroundOf(SceneLayout other) {
        return other instanceof PlainRowLayout that && ground(false).equals(that.ground(false));
    }

    @Override
    public List<Shape> standing() {
        DrawingBuilder shapes = new DrawingBuilder();
        String leftOut = PlainSceneWords.leftOut(scene.more());
        SlotShapes.written(
                shapes,
                scene.variable() + (leftOut.isEmpty() ? "" : ": " + leftOut),
                new Area(0, 0, bounds().width(), TITLE - 12),
                TextStyle.code(19, Colour.TEXT).bolded().centred());
        for (Cell cell : cells()) {
            SlotContent content = SlotContent.of(scene, cell);
            Area area = area(cell);
            if (content.fill() == Fill.ABSENT && !isSet()) {
                shapes.box(area, rounding(), ShapeStyle.stroked(Colour.LINE, 1.2).dashed(3, 5));
            }
            if (content.fill() != Fill.ABSENT || moving().contains(cell)) {
                label(shapes, cell);
            }
            if (content.fill() != Fill.ABSENT && !moving().contains(cell)) {
                slot(cell, content).forEach(shapes::add);
            }
        }
        tries(shapes);
        return shapes.shapes();
    }

    private void label(DrawingBuilder shapes, Cell cell) {
        Area area = area(cell);
        boolean keyed = scene.shape() == VariableShape.MAP;
        SlotShapes.written(
                shapes,
                PlainSceneWords.label(scene, cell),
                Area.around(area.centreX(), area.y() - LABEL / 2 - 2, pitch - 2, LABEL),
                keyed
                        ? TextStyle.prose(16, Colour.TEXT).bolded().centred()
                        : TextStyle.prose(13, Colour.MUTED).centred());
    }

    /** A try that is written under the picture, with its index among the scene's. */
    private record WrittenTry(int index, PlainScene.Move move, Area area) {}

    /** The earlier tries of the decision stand under the picture, as many as fit. */
    private List<WrittenTry> writtenTries() {
        List<PlainScene.Move> tried = tried();
        List<Integer> shown =
                IntStream.range(0, tried.size())
                        .filter(it -> !tried.get(it).text().isBlank())
                        .boxed()
                        .toList();
        PlainScene.Move move = scene.move();
        if (scene.solved() || (move != null && move.other() != null)) {
            return List.of();
        }
        double room = bounds().width() - 8;
        shown = shown.subList(Math.max(0, shown.size() - MOST_TRIES), shown.size());
        while (!shown.isEmpty() && widthOf(shown.stream().map(tried::get).toList()) > room) {
            shown = shown.subList(1, shown.size());
        }
        double width = widthOf(shown.stream().map(tried::get).toList());
        double middle =
                moving().isEmpty() ? bounds().centreX() : area(moving().getFirst()).centreX();
        double x = 50 + Math.max(4, Math.min(middle - width / 2, room + 4 - width));
        List<WrittenTry> written = new ArrayList<>();
        for (int index : shown) {
            double length = TRY.width(tried.get(index).text()) + 12;
            Area area = new Area(x - 6, whole().bottom() + 4, length, TRIES - 12);
            written.add(new WrittenTry(index, tried.get(index), area));
            x += length;
        }
        return written;
    }

    private List<PlainScene.Move> tried() {
        PlainScene.Move move = scene.move();
        List<PlainScene.Move> tried = new ArrayList<>(scene.tried());
        if (move != null
                && move.kind() == SearchMove.Kind.REJECT
                && !tried.contains(move)
                && moving().stream().noneMatch(it -> SlotContent.of(scene, it).isEmpty())) {
            // Its slot shows what is really there.
            tried.add(move);
        }
        return tried;
    }

    /** Refused ones are struck through. */
    private void tries(DrawingBuilder shapes) {
        List<WrittenTry> written = writtenTries();
        if (!written.isEmpty()) {
            Area first = written.getFirst().area();
            boolean all =
                    tried().stream().filter(it -> !it.text().isBlank()).count() == written.size();
            shapes.text(
                    all ? "tried" : "tried …",
                    first.x() - 44,
                    first.centreY(),
                    TextStyle.prose(13, Colour.MUTED));
        }
        for (WrittenTry each : written) {
            Area area = each.area();
            double y = area.centreY();
            boolean undone = each.move().kind() == SearchMove.Kind.UNDO;
            Colour colour = undone ? Colour.CHANGED : Colour.BAD;
            shapes.text(each.move().text(), area.centreX(), y, TRY.coloured(colour).centred());
            if (!undone) {
                shapes.line(
                        area.x() + 3,
                        y + 8,
                        area.right() - 3,
                        y - 8,
                        ShapeStyle.stroked(colour, 1));
            }
        }
    }

    @Override
    public OptionalInt tryAt(double x, double y) {
        return writtenTries().stream()
                .filter(it -> it.area().contains(x, y))
                .mapToInt(WrittenTry::index)
                .findFirst();
    }

    private static double widthOf(List<PlainScene.Move> tries) {
        return 38 + tries.stream().mapToDouble(it -> TRY.width(it.text()) + 12).sum();
    }

    @Override
    public List<Shape> slot(Cell cell, SlotContent content) {
        Area area = area(cell);
        Colour fill =
                switch (content.fill()) {
                    case CHOSEN -> tint(content.text());
                    case LEFT -> Colour.GIVEN_SQUARE;
                    case WALL -> Colour.WALL;
                    case GIVEN, BLANK, ABSENT -> Colour.PAPER;
                };
        DrawingBuilder shapes =
                new DrawingBuilder().box(area, rounding(), ShapeStyle.of(fill, Colour.LINE, 1.2));
        SlotShapes.of(content, area, isSet() ? 0.76 : 0.86, Colour.INK).forEach(shapes::add);
        return shapes.shapes();
    }

    /** A number keeps its tint wherever it goes, which shows a colouring, or items that swap. */
    private static Colour tint(String text) {
        return text.matches("\\d{1,9}")
                ? TINTS.get(Integer.parseInt(text) % TINTS.size())
                : NAMED.getOrDefault(text.toLowerCase(Locale.ROOT), Colour.PATH);
    }

    /** An arc between the two slots of a swap. */
    @Override
    public List<Shape> lines(double reach) {
        List<Cell> ends = moving();
        if (ends.size() < 2 || area(ends.getFirst()).y() != area(ends.getLast()).y()) {
            return List.of();
        }
        double from = area(ends.getFirst()).centreX();
        double to = area(ends.getLast()).centreX();
        double y = area(ends.getFirst()).bottom() + 6;
        double foot = y + 12;
        boolean back = moveKind().orElseThrow() == SearchMove.Kind.UNDO;
        ShapeStyle style = ShapeStyle.stroked(back ? Colour.CHANGED : Colour.GOOD, 2.5);
        return new DrawingBuilder()
                .outline(
                        SvgPainter.format(
                                "M%1$s %3$sC%1$s %4$s %2$s %4$s %2$s %3$s",
                                from, to, foot, foot + 18 * reach),
                        style)
                .arrow(from, foot, from, y, style)
                .arrow(to, foot, to, y, style)
                .shapes();
    }
}
