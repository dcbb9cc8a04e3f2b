// Test whether a map will do for the boxes of a jigsaw Sudoku.
//
// A generator draws maps at random, and needs a test to keep the good ones. `map`
// has a String for each row, with a letter for each cell's box.
//
// Fill in `isJigsaw`. Every box must have as many cells as a row has, and must be in
// one piece. Cells that meet only at a corner are not joined.

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

class JigsawBoxes {
    record Cell(int row, int col) {}

    static boolean isJigsaw(String[] map) {
        // TODO: check each box. Add any methods that you need.
        return true;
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
