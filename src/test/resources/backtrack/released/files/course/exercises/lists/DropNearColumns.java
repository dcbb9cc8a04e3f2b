// Drop the columns that are too near the queen in the row above.
//
// `columns` lists the places where the next queen might go. The queen in the row
// above is in column `above`. She rules out that column, and the one on each side.
//
// `dropNear` should take those out of the list, and keep the others in order. Its
// `if` asks the right question, and yet the method goes wrong. Fix it.

import java.util.ArrayList;
import java.util.List;

class DropNearColumns {
    static void dropNear(List<Integer> columns, int above) {
        for (int col : columns) {
            if (Math.abs(col - above) <= 1) columns.remove(Integer.valueOf(col));
        }
    }
}
