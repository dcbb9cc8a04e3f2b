package backtrack.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import backtrack.Tiers;
import backtrack.puzzle.solving.SeededRandom;
import backtrack.puzzle.solving.Solutions;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Solutions are counted by the tuned engine, which shares no search with the generator. */
class GeneratorTest {
    @ParameterizedTest
    @CsvSource({
        "4,40", "5,40", "6,40", "7,30", "8,20", "9,10", "10,10", "11,4", "12,3", "13,2", "14,2",
        "15,2", "16,1", "17,1", "18,1"
    })
    void aQueensBoardHasOneSolutionAndWellShapedRegions(int size, int seeds) {
        for (int seed = 0; seed < seeds; seed++) {
            check(Generator.queens(size, seed), size);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aQueensBoardHasTheDifficultyAskedFor(Difficulty difficulty) {
        for (int size = 5; size <= 10; size++) {
            Queens board = Generator.queens(size, size, difficulty);
            check(board, size);
            assertThat(Difficulty.of(board)).as("%s", board).isEqualTo(difficulty);
        }
    }

    private static void check(Queens board, int size) {
        List<String> rows = board.regions();
        String name = board.toString();
        assertThat(rows).hasSize(size);
        assertThat(board.letters()).as(name).hasSize(size);
        assertThat(size <= 8 ? ReferenceSolver.queens(rows) : Solutions.count(board, 2))
                .as(name)
                .isEqualTo(1);
        assertThat(ReferenceSolver.isConnected(rows)).as(name).isTrue();
        List<List<Cell>> regions =
                board.units().stream()
                        .filter(it -> it.rule() == PlacementConflict.Rule.REGION)
                        .map(Unit::cells)
                        .toList();
        assertThat(regions).as(name).hasSize(size).allMatch(cells -> cells.size() <= 2.5 * size);
        if (size >= 6) {
            assertThat(regions)
                    .filteredOn(cells -> cells.size() < 3)
                    .as(name)
                    .hasSizeLessThanOrEqualTo(size / 3);
        }
        assertThat(
                        regions.stream()
                                .map(cells -> cells.stream().map(Cell::row).distinct().toList())
                                .filter(lines -> lines.size() == 1))
                .as(name)
                .doesNotHaveDuplicates();
        assertThat(
                        regions.stream()
                                .map(cells -> cells.stream().map(Cell::column).distinct().toList())
                                .filter(lines -> lines.size() == 1))
                .as(name)
                .doesNotHaveDuplicates();
        assertThat(widestSquare(rows)).as(name).isLessThanOrEqualTo(Math.max(3, size / 3));
    }

    private static int widestSquare(List<String> rows) {
        int size = rows.size();
        int widest = 1;
        for (int top = 0; top < size; top++) {
            for (int left = 0; left < size; left++) {
                while (Math.max(top, left) + widest < size
                        && isSolid(rows, top, left, widest + 1)) {
                    widest++;
                }
            }
        }
        return widest;
    }

    private static boolean isSolid(List<String> rows, int top, int left, int side) {
        String solid = rows.get(top).substring(left, left + 1).repeat(side);
        return rows.subList(top, top + side).stream().allMatch(row -> row.startsWith(solid, left));
    }

    @ParameterizedTest
    @CsvSource({
        "CLASSIC,4,20",
        "CLASSIC,6,20",
        "CLASSIC,9,20",
        "CLASSIC,16,100",
        "X,4,20",
        "X,6,20",
        "X,9,10",
        "X,16,3",
        "SAMURAI,9,3",
        "TRIPLE_X,9,3"
    })
    @Tag(Tiers.RELEASE)
    void aSudokuHasOneSolutionForEverySeed(Variant variant, int symbols, int seeds) {
        Layout layout = Layout.of(variant, symbols);
        for (int seed = 0; seed < seeds; seed++) {
            Sudoku sudoku = Generator.sudoku(layout, seed);
            assertThat(sudoku.layout()).isEqualTo(layout);
            assertThat(Solutions.count(sudoku, 2)).as("seed %d", seed).isEqualTo(1);
            assertThat(sudoku.givens().filled()).hasSizeLessThan(sudoku.pieces() / 2);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aSudokuHasTheDifficultyAskedFor(Difficulty difficulty) {
        for (Layout layout :
                List.of(
                        Layout.classic(6),
                        Layout.classic(9),
                        Layout.of(Variant.X, 9),
                        Layout.tripleX())) {
            Sudoku sudoku = Generator.sudoku(layout, 1, difficulty);
            assertThat(Solutions.count(sudoku, 2)).as("%s", layout).isEqualTo(1);
            assertThat(Difficulty.of(sudoku)).as("%s", layout).isEqualTo(difficulty);
        }
    }

    @Test
    void aJigsawIsGeneratedIfItsBoxesCanBeFilled() {
        Layout good = Layout.jigsaw(List.of("AAAB", "CABB", "CCDB", "CDDD"));
        assertThat(Solutions.count(Generator.sudoku(good, 1), 2)).isEqualTo(1);
        // Row 0 and box A lack the same digit, which would then be twice in column 3.
        Layout bad = Layout.jigsaw(List.of("AAAB", "BBBA", "CCCC", "DDDD"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Generator.sudoku(bad, 1))
                .withMessageContaining("no way to fill");
    }

    @Test
    void aSeedGivesTheSamePuzzleOnEveryMachine() {
        assertThat(String.join(" ", Generator.queens(6, 1).regions()))
                .isEqualTo("AAABBC DDBBBC DDBBBC EFFFBB EFFFFB EFFFFF");
        assertThat(String.join(" ", Generator.queens(8, -7, Difficulty.EXPERT).regions()))
                .isEqualTo(
                        "AAAABBBC AADAACCC AADCCCDD EEDCCDDD EEDDDDFF EGDDDFFF EGHHFFFF EGHHFFFF");
        assertThat(line(Generator.sudoku(Layout.classic(9), 1)))
                .isEqualTo(
                        "3......825.689......2.3...5..7.4..2..5.....7..6..7.5..9...8.4......149.367......8");
        assertThat(line(Generator.sudoku(Layout.of(Variant.X, 6), Long.MAX_VALUE, Difficulty.HARD)))
                .isEqualTo("6..5...3...............1.24.........");
    }

    private static String line(Sudoku sudoku) {
        return PuzzleText.line(sudoku, sudoku.givens());
    }

    @Test
    void nearSeedsStartDifferently() {
        assertThat(LongStream.range(0, 40).mapToObj(seed -> new SeededRandom(seed).below(4)))
                .containsAll(IntStream.range(0, 4).boxed().toList());
    }

    @Test
    void whatCannotBeMadeIsRefusedWithTheReason() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Generator.queens(19, 1))
                .withMessageContaining("4 to 18");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Generator.sudoku(Layout.classic(25), 1))
                .withMessageContaining("not 25");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Generator.queens(4, 1, Difficulty.EXPERT))
                .withMessageContaining("no expert Queens board of size 4");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Generator.sudoku(Layout.classic(4), 1, Difficulty.MEDIUM))
                .withMessageContaining("larger size");
    }
}
