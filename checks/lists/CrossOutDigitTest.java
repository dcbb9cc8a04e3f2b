import org.junit.jupiter.api.Test;

import support.Example;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

class CrossOutDigitTest {
    @Test
    void takesOutTheDigitAndKeepsTheOthers() {
        expect(List.of(1, 2, 3, 4), 2);
    }

    @Test
    void theMarksMayHaveGaps() {
        expect(List.of(2, 5, 7, 9), 2);
        expect(List.of(2, 5, 7, 9), 9);
    }

    @Test
    void aDigitThatIsNotThereChangesNothing() {
        expect(List.of(2, 5, 7), 1);
        expect(List.of(), 4);
    }

    @Test
    void worksForAnyMarksInAnyOrder() {
        Random random = new Random(1);
        for (int turn = 0; turn < 45; turn++) {
            expect(random.ints(7, 1, 10).distinct().boxed().toList(), 1 + turn % 9);
        }
    }

    private static void expect(List<Integer> before, int digit) {
        List<Integer> marks = new ArrayList<>(before);
        Example example = Example.of("crossOut(%s, %s)", before, digit);
        example.perform(() -> CrossOutDigit.crossOut(marks, digit));
        if (digit < before.size() && marks.equals(without(before, before.get(digit)))) {
            example.advice(
                    "remove-by-index",
                    "The %s went, because it was at index %s. Given an `int`, `remove` takes it as an index. How do you give it a value?"
                            .formatted(before.get(digit), digit));
        }
        example.expect("afterwards, marks is", without(before, digit), marks);
    }

    private static List<Integer> without(List<Integer> marks, int digit) {
        return marks.stream().filter(mark -> mark != digit).toList();
    }
}
