import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

class StepsInside {
    record Cell(int row, int col) {}

    static Map<Cell, Integer> steps(String[] regions, Cell first) {
        char letter = regions[first.row()].charAt(first.col());
        Map<Cell, Integer> steps = new HashMap<>();
        Deque<Cell> frontier = new ArrayDeque<>();
        steps.put(first, 0);
        frontier.addLast(first);
        while (!frontier.isEmpty()) {
            Cell cell = frontier.removeFirst();
            for (Cell next : sides(cell, regions.length)) {
                if (regions[next.row()].charAt(next.col()) != letter) continue;
                if (steps.containsKey(next)) continue;
                steps.put(next, steps.get(cell) + 1);
                frontier.addLast(next);
            }
        }
        return steps;
    }

    /** Provided: the cells of the board that share a side with this one. */
    static List<Cell> sides(Cell cell, int size) {
        List<Cell> sides = new ArrayList<>();
        if (cell.row() > 0) sides.add(new Cell(cell.row() - 1, cell.col()));
        if (cell.col() > 0) sides.add(new Cell(cell.row(), cell.col() - 1));
        if (cell.row() < size - 1) sides.add(new Cell(cell.row() + 1, cell.col()));
        if (cell.col() < size - 1) sides.add(new Cell(cell.row(), cell.col() + 1));
        return sides;
    }
}
