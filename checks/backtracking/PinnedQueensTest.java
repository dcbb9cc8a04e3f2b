import org.junit.jupiter.api.Test;

import support.Example;

import java.util.Arrays;
import java.util.List;

class PinnedQueensTest {
    @Test
    void fillsABoardWithNoPinnedQueen() {
        expectSolved(-1, -1, -1, -1);
    }

    @Test
    void leavesAPinnedQueenWhereSheIs() {
        expectSolved(2, -1, -1, -1);
        expectSolved(-1, -1, 3, -1);
        expectSolved(-1, -1, -1, -1, -1, 1);
        expectSolved(-1, -1, 0, -1, -1, 7, -1, -1);
    }

    @Test
    void saysFalseAndChangesNothingIfThereIsNoSolution() {
        expectNoSolution(-1, -1, -1, 0);
        expectNoSolution(-1, -1, 2, -1, -1, -1);
    }

    private static void expectSolved(int... start) {
        int[] columns = start.clone();
        Example example = example(start);
        boolean solved = example.search(() -> PinnedQueens.solve(columns, 0));
        long before = Arrays.stream(start).filter(col -> col != -1).count();
        if (!solved && Arrays.stream(columns).filter(col -> col != -1).count() > before) {
            example.advice(
                    "forgotten-undo",
                    "`solve` returned false, but left `columns` as "
                            + list(columns)
                            + ". What should happen after a choice that did not work?");
        }
        example.expect(true, solved);
        example.expectSolution(list(columns));
        for (int row = 0; row < start.length; row++) {
            if (start[row] != -1) {
                example.expect("row " + row + "'s queen is in column", start[row], columns[row]);
            }
        }
    }

    private static void expectNoSolution(int... start) {
        int[] columns = start.clone();
        Example example = example(start);
        example.expect(false, example.search(() -> PinnedQueens.solve(columns, 0)));
        example.expect("afterwards, columns is", start, columns);
    }

    private static Example example(int[] start) {
        return Example.of("solve(%s, 0)", start).onClassic(start.length, list(start));
    }

    private static List<Integer> list(int[] columns) {
        return Arrays.stream(columns).boxed().toList();
    }
}
