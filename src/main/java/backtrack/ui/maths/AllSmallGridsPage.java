package backtrack.ui.maths;

import static backtrack.ui.theme.CommonControls.styled;

import backtrack.drawing.Area;
import backtrack.drawing.Colour;
import backtrack.drawing.DrawingBuilder;
import backtrack.drawing.ShapeStyle;
import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Census;
import backtrack.puzzle.Sudoku;
import backtrack.puzzle.Symmetry;
import backtrack.ui.drawing.ShapePainter;
import backtrack.ui.theme.CommonControls;

import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Every 4×4 grid in miniature, class by class. A chosen one shows how symmetries reach it. */
final class AllSmallGridsPage extends MathsPage {
    private static final int ACROSS = 24;
    private static final List<Colour> DIGITS =
            List.of(Colour.MINIATURE_1, Colour.MINIATURE_2, Colour.MINIATURE_3, Colour.MINIATURE_4);

    private record Entry(int family, Census.Member member) {}

    private final List<List<Census.Member>> classes = Census.classes();

    /** By square of the canvas. Each class starts under a row that holds its heading. */
    private final Map<Integer, Entry> entries = new TreeMap<>();

    private final List<Integer> headingRows = new ArrayList<>();
    private final GridCanvas canvas = new GridCanvas(this::draw);
    private final GridCanvas large = new GridCanvas(this::drawChosen);
    private final Rectangle ring = styled(new Rectangle(), "chosen-grid");
    private int square;
    private Entry chosen = new Entry(0, classes.getFirst().getFirst());

    AllSmallGridsPage() {
        int rows = 0;
        for (int family = 0; family < classes.size(); family++) {
            headingRows.add(rows++);
            List<Census.Member> members = classes.get(family);
            for (int at = 0; at < members.size(); at++) {
                entries.put(rows * ACROSS + at, new Entry(family, members.get(at)));
            }
            rows += Math.ceilDiv(members.size(), ACROSS);
        }
        large.setPrefSize(230, 230);
        large.setMinSize(230, 230);

        canvas.letChoose(() -> square, this::choose);
        canvas.redraw(rows, ACROSS);
        lay(
                canvas,
                "How many 4×4 grids are there?",
                CommonControls.paragraph(
                        entries.size() + " grids, in " + classes.size() + " classes", "figure"),
                CommonControls.paragraph(
                        "A search of the empty grid finds them all. Symmetries turn any grid into"
                                + " any other of its class, and never into one of another class."),
                large,
                CommonControls.paragraph(
                        "Click a grid, or Tab to the grids and use the arrows.", "muted"));
        choose(ACROSS);
    }

    private void choose(int wanted) {
        int past = wanted + (wanted < square && wanted >= ACROSS ? -ACROSS : ACROSS);
        square = entries.containsKey(wanted) ? wanted : entries.containsKey(past) ? past : square;
        chosen = entries.getOrDefault(square, chosen);
        List<Symmetry> route = chosen.member().route();
        String first = "the first grid of class " + (chosen.family() + 1);
        say(
                route.isEmpty()
                        ? "This is " + first + "."
                        : route.stream()
                                .map(Symmetry::describe)
                                .collect(Collectors.joining(". ", "Take " + first + ". ", ".")),
                canvas);
        large.setAccessibleText("The chosen grid: " + chosen.member().grid());
        large.redraw(4, 4);
        placeRing();
    }

    private void placeRing() {
        Cell at = Cell.at(square, ACROSS);
        ring.setX(at.column() * ring.getWidth());
        ring.setY(at.row() * ring.getWidth());
    }

    private Node draw(double side) {
        DrawingBuilder grids = new DrawingBuilder();
        double small = Math.max(1, Math.floor((side - 4) / 4));
        double inset = Math.floor((side - 4 * small) / 2);
        entries.forEach(
                (index, entry) -> {
                    Cell at = Cell.at(index, ACROSS);
                    Board grid = entry.member().grid();
                    for (Cell cell : grid.filled()) {
                        double x = at.column() * side + inset + cell.column() * small;
                        double y = at.row() * side + inset + cell.row() * small;
                        grids.box(
                                new Area(x, y, small, small),
                                0,
                                ShapeStyle.filled(DIGITS.get(grid.at(cell) - 1)));
                    }
                });
        Group picture = new Group(new ShapePainter(grids.shapes()));
        for (int family = 0; family < classes.size(); family++) {
            String heading =
                    "Class "
                            + (family + 1)
                            + ": "
                            + CommonControls.count(classes.get(family).size(), "grid");
            picture.getChildren()
                    .add(
                            styled(
                                    new Text(
                                            inset, (headingRows.get(family) + 0.8) * side, heading),
                                    "class-heading"));
        }
        ring.setWidth(side);
        ring.setHeight(side);
        placeRing();
        picture.getChildren().add(ring);
        return picture;
    }

    private Node drawChosen(double side) {

        Board grid = chosen.member().grid();
        GridCellShapes tiles = new GridCellShapes(new Sudoku(Board.empty(grid.size())), side);
        Group picture = tiles.ground();
        grid.filled()
                .forEach(
                        cell ->
                                picture.getChildren()
                                        .add(
                                                tiles.coloured(
                                                        cell,
                                                        grid.at(cell),
                                                        DIGITS.get(grid.at(cell) - 1))));
        return picture;
    }
}
