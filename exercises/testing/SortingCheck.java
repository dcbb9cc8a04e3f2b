// Mend a check that a broken sort can pass.
//
// `isSorted(before, after)` is for testing a method that sorts. It should say
// whether `after` has just the numbers of `before`, as many times each, from the
// smallest up.
//
// Today it passes a sort that returns an empty list. Add what is missing. Do not
// change either list.

import java.util.ArrayList;
import java.util.List;

class SortingCheck {
    static boolean isSorted(List<Integer> before, List<Integer> after) {
        for (int i = 1; i < after.size(); i++) {
            if (after.get(i - 1) > after.get(i)) return false;
        }
        return true;
    }
}
