package backtrack.puzzle.solving;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Layout;
import backtrack.puzzle.Peers;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.puzzle.RandomPuzzles;
import backtrack.puzzle.ReferenceSolver;
import backtrack.puzzle.Sudoku;
import backtrack.puzzle.Variant;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sets the tuned searches against the plain ones, and against boards that trap a plain one. */
class FastSolverTest {
    private static final int ALL = 1_000_000;

    /** A search that falls into a trap needs billions. */
    private static final long FEW_PLACEMENTS = 200_000;

    static Stream<Arguments> layouts() {
        Layout jigsaw =
                Layout.jigsaw(List.of("AAAABB", "ACABBB", "CCCDDB", "CCEDDD", "EEEFDF", "EEFFFF"));
        return Stream.of(
                Arguments.of(Layout.classic(4), 2, 100),
                Arguments.of(Layout.classic(6), 8, 100),
                Arguments.of(jigsaw, 7, 50),
                Arguments.of(Layout.classic(9), 31, 300),
                Arguments.of(Layout.of(Variant.X, 9), 23, 40),
                Arguments.of(Layout.classic(16), 125, 10),
                Arguments.of(Layout.classic(25), 360, 4),
                Arguments.of(Layout.samurai(), 170, 10),
                Arguments.of(Layout.tripleX(), 88, 10));
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void everySearchFindsTheSameSudokuSolutions(Layout layout, int givens, int trials) {
        Random random = new Random(1);
        Board full = Solutions.of(RandomPuzzles.sparse(layout, 2, random), 1).getFirst();
        Set<Integer> counts = new HashSet<>();
        for (int trial = 0; trial < trials; trial++) {
            Sudoku sudoku = RandomPuzzles.dug(layout, full, givens, trial % 2, random);
            List<Board> solutions = agreedSolutions(sudoku, sudoku.givens());
            counts.add(solutions.size());
            assertThat(solutions.stream().limit(1)).allMatch(sudoku::isSolvedBy);
            if (layout.variant() == Variant.CLASSIC && layout.size() <= 9 && trial < 20) {
                assertThat(solutions).hasSize(ReferenceSolver.sudoku(sudoku.givens()));
                assertThat(Solver.ROWS.solve(sudoku, ALL).solutions()).isEqualTo(solutions.size());
            }
        }
        assertThat(counts).as("the trials are not all alike").hasSizeGreaterThan(1);
    }

    @ParameterizedTest
    @CsvSource({"1,1", "3,10", "5,100", "8,60", "9,10", "11,2"})
    void everySearchFindsTheSameQueensSolutions(int size, int trials) {
        Random random = new Random(size);
        int solved = 0;
        for (int trial = 0; trial < trials; trial++) {
            Queens queens = RandomPuzzles.grown(size, random);
            List<Board> solutions = agreedSolutions(queens, queens.givens());
            assertThat(solutions.stream().limit(3)).allMatch(queens::isSolvedBy);
            solved += solutions.isEmpty() ? 0 : 1;
            if (size <= 9) {
                assertThat(solutions).hasSize(ReferenceSolver.queens(queens.regions()));
                assertThat(Solver.ROWS.solve(queens, ALL).solutions()).isEqualTo(solutions.size());
            }
        }
        // No board of three rows has a solution.
        assertThat(solved > 0).as("some board has a solution").isEqualTo(size != 3);
    }

    @Test
    void aPositionKeepsExactlyTheSolutionsThatHaveItsQueens() {
        Random random = new Random(1);
        for (Queens queens :
                List.of(Queens.classic(9), painted(9, (row, column) -> (row + column) % 9))) {
            List<Board> all = agreedSolutions(queens, queens.givens());
            assertThat(all).isNotEmpty();
            for (int trial = 0; trial < 100; trial++) {
                Cell one = Cell.at(random.nextInt(81), 9);
                Cell other = Cell.at(random.nextInt(81), 9);
                Board position = queens.givens().with(one, Board.QUEEN).with(other, Board.QUEEN);
                assertThat(agreedSolutions(queens, position))
                        .containsExactlyInAnyOrderElementsOf(
                                all.stream().filter(it -> it.at(one) + it.at(other) == 2).toList());
            }
        }
    }

    @Test
    void parityRefutesOnlyBoardsWithNoSolution() {
        Random random = new Random(1);
        int refuted = 0;
        for (int trial = 0; trial < 200; trial++) {
            int step = 1 + random.nextInt(7);
            int strays = random.nextInt(3);
            Queens queens =
                    painted(
                            8,
                            (row, column) ->
                                    random.nextInt(64) < strays ? 0 : (row + step * column) % 8);
            ExactCover cover = ExactCover.of(queens);
            if (ParityCheck.refutes(cover, new AssignmentTrail(cover))) {
                assertThat(ReferenceSolver.queens(queens.regions())).as("%s", queens).isZero();
                refuted++;
            }
        }
        assertThat(refuted).isPositive();
    }

    @Test
    void clashingGivensHaveNoSolutionWhereverTheyAre() {
        Sudoku empty = new Sudoku(Board.empty(9));
        for (int one = 0; one < 81; one++) {
            for (int other : new Peers(empty).of(one)) {
                Board two = empty.givens().with(Cell.at(one, 9), 5).with(Cell.at(other, 9), 5);
                assertThat(Solver.FAST.solve(new Sudoku(two), 1).solutions()).isZero();
            }
        }
    }

    /**
     * So many dead ends make it start again and forget clauses, between one solution and the next.
     */
    @Test
    void theLearningSearchKeepsCountThroughALongRun() {
        SolutionCounter progress = new SolutionCounter(ALL, 0, Long.MAX_VALUE);
        new ClauseLearningSearch(ExactCover.of(Queens.classic(11)), progress)
                .search(Board.empty(11));
        assertThat(progress.solutions()).isEqualTo(2680);
    }

    static Stream<Layout> largeLayouts() {
        return Stream.concat(
                Stream.of(Layout.samurai(), Layout.tripleX()),
                Stream.of(9, 16, 25)
                        .flatMap(it -> Stream.of(Layout.classic(it), Layout.of(Variant.X, it))));
    }

    @ParameterizedTest
    @MethodSource("largeLayouts")
    void aNearlyEmptyGridIsSolvedWithFewPlacements(Layout layout) {
        for (int givens : List.of(0, 1, layout.cells().size() / 20)) {
            assertSolvedTwiceWithFewPlacements(RandomPuzzles.sparse(layout, givens, new Random(1)));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {21, 25, 30, 31, 32})
    void aLargeQueensBoardIsDecidedWithFewPlacements(int size) {
        assertSolvedTwiceWithFewPlacements(Queens.classic(size));
        Queens stripes = painted(size, (row, column) -> (row + column) % size);
        if (size % 2 == 1) {
            assertSolvedTwiceWithFewPlacements(stripes);
        } else {
            assertRefutedWithFewPlacements(stripes);
        }
        assertSolvedTwiceWithFewPlacements(painted(size, (_, column) -> column));
    }

    @Test
    void randomRegionsOnTheLargestBoardAreDecidedWithFewPlacements() {
        Random random = new Random(1);
        int solutions = 0;
        for (int trial = 0; trial < 20; trial++) {
            Queens queens = RandomPuzzles.grown(32, random);
            Solutions.Found found = Solutions.within(queens, 2, FEW_PLACEMENTS);
            assertThat(found.ranOut()).isFalse();
            assertThat(found.boards()).allMatch(queens::isSolvedBy);
            solutions += found.boards().size();
        }
        assertThat(solutions).isPositive();
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 18, 32})
    void regionsThatCannotEachHaveAQueenAreRefutedWithFewPlacements(int size) {
        int half = size / 2;
        assertRefutedWithFewPlacements(painted(size, (row, _) -> Math.max(row, 1)));
        assertRefutedWithFewPlacements(
                painted(size, (row, column) -> row + column == 0 ? size : row));
        // One region too many lies in the top half.
        assertRefutedWithFewPlacements(
                painted(
                        size,
                        (row, column) ->
                                row < half ? column % (half + 1) : Math.max(row, half + 1)));
    }

    /** The grid is from Peter Norvig's essay, whose solver took 24 minutes to refute it. */
    @Test
    void aSparseGridWithAHiddenContradictionIsRefutedWithFewPlacements() {
        assertRefutedWithFewPlacements(
                Sudoku.of(
                        ".....5.8....6.1.43..........1.5........1.6...3......."
                                + "553.....61........4........."));
    }

    @Test
    void moreCellsThanDigitsForThemAreRefutedWithFewPlacements() {
        // Row 0's first ten cells lose 1 to 16 to their boxes, which leaves them nine digits.
        int[] values = Board.empty(25).values();
        for (int digit = 0; digit < 16; digit++) {
            values[(1 + digit / 4) * 25 + digit % 4] = digit + 1;
            values[(1 + (digit / 4 + 1) % 4) * 25 + 5 + digit % 4] = digit + 1;
        }
        Sudoku sudoku = new Sudoku(Board.of(values));
        assertThat(sudoku.clashes(sudoku.givens())).isEmpty();
        assertRefutedWithFewPlacements(sudoku);
    }

    private static List<Board> agreedSolutions(Puzzle puzzle, Board start) {
        SolutionCounter plain = new SolutionCounter(ALL, ALL, Long.MAX_VALUE);
        Solver.FEWEST.search(puzzle, start, plain);
        SolutionCounter learning = new SolutionCounter(ALL, ALL, Long.MAX_VALUE);
        new ClauseLearningSearch(ExactCover.of(puzzle), learning).search(start);
        for (List<Board> found : List.of(learning.boards(), Solutions.from(puzzle, start, ALL))) {
            assertThat(found).as("%s", puzzle).hasSameSizeAs(plain.boards());
            assertThat(Set.copyOf(found).equals(Set.copyOf(plain.boards())))
                    .as("%s", puzzle)
                    .isTrue();
        }
        return plain.boards();
    }

    private static void assertSolvedTwiceWithFewPlacements(Puzzle puzzle) {
        assertThat(Solutions.of(puzzle, 2, FEW_PLACEMENTS))
                .hasSize(2)
                .doesNotHaveDuplicates()
                .allMatch(puzzle::isSolvedBy);
    }

    private static void assertRefutedWithFewPlacements(Puzzle puzzle) {
        Solutions.Found found = Solutions.within(puzzle, 1, FEW_PLACEMENTS);
        assertThat(found.ranOut()).isFalse();
        assertThat(found.boards()).isEmpty();
    }

    private static Queens painted(int size, IntBinaryOperator region) {
        List<String> rows = new ArrayList<>();
        for (int at = 0; at < size; at++) {
            int row = at;
            int[] letters =
                    IntStream.range(0, size).map(it -> 'A' + region.applyAsInt(row, it)).toArray();
            rows.add(new String(letters, 0, size));
        }
        return Queens.of(rows);
    }
}
