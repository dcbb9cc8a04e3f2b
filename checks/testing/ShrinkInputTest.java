import org.junit.jupiter.api.Test;

import support.Example;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

class ShrinkInputTest {
    @Test
    void keepsAListThatCannotShrink() {
        expectShrunk(9, 1, 2);
    }

    @Test
    void takesOutOneNumber() {
        expectShrunk(9, 1, 2, 3);
    }

    @Test
    void goesOnUntilNoNumberCanGo() {
        expectShrunk(4, 5, 6, 20, 3, 4, 8, 9);
        expectShrunk(30, 2, 3, 5, 8, 13);
    }

    @Test
    void worksForLongLists() {
        Random random = new Random(1);
        for (int tries = 0; tries < 30; tries++) {
            Integer[] numbers = random.ints(10, 0, 50).boxed().toArray(Integer[]::new);
            if (fails(List.of(numbers))) expectShrunk(numbers);
        }
    }

    private static void expectShrunk(Integer... all) {
        List<Integer> numbers = List.of(all);
        Example example = Example.of("shrink(%s)", numbers);
        List<Integer> got = example.run(() -> ShrinkInput.shrink(numbers));
        int matched = 0;
        for (Integer number : numbers) {
            if (matched < got.size() && number.equals(got.get(matched))) matched++;
        }
        example.check(matched == got.size(), "some of those numbers, in their order", got);
        example.check(fails(got), "a list that still fails", got);
        for (int i = 0; i < got.size(); i++) {
            List<Integer> shorter = new ArrayList<>(got);
            shorter.remove(/* index */ i);
            example.check(
                    !fails(shorter),
                    "a list that cannot shrink, but " + shorter + " fails too",
                    got);
        }
    }

    /** The tests' own copy, since the answer's may have been changed. */
    private static boolean fails(List<Integer> numbers) {
        int right = 0;
        int wrong = 0;
        for (int i = 1; i < numbers.size(); i++) {
            int gap = numbers.get(i) - numbers.get(i - 1);
            right = Math.max(right, Math.abs(gap));
            if (Math.abs(gap) > wrong) wrong = gap;
        }
        return Math.abs(wrong) != right;
    }
}
