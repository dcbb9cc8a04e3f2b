// Count the steps from one cell to every other cell of its region.
//
// `regions` has a String for each row, with a letter for each cell's region. A step
// goes up, down, left or right, and may not leave the region.
//
// `steps` should give each cell that can be reached from `first` the fewest steps that
// reach it. `first` itself takes 0. Finish the loop. A queue hands you the nearest
// cells first, so the first way that you find to a cell is a shortest one.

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
        // TODO: go on until the frontier is empty.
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
