package backtrack.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import backtrack.puzzle.PuzzleText.Unreadable;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Optional;

class PuzzleTextTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "{{0,3,0,0}, {0,0,0}, {2,0,3,0}, {0,0,1,2}};",
                "{\n{0,3,0,0}, // top\n{0,0,0}, // short\n{2,0,3,0},\n{0,0,1,2}};",
                "{\n\"aabb\",\n\"ccddd\",\n\"ccdd\",\n\"cddd\"};"
            })
    void aDamagedBoardInAProgramIsStillReported(String board) {
        assertThatThrownBy(() -> read("class Solver {\nint[][] grid = " + board + "\n}"))
                .hasMessageContaining("cells");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "k--;",
                "++k;",
                "return;",
                "} else {",
                "break;",
                "f(r, c, d, n);",
                "a[r][c] = 0;",
                "r += 1",
                "pass",
                "@Test",
                "names = [\"getpass\", \"getuser\"]"
            })
    void theProgramAroundABoardIsPassedOver(String statement) throws IOException {
        String around = (statement + "\n").repeat(3);
        String board = "int[][] grid = {{0,3,0,0}, {0,0,0,0}, {2,0,3,0}, {0,0,1,2}};\n";
        PuzzleReader reader =
                new PuzzleReader(
                        new StringReader("class Solver {\n" + around + board + around),
                        PuzzleText.Options.ANY);
        assertThat(reader.next().orElseThrow())
                .isInstanceOfSatisfying(
                        PuzzleReader.Found.class,
                        it -> assertThat(it.puzzle()).isEqualTo(Sudoku.of(".3......2.3...12")));
        assertThat(reader.next()).isEmpty();
    }

    private static Puzzle read(String text) throws Unreadable {
        return PuzzleText.read(text, Optional.empty());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ".3......2.3...12",
                "0300000020300012\n1000000000000000\n",
                ".3..\r\n....\r\n2.3.\r\n..12\r\n",
                "Grid 01\n0300\n0000\n2030\n0012\nGrid 02\n1000\n",
                "# mine\n. 3 | . .\n. . | . .\n----+----\n2 . | 3 .\n. . | 1 2\n",
                ",3,,\n,,,\n2,,3,\n,,1,2\n",
                "sep=;\n0;3;0;0\n0;0;0;0\n2;0;3;0\n0;0;1;2\n",
                "{0, 3, 0, 0},\n{0, 0, 0, 0},\n{2, 0, 3, 0},\n{0, 0, 1, 2}",
                "```text\n_3__\n____\n2_3_\n__12\n```",
                ".3..\n....\n2.3.\n..12\n1...\n....\n....\n...."
            })
    void aSudokuReadsTheSameHoweverItIsLaidOut(String text) throws Unreadable {
        assertThat(read(text)).isEqualTo(Sudoku.of(".3......2.3...12"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "AABB\nACBB\nCCDB\nCDDD",
                "Level 1\n\nA A B B\nA C B B\nC C D B\nC D D D\n\nAAAA\n",
                "A,A,B,B\nA,C,B,B\nC,C,D,B\nC,D,D,D\n",
                "🟥🟥🟦🟦\n🟥🟩🟦🟦\n🟩🟩🟨🟦\n🟩🟨🟨🟨"
            })
    void aQueensBoardReadsTheSameHoweverItIsLaidOut(String text) throws Unreadable {
        assertThat(read(text)).isEqualTo(Queens.of(List.of("AABB", "ACBB", "CCDB", "CDDD")));
    }

    @Test
    void everySampleReadsBackAsItself() throws Unreadable {
        for (int seed = 0; seed < 30; seed++) {
            Queens queens = Samples.queens(4 + seed % 4, seed);
            assertThat(read(String.join("\n", queens.regions()))).isEqualTo(queens);
            Sudoku sudoku = Samples.sudoku(Samples.SUDOKU_SIZES.get(seed % 3), seed);
            assertThat(read(sudoku.givens().toString())).isEqualTo(sudoku);
        }
    }

    @Test
    void regionsNumberedFromZeroAreQueensWhenTheReaderIsToldSo() throws Unreadable {
        assertThat(PuzzleText.read("0011\n0211\n2231\n2333", Optional.of("queens")))
                .isEqualTo(Queens.of(List.of("0011", "0211", "2231", "2333")));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    '# nothing'                     | 0 | there is no puzzle here
                    .3../.../2.3./..12              | 2 | this row has 3 cells
                    .3../..../2.3.                  | 3 | after 3 of its 4 rows
                    .3../..../2.7./..12             | 3 | is not a number from 1 to 4
                    AABB/AABB/CCBB/CCCC             | 1 | needs as many regions
                    1234/.3../..../2.3./..12        | 5 | there are 5 of them
                    ,,,/,3,,/,,,/2,,3,/,,1,2        | 1 | not clear which of the empty rows
                    AABB/ACBB/CCDB/CDDD/CDDD        | 5 | A board is square
                    """)
    void aFaultIsNamedWithItsLine(String rows, int line, String message) {
        assertThatExceptionOfType(Unreadable.class)
                .isThrownBy(() -> read(rows.replace('/', '\n')))
                .withMessageContaining(message)
                .satisfies(fault -> assertThat(fault.line()).isEqualTo(line));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,", ", ", "=", "-", "a"})
    void aHugeLineIsRefused(String piece) {
        assertThatExceptionOfType(Unreadable.class)
                .isThrownBy(() -> read(piece.repeat(100_000) + "end"));
    }
}
