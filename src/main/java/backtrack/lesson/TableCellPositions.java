package backtrack.lesson;

import org.asciidoctor.ast.Cell;
import org.asciidoctor.ast.Column;
import org.asciidoctor.ast.Row;
import org.asciidoctor.ast.Table;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Gives each cell of a table its row and column, which spans from the rows above push along. */
final class TableCellPositions {
    private TableCellPositions() {}

    static Block.Table of(Table table, Function<Cell, List<Block>> content) {
        List<Integer> widths =
                table.getColumns().stream()
                        .map(Column::getWidth)
                        .map(width -> Math.max(1, width))
                        .toList();
        List<Row> rows = new ArrayList<>(table.getHeader());
        int headers = rows.size();
        rows.addAll(table.getBody());
        rows.addAll(table.getFooter());
        List<Block.Table.Tile> tiles = new ArrayList<>();
        int[] freeFromRow = new int[widths.size()];
        for (int row = 0; row < rows.size(); row++) {
            int next = 0;
            for (Cell cell : rows.get(row).getCells()) {
                int column = Math.min(next, widths.size() - 1);
                while (column < widths.size() - 1 && freeFromRow[column] > row) {
                    column++;
                }
                int down = Math.clamp(cell.getRowspan(), 1, rows.size() - row);
                int across = Math.clamp(cell.getColspan(), 1, widths.size() - column);
                boolean header = row < headers || "header".equals(cell.getStyle());
                Block.Table.Align align =
                        Block.Table.Align.valueOf(cell.getHorizontalAlignment().name());
                tiles.add(
                        new Block.Table.Tile(
                                row, column, down, across, header, align, content.apply(cell)));
                for (next = column; next < column + across; next++) {
                    freeFromRow[next] = row + down;
                }
            }
        }
        return new Block.Table(widths, tiles);
    }
}
