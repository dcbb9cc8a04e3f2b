// Tell whether a "less than" puzzle is a fair one.
//
// The player fills an empty grid with the digits from 1 to `size`, so that no digit is
// repeated in a row or a column. There are no boxes. Each sign names two cells, and the
// digit in the first must be less than the digit in the second.
//
// `verdict` should return "none", "unique" or "many", for the number of solutions.
// `size` is at most 6, and a 6x6 grid with no signs has hundreds of millions.

import java.util.List;

class LessThanGrid {
    record Cell(int row, int col) {}

    record Sign(Cell small, Cell large) {}

    static String verdict(int size, List<Sign> signs) {
        // TODO: add any methods that you need.
        return "";
    }
}
