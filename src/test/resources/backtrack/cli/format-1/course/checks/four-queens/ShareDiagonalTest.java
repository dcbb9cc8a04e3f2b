import java.util.List;
import org.junit.jupiter.api.Test;
import support.Example;

class ShareDiagonalTest {
    @Test
    void seesADiagonalDownToTheRight() {
        expect(0, 1, true);
    }

    @Test
    void seesADiagonalDownToTheLeft() {
        expect(3, 2, true);
    }

    @Test
    void seesNoneBetweenOtherCells() {
        for (int col : List.of(0, 2, 3)) expect(0, col, false);
    }

    private static void expect(int col, int otherCol, boolean share) {
        Example.of("share(0, %s, 1, %s)", col, otherCol)
                .onClassic(4, List.of(col, otherCol))
                .returns(share, () -> ShareDiagonal.share(0, col, 1, otherCol));
    }
}
