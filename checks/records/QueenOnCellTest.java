import org.junit.jupiter.api.Test;

import support.Example;

import java.util.ArrayList;
import java.util.List;

class QueenOnCellTest {
    @Test
    void findsTheOnlyQueen() {
        expect(true, 4, List.of(2), 0, 2);
    }

    @Test
    void aCellInHerRowOrColumnHasNoQueen() {
        expect(false, 4, List.of(2), 0, 1);
        expect(false, 4, List.of(2), 3, 2);
    }

    @Test
    void findsAQueenLaterInTheList() {
        expect(true, 4, List.of(2, 0, 3), 2, 3);
    }

    @Test
    void anEmptyBoardHasNoQueen() {
        expect(false, 4, List.of(), 0, 0);
    }

    @Test
    void worksForEveryCellOfALargerBoard() {
        List<Integer> columns = List.of(3, 6, 2, 5, 1, 4, 0);
        for (int cell = 0; cell < 49; cell++) {
            expect(columns.get(cell / 7) == cell % 7, 7, columns, cell / 7, cell % 7);
        }
    }

    private static void expect(boolean there, int size, List<Integer> columns, int row, int col) {
        List<QueenOnCell.Cell> queens = new ArrayList<>();
        for (int column : columns) {
            queens.add(new QueenOnCell.Cell(queens.size(), column));
        }
        Example.of("hasQueen(queens, new Cell(%s, %s))", row, col)
                .onClassic(size, columns)
                .at(row, col)
                .returns(there, () -> QueenOnCell.hasQueen(queens, new QueenOnCell.Cell(row, col)));
    }
}
