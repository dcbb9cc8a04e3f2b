import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.paint.Color;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

import support.Example;
import support.Grids;
import support.Screen;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

@ExtendWith(Screen.class)
class BoxedSudokuTest {
    private Example example;

    @Test
    void everyDigitIsInItsPlace() {
        for (int size : List.of(4, 9)) {
            int[][] grid = Grids.solvable(size, size + 1, 1);
            List<Label> tiles = draw(grid);
            for (int cell = 0; cell < size * size; cell++) {
                int digit = grid[cell / size][cell % size];
                String where = "row " + cell / size + ", column " + cell % size + " shows";
                example.expect(where, digit == 0 ? "" : "" + digit, tiles.get(cell).getText());
            }
        }
    }

    @Test
    void boxesStandApart() {
        for (int box : List.of(2, 3)) {
            int size = box * box;
            List<Label> tiles = draw(Grids.solvable(size, 2, 2));
            for (int edge = box; edge < size; edge += box) {
                expectWider("column", edge, tiles, 1);
                expectWider("row", edge, tiles, size);
            }
        }
    }

    @Test
    void aGridWithNoMistakesHasNoRed() {
        expectRed(Grids.solvable(4, 6, 3));
    }

    @Test
    void bothDigitsOfARepeatAreRed() {
        expectRed(Grids.of("1..1 .... .2.. ...."));
        expectRed(Grids.of(".3.. .... ...3 .3.."));
        expectRed(Grids.of("1... .... ...4 ..4."));
        int[][] grid = Grids.solvable(9, 45, 4);
        Random random = new Random(4);
        for (int slip = 0; slip < 6; slip++) {
            grid[random.nextInt(9)][random.nextInt(9)] = 1 + random.nextInt(9);
        }
        expectRed(grid);
    }

    /** The Labels in reading order, by where they are on the screen. */
    private List<Label> draw(int[][] grid) {
        example = Example.of("draw(grid)").on(grid);
        Node picture = example.run(() -> BoxedSudoku.draw(grid));
        example.check(picture != null, "a picture", picture);
        example.expectUnchanged();
        List<Label> tiles = new ArrayList<>();
        for (Node node : Screen.show(picture).lookupAll(".label")) {
            if (node instanceof Label tile) tiles.add(tile);
        }
        int cells = grid.length * grid.length;
        example.check(tiles.size() == cells, cells + " Labels", tiles.size());
        tiles.sort(Comparator.comparingDouble(tile -> place(tile).getCenterY()));
        for (int first = 0; first < tiles.size(); first += grid.length) {
            tiles.subList(first, first + grid.length)
                    .sort(Comparator.comparingDouble(tile -> place(tile).getCenterX()));
        }
        return tiles;
    }

    private static Bounds place(Label tile) {
        return tile.localToScene(tile.getLayoutBounds());
    }

    private void expectWider(String line, int edge, List<Label> tiles, int stride) {
        double inside = gap(tiles.getFirst(), tiles.get(stride));
        double between = gap(tiles.get((edge - 1) * stride), tiles.get(edge * stride));
        if (between <= inside) {
            example.fail(
                    "a wider gap before " + line + " " + edge + " than inside a box",
                    Math.round(between) + " pixels there, and " + Math.round(inside) + " inside");
        }
    }

    private static double gap(Label one, Label next) {
        return Math.max(
                place(next).getMinX() - place(one).getMaxX(),
                place(next).getMinY() - place(one).getMaxY());
    }

    private void expectRed(int[][] grid) {
        List<Label> tiles = draw(grid);
        Set<List<Integer>> repeats = new HashSet<>();
        Set<List<Integer>> red = new HashSet<>();
        for (int cell = 0; cell < tiles.size(); cell++) {
            int row = cell / grid.length;
            int col = cell % grid.length;
            if (grid[row][col] == 0) continue;
            int[][] others = Grids.copy(grid);
            others[row][col] = 0;
            if (!Grids.candidates(others, row, col).contains(grid[row][col]))
                repeats.add(List.of(row, col));
            if (Color.RED.equals(tiles.get(cell).getTextFill())) red.add(List.of(row, col));
        }
        example.expect("red digits on", repeats, red);
    }
}
