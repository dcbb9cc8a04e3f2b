package backtrack.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import backtrack.puzzle.solving.Solver;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SamplesTest {
    @Test
    void aQueensSampleIsTheGeneratedBoard() {
        assertThat(Samples.queens(11, 2)).isEqualTo(Generator.queens(11, 2));
    }

    @ParameterizedTest
    @CsvSource({"6,10", "9,10", "16,1"})
    void aSudokuSampleIsEasyAndShortEnoughToWatch(int size, int lastSeed) {
        for (int seed = 0; seed <= lastSeed; seed++) {
            Sudoku sample = Samples.sudoku(size, seed);
            assertThat(Difficulty.of(sample)).isEqualTo(Difficulty.EASY);
            assertThat(Solver.ROWS.solve(sample, 1).placements())
                    .isBetween(2L * size, 10L * size * size);
        }
    }

    @ParameterizedTest
    @CsvSource({"4,50", "6,50", "9,20"})
    void aSudokuSampleHasOneSolution(int size, int lastSeed) {
        for (int seed = 0; seed <= lastSeed; seed++) {
            Board givens = Samples.sudoku(size, seed).givens();
            assertThat(givens.filled()).as("seed %d", seed).hasSizeLessThan(size * size / 2);
            assertThat(ReferenceSolver.sudoku(givens)).as("seed %d", seed).isEqualTo(1);
        }
    }

    @Test
    void aSeedAlwaysGivesTheSamePuzzle() {
        assertThat(Samples.queens(7, 5))
                .isEqualTo(Samples.queens(7, 5))
                .isNotEqualTo(Samples.queens(7, 6));
        assertThat(Samples.sudoku(9, -5))
                .isEqualTo(Samples.sudoku(9, -5))
                .isNotEqualTo(Samples.sudoku(9, 6));
    }

    @Test
    void aSizeWithNoSamplesIsRefusedWithThoseThatHave() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Samples.queens(3, 1))
                .withMessageContaining("4 to 18");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Samples.sudoku(5, 1))
                .withMessageContaining("4, 6, 9 or 16");
    }
}
