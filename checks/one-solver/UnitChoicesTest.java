import org.junit.jupiter.api.Test;

import support.Example;
import support.Grids;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

class UnitChoicesTest {
    @Test
    void onAnEmptyGridEveryCellIsAPlace() {
        expectSudoku(new int[4][4], 1, 3);
    }

    @Test
    void aFilledCellIsNoPlace() {
        expectSudoku(Grids.of(".2.4 .... .... ...."), 0, 1);
    }

    @Test
    void aCellWhosePeerHoldsTheValueIsNoPlace() {
        expectSudoku(Grids.of(".... 1... ...2 ...."), 0, 1);
        expectSudoku(Grids.of("..3. .... .... ...."), 0, 3);
        for (int digit = 1; digit <= 9; digit++) {
            expectSudoku(Grids.solvable(9, 55, 1), digit - 1, digit);
        }
    }

    @Test
    void worksForAnyPeers() {
        var a = new UnitChoices.Cell(0, 0);
        var b = new UnitChoices.Cell(0, 1);
        var queen = new UnitChoices.Cell(2, 2);
        int[][] board = {{0, 0, 0}, {0, 0, 0}, {0, 0, 1}};
        var peers = Map.of(a, Set.of(b, queen), b, Set.of(a), queen, Set.of(a));
        Example.of("places(%s, %s, %s, 1)", board, peers, List.of(a, b))
                .returns(List.of(b), () -> UnitChoices.places(board, peers, List.of(a, b), 1));
    }

    private static void expectSudoku(int[][] grid, int row, int digit) {
        List<UnitChoices.Cell> unit = new ArrayList<>();
        List<UnitChoices.Cell> expected = new ArrayList<>();
        for (int col = 0; col < grid.length; col++) {
            unit.add(new UnitChoices.Cell(row, col));
            if (grid[row][col] == 0 && Grids.candidates(grid, row, col).contains(digit)) {
                expected.add(unit.getLast());
            }
        }
        var peers = sudokuPeers(grid.length);
        Example example = Example.of("places(board, peers, unit, %s), for row %s", digit, row);
        example.on(grid).returns(expected, () -> UnitChoices.places(grid, peers, unit, digit));
        example.expectUnchanged();
    }

    private static Map<UnitChoices.Cell, Set<UnitChoices.Cell>> sudokuPeers(int size) {
        int side = (int) Math.sqrt(size);
        Map<UnitChoices.Cell, Set<UnitChoices.Cell>> peers = new HashMap<>();
        for (int i = 0; i < size * size; i++) {
            var cell = new UnitChoices.Cell(i / size, i % size);
            peers.put(cell, new HashSet<>());
            for (int j = 0; j < size * size; j++) {
                int row = j / size;
                int col = j % size;
                boolean box = row / side == cell.row() / side && col / side == cell.col() / side;
                if (i != j && (box || row == cell.row() || col == cell.col())) {
                    peers.get(cell).add(new UnitChoices.Cell(row, col));
                }
            }
        }
        return peers;
    }
}
