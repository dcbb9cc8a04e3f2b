package backtrack.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import backtrack.puzzle.PlacementConflict.Rule;
import backtrack.puzzle.solving.Solutions;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

class RulesTest {
    private static final Path COMMUNITY = Path.of("../shared/puzzles/queens");

    static Stream<Puzzle> puzzles() {
        return Stream.concat(
                Stream.of(
                        Queens.classic(1),
                        Queens.classic(8),
                        Queens.classic(32),
                        Samples.queens(8, 1)),
                Sudoku.SIZES.stream().map(size -> new Sudoku(Board.empty(size))));
    }

    @ParameterizedTest
    @MethodSource("puzzles")
    void peersAllowExactlyWhatHasNoConflict(Puzzle puzzle) {
        Random random = new Random(1);
        Peers peers = new Peers(puzzle);
        int size = puzzle.size();
        int kinds = puzzle instanceof Queens ? 1 : size;
        for (int trial = 0; trial < 1000; trial++) {
            int[] values = new int[size * size];
            for (int left = random.nextInt(puzzle.pieces() + 1); left > 0; left--) {
                values[random.nextInt(values.length)] = 1 + random.nextInt(kinds);
            }
            int cell = random.nextInt(values.length);
            int piece = 1 + random.nextInt(kinds);
            assertThat(peers.allow(values, cell, piece))
                    .as("trial %d", trial)
                    .isEqualTo(
                            puzzle.conflicts(Board.of(values), Cell.at(cell, size), piece)
                                    .isEmpty());
        }
    }

    @ParameterizedTest
    @CsvSource({"1,1", "2,0", "3,0", "4,2", "6,4", "8,92"})
    void classicQueensHasItsKnownNumberOfSolutions(int size, int solutions) {
        assertThat(Solutions.of(Queens.classic(size), 1000)).hasSize(solutions);
    }

    @Test
    void anEmptyFourByFourSudokuHas288Solutions() {
        Sudoku empty = new Sudoku(Board.empty(4));
        assertThat(Solutions.of(empty, 1000)).hasSize(288).allMatch(empty::isSolvedBy);
    }

    @Test
    void withRegionsACornerCountsAndALongDiagonalDoesNot() {
        Queens queens = Queens.of(List.of("ABBB", "CBBB", "CADD", "CCDD"));
        Cell corner = new Cell(0, 0);
        assertThat(queens.ruleBetween(corner, new Cell(1, 1))).contains(Rule.TOUCHING);
        assertThat(queens.ruleBetween(corner, new Cell(2, 1))).contains(Rule.REGION);
        assertThat(queens.ruleBetween(corner, new Cell(2, 2))).isEmpty();
    }

    @Test
    void aSolutionMustBeFullAndKeepTheGivens() {
        Board full = Sudoku.of("1234341221434321").givens();
        assertThat(Sudoku.of("1...............").isSolvedBy(full)).isTrue();
        assertThat(Sudoku.of("2...............").isSolvedBy(full)).isFalse();
        assertThat(Sudoku.of("1...............").isSolvedBy(full.with(new Cell(3, 3), 0)))
                .isFalse();
        assertThat(Sudoku.of("1...............").isSolvedBy(full.with(new Cell(3, 3), 2)))
                .isFalse();
    }

    @Test
    void communityBoardsHaveTheirRecordedSolutions() throws Exception {
        assumeTrue(Files.isDirectory(COMMUNITY), "the community boards are not part of the kit");
        String[] boards = Files.readString(COMMUNITY.resolve("community.txt")).split("\\R\\R", -1);
        List<String> expected = Files.readAllLines(COMMUNITY.resolve("community.expected.tsv"));
        assertThat(expected).hasSizeGreaterThan(1);
        int limit = 100;
        for (int at = 1; at < expected.size(); at++) {
            String[] fields = expected.get(at).split("\t", -1);
            assertThat(boards[at - 1]).startsWith("# " + fields[0]);
            Puzzle puzzle = PuzzleText.read(boards[at - 1], Optional.empty());
            // Counting takes seconds on the largest boards.
            if (puzzle.size() <= 9) {
                assertThat(Solutions.of(puzzle, limit))
                        .as(fields[0])
                        .hasSize(Math.min(limit, Integer.parseInt(fields[2])));
            }
            if (!fields[4].isEmpty()) {
                String[] columns = fields[4].split(",", -1);
                int[] values = new int[columns.length * columns.length];
                IntStream.range(0, columns.length)
                        .forEach(
                                row ->
                                        values[
                                                        row * columns.length
                                                                + Integer.parseInt(columns[row])] =
                                                Board.QUEEN);
                assertThat(puzzle.isSolvedBy(Board.of(values))).as(fields[0]).isTrue();
            }
        }
    }
}
