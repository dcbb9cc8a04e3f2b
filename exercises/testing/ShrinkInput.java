// Shrink a failing input until every number in it matters.
//
// `largestGap` should find the largest difference between two neighbours in a
// list, but it has a bug. `fails(numbers)` says whether it gets this list wrong.
// Leave both as they are.
//
// `shrink` is handed a list that fails. It should take numbers out, one at a time,
// for as long as what is left still fails. It returns a list that fails, but would
// pass without any one of its numbers. Do not change the list that you are handed.

import java.util.ArrayList;
import java.util.List;

class ShrinkInput {
    static List<Integer> shrink(List<Integer> numbers) {
        // TODO: look for a shorter list that still fails.
        return numbers;
    }

    /** Provided: whether `largestGap` and an oracle disagree. */
    static boolean fails(List<Integer> numbers) {
        int expected = 0;
        for (int i = 1; i < numbers.size(); i++) {
            expected = Math.max(expected, Math.abs(numbers.get(i) - numbers.get(i - 1)));
        }
        return largestGap(numbers) != expected;
    }

    /** Provided: the method with the bug. */
    static int largestGap(List<Integer> numbers) {
        int largest = 0;
        for (int i = 1; i < numbers.size(); i++) {
            int gap = numbers.get(i) - numbers.get(i - 1);
            if (Math.abs(gap) > largest) largest = gap;
        }
        return Math.abs(largest);
    }
}
