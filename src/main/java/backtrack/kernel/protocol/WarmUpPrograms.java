package backtrack.kernel.protocol;

/** A small search that takes a worker through all that a real one will need. */
public final class WarmUpPrograms {
    /** It runs as a cell and as a source file alike. */
    public static final String SOLVER =
            """
            record Spot(int row, int column) {}
            int[][] grid = new int[9][9];
            List<Spot> spots = new ArrayList<>();
            /** Whether no row, column or box has the digit. */
            boolean fits(int row, int column, int digit) {
                for (int i = 0; i < 9; i++) {
                    if (grid[row][i] == digit || grid[i][column] == digit) return false;
                    if (grid[row / 3 * 3 + i / 3][column / 3 * 3 + i % 3] == digit) return false;
                }
                return true;
            }
            boolean fill(int cell) {
                if (cell == 81) return true;
                int row = cell / 9, column = cell % 9;
                for (int digit = 1; digit <= 9; digit++) {
                    if (fits(row, column, digit)) {
                        grid[row][column] = digit;
                        spots.add(new Spot(row, column));
                        if (fill(cell + 1)) return true;
                        grid[row][column] = 0;
                        spots.removeIf(spot -> spot.equals(new Spot(row, column)));
                    }
                }
                return false;
            }
            void main() { IO.print(fill(0) ? "" : "no " + spots); }
            """;

    /** Only for the cache: a worker that has started JavaFX cannot be used again. */
    public static final String WINDOW =
            """
            import javafx.scene.control.*;
            import javafx.scene.layout.*;
            sealed interface Move {}
            record Place(int row, int column) implements Move {}
            record Undo() implements Move {}
            Map<Move, Button> tiles = new LinkedHashMap<>();
            Label status = new Label("Ready");
            GridPane board = new GridPane(2, 2);
            String caption(Move move) {
                return switch (move) {
                    case Place(int row, _) when row > 0 -> "Row %d".formatted(row);
                    case Place _, Undo _ -> "Top";
                };
            }
            for (int at = 0; at < 4; at++) {
                Place place = new Place(at / 2, at % 2);
                Button tile = new Button("" + at);
                tile.setStyle("-fx-background-color: gold");
                tile.setOnAction(event -> status.setText(caption(place)));
                tiles.put(place, tile);
                board.add(tile, place.column(), place.row());
            }
            show(new VBox(8, board, new HBox(status, new TextField(), new Slider())));
            tiles.values().forEach(Button::fire);
            tiles.keySet().stream().map(move -> caption(move)).collect(Collectors.toSet())
            """;

    private WarmUpPrograms() {}
}
