package backtrack.search;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.search.moves.MoveList;
import backtrack.search.moves.SearchMove;
import backtrack.search.playback.AnimationFrame;
import backtrack.search.playback.NextMoveQuiz;
import backtrack.search.playback.Playback;
import backtrack.search.playback.Playback.Stride;
import backtrack.search.playback.PuzzleScene;
import backtrack.trace.Recording;
import backtrack.trace.TracedTestProgram;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

class NextMoveQuizTest {
    private static final String SAFE =
            """
            boolean isSafe(int row, int col) {
                for (int above = 0; above < row; above++) {
                    int across = Math.abs(%s - col);
                    if (across == 0 || across == row - above) return false;
                }
                return true;
            }
            boolean solve(int row) {
                if (row == 4) return true;
                for (int col = 0; col < 4; col++) {
                    if (isSafe(row, col)) {
                        %s;
                        if (solve(row + 1)) return true;
                        %s;
                    }
                }
                return false;
            }
            void main() { solve(0); }
            """;
    private static final SearchAnalysis QUEENS =
            read(
                    "List<Integer> queens = new ArrayList<>();"
                            + SAFE.formatted(
                                    "queens.get(above)", "queens.add(col)", "queens.removeLast()"));
    private static final SearchAnalysis OVERWRITING =
            read(
                    "int[] columns = new int[4];"
                            + SAFE.formatted("columns[above]", "columns[row] = col", ""));
    private static final SearchAnalysis SUDOKU =
            read(
                    """
                    int[][] grid = {{0, 3, 0, 0}, {0, 0, 0, 0}, {2, 0, 3, 0}, {0, 0, 1, 2}};
                    boolean fits(int row, int col, int digit) {
                        for (int i = 0; i < 4; i++) {
                            if (grid[row][i] == digit || grid[i][col] == digit) return false;
                            if (grid[row / 2 * 2 + i / 2][col / 2 * 2 + i % 2] == digit) return false;
                        }
                        return true;
                    }
                    boolean fill(int cell) {
                        if (cell == 16) return true;
                        int row = cell / 4, col = cell % 4;
                        if (grid[row][col] != 0) return fill(cell + 1);
                        for (int digit = 1; digit <= 4; digit++) {
                            if (fits(row, col, digit)) {
                                grid[row][col] = digit;
                                if (fill(cell + 1)) return true;
                                grid[row][col] = 0;
                            }
                        }
                        return false;
                    }
                    void main() { fill(0); }
                    """);

    private static SearchAnalysis read(String source) {
        Recording recording = TracedTestProgram.record(source);
        SearchAnalysis analysis = SearchAnalysis.start(recording, "");
        analysis.done().join();
        analysis.calls().whole();
        return analysis;
    }

    @AfterAll
    static void deleteRecordings() {
        List.of(QUEENS, OVERWRITING, SUDOKU).forEach(it -> it.recording().close());
    }

    @Test
    void noFrameHoldsTheColumnThatIsAskedFor() {
        for (int placement = 2; placement <= 8; placement++) {
            NextMoveQuiz quiz = pausedBefore(OVERWRITING, placement);
            var cell = quiz.playback().moves().get(quiz.question().orElseThrow().number()).cell();
            var row = new AnimationFrame.Local("row", "" + cell.row());
            var col = new AnimationFrame.Local("col", "" + cell.column());
            assertThat(quiz.frame().calls())
                    .noneMatch(it -> it.locals().containsAll(List.of(row, col)));
        }
    }

    private static NextMoveQuiz pausedBefore(SearchAnalysis analysis, int placement) {
        NextMoveQuiz quiz = new NextMoveQuiz(new Playback(analysis), Set.of(placement));
        quiz.forward(Stride.MOVE, 1000);
        return quiz;
    }

    private static String verdict(
            SearchAnalysis analysis, int placement, int row, int col, int piece) {
        NextMoveQuiz quiz = pausedBefore(analysis, placement);
        answer(quiz, new Cell(row, col), piece);
        return quiz.frame().caption().text();
    }

