package backtrack.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

import java.util.List;

class SolverTest {
    @ParameterizedTest
    @CsvSource({
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79,4208,51",
        "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..,8969,217",
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..,49558,10101",
        "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9,69175316,45267"
    })
    void theTaughtStrategiesMakeTheirKnownPlacements(String cells, long rows, long fewest) {
        Sudoku sudoku = Sudoku.of(cells);
        Solver.Result fast = Solver.FAST.solve(sudoku, 2);
        assertThat(fast.solutions()).isEqualTo(1);
        assertThat(sudoku.isSolvedBy(fast.first().orElseThrow())).isTrue();
        assertThat(Solver.ROWS.solve(sudoku, 1))
                .isEqualTo(new Solver.Result(fast.first(), 1, rows));
        assertThat(Solver.FEWEST.solve(sudoku, 1))
                .isEqualTo(new Solver.Result(fast.first(), 1, fewest));
    }

    @Test
    void eightQueensTakeTheirKnownPlacements() {
        assertThat(Solver.ROWS.solve(Queens.classic(8), 1).placements()).isEqualTo(113);
    }

    @ParameterizedTest
    @EnumSource
    void theEdgeCasesHaveTheirCounts(Solver solver) {
        assertThat(count(solver, Sudoku.of("5.5" + ".".repeat(78)))).isZero();
        assertThat(count(solver, Sudoku.of(".".repeat(71) + "912345678."))).isZero();
        assertThat(count(solver, Sudoku.of("223434122143432."))).isZero();
        assertThat(count(solver, Sudoku.of("123....4........"))).isZero();
        assertThat(count(solver, Sudoku.of("1.....2..3.....4"))).isEqualTo(1);
        assertThat(count(solver, Sudoku.of("1234341221434321"))).isEqualTo(1);
        assertThat(count(solver, Sudoku.of("1.3.3.1.21434321"))).isEqualTo(2);
        assertThat(count(solver, queens("AAAA BBBB CCCC DDDD"))).isEqualTo(2);
        assertThat(count(solver, queens("AABA BBBB CCCC DDDD"))).isEqualTo(1);
        assertThat(count(solver, queens("ABBC DDDD DDDD DDDD"))).isZero();
    }

    private static Queens queens(String rows) {
        return Queens.of(List.of(rows.split(" ", -1)));
    }

    private static long count(Solver solver, Puzzle puzzle) {
        return solver.solve(puzzle, Long.MAX_VALUE).solutions();
    }
}
