package backtrack.ui.game;

import static backtrack.ui.game.GameWindowUser.soon;

import static javafx.scene.input.KeyCode.A;
import static javafx.scene.input.KeyCode.C;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.E;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.H;
import static javafx.scene.input.KeyCode.LEFT;
import static javafx.scene.input.KeyCode.P;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.SPACE;
import static javafx.scene.input.KeyCode.X;
import static javafx.scene.input.KeyCode.Y;
import static javafx.scene.input.KeyCode.Z;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Game;
import backtrack.puzzle.Generator;
import backtrack.puzzle.PuzzleId;
import backtrack.puzzle.PuzzleText.Kind;
import backtrack.workspace.SavedGame;
import backtrack.workspace.Settings;
import backtrack.workspace.Workspace;

import javafx.scene.input.Clipboard;
import javafx.stage.Stage;
import javafx.stage.Window;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationExtension;

import java.nio.file.Path;
import java.util.List;

@ExtendWith(ApplicationExtension.class)
class QueensWindowTest {
    /** Its one solution has the columns 1, 3, 0, 2. */
    private static final String SMALL = "queens-4_A2BAB4C4D4";

    @TempDir private Path work;

    private GameWindowUser resuming() {
        return new GameWindowUser(work, Settings.DEFAULT, it -> it.resume(Kind.QUEENS));
    }

    @Test
    void clicksPlaceDisplaceRefuseAndWin() {
        try (GameWindowUser player =
                new GameWindowUser(work, Settings.DEFAULT, it -> it.play(PuzzleId.parse(SMALL)))) {
            player.clicks(2, 2);
            player.clicks(2, 0);
            player.clicks(3, 1);
            player.isTold("She would touch the queen on row 2, column 0");
            assertThat(player.game().board().filled()).containsExactly(new Cell(2, 0));
            player.clicks(0, 1);
            player.clicks(1, 3);
            player.clicks(".check");
            player.isTold("Row 3 has no queen. Column 2 has no queen. Region D has no queen.");
            player.clicks(3, 2);
            player.isTold("Solved!");
            assertThat(player.count(".won")).isOne();
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void aDragOfCrossesIsOneStepAndTheKeysDoAllThatTheMouseDoes() {
        try (GameWindowUser player = new GameWindowUser(work, SMALL)) {
            player.drags(1, 0, 1, 3);
            player.rightClicks(0, 0);
            assertThat(player.game().notes().cells()).hasSize(5);
            player.presses(SHORTCUT, Z);
            player.presses(SHORTCUT, Z);
            assertThat(player.game().notes().cells()).isEmpty();
            player.presses(LEFT);
            player.presses(X);
            player.sees(".board", "Row 0, column 3: region A, cross");
            player.presses(DOWN);
            player.presses(SPACE);
            player.sees(".board", "Row 1, column 3: region B, queen");
            player.presses(P);
            player.presses(SHORTCUT, Z);
            player.presses(P);
            player.presses(ENTER);
            player.sees(".board", "Row 1, column 3: region B, empty");
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void hintsAloneWinAndWithReducedMotionNothingFlies() {
        try (GameWindowUser player = new GameWindowUser(work, SMALL)) {
            while (!player.game().isSolved()) {
                Game before = player.game();
                player.presses(H);
                player.isTold("Hint. ");
                player.presses(H);
                assertThat(player.game()).isNotEqualTo(before);
            }
            assertThat(player.reads(".message")).containsPattern("Solved!.* with \\d+ hints");
            assertThat(player.count(".confetti")).isZero();
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void aGameComesBackWithItsMarksItsRedoAndItsTime() {
        PuzzleId id = PuzzleId.parse(SMALL);
        SavedGame fresh = SavedGame.fresh(id, id.puzzle());
        try (Workspace workspace = Workspace.at(work)) {
            workspace.saveGames(
                    Kind.QUEENS,
                    List.of(new SavedGame(id, fresh.history(), 7200, 0, fresh.played(), false)));
        }
        Game last;
        try (GameWindowUser player = resuming()) {
            player.rightClicks(3, 3);
            player.clicks(0, 1);
            last = player.game();
            player.clicks(".undo");
        }
        try (GameWindowUser player = resuming()) {
            player.sees(".clock", "2:0");
            assertThat(player.game().board().filled()).isEmpty();
            player.presses(SHORTCUT, Y);
            assertThat(player.game()).isEqualTo(last);
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void aNewGameBySeedLeavesTheOldOneToComeBackTo() {
        try (GameWindowUser player = new GameWindowUser(work, "queens-5-1")) {
            player.clicks(0, 0);
            player.clicks(".new");
            player.clicks(".seed");
            player.types("x");
            player.presses(ENTER);
            player.sees(".problem", "whole number");
            player.presses(SHORTCUT, A);
            player.types("42");
            player.presses(ENTER);
            player.sees(".id-text", "queens-5-42");
            assertThat(player.game().puzzle()).isEqualTo(Generator.queens(5, 42));
            player.presses(SHORTCUT, C);
            assertThat(GameWindowUser.fx(() -> Clipboard.getSystemClipboard().getString()))
                    .isEqualTo("queens-5-42");
            player.pastes("queens-5-1");
            player.sees(".id-text", "queens-5-1");
            assertThat(player.game().board().filled()).containsExactly(new Cell(0, 0));
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void theEditorCountsAsItIsPaintedAndKeepsItsDraft() {
        try (GameWindowUser player = new GameWindowUser(work, SMALL)) {
            player.presses(SHORTCUT, E);
            player.waitsForTheBoard();
            player.isTold("One solution");
            player.rightClicks(0, 0);
            player.clicks(0, 2);
            player.isTold("2 solutions");
            player.drags(1, 0, 1, 3);
            player.isTold("needs 4 regions, and this has 3");
        }
        try (GameWindowUser player = resuming()) {
            player.clicks(1, 3);
            player.clicks(0, 3);
            player.types("a");
            player.sees(".id-text", "queens-4_A7BC4D4");
            player.isTold("One solution");
            player.clicks(".play-it");
            player.sees(".progress-text", "0 of 4 queens");
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void solveFromHereOpensTheVisualiserAndItsWorkerEndsWithTheGame() {
        try (GameWindowUser player = new GameWindowUser(work, SMALL)) {
            player.clicks(0, 1);
            player.clicks(".solve");
            player.isTold("in its own window");
            assertThat(titles()).anyMatch(title -> title.contains("from your position"));
        }
        assertThat(titles()).noneMatch(title -> title.contains("from your position"));
        soon(() -> assertThat(ProcessHandle.current().children()).isEmpty());
    }

    private static List<String> titles() {
        return GameWindowUser.fx(
                () ->
                        Window.getWindows().stream()
                                .map(
                                        it ->
                                                it instanceof Stage stage
                                                        ? String.valueOf(stage.getTitle())
                                                        : "")
                                .toList());
    }
}
