// Test whether some shapes will do for the boxes of a jigsaw Sudoku.
//
// A generator draws shapes at random, and needs a test to keep the good ones.
// `letters` has a String for each row, with a letter for each cell's box.
//
// Fill in `isJigsaw`. Every box must have as many cells as a row has, and must be in
// one piece. Cells that meet only at a corner are not joined.

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

class JigsawBoxes {
    record Cell(int row, int col) {}

    static boolean isJigsaw(String[] letters) {
        // TODO: check each box. Add any methods that you need.
        return true;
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
