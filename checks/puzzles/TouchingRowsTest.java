import org.junit.jupiter.api.Test;

import support.Example;

import java.util.List;
import java.util.Random;

class TouchingRowsTest {
    @Test
    void aQueenTouchesOneBelowAndToHerRight() {
        expect(true, 5, List.of(1, 2));
    }

    @Test
    void aQueenTouchesOneBelowAndToHerLeft() {
        expect(true, 5, List.of(2, 1));
    }

    @Test
    void queensTwoColumnsApartDoNotTouch() {
        expect(false, 5, List.of(1, 3));
        expect(false, 5, List.of(3, 1));
    }

    @Test
    void aLongDiagonalIsNotATouch() {
        expect(false, 5, List.of(0, 4, 2));
    }

    @Test
    void looksAtEveryRowOfAnyBoard() {
        Random random = new Random(1);
        for (int turn = 0; turn < 60; turn++) {
            int size = 4 + turn % 5;
            List<Integer> queens =
                    random.ints(0, size).distinct().limit(1 + turn / 5 % size).boxed().toList();
            boolean touch = false;
            for (int row = 1; row < queens.size(); row++) {
                touch |= Math.abs(queens.get(row) - queens.get(row - 1)) == 1;
            }
            expect(touch, size, queens);
        }
    }

    private static void expect(boolean touch, int size, List<Integer> columns) {
        int[] queens = columns.stream().mapToInt(col -> col).toArray();
        Example.of("anyTouch(%s)", queens)
                .onClassic(size, columns)
                .returns(touch, () -> TouchingRows.anyTouch(queens));
    }
}
