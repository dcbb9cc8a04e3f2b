package backtrack.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SamplesTest {

    // The large sizes take longest, so they get fewer seeds.
    @ParameterizedTest
    @CsvSource({"4,200", "5,200", "6,200", "7,200", "8,40", "9,8", "10,1"})
    void aQueensSampleHasConnectedRegionsAndOneSolution(int size, int lastSeed) {
        for (int seed = 0; seed <= lastSeed; seed++) {
            Queens sample = Samples.queens(size, seed);
            assertThat(sample.letters()).as("seed %d", seed).hasSize(size);
            assertThat(PlainSearch.isConnected(sample.regions())).as("seed %d", seed).isTrue();
            assertThat(PlainSearch.queens(sample.regions())).as("seed %d", seed).isEqualTo(1);
        }
    }

    @ParameterizedTest
    @CsvSource({"4,200", "6,200", "9,40"})
    void aSudokuSampleHasOneSolution(int size, int lastSeed) {
        for (int seed = 0; seed <= lastSeed; seed++) {
            Board givens = Samples.sudoku(size, seed).givens();
            assertThat(givens.filled()).as("seed %d", seed).hasSizeLessThan(size * size / 2);
            assertThat(PlainSearch.sudoku(givens)).as("seed %d", seed).isEqualTo(1);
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
