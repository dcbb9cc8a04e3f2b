package backtrack.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.puzzle.PuzzleText.Unreadable;

import org.junit.jupiter.api.Test;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

class PuzzleWritingTest {
    /** One puzzle of every variant and size. The givens are random, so they may clash. */
    static List<Puzzle> everyVariant(Random random) {
        List<Layout> layouts = new ArrayList<>(List.of(Layout.samurai(), Layout.tripleX()));
        layouts.add(Layout.jigsaw(List.of("AAAB", "CABB", "CCDB", "CDDD")));
        for (int size : Sudoku.SIZES) {
            layouts.addAll(List.of(Layout.classic(size), Layout.of(Variant.X, size)));
        }
        List<Puzzle> puzzles = new ArrayList<>();
        for (Layout layout : layouts) {
            int[] digits = new int[layout.size() * layout.size()];
            for (Cell cell : layout.cells()) {
                digits[cell.index(layout.size())] =
                        random.nextInt(3) == 0 ? 1 + random.nextInt(layout.symbols()) : 0;
            }
            puzzles.add(new Sudoku(layout, Board.of(digits)));
        }
        puzzles.add(Queens.classic(1 + random.nextInt(Queens.MAX_SIZE)));
        puzzles.add(Queens.of(List.of("0011", "0211", "2231", "2333")));
        puzzles.add(Samples.queens(4 + random.nextInt(3), random.nextInt(100)));
        return puzzles;
    }

    @Test
    void everyVariantReadsBackAsItself() throws Unreadable {
        for (int seed = 0; seed < 5; seed++) {
            for (Puzzle puzzle : everyVariant(new Random(seed))) {
                String text = PuzzleText.write(puzzle);
                assertThat(PuzzleText.read(text)).as(text).isEqualTo(puzzle);
            }
        }
    }

    @Test
    void aBoardOnOneLineLeavesOutTheGaps() {
        Sudoku small = Sudoku.of("0300000020300012");
        assertThat(PuzzleText.line(small, small.givens())).isEqualTo(".3......2.3...12");
        Board large = Board.empty(16).with(new Cell(0, 1), 12);
        assertThat(PuzzleText.line(new Sudoku(large), large)).isEqualTo("0,12" + ",0".repeat(254));
        Board wide = Board.empty(21).with(new Cell(0, 12), 7);
        assertThat(PuzzleText.line(new Sudoku(Layout.samurai(), wide), wide))
                .isEqualTo(".".repeat(9) + "7" + ".".repeat(359));
        assertThat(PuzzleText.line(Queens.classic(2), Board.of(0, 1, 1, 0))).isEqualTo("1,0");
    }
}
