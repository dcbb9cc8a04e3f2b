import javafx.scene.control.Button;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

import support.Example;
import support.Grids;
import support.Screen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

@ExtendWith(Screen.class)
class DigitPadTest {
    private static final String SMALL = "..3. 3... ...1 .1..";

    private DigitPad game;
    private int[][] givens;
    private int[][] expected;
    private final List<String> story = new ArrayList<>();

    @Test
    void thePadHasAButtonForEachDigit() {
        open(Grids.of(SMALL));
        open(Grids.solvable(9, 40, 1));
    }

    @Test
    void aButtonWritesItsDigitInTheSelectedCell() {
        open(Grids.of(SMALL));
        enter(0, 1, 2);
        enter(3, 2, 4);
    }

    @Test
    void anotherDigitReplacesAGuess() {
        open(Grids.of(SMALL));
        enter(0, 1, 2);
        enter(0, 1, 4);
    }

    @Test
    void theSameDigitAgainEmptiesTheCell() {
        open(Grids.of(SMALL));
        enter(2, 0, 4);
        enter(2, 0, 4);
    }

    @Test
    void aGivenNeverChanges() {
        open(Grids.of(SMALL));
        enter(0, 2, 1);
        enter(0, 2, 3);
    }

    @Test
    void everyButtonOfALargePadWorks() {
        open(Grids.solvable(9, 70, 2));
        for (int digit = 1; digit <= 9; digit++) enter(digit - 1, digit * 4 % 9, digit);
    }

    private void open(int[][] puzzle) {
        givens = puzzle;
        expected = Grids.copy(puzzle);
        Example example = Example.of("new DigitPad(grid)").on(puzzle);
        game = example.run(() -> new DigitPad(Grids.copy(puzzle)));
        Screen.show(game.page);
        example.expect(
                "the buttons",
                IntStream.rangeClosed(1, puzzle.length).mapToObj(String::valueOf).toList(),
                game.pad.getChildren().stream()
                        .map(it -> it instanceof Button button ? button.getText() : it)
                        .toList());
    }

    private void enter(int row, int col, int digit) {
        if (givens[row][col] == 0) expected[row][col] = expected[row][col] == digit ? 0 : digit;
        story.add("select " + List.of(row, col) + " and press " + digit);
        Example example = Example.of("On this grid: " + String.join("; ", story) + ".").on(givens);
        example.perform(() -> Screen.click(game.tiles[row][col]));
        example.perform(() -> Screen.click(game.pad.getChildren().get(digit - 1)));
        int[][] shown = new int[givens.length][];
        Arrays.setAll(
                shown, r -> Arrays.stream(game.tiles[r]).mapToInt(DigitPadTest::digitOn).toArray());
        example.expect("the tiles look", expected, shown);
    }

    private static int digitOn(Button tile) {
        return tile.getText().isEmpty() ? 0 : Integer.parseInt(tile.getText());
    }
}
