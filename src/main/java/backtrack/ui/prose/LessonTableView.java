package backtrack.ui.prose;

import static backtrack.ui.theme.CommonControls.styled;

import backtrack.lesson.Block;
import backtrack.lesson.Block.Table.Tile;
import backtrack.ui.theme.HeightForWidthRegion;

import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;

import java.util.Arrays;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * A table laid out as a browser would: every column first gets room for its longest word, and the
 * rest goes where it is wanted. {@code GridPane} knows nothing of words.
 */
final class LessonTableView extends HeightForWidthRegion {
    private final List<Integer> weights;
    private final List<Tile> tiles;
    private final int rows;
    private double[] longestWords = new double[0];

    LessonTableView(Block.Table table, ProseView prose) {
        weights = table.widths();
        tiles = table.tiles();
        rows = tiles.stream().mapToInt(tile -> tile.row() + tile.rowSpan()).max().orElse(0);
        getStyleClass().add("prose-table");
        for (Tile tile : tiles) {
            String align = "align-" + tile.align().name().toLowerCase(Locale.ROOT);
            getChildren()
                    .add(
                            styled(
                                    prose.column(tile.blocks()),
                                    "prose-tile",
                                    align,
                                    tile.header() ? "head" : "body"));
        }
    }

    @Override
    protected double computePrefWidth(double height) {
        return Arrays.stream(unwrappedWidths()).sum() + snappedLeftInset();
    }

    @Override
    protected double computePrefHeight(double width) {
        return rowEdges(columnEdges(width < 0 ? computePrefWidth(-1) : width))[rows];
    }

    @Override
    protected void layoutChildren() {
        double[] x = columnEdges(getWidth());
        double[] y = rowEdges(x);
        for (int i = 0; i < tiles.size(); i++) {
            Tile tile = tiles.get(i);
            getChildren()
                    .get(i)
                    .resizeRelocate(
                            x[tile.column()],
                            y[tile.row()],
                            width(tile, x),
                            y[tile.row() + tile.rowSpan()] - y[tile.row()]);
        }
    }

    private double[] columnEdges(double total) {
        double room = total - snappedLeftInset();
        double[] least = longestWords();
        double spare = room - Arrays.stream(least).sum();
        IntSummaryStatistics range =
                weights.stream().mapToInt(Integer::intValue).summaryStatistics();
        boolean chosen = range.getMax() > range.getMin();
        double[] unwrapped = unwrappedWidths();
        double[] wish = new double[least.length];
        Arrays.setAll(
                wish,
                i ->
                        1
                                + Math.max(
                                        0,
                                        (chosen
                                                        ? room * weights.get(i) / range.getSum()
                                                        : unwrapped[i])
                                                - least[i]));
        double wishes = Arrays.stream(wish).sum();
        double granted = Math.min(spare, wishes);
        double[] edges = new double[least.length + 1];
        double edge = snappedLeftInset();
        edges[0] = edge;
        for (int i = 0; i < least.length; i++) {
            edge +=
                    spare < 0
                            ? least[i] * room / (room - spare)
                            : least[i]
                                    + granted * wish[i] / wishes
                                    + (spare - granted) / least.length;
            edges[i + 1] = snapPositionX(edge);
        }
        return edges;
    }

    private double[] rowEdges(double[] x) {
        double[] edges = new double[rows + 1];
        edges[0] = snappedTopInset();
        Comparator<Integer> byLastRow =
                Comparator.comparingInt(i -> tiles.get(i).row() + tiles.get(i).rowSpan());
        for (int i : IntStream.range(0, tiles.size()).boxed().sorted(byLastRow).toList()) {
            Tile tile = tiles.get(i);
            int end = tile.row() + tile.rowSpan();
            double top = Arrays.stream(edges, 0, tile.row() + 1).max().orElse(0);
            edges[end] =
                    Math.max(
                            edges[end],
                            top + snapSizeY(getChildren().get(i).prefHeight(width(tile, x))));
        }
        for (int row = 1; row <= rows; row++) {
            edges[row] = Math.max(edges[row], edges[row - 1]);
        }
        return edges;
    }

    private static double width(Tile tile, double[] x) {
        return x[tile.column() + tile.columnSpan()] - x[tile.column()];
    }

    private double[] unwrappedWidths() {
        double[] widths = new double[weights.size()];
        for (int i = 0; i < tiles.size(); i++) {
            widen(widths, tiles.get(i), getChildren().get(i).prefWidth(-1));
        }
        return widths;
    }

    /** Measured at the first layout, when the stylesheet has chosen the fonts. */
    private double[] longestWords() {
        if (longestWords.length == 0) {
            double[] widths = new double[weights.size()];
            for (int i = 0; i < tiles.size(); i++) {
                Region node = (Region) getChildren().get(i);
                widen(
                        widths,
                        tiles.get(i),
                        longestWord(node) + node.snappedLeftInset() + node.snappedRightInset() + 2);
            }
            if (getScene() == null) {
                return widths;
            }
            longestWords = widths;
        }
        return longestWords;
    }

    private static double longestWord(Node tile) {
        Text ruler = new Text();
        double longest = 0;
        for (Node node : tile.lookupAll(".span")) {
            if (node instanceof Text text) {
                ruler.setFont(text.getFont());
                ruler.setText(text.getText().replace(' ', '\n'));
                longest = Math.max(longest, ruler.getLayoutBounds().getWidth());
            }
        }
        return longest;
    }

    private static void widen(double[] widths, Tile tile, double width) {
        for (int column = tile.column(); column < tile.column() + tile.columnSpan(); column++) {
            widths[column] = Math.max(widths[column], width / tile.columnSpan());
        }
    }
}
