import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;

class BoxedSudoku {
    static GridPane draw(int[][] grid) {
        int box = (int) Math.sqrt(grid.length);
        GridPane picture = new GridPane(8, 8);
        for (int down = 0; down < box; down++) {
            for (int across = 0; across < box; across++) {
                picture.add(drawBox(grid, down * box, across * box, box), across, down);
            }
        }
        return picture;
    }

    static GridPane drawBox(int[][] grid, int top, int left, int box) {
        GridPane pane = new GridPane(2, 2);
        for (int row = top; row < top + box; row++) {
            for (int col = left; col < left + box; col++) {
                Label tile = tile(grid[row][col] == 0 ? "" : "" + grid[row][col]);
                if (isRepeated(grid, row, col, box)) {
                    tile.setStyle(tile.getStyle() + "-fx-text-fill: red;");
                }
                pane.add(tile, col - left, row - top);
            }
        }
        return pane;
    }

    static boolean isRepeated(int[][] grid, int row, int col, int box) {
        for (int r = 0; r < grid.length; r++) {
            for (int c = 0; c < grid.length; c++) {
                if (r == row && c == col) continue;
                boolean sameBox = r / box == row / box && c / box == col / box;
                boolean peer = r == row || c == col || sameBox;
                if (peer && grid[r][c] != 0 && grid[r][c] == grid[row][col]) return true;
            }
        }
        return false;
    }

    /** Provided: one tile. */
    static Label tile(String text) {
        Label tile = new Label(text);
        tile.setMinSize(40, 40);
        tile.setStyle("-fx-alignment: center; -fx-background-color: #eaeef2;");
        return tile;
    }
}
