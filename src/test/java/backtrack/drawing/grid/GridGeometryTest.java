package backtrack.drawing.grid;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.drawing.Colour;
import backtrack.drawing.Drawing;
import backtrack.drawing.Shape;
import backtrack.drawing.ShapeStyle;
import backtrack.puzzle.Cell;

import org.junit.jupiter.api.Test;

import java.util.List;
import java.util.Set;

class GridGeometryTest {
    private static final ShapeStyle LINE = ShapeStyle.stroked(Colour.INK, 1);

    private final GridGeometry wide = new GridGeometry(2, 3, 10);

    @Test
    void aPointIsInTheCellThatIsDrawnThere() {
        assertThat(wide.cells())
                .hasSize(6)
                .allSatisfy(
                        cell ->
                                assertThat(
                                                wide.cellAt(
                                                        wide.area(cell).centreX(),
                                                        wide.area(cell).centreY()))
                                        .contains(cell));
        assertThat(wide.cellAt(-1, 5)).isEmpty();
        assertThat(wide.cellAt(25, 21)).isEmpty();
    }

    @Test
    void aGridOfAnyShapeFitsItsRoom() {
        Drawing drawing = GridGeometry.fitting(5, 20, 428, 428).drawing(List.of(), "");

        assertThat(List.of(drawing.width(), drawing.height())).containsExactly(428.0, 128.0);
    }

    @Test
    void anOutlineGoesRoundAPatchAndNotThroughIt() {
        assertThat(wide.outline(Set.of(new Cell(1, 1), new Cell(1, 2)), LINE))
                .isEqualTo(new Shape.Outline("M10 10H30M10 10V20M10 20H30M30 10V20", LINE));
    }

    @Test
    void aGapHasABorderAndNoSquare() {
        GridBackground background =
                new GridBackground(
                        new GridGeometry(1, 4, 10),
                        cell ->
                                cell.column() < 2
                                        ? new GridSquare(Colour.PAPER, 0, "A")
                                        : GridSquare.GAP);

        assertThat(background.squares())
                .containsExactly(
                        new Shape.Outline(
                                "M0 0h10v10h-10zM10 0h10v10h-10z",
                                ShapeStyle.filled(Colour.PAPER)));
        assertThat(background.lines(LINE, LINE))
                .containsExactly(
                        new Shape.Outline("M10 0V10", LINE),
                        new Shape.Outline("M0 0H20M0 0V10M0 10H20M20 0V10", LINE));
        assertThat(background.names()).as("one name for the patch").hasSize(1);
    }
}
