import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

class JigsawBoxes {
    record Cell(int row, int col) {}

    static boolean isJigsaw(String[] letters) {
        for (List<Cell> box : boxes(letters).values()) {
            if (box.size() != letters.length) return false;
            if (reach(box) < box.size()) return false;
        }
        return true;
    }

    /** How many of a box's cells can be reached from its first. */
    static int reach(List<Cell> box) {
        Set<Cell> reached = new HashSet<>();
        List<Cell> frontier = new ArrayList<>(List.of(box.getFirst()));
        while (!frontier.isEmpty()) {
            Cell cell = frontier.removeLast();
            if (box.contains(cell) && reached.add(cell)) frontier.addAll(sides(cell));
        }
        return reached.size();
    }

    /** Provided: the cells of each letter. A loop over the Map's `values()` gets each List. */
    static Map<Character, List<Cell>> boxes(String[] letters) {
        Map<Character, List<Cell>> boxes = new HashMap<>();
        for (int row = 0; row < letters.length; row++) {
            for (int col = 0; col < letters.length; col++) {
                char letter = letters[row].charAt(col);
                boxes.computeIfAbsent(letter, key -> new ArrayList<>()).add(new Cell(row, col));
            }
        }
        return boxes;
    }

    /** Provided: the four cells beside one. Some may be off the board. */
    static List<Cell> sides(Cell cell) {
        int row = cell.row();
        int col = cell.col();
        return List.of(
                new Cell(row - 1, col),
                new Cell(row + 1, col),
                new Cell(row, col - 1),
                new Cell(row, col + 1));
    }
}
