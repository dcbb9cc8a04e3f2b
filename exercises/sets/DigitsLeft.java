// Find the digits that are left, without spoiling the Set of all digits.
//
// `left(all, seen)` should give the digits that are in `all` and not in `seen`.
// A search calls it for cell after cell, with the same `all` each time. The
// first answer is right, and the later ones are not.
//
// Fix it, so that neither of the Sets that it is handed changes. One line is wrong.

import java.util.HashSet;
import java.util.Set;

class DigitsLeft {
    static Set<Integer> left(Set<Integer> all, Set<Integer> seen) {
        Set<Integer> left = all;
        left.removeAll(seen);
        return left;
    }
}
