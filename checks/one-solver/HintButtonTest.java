import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

import support.Example;
import support.Grids;
import support.Screen;

@ExtendWith(Screen.class)
class HintButtonTest {
    @Test
    void pointsAtTheOnlyEmptyCell() {
        expect("1234 34.2 2143 4321", "Try row 1, column 2");
    }

    @Test
    void pointsAtTheCellWithTheFewestDigits() {
        expect(".... .... .... 43.1", "Try row 3, column 2");
        expect(".... .... 1..2 .3..", "Try row 2, column 1");
    }

    @Test
    void takesTheFirstOfSeveralThatAreEqual() {
        expect(".... .... .... ....", "Try row 0, column 0");
    }

    @Test
    void saysWhenThereIsNothingToDoOrNoWayOn() {
        expect("1234 3412 2143 4321", "Nothing left to do");
        expect(".234 .... ...1 234.", "Something is wrong");
    }

    @Test
    void looksAtTheGridAsItIsWhenPressed() {
        int[][] grid = Grids.of(".234 3412 2143 432.");
        HintButton game = expect(grid, "Try row 0, column 0");
        grid[0][0] = 1;
        Example example = Example.of("Press Hint, fill that cell, and press Hint again.").on(grid);
        example.perform(() -> Screen.click(game.hint));
        example.expect("the label says", "Try row 3, column 3", game.advice.getText());
    }

    private static void expect(String cells, String advice) {
        expect(Grids.of(cells), advice);
    }

    private static HintButton expect(int[][] grid, String advice) {
        Example example = Example.of("Press Hint.").on(grid);
        HintButton game = example.run(() -> new HintButton(grid));
        Screen.show(game.page);
        example.perform(() -> Screen.click(game.hint));
        example.expect("the label says", advice, game.advice.getText());
        example.expectUnchanged();
        return game;
    }
}
