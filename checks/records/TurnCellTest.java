import org.junit.jupiter.api.Test;

import support.Example;

import java.util.List;

class TurnCellTest {
    @Test
    void theTopRowBecomesTheRightColumn() {
        for (int i = 0; i < 4; i++) expect(4, 0, i, i, 3);
    }

    @Test
    void theBottomRowBecomesTheLeftColumn() {
        for (int i = 0; i < 4; i++) expect(4, 3, i, i, 0);
    }

    @Test
    void worksOnBoardsOfAnySize() {
        expect(5, 2, 2, 2, 2);
        expect(5, 1, 4, 4, 3);
        expect(9, 6, 1, 1, 2);
    }

    private static void expect(int size, int row, int col, int newRow, int newCol) {
        List<TurnCell.Cell> queens = List.of(new TurnCell.Cell(row, col));
        Example.of("turnAll(%s, %s)", queens, size)
                .onClassic(size, List.of())
                .at(row, col)
                .returns(
                        List.of(new TurnCell.Cell(newRow, newCol)),
                        () -> TurnCell.turnAll(queens, size));
    }
}
