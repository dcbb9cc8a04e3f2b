import org.junit.jupiter.api.Test;

import support.Example;

class JigsawBoxesTest {
    @Test
    void plainBoxesWillDo() {
        expect(true, "AABB", "AABB", "CCDD", "CCDD");
        expect(true, "AAAB", "CABB", "CCDB", "CDDD");
    }

    @Test
    void everyBoxHasAsManyCellsAsARow() {
        expect(false, "AAAB", "AABB", "CCDD", "CCDD");
        expect(false, "AAAA", "BBBB", "CCCC", "CDDD");
    }

    @Test
    void aBoxInTwoHalvesIsRefused() {
        expect(false, "AABB", "AABB", "CDDC", "CDDC");
    }

    @Test
    void aCornerDoesNotJoinCells() {
        expect(false, "AABB", "BBAA", "CCCC", "DDDD");
        expect(false, "AAAA", "BBBB", "CCCD", "DDDC");
    }

    @Test
    void aBoxMayWindInAnyDirection() {
        expect(true, "BBBBC", "ABACC", "AAACC", "DDDEE", "DDEEE");
    }

    @Test
    void tradingTwoFarCellsSpoilsAnyMap() {
        for (int size = 4; size <= 9; size++) {
            String[] letters = new String[size];
            for (int row = 0; row < size; row++)
                letters[row] = Character.toString('A' + row).repeat(size);
            expect(true, letters);
            String last = letters[size - 1];
            letters[size - 1] = last.substring(1) + letters[size - 3].charAt(0);
            letters[size - 3] = last.charAt(0) + letters[size - 3].substring(1);
            expect(false, letters);
        }
    }

    private static void expect(boolean good, String... letters) {
        Example.of("isJigsaw(letters)")
                .on(letters)
                .returns(good, () -> JigsawBoxes.isJigsaw(letters.clone()));
    }
}
