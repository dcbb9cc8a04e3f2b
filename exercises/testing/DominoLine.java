// Lay all the dominoes in one line, and test your search yourself.
//
// Where two dominoes meet, their numbers must be equal. A domino may be turned
// round. `lay(hand, line)` is handed an empty `line`. It should add every domino
// of the hand to it, each the way round that it lies, and return true. So 1-2 and
// 3-2 can be laid as 1-2, 2-3.
//
// If that cannot be done, it returns false and leaves `line` empty. Either way,
// `hand` must end as it began. A hand may have the same domino twice.
//
// Before you check it, try it on inputs of your own, and mark it by the lesson's
// rubric: one hand that works, one that cannot, and the smallest of each.

import java.util.ArrayList;
import java.util.List;

class DominoLine {
    record Domino(int first, int second) {}

    static boolean lay(List<Domino> hand, List<Domino> line) {
        // TODO
        return false;
    }
}
