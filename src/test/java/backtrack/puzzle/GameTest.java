package backtrack.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import backtrack.puzzle.solving.Solutions;

import org.junit.jupiter.api.Test;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

class GameTest {
    private static final Queens QUEENS = Queens.of(List.of("AABA", "BBBB", "CCCC", "DDDD"));
    private static final Sudoku SUDOKU = Sudoku.of("1.....2..3.....4");

    private static Cell at(int row, int column) {
        return new Cell(row, column);
    }

    @Test
    void aQueenRemovesThoseInHerRowColumnAndRegion() {
        Queens puzzle = Queens.of(List.of("ABBBB", "ABBBB", "ACCCC", "DDDDD", "EEEEE"));
        Game game = Game.of(puzzle).click(at(0, 4)).click(at(1, 0)).click(at(3, 2)).click(at(4, 4));
        assertThat(game.board().filled()).containsExactly(at(1, 0), at(3, 2), at(4, 4));
        game = game.click(at(0, 3));
        // The queen on row 0 touches the new one, but shares her region, so she goes too.
        assertThat(game.click(at(1, 2)).board().filled()).containsExactly(at(1, 2), at(4, 4));
    }

    @Test
    void aCellThatTouchesAQueenWhoWouldStayIsRefused() {
        Game game = Game.of(QUEENS).click(at(2, 1));
        assertThat(game.refusal(at(3, 2)))
                .contains(new PlacementConflict(PlacementConflict.Rule.TOUCHING, at(2, 1)));
        assertThat(game.click(at(3, 2))).isEqualTo(game);
    }

    @Test
    void classicQueensRefusesALongDiagonal() {
        Game game = Game.of(Queens.classic(8)).click(at(0, 0));
        assertThat(game.refusal(at(7, 7)))
                .contains(new PlacementConflict(PlacementConflict.Rule.DIAGONAL, at(0, 0)));
    }

    @Test
    void randomClicksDoWhatTheRulesSayInPlainArithmetic() {
        Queens puzzle = Generator.queens(7, 1);
        Random random = new Random(1);
        Game game = Game.of(puzzle);
        Set<Cell> expected = new HashSet<>();
        int refused = 0;
        for (int click = 0; click < 2000; click++) {
            Cell cell = at(random.nextInt(7), random.nextInt(7));
            Set<Cell> staying = new HashSet<>(expected);
            staying.removeIf(
                    it ->
                            it.row() == cell.row()
                                    || it.column() == cell.column()
                                    || puzzle.region(it) == puzzle.region(cell));
            if (expected.contains(cell)) {
                expected.remove(cell);
            } else if (staying.stream()
                    .anyMatch(
                            it ->
                                    Math.abs(it.row() - cell.row()) == 1
                                            && Math.abs(it.column() - cell.column()) == 1)) {
                refused++;
            } else {
                expected = staying;
                expected.add(cell);
            }
            game = game.click(cell);
            assertThat(Set.copyOf(game.board().filled())).isEqualTo(expected);
        }
        assertThat(refused).isPositive();
    }

    @Test
    void aQueenReplacesACrossAndCannotBeCrossed() {
        Game game = Game.of(QUEENS).cross(at(0, 0), true);
        assertThat(game.isCrossed(at(0, 0))).isTrue();
        assertThat(game.click(at(0, 0)).cross(at(0, 0), true).isCrossed(at(0, 0))).isFalse();
    }

    @Test
    void checkNamesEveryRowColumnAndRegionWithoutAQueen() {
        Check check = Check.of(QUEENS, Game.of(QUEENS).click(at(0, 2)).click(at(2, 0)).board());
        assertThat(check.message())
                .isEqualTo(
                        "Rows 1 and 3 have no queen. Columns 1 and 3 have no queen. Regions A and D"
                                + " have no queen.");
        assertThat(check.cells()).containsExactly(at(1, 0), at(1, 1), at(1, 2), at(1, 3));
    }

    @Test
    void checkFindsAClashAndADigitThatIsNotInTheSolution() {
        Game game = Game.of(SUDOKU);
        assertThat(Check.of(SUDOKU, game.enter(at(0, 3), 1).board()).message())
                .isEqualTo("There are two 1s in row 0: on row 0, column 0 and on row 0, column 3.");
        Optional<Board> solution = Optional.of(Solutions.of(SUDOKU, 1).getFirst());
        assertThat(Check.of(SUDOKU, game.enter(at(0, 1), 4).board(), solution).cells())
                .containsExactly(at(0, 1));
        assertThat(Check.of(SUDOKU, game.enter(at(0, 1), 2).board(), solution).finding())
                .isEqualTo(Check.Finding.UNFINISHED);
    }

    @Test
    void givensAndGapsNeverChange() {
        Game game = Game.of(SUDOKU);
        assertThat(game.enter(at(0, 0), 2).pencil(at(0, 0), 3).erase(at(0, 0))).isEqualTo(game);
        Game samurai = Game.of(new Sudoku(Layout.samurai(), Board.empty(21)));
        assertThat(samurai.enter(at(0, 10), 2).pencil(at(0, 10), 3)).isEqualTo(samurai);
    }

    @Test
    void aDigitRubsOutItsPencilMarksInItsUnitsOnly() {
        Game game = Game.of(SUDOKU).pencilAll();
        assertThat(game.notes().at(at(0, 2))).containsExactly(3, 4);
        Game after = game.enter(at(0, 1), 4);
        assertThat(after.notes().at(at(0, 2))).containsExactly(3);
        assertThat(after.notes().at(at(2, 0))).containsExactly(2, 4);
    }

    @Test
    void followingHintsWinsEitherGameFromAWrongStart() {
        for (Game start :
                List.of(
                        Game.of(QUEENS).click(at(3, 3)).cross(at(0, 1), true),
                        Game.of(SUDOKU).enter(at(0, 1), 4))) {
            Game game = start;
            for (int step = 0; step < 40 && !game.isSolved(); step++) {
                game = game.follow(game.hint().orElseThrow());
            }
            assertThat(game.isSolved()).isTrue();
        }
    }

    @Test
    void aMoveThatCannotBeMeantSaysWhy() {
        assertThatThrownBy(() -> Game.of(SUDOKU).click(at(0, 1)))
                .hasMessageContaining("is for Queens");
        assertThatThrownBy(() -> Game.of(SUDOKU).enter(at(0, 1), 5))
                .hasMessageContaining("from 1 to 4");
        assertThatThrownBy(() -> Game.of(QUEENS).click(at(0, 4)))
                .hasMessageContaining("off the board");
    }

    @Test
    void aNewMoveForgetsWhatWasUndoneButAnEmptyOneDoesNot() {
        History<String> history = History.of("a").push("b").push("c").undo();
        assertThat(history.push("b").redo().current()).isEqualTo("c");
        assertThat(history.push("d").states()).containsExactly("a", "b", "d");
        assertThat(history.undo().undo().current()).isEqualTo("a");
    }
}
