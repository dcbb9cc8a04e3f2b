import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

class JigsawBoxes {
    record Cell(int row, int col) {}

    static boolean isJigsaw(String[] map) {
        for (List<Cell> box : boxes(map).values()) {
            if (box.size() != map.length) return false;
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

    /** Given: the cells of each letter. */
    static Map<Character, List<Cell>> boxes(String[] map) {
        Map<Character, List<Cell>> boxes = new TreeMap<>();
        for (int row = 0; row < map.length; row++) {
            for (int col = 0; col < map.length; col++) {
                boxes.putIfAbsent(map[row].charAt(col), new ArrayList<>());
                boxes.get(map[row].charAt(col)).add(new Cell(row, col));
            }
        }
        return boxes;
    }

    /** Given: the four cells beside one. Some may be off the board. */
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
