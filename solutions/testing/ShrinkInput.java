import java.util.ArrayList;
import java.util.List;

class ShrinkInput {
    static List<Integer> shrink(List<Integer> numbers) {
        for (int i = 0; i < numbers.size(); i++) {
            List<Integer> shorter = new ArrayList<>(numbers);
            shorter.remove(/* index */ i);
            if (fails(shorter)) return shrink(shorter);
        }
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
