import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

import support.Example;
import support.Grids;
import support.Screen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A test has the JavaFX thread to itself, so the clock ticks only when the test ticks it. */
@ExtendWith(Screen.class)
class MovePlayerTest {
    private static final List<MovePlayer.Move> QUEENS =
            List.of(
                    move(0, 0, 0, 1),
                    move(1, 2, 0, 1),
                    move(1, 2, 1, 0),
                    move(0, 0, 1, 0),
                    move(0, 1, 0, 1));
    private static final List<MovePlayer.Move> SUDOKU =
            List.of(
                    move(0, 0, 0, 1),
                    move(0, 1, 0, 2),
                    move(0, 1, 2, 4),
                    move(0, 3, 0, 2),
                    move(1, 1, 0, 2),
                    move(1, 1, 2, 0),
                    move(0, 3, 2, 0));

    private MovePlayer player;
    private int[][] start;
    private List<MovePlayer.Move> moves;
    private List<String> symbols;
    private Example example;
    private String story;

    /** The copies that the player gets. */
    private int[][] given;

    private List<MovePlayer.Move> givenMoves;

    @AfterEach
    void stopTheClock() {
        Screen.call(
                () -> {
                    if (player != null) player.clock.stop();
                    return null;
                });
    }

    @Test
    void startsAtMoveZeroWithTheGivens() {
        openSudoku();
        expectMove(0);
    }

    @Test
    void nextAndBackGoOneMove() {
        openSudoku();
        for (int move : List.of(1, 2, 3)) press(player.next, move);
        for (int move : List.of(2, 1)) press(player.back, move);
    }

    @Test
    void neverGoesPastEitherEnd() {
        openQueens();
        press(player.back, 0);
        for (int move : List.of(1, 2, 3, 4, 5, 5)) press(player.next, move);
        press(player.back, 4);
    }

    @Test
    void theSliderGoesToAnyMove() {
        openSudoku();
        example.expect("the slider ends at", 7.0, player.slider.getMax());
        for (int move : List.of(5, 2, 7, 0, 3)) drag(move);
        press(player.next, 4);
    }

    @Test
    void eachTickPlaysOneMove() {
        openQueens();
        press(player.play, 0);
        expectPlaying(true);
        int cycles = player.clock.getCycleCount();
        example.check(
                cycles == Animation.INDEFINITE || cycles >= moves.size(),
                "a cycle count that lasts for every move",
                cycles);
        for (int move : List.of(1, 2, 3)) tick(move);
        expectPlaying(true);
    }

    @Test
    void pauseStopsTheClock() {
        openSudoku();
        press(player.play, 0);
        tick(1);
        press(player.play, 1);
        expectPlaying(false);
        press(player.play, 1);
        expectPlaying(true);
        tick(2);
    }

    @Test
    void theClockStopsAtTheEndAndPlayStartsAgain() {
        openQueens();
        drag(3);
        press(player.play, 3);
        tick(4);
        tick(5);
        if (isRunning()) tick(5);
        expectPlaying(false);
        press(player.play, 0);
        expectPlaying(true);
        tick(1);
    }

    private static MovePlayer.Move move(int row, int col, int before, int after) {
        return new MovePlayer.Move(row, col, before, after);
    }

    private void openQueens() {
        open("a Queens search of 5 moves", new int[5][5], QUEENS, List.of("", "Q"));
    }

    private void openSudoku() {
        open(
                "a Sudoku search of 7 moves",
                Grids.of("..3. 3... ...1 .1.."),
                SUDOKU,
                List.of("", "1", "2", "3", "4"));
    }

    private void open(String what, int[][] board, List<MovePlayer.Move> made, List<String> texts) {
        start = board;
        moves = made;
        symbols = texts;
        given = Grids.copy(board);
        givenMoves = new ArrayList<>(made);
        story = "Open " + what;
        example = Example.of(story + ".");
        player = example.run(() -> new MovePlayer(given, givenMoves, texts));
        Screen.show(player.page);
    }

    private void press(Button button, int move) {
        act("press " + button.getText(), () -> Screen.click(button), move);
    }

    private void drag(int move) {
        act("drag the slider to " + move, () -> player.slider.setValue(move), move);
    }

    private void tick(int move) {
        List<KeyFrame> frames = List.copyOf(player.clock.getKeyFrames());
        act(
                "let the clock tick",
                () -> {
                    for (KeyFrame frame : frames) {
                        if (frame.getOnFinished() != null)
                            frame.getOnFinished().handle(new ActionEvent(frame, null));
                    }
                },
                move);
    }

    private void act(String words, Runnable action, int move) {
        story += "; " + words;
        example = Example.of(story + ".");
        example.perform(action);
        expectMove(move);
        example.expect("the slider is at", (long) move, Math.round(player.slider.getValue()));
    }

    private void expectMove(int played) {
        example.expect(
                "the caption", "Move " + played + " of " + moves.size(), player.caption.getText());
        int[][] board = Grids.copy(start);
        moves.subList(0, played).forEach(move -> board[move.row()][move.col()] = move.after());
        for (int row = 0; row < board.length; row++) {
            example.expect(
                    "row " + row + " shows",
                    Arrays.stream(board[row]).mapToObj(symbols::get).toList(),
                    Arrays.stream(player.tiles[row]).map(Label::getText).toList());
        }
        example.expect("start is still", start, given);
        example.expect("moves is still", moves, givenMoves);
    }

    private boolean isRunning() {
        return player.clock.getStatus() == Animation.Status.RUNNING;
    }

    private void expectPlaying(boolean playing) {
        if (isRunning() != playing) {
            example.fail(
                    playing ? "the clock runs, with a KeyFrame" : "the clock has stopped",
                    playing ? "it does not run" : "it still runs");
        }
        example.expect("the button reads", playing ? "Pause" : "Play", player.play.getText());
    }
}
