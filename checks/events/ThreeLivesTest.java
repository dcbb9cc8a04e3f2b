import javafx.scene.control.Button;
import javafx.scene.layout.GridPane;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

import support.Example;
import support.Screen;

import java.util.Arrays;
import java.util.List;

@ExtendWith(Screen.class)
class ThreeLivesTest {
    private ThreeLives game;
    private String story;

    @Test
    void startsWithEmptyTilesAndThreeLives() {
        open(List.of(1, 3, 0, 2));
    }

    @Test
    void aQueenIsShownAndCostsNothing() {
        open(List.of(1, 3, 0, 2));
        press(0, 1, "Q", 3);
        press(2, 0, "Q", 3);
    }

    @Test
    void aMissCostsALife() {
        open(List.of(0, 2, 4, 1, 3));
        press(4, 4, "x", 2);
        press(1, 2, "Q", 2);
        press(2, 1, "x", 1);
    }

    @Test
    void theSameMissCostsOnlyOnce() {
        open(List.of(1, 3, 0, 2));
        press(0, 0, "x", 2);
        press(0, 0, "x", 2);
    }

    @Test
    void withNoLivesLeftNothingHappens() {
        open(List.of(2, 0, 3, 1));
        for (int row = 0; row < 3; row++) press(row, 1, "x", 2 - row);
        press(3, 3, "", 0);
        press(3, 1, "", 0);
    }

    private void open(List<Integer> solution) {
        story = "new ThreeLives(" + solution + ")";
        Example example = Example.of(story);
        game = example.run(() -> new ThreeLives(solution));
        Screen.show(game.page);
        int size = solution.size();
        for (int cell = 0; cell < size * size; cell++) {
            int row = cell / size;
            int col = cell % size;
            Button tile = game.tiles[row][col];
            String name = "tiles[" + row + "][" + col + "]";
            example.check(tile != null, name + " is a Button", tile);
            example.check(game.board.equals(tile.getParent()), name + " is on the board", false);
            example.expect(
                    name + " has the row and column",
                    List.of(row, col),
                    Arrays.asList(GridPane.getRowIndex(tile), GridPane.getColumnIndex(tile)));
            example.expect(name + " shows", "", tile.getText());
        }
        example.expect("the label says", "Lives: 3", game.status.getText());
    }

    private void press(int row, int col, String text, int lives) {
        story += "; press " + List.of(row, col);
        Example example = Example.of(story);
        example.perform(() -> Screen.click(game.tiles[row][col]));
        example.expect("that tile shows", text, game.tiles[row][col].getText());
        example.expect("the label says", "Lives: " + lives, game.status.getText());
    }
}
