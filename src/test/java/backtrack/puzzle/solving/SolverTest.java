package backtrack.puzzle.solving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import backtrack.Tiers;
import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;

class SolverTest {
    @ParameterizedTest
    @CsvSource({
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79,4208,51",
        "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..,8969,217",
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..,49558,10101",
        "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9,69175316,45267"
    })
    @Tag(Tiers.RELEASE)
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

    @Test
    void classicQueensHasItsKnownCountsUpToFourteen() {
        assertThat(
                        IntStream.rangeClosed(1, 14)
                                .mapToLong(n -> count(Solver.FAST, Queens.classic(n))))
                .containsExactly(
                        1L, 0L, 0L, 2L, 10L, 4L, 40L, 92L, 352L, 724L, 2680L, 14200L, 73712L,
                        365596L);
    }

    @ParameterizedTest
    @EnumSource
    void moreOrFewerRegionsThanRowsMeanNoSolution(Solver solver) {
        assertThat(count(solver, queens("AAAA BBBB CCCC DDDE"))).isZero();
        assertThat(count(solver, queens("AAAA BBBB CCCC CCCC"))).isZero();
    }

    /** One for each of the searches behind {@code fast}, with no end of solutions. */
    static Stream<Puzzle> openPuzzles() {
        return Stream.of(
                new Sudoku(Board.empty(9)),
                new Sudoku(Board.empty(16)),
                Queens.classic(18),
                Queens.of(Collections.nCopies(11, "ABCDEFGHIJK")));
    }

    @ParameterizedTest
    @MethodSource("openPuzzles")
    void aLimitCutsTheSameOrderShort(Puzzle puzzle) {
        List<Board> many = Solutions.of(puzzle, 50);
        assertThat(many).hasSize(50).doesNotHaveDuplicates();
        assertThat(Solutions.of(puzzle, 7)).isEqualTo(many.subList(0, 7));
        assertThat(Solutions.of(puzzle, 0)).isEmpty();
        assertThat(Solutions.count(puzzle, 33)).isEqualTo(33);
        assertThat(Solver.FAST.solve(puzzle, 33).first()).contains(many.getFirst());
    }

    @ParameterizedTest
    @MethodSource("openPuzzles")
    void aSearchSaysWhetherItRanOutOfPlacements(Puzzle puzzle) {
        Solutions.Found whole = Solutions.within(puzzle, 50, Long.MAX_VALUE);
        assertThat(whole.ranOut()).isFalse();
        assertThat(Solutions.within(puzzle, 50, whole.placements() + 1)).isEqualTo(whole);
        Solutions.Found part = Solutions.within(puzzle, 50, whole.placements() / 2);
        assertThat(part.ranOut()).isTrue();
        assertThat(part.boards()).hasSizeLessThan(50);
    }

    @ParameterizedTest
    @MethodSource("openPuzzles")
    void anInterruptedSearchEndsWithNoAnswer(Puzzle puzzle) throws InterruptedException {
        for (Solver solver : Solver.values()) {
            FutureTask<Long> counting = new FutureTask<>(() -> count(solver, puzzle));
            Thread thread = Thread.ofPlatform().daemon().start(counting);
            Thread.sleep(5);
            thread.interrupt();
            assertThatThrownBy(() -> counting.get(1, TimeUnit.MINUTES))
                    .hasCauseInstanceOf(CancellationException.class);
        }
    }

    @Test
    void aPositionCannotUndoAGivenOrHoldAStrangePiece() {
        Sudoku sudoku = Sudoku.of("1.....2..3.....4");
        Cell corner = new Cell(0, 0);
        assertThat(Solutions.from(sudoku, Board.empty(4), 9)).hasSize(1);
        assertThat(Solutions.from(sudoku, Board.empty(4).with(corner, 2), 9)).isEmpty();
        assertThatThrownBy(() -> Solutions.from(sudoku, Board.empty(4).with(corner, 5), 9))
                .hasMessage("row 0, column 0 cannot hold 5");
        assertThatThrownBy(() -> Solutions.from(sudoku, Board.empty(6), 9))
                .hasMessage("the puzzle has 4 rows, and the position has 6");
    }

    private static Queens queens(String rows) {
        return Queens.of(List.of(rows.split(" ", -1)));
    }

    private static long count(Solver solver, Puzzle puzzle) {
        return solver.solve(puzzle, Long.MAX_VALUE).solutions();
    }
}
