// Find the digits that can go in one cell of a row, and in no other.
//
// `row` has a Set of candidates for each empty cell of a Sudoku's row. If a digit is
// in only one of those Sets, it must go in that cell.
//
// Write `onlyHere`. It should give the digits that are in the Set at `index`, and in
// none of the others. For [[1, 2, 3], [1, 2], [2, 4]] and index 0, that is [3]. Leave
// the List and its Sets as they are.

import java.util.HashSet;
import java.util.List;
import java.util.Set;

class OnlyHere {
    static Set<Integer> onlyHere(List<Set<Integer>> row, int index) {
        // TODO: all of it.
        return new HashSet<>();
    }
}