    @Test
    void theVerdictOnAQueenComesFromTheRulesAndTheRun() {
        String instead = " The code places her on row 1, column 3.";
        assertThat(verdict(QUEENS, 2, 1, 2, Board.QUEEN))
                .isEqualTo(
                        "Right. The code rejects 2 cells, and then places her on row 1, column 2.");
        assertThat(verdict(QUEENS, 2, 1, 3, Board.QUEEN))
                .isEqualTo("No rule forbids it, but the code reaches row 1, column 2 first.");
        assertThat(verdict(QUEENS, 3, 1, 1, Board.QUEEN))
                .isEqualTo("Not there: the queen in row 0 is on this diagonal." + instead);
        assertThat(verdict(QUEENS, 3, 0, 0, Board.QUEEN))
                .isEqualTo("Not there: a queen is on that cell already." + instead);
        assertThat(verdict(QUEENS, 3, 1, 2, Board.QUEEN))
                .isEqualTo(
                        "No rule forbids it, but the code has tried it already, and took it back."
                                + instead);
    }

    @Test
    void aRunIsRewoundOnlyOnceItsLastPlacementIsMade() {
        NextMoveQuiz quiz = pausedBefore(QUEENS, QUEENS.moves().total().placed());
        int before = quiz.playback().made();
        quiz.rewindIfSpent();
        assertThat(quiz.playback().made()).isEqualTo(before).isPositive();
        quiz.reveal();
        assertThat(quiz.playback().isAtEnd()).isFalse();
        quiz.rewindIfSpent();
        assertThat(quiz.playback().made()).isZero();
    }

    @Test
    void aSudokuAsksForTheDigitOfOneCell() {
        assertThat(pausedBefore(SUDOKU, 1).frame().caption().text())
                .isEqualTo("Which digit goes next in row 0, column 0?");
        assertThat(verdict(SUDOKU, 1, 0, 0, 2))
                .isEqualTo("Not 2: column 0 already has a 2. The code places a 1.");
        assertThat(verdict(SUDOKU, 1, 0, 0, 4))
                .isEqualTo("No rule forbids 4, but the code reaches 1 first.");
    }

    @Test
    void atAnySpeedEveryPlacementIsAskedOnceAndBeforeAnythingShowsIt() {
        Random random = new Random(5);
        for (SearchAnalysis analysis : List.of(QUEENS, OVERWRITING, SUDOKU)) {
            MoveList moves = analysis.moves();
            List<Integer> asked = new ArrayList<>();
            NextMoveQuiz quiz = new NextMoveQuiz(new Playback(analysis), Set.of());
            quiz.askAlways(true);
            while (quiz.question().isPresent() || !quiz.playback().isAtEnd()) {
                quiz.forward(Stride.values()[random.nextInt(4)], 1 << random.nextInt(11));
                if (quiz.question().isPresent()) {
                    int number = quiz.question().get().number();
                    SearchMove move = moves.get(number);
                    AnimationFrame frame = quiz.frame();
                    asked.add(number);
                    assertThat(
                                    ((PuzzleScene) frame.scene())
                                            .board()
                                            .with(move.cell(), move.piece()))
                            .isNotEqualTo(((PuzzleScene) frame.scene()).board())
                            .isEqualTo(moves.after(number + 1).orElseThrow().board());
                    assertThat(frame.step() < move.step() || frame.variables().isEmpty()).isTrue();
                    if (random.nextBoolean()) {
                        answer(quiz, move.cell(), move.piece());
                        assertThat(quiz.frame().caption().lead()).isEqualTo("Right. ");
                    }
                }
            }
            assertThat(asked)
                    .isNotEmpty()
                    .isEqualTo(
                            IntStream.range(0, moves.size())
                                    .filter(it -> moves.get(it).places())
                                    .boxed()
                                    .toList());
        }
    }

    @Test
    void aPausePastTheLastPlacementIsNeverAsked() {
        NextMoveQuiz quiz = pausedBefore(QUEENS, 9);
        assertThat(quiz.question()).isEmpty();
        assertThat(quiz.playback().isAtEnd()).isTrue();
    }

    private static void answer(NextMoveQuiz quiz, Cell cell, int piece) {
        if (quiz.question().orElseThrow().options().isEmpty()) {
            quiz.answer(cell);
        } else {
            quiz.choose(piece - 1);
        }
    }
}
