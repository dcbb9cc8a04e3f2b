package backtrack.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

class PuzzleIdTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "queens-10-42",
                "queens-8--3-hard",
                "queens-classic-8",
                "queens-4_A2BAB4C4D4",
                "sudoku-9-7",
                "sudoku-x-16-0-easy",
                "sudoku-triple-x-9-5",
                "sudoku-samurai-9-1",
                "sudoku-4_1e2b3e4"
            })
    void anIdIsWrittenAsItWasRead(String id) {
        assertThat(PuzzleId.parse(id)).hasToString(id);
    }

    @Test
    void anIdGivesItsPuzzle() {
        assertThat(PuzzleId.parse("queens-6-42").puzzle()).isEqualTo(Generator.queens(6, 42));
        assertThat(PuzzleId.parse("sudoku-x-6-3-easy").puzzle())
                .isEqualTo(Generator.sudoku(Layout.of(Variant.X, 6), 3, Difficulty.EASY));
        assertThat(PuzzleId.parse("sudoku-4_1e2b3e4").puzzle())
                .isEqualTo(Sudoku.of("1.....2..3.....4"));
        assertThat(PuzzleId.of(Queens.of(List.of("1121", "2222", "3333", "0000"))))
                .hasToString("queens-4_A2BAB4C4D4");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                " queens-10-42\r\n",
                "`queens-10-42`",
                "Queens\u201310\u201342",
                "./backtrack play queens-10-\n42"
            })
    void anIdSurvivesAChat(String text) {
        assertThat(PuzzleId.resembles(text)).isTrue();
        assertThat(PuzzleId.parse(text)).hasToString("queens-10-42");
    }

    private static List<Puzzle> randomPuzzles(Random random) {
        List<Puzzle> puzzles = new ArrayList<>();
        for (Layout layout :
                List.of(
                        Layout.classic(4),
                        Layout.of(Variant.X, 6),
                        Layout.classic(16),
                        Layout.classic(25),
                        Layout.samurai(),
                        Layout.tripleX(),
                        Layout.jigsaw(List.of("AAAB", "CABB", "CCDB", "CDDD")))) {
            for (double share : new double[] {0, 0.03, 0.4, 1}) {
                int[] digits = new int[layout.size() * layout.size()];
                for (Cell cell : layout.cells()) {
                    digits[cell.index(layout.size())] =
                            random.nextDouble() < share ? 1 + random.nextInt(layout.symbols()) : 0;
                }
                puzzles.add(new Sudoku(layout, Board.of(digits)));
            }
        }
        for (int size : new int[] {1, 4, 18, 32}) {
            Queens queens = Queens.of(Collections.nCopies(size, "A".repeat(size)));
            puzzles.add(queens);
            for (int dab = 0; dab < size * 4; dab++) {
                queens =
                        queens.painted(
                                new Cell(random.nextInt(size), random.nextInt(size)),
                                "BCZaf".charAt(random.nextInt(5)));
            }
            puzzles.add(queens);
        }
        return puzzles;
    }

    @Test
    void everyPuzzleIsSpelledInCharactersThatAShellLeavesAlone() {
        for (Puzzle puzzle : randomPuzzles(new Random(1))) {
            String id = PuzzleId.of(puzzle).toString();
            assertThat(id).matches("[A-Za-z0-9_-]+");
            assertThat(PuzzleId.parse(id).puzzle()).isEqualTo(puzzle);
        }
    }

    @Test
    void anIdThatWasCutShortIsNeverTakenForAnother() {
        for (Puzzle puzzle : randomPuzzles(new Random(2))) {
            String id = PuzzleId.of(puzzle).toString();
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> PuzzleId.parse(id.substring(0, id.length() - 1)));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "queens-19-1 | 4 to 18 rows, not 19",
                "queens-10 | needs a seed",
                "queens-x-9-1 | no generator for queens of the variant x",
                "queens-10-1-nasty | is not one of easy, medium",
                "queens-10-9999999999999999999 | seed is too large",
                "queens-9999_A9999 | 1 to 32 rows",
                "queens-4_A9999 | more than the board's 16 cells",
                "sudoku-25-1 | opened from a file",
                "sudoku-4_5o | is not a digit",
                "sudoku-4_1e2 | ends after 7 of the board's 16 cells",
                "sudoku-jigsaw-4_p | ends after 0",
                "sudoku- | looks like queens-10-42"
            })
    void aFaultyIdSaysWhatIsWrong(String id, String why) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PuzzleId.parse(id))
                .withMessageContaining(why);
    }
}
