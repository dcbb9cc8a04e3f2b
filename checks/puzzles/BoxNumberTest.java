import org.junit.jupiter.api.Test;

import support.Example;

class BoxNumberTest {
    @Test
    void findsTheThreeBoxesAlongTheTop() {
        expect(0, 0, 0);
        expect(0, 4, 1);
        expect(0, 8, 2);
    }

    @Test
    void findsTheThreeBoxesDownTheLeft() {
        expect(2, 0, 0);
        expect(3, 0, 3);
        expect(8, 0, 6);
    }

    @Test
    void findsTheBoxOfEveryCell() {
        for (int box = 0; box < 9; box++) {
            for (int i = 0; i < 9; i++) {
                expect(box / 3 * 3 + i / 3, box % 3 * 3 + i % 3, box);
            }
        }
    }

    private static void expect(int row, int col, int box) {
        int cell = row * 9 + col;
        Example.of("boxOf(%s)", cell)
                .on(new int[9][9])
                .at(row, col)
                .returns(box, () -> BoxNumber.boxOf(cell));
    }
}
