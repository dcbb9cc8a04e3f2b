package backtrack.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import backtrack.puzzle.Hint.Kind;
import backtrack.puzzle.solving.SeededRandom;
import backtrack.puzzle.solving.Solutions;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

class HintTest {
    private static final Queens SMALL = queens("AABA BBBB CCCC DDDD");
    private static final Sudoku EASY =
            Sudoku.of(
                    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");
    private static final Sudoku INKALA =
            Sudoku.of(
                    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");

    private static Queens queens(String rows) {
        return Queens.of(List.of(rows.split(" ")));
    }

    private static Hint first(Puzzle puzzle) {
        return Hint.next(puzzle, puzzle.givens(), Set.of()).orElseThrow();
    }

    /** Follows hints to the end, and holds each against every solution of the puzzle. */
    private static List<Hint> follow(Puzzle puzzle, Board start, Set<Cell> crossedOut) {
        List<Board> solutions = Solutions.of(puzzle, 1000);
        assertThat(solutions).hasSizeBetween(1, 999);
        List<Hint> hints = new ArrayList<>();
        Set<Cell> crosses = new HashSet<>(crossedOut);
        Board board = start;
        for (Optional<Hint> next = Hint.next(puzzle, board, crosses);
                next.isPresent();
                next = Hint.next(puzzle, board, crosses)) {
            Hint hint = next.get();
            hints.add(hint);
            assertThat(hints).hasSizeLessThan(3 * puzzle.size() * puzzle.size());
            assertThat(hint.reason()).matches("[A-Z].*\\.");
            assertThat(hint.because()).allMatch(puzzle::has);
            Board now = board;
            List<Board> left = solutions.stream().filter(it -> keeps(it, now, crosses)).toList();
            assertThat(left.isEmpty())
                    .as("%s", hint)
                    .isEqualTo(hint.kind() == Kind.REMOVE || hint.kind() == Kind.UNCROSS);
            Cell cell = hint.cells().getFirst();
            switch (hint.kind()) {
                case PLACE -> {
                    long agreeing = left.stream().filter(it -> it.at(cell) == hint.piece()).count();
                    assertThat(board.at(cell)).isZero();
                    assertThat(agreeing).as("%s", hint).isPositive();
                    assertThat(agreeing < left.size())
                            .as("%s", hint)
                            .isEqualTo(hint.reason().contains("more than one solution"));
                    board = board.with(cell, hint.piece());
                }
                case RULE_OUT -> {
                    assertThat(left)
                            .as("%s", hint)
                            .allMatch(it -> hint.cells().stream().noneMatch(it.filled()::contains));
                    assertThat(crosses).doesNotContainAnyElementsOf(hint.cells());
                    crosses.addAll(hint.cells());
                }
                case REMOVE -> {
                    assertThat(board.at(cell)).isEqualTo(hint.piece());
                    assertThat(solutions).anyMatch(it -> it.at(cell) != hint.piece());
                    board = board.with(cell, Board.EMPTY);
                }
                case UNCROSS -> {
                    assertThat(solutions).anyMatch(it -> it.at(cell) == Board.QUEEN);
                    assertThat(crosses.remove(cell)).isTrue();
                }
                case NO_SOLUTION -> throw new AssertionError(hint);
            }
        }
        assertThat(puzzle.isSolvedBy(board)).isTrue();
        return hints;
    }

    private static boolean keeps(Board solution, Board board, Set<Cell> crosses) {
        return board.filled().stream().allMatch(it -> solution.at(it) == board.at(it))
                && crosses.stream()
                        .allMatch(
                                it ->
                                        solution.at(it) == Board.EMPTY
                                                || board.at(it) != Board.EMPTY);
    }

    @ParameterizedTest
    @EnumSource
    void hintsFinishAPuzzleAndNeedTrialOnlyIfItIsExpert(Difficulty difficulty) {
        for (int seed = 0; seed < 3; seed++) {
            for (Puzzle puzzle :
                    List.of(
                            Generator.queens(6 + seed, seed, difficulty),
                            Generator.sudoku(
                                    Layout.of(seed == 0 ? Variant.X : Variant.CLASSIC, 9),
                                    seed,
                                    difficulty))) {
                List<Hint> hints = follow(puzzle, puzzle.givens(), Set.of());
                assertThat(hints.stream().anyMatch(it -> it.reason().contains("trial")))
                        .as("%s", puzzle)
                        .isEqualTo(difficulty == Difficulty.EXPERT);
            }
        }
    }

    @Test
    void hintsFinishEveryKindOfPuzzle() {
        for (Puzzle puzzle :
                List.of(
                        INKALA,
                        Queens.classic(1),
                        Queens.classic(8),
                        Sudoku.of(".".repeat(16)),
                        Generator.sudoku(Layout.tripleX(), 1),
                        Generator.sudoku(
                                Layout.jigsaw(List.of("AAAB", "CABB", "CCDB", "CDDD")), 1))) {
            assertThat(follow(puzzle, puzzle.givens(), Set.of())).isNotEmpty();
        }
    }

    @Test
    void hintsLeadOutOfAnyMess() {
        for (int seed = 0; seed < 60; seed++) {
            SeededRandom random = new SeededRandom(seed);
            Puzzle puzzle =
                    switch (seed % 5) {
                        case 0 -> Generator.queens(6, seed);
                        case 1 -> Queens.classic(7);
                        case 2 -> queens("AAABBB AAABBB CCCDDD CCCDDD EEEFFF EEEFFF");
                        case 3 -> Generator.sudoku(Layout.classic(6), seed);
                        default -> Sudoku.of("1.......2.......");
                    };
            int size = puzzle.size();
            Board board = puzzle.givens();
            Set<Cell> crosses = new HashSet<>();
            for (int moves = random.below(4); moves > 0; moves--) {
                Cell cell = Cell.at(random.below(size * size), size);
                if (board.at(cell) == Board.EMPTY) {
                    board =
                            board.with(
                                    cell,
                                    puzzle instanceof Queens
                                            ? Board.QUEEN
                                            : 1 + random.below(size));
                }
            }
            for (int count = puzzle instanceof Queens ? random.below(20) : 0; count > 0; count--) {
                crosses.add(Cell.at(random.below(size * size), size));
            }
            assertThat(follow(puzzle, board, crosses)).isNotEmpty();
        }
    }

    @Test
    void hintsFinishBoardsThatPeopleDrew() throws IOException {
        Path file = Path.of("../shared/puzzles/queens/community.txt");
        assumeTrue(Files.exists(file), "the community boards are not part of the kit");
        String[] boards = Files.readString(file).split("\\R\\R", -1);
        int followed = 0;
        for (int at = 0; at < boards.length; at += Integer.getInteger("stride", 16)) {
            Queens board = Queens.of(boards[at].lines().skip(1).toList());
            if (Solutions.count(board, 1000) < 1000) {
                assertThat(follow(board, board.givens(), Set.of())).isNotEmpty();
                followed++;
            }
        }
        assertThat(followed).isPositive();
    }

    @Test
    void aConfinedRegionRulesOutTheRestOfItsLine() {
        Hint hint = first(SMALL);
        assertThat(hint.reason())
                .isEqualTo(
                        "The free cells of region A all lie in row 0. So the queen of row 0 is on"
                                + " one of them. Cross out the rest of row 0.");
        assertThat(hint.cells()).containsExactly(new Cell(0, 2));
        assertThat(hint.because()).containsExactly(new Cell(0, 0), new Cell(0, 1), new Cell(0, 3));
    }

    @Test
    void aWrongPieceComesFirstAndNamesWhatItClashesWith() {
        Hint hint = Hint.next(EASY, EASY.givens().with(new Cell(0, 2), 7), Set.of()).orElseThrow();
        assertThat(hint.reason())
                .isEqualTo(
                        "The 7 on row 0, column 2 clashes with the one on row 0, column 4: they"
                                + " share a row. Take it off.");
        assertThat(hint.because()).containsExactly(new Cell(0, 4));
    }

    @Test
    void aPuzzleWithNoSolutionSaysSo() {
        assertThat(
                        List.of(
                                queens("ABBC DDDD DDDD DDDD"),
                                queens("AB CD"),
                                Queens.classic(3),
                                Sudoku.of("123....4........")))
                .allMatch(it -> first(it).kind() == Kind.NO_SOLUTION);
        assertThat(first(Sudoku.of("5.5" + ".".repeat(78))).because())
                .containsExactly(new Cell(0, 0), new Cell(0, 2));
    }

    @Test
    void aPositionOfAnotherPuzzleIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Hint.next(SMALL, Board.empty(5), Set.of()))
                .withMessageContaining("has 5");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Hint.next(EASY, Board.empty(9), Set.of()))
                .withMessageContaining("given on row 0, column 0");
    }

    @Test
    void difficultyDoesNotFollowTheNumberOfGivens() {
        Sudoku sparse = Generator.sudoku(Layout.classic(9), 0, Difficulty.EASY);
        Board solution = Solutions.of(INKALA, 1).getFirst();
        Board crowded = INKALA.givens();
        for (Cell cell : solution.filled()) {
            Board more = crowded.with(cell, solution.at(cell));
            crowded = Difficulty.of(new Sudoku(more)) == Difficulty.EXPERT ? more : crowded;
        }
        assertThat(Difficulty.of(EASY)).isEqualTo(Difficulty.EASY);
        assertThat(Difficulty.of(new Sudoku(crowded))).isEqualTo(Difficulty.EXPERT);
        assertThat(crowded.filled()).hasSizeGreaterThan(sparse.givens().filled().size());
    }
}
