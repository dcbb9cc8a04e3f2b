import org.junit.jupiter.api.Test;

import support.Boards;
import support.Example;

import java.util.ArrayList;
import java.util.List;

class LostCountTest {
    @Test
    void countsTheOneSolutionOfAUniqueBoard() {
        expect(new String[] {"AAAAB", "ACACB", "ACCCD", "EEEDD", "DDDDD"});
    }

    @Test
    void addsUpTheSolutionsOfEveryBranch() {
        expect(new String[] {"AAAAA", "BBBBB", "CCCCC", "DDDDD", "EEEEE"});
    }

    @Test
    void aBoardWithNoSolutionCountsZero() {
        expect(Boards.unsolvable(5, 1));
    }

    @Test
    void worksOnBoardsOfAnySize() {
        for (int seed = 0; seed < 16; seed++) {
            expect(Boards.solvable(4 + seed / 4, seed));
        }
    }

    private static void expect(String[] regions) {
        List<Integer> queens = new ArrayList<>();
        Example example = Example.of("count(regions, queens)").on(regions);
        example.expect(
                Boards.solutions(regions.length, regions).size(),
                example.search(() -> LostCount.count(regions, queens)));
        example.expect("afterwards, queens is", List.of(), queens);
    }
}
