import java.util.ArrayList;
import java.util.List;

class KnightUnits {
    record Cell(int row, int col) {}

    static List<List<Cell>> knightUnits(int size) {
        List<List<Cell>> units = new ArrayList<>();
        // Only the moves that go down, or each pair would be met from both of its ends.
        int[][] jumps = {{1, -2}, {1, 2}, {2, -1}, {2, 1}};
        for (int cell = 0; cell < size * size; cell++) {
            Cell from = new Cell(cell / size, cell % size);
            for (int[] jump : jumps) {
                Cell to = new Cell(from.row() + jump[0], from.col() + jump[1]);
                if (to.row() >= size || to.col() < 0 || to.col() >= size) continue;
                units.add(List.of(from, to));
            }
        }
        return units;
    }
}
