import org.junit.jupiter.api.Test;

import support.Boards;
import support.Example;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

class SureQueensTest {
    @Test
    void everyQueenOfAUniqueBoardIsSure() {
        expect(new String[] {"AAAAB", "ACACB", "ACCCD", "EEEDD", "DDDDD"});
    }

    @Test
    void keepsOnlyTheQueensThatAllSolutionsShare() {
        expect(new String[] {"AAAAB", "AAACB", "ACCCD", "EEEDD", "DDDDD"});
        expect(new String[] {"AAAAA", "BBBBB", "CCCCC", "DDDDD", "EEEEE"});
    }

    @Test
    void aBoardWithNoSolutionHasNoSureQueen() {
        expect(Boards.unsolvable(5, 1));
    }

    @Test
    void worksOnBoardsOfAnySize() {
        for (int seed = 0; seed < 16; seed++) {
            expect(Boards.solvable(4 + seed / 4, seed));
        }
    }

    private static void expect(String[] regions) {
        List<List<Integer>> solutions = Boards.solutions(regions.length, regions);
        Set<SureQueens.Cell> sure = new HashSet<>();
        for (int row = 0; row < regions.length; row++) {
            Set<Integer> columns = new HashSet<>();
            for (List<Integer> solution : solutions) {
                columns.add(solution.get(row));
            }
            if (columns.size() == 1) {
                sure.add(new SureQueens.Cell(row, columns.iterator().next()));
            }
        }
        Example example = Example.of("sure(regions)").on(regions);
        example.expect(sure, example.search(() -> SureQueens.sure(regions)));
    }
}
