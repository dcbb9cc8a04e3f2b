package backtrack.ui.game;

import static javafx.scene.input.KeyCode.DELETE;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.E;
import static javafx.scene.input.KeyCode.N;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.Z;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.puzzle.Board;
import backtrack.puzzle.Layout;
import backtrack.puzzle.PuzzleId;
import backtrack.puzzle.Sudoku;
import backtrack.puzzle.Variant;

import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationExtension;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

@ExtendWith(ApplicationExtension.class)
class SudokuWindowTest {
    private static final String SMALL = "sudoku-4_1e2b3e4";

    @TempDir private Path work;

    private static String empty(Layout layout) {
        return PuzzleId.of(new Sudoku(layout, Board.empty(layout.size()))).toString();
    }

    /** The two events of one key, as a keyboard of any layout sends them. */
    private static void strike(Node board, KeyCode key, boolean shift, String character) {
        board.fireEvent(
                new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, shift, false, false, false));
        board.fireEvent(
                new KeyEvent(
                        KeyEvent.KEY_TYPED,
                        character,
                        "",
                        KeyCode.UNDEFINED,
                        shift,
                        false,
                        false,
                        false));
    }

    @Test
    void digitsPencilMarksAndClashesComeFromTheKeysAndThePad() {
        try (GameWindowUser player = new GameWindowUser(work, SMALL)) {
            player.isTold("One solution");
            player.types("1");
            player.sees(".board", "Row 0, column 1: 1, clashes");
            assertThat(player.count(".board Ellipse")).as("rings").isEqualTo(2);
            player.clicks(".digit-4");
            player.clicks(".check");
            player.isTold("the 4 on row 0, column 1 is not in the solution");
            player.presses(DELETE);
            player.presses(N);
            player.types("24");
            player.sees(".board", "pencilled [2, 4]");
            player.presses(N);
            Node board = player.find(".board");
            player.robot.interact(() -> strike(board, KeyCode.DIGIT3, true, "#"));
            player.sees(".board", "pencilled [2, 3, 4]");
            player.clicks(0, 0);
            player.types("2");
            player.isTold("That digit is given");
        }
    }

    @Test
    void theLastDigitWins() {
        try (GameWindowUser player = new GameWindowUser(work, "sudoku-4_a234341221434321")) {
            player.types("2");
            player.isTold("There are two 2s in row 0");
            player.types("1");
            player.isTold("Solved!");
            player.clicks(".restart");
            player.sees(".progress-text", "0 of 1");
        }
    }

    @Test
    void twoDigitsMakeOneNumberAndOneStep() {
        try (GameWindowUser player = new GameWindowUser(work, empty(Layout.classic(16)))) {
            Node board = player.find(".board");
            player.robot.interact(
                    () -> {
                        strike(board, KeyCode.DIGIT1, false, "1");
                        strike(board, KeyCode.DIGIT6, false, "6");
                    });
            player.sees(".board", "Row 0, column 0: 16.");
            player.presses(SHORTCUT, Z);
            player.sees(".board", "Row 0, column 0: empty.");
        }
    }

    @Test
    void theCursorJumpsOverASamuraisGaps() {
        try (GameWindowUser player = new GameWindowUser(work, empty(Layout.samurai()))) {
            player.clicks(0, 8);
            player.presses(RIGHT);
            player.presses(DOWN);
            player.sees(".board", "Row 1, column 12");
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void aTypedGridIsJudgedAsItGrows() {
        try (GameWindowUser player = new GameWindowUser(work, empty(Layout.classic(4)))) {
            player.presses(SHORTCUT, E);
            player.waitsForTheBoard();
            player.isTold("Several solutions");
            player.types("1..0 .2..3.....4");
            player.isTold("One solution");
            player.types("1");
            player.isTold("No solution");
            player.presses(SHORTCUT, Z);
            player.isTold("One solution");
            player.clicks(".play-it");
            player.sees(".progress-text", "0 of 12 cells");
            assertThat(player.reads(".id-text")).isEqualTo(SMALL);
        }
    }

    @Test
    void aGridPastedIntoTheEditorTakesTheRulesThatAreChosen() {
        try (GameWindowUser player = new GameWindowUser(work, empty(Layout.of(Variant.X, 4)))) {
            player.presses(SHORTCUT, E);
            player.waitsForTheBoard();
            player.pastes("1.....2..3.....4");
            player.sees(".id-text", "sudoku-x-4_1e2b3e4");
        }
    }

    @Test
    void aPastedOrOpenedGridIsJudgedAndABadOneChangesNothing() throws IOException {
        try (GameWindowUser player = new GameWindowUser(work, SMALL)) {
            player.pastes("1.3.\n3.1.\n2143\n4321\n");
            player.isTold("Several solutions");
            player.drops(Files.writeString(work.resolve("clash.txt"), "5.5" + ".".repeat(78)));
            player.isTold(
                    "No solution. There are two 5s in row 0: on row 0, column 0 and on row 0,"
                            + " column 2.");
            player.pastes("sudoku-4_1e2");
            player.sees(".banner .label", "The pasted text: it ends after 7");
            player.waitsForTheBoard();
            assertThat(player.game().puzzle().size()).isEqualTo(9);
        }
    }
}
