// Cross the right digit out of a Sudoku cell's pencil marks.
//
// People note the digits that a cell could still take, and cross them out one by
// one. `marks` is such a note, as in [1, 2, 4].
//
// `crossOut` should take `digit` out of the list, and keep the others in order. If
// the digit is not there, nothing should change. One line is wrong. Fix it.

import java.util.List;

class CrossOutDigit {
    static void crossOut(List<Integer> marks, int digit) {
        marks.remove(digit);
    }
}
