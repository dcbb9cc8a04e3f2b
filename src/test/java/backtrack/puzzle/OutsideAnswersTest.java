package backtrack.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import backtrack.puzzle.solving.Solutions;
import backtrack.puzzle.solving.Solver;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** The engine against published puzzles whose answers another solver worked out. */
class OutsideAnswersTest {
    private static final Path PUZZLES = Path.of("../shared/puzzles");

    @BeforeEach
    void thePuzzlesAreThere() {
        assumeTrue(Files.isDirectory(PUZZLES), "the outside puzzles are not part of the kit");
    }

    @ParameterizedTest
    @ValueSource(strings = {"easy50", "top95", "top1465", "17clue-5000", "hardest-1000"})
    void eachBenchmarkPuzzleHasItsOneSolution(String name) throws IOException {
        List<String> puzzles = lines("bench/" + name + ".txt");
        List<String> solutions = lines("bench/" + name + ".solutions.txt");
        for (int at = 0; at < solutions.size(); at++) {
            assertThat(Solutions.of(Sudoku.of(puzzles.get(at)), 2))
                    .as("line %d", at + 1)
                    .containsExactly(Sudoku.of(solutions.get(at)).givens());
        }
    }

    @Test
    void eachCountedSudokuHasItsCount() throws IOException {
        for (String line : lines("sudoku/counts.txt")) {
            String[] fields = line.split(":", -1);
            Sudoku sudoku = Sudoku.of(fields[0]);
            assertThat(Solutions.count(sudoku, Long.MAX_VALUE))
                    .as(line)
                    .isEqualTo(Long.parseLong(fields[1]));
            if (fields[1].equals("1")) {
                assertThat(Solutions.of(sudoku, 2)).containsExactly(Sudoku.of(fields[2]).givens());
            }
        }
    }

    @Test
    void eachSudokuOfEveryFormatHasItsCount() throws IOException {
        for (String[] fields : table("sudoku/formats/expected.tsv")) {
            Layout layout =
                    switch (fields[2]) {
                        case "4x4" -> Layout.classic(4);
                        case "16x16" -> Layout.classic(16);
                        default -> Layout.of(Variant.named(fields[2]).orElseThrow(), 9);
                    };
            List<Board> found = Solutions.of(new Sudoku(layout, board(layout, fields[3])), 1000);
            assertThat(found).as(fields[0] + " " + fields[1]).hasSize(Integer.parseInt(fields[4]));
            if (found.size() == 1) {
                assertThat(found).containsExactly(board(layout, fields[5]));
            }
        }
    }

    @Test
    void eachQueensBoardHasItsCountAndItsFirstSolution() throws IOException {
        String[] boards =
                Files.readString(PUZZLES.resolve("queens/community.txt")).split("\\R\\R", -1);
        List<String[]> expected = table("queens/community.expected.tsv");
        for (int at = 0; at < expected.size(); at++) {
            String[] fields = expected.get(at);
            Queens queens = Queens.of(boards[at].lines().skip(1).toList());
            Solver.Result result = Solver.FAST.solve(queens, Long.MAX_VALUE);
            assertThat(result.solutions()).as(fields[0]).isEqualTo(Long.parseLong(fields[2]));
            assertThat(result.first().stream())
                    .as(fields[0])
                    .hasSize(result.solutions() > 0 ? 1 : 0)
                    .allMatch(queens::isSolvedBy);
            // Row by row, the larger boards take seconds.
            if (queens.size() <= 11) {
                assertThat(Solver.ROWS.solve(queens, 1).first().map(this::columns).orElse(""))
                        .isEqualTo(fields[4]);
            }
        }
    }

    private String columns(Board board) {
        return board.filled().stream()
                .map(cell -> String.valueOf(cell.column()))
                .collect(Collectors.joining(","));
    }

    private static Board board(Layout layout, String text) {
        int[] digits =
                text.contains(",")
                        ? Arrays.stream(text.split(",", -1)).mapToInt(Integer::parseInt).toArray()
                        : text.chars().map(it -> it == '.' ? 0 : it - '0').toArray();
        int[] values = Board.empty(layout.size()).values();
        for (int at = 0; at < digits.length; at++) {
            values[layout.cells().get(at).index(layout.size())] = digits[at];
        }
        return Board.of(values);
    }

    private static List<String[]> table(String file) throws IOException {
        return lines(file).stream().skip(1).map(line -> line.split("\t", -1)).toList();
    }

    private static List<String> lines(String file) throws IOException {
        List<String> lines = Files.readAllLines(PUZZLES.resolve(file));
        assertThat(lines).hasSizeGreaterThan(1);
        return lines;
    }
}
