import javafx.scene.input.KeyCode;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

import support.Example;
import support.Screen;

import java.util.List;

@ExtendWith(Screen.class)
class ArrowKeysTest {
    @Test
    void rightAndDownSelectTheNextCell() {
        expect(4, 0, 1, KeyCode.RIGHT);
        expect(4, 2, 0, KeyCode.DOWN, KeyCode.DOWN);
    }

    @Test
    void leftAndUpGoBack() {
        expect(4, 1, 1, KeyCode.RIGHT, KeyCode.RIGHT, KeyCode.DOWN, KeyCode.LEFT);
        expect(4, 1, 1, KeyCode.DOWN, KeyCode.DOWN, KeyCode.RIGHT, KeyCode.UP);
    }

    @Test
    void otherKeysDoNothing() {
        expect(4, 1, 1, KeyCode.DOWN, KeyCode.RIGHT, KeyCode.X, KeyCode.ENTER);
    }

    @Test
    void theSelectionStaysOnTheBoard() {
        expect(4, 0, 0, KeyCode.UP, KeyCode.LEFT);
        expect(2, 0, 1, KeyCode.RIGHT, KeyCode.RIGHT);
        expect(3, 1, 0, KeyCode.DOWN, KeyCode.DOWN, KeyCode.DOWN, KeyCode.UP);
    }

    private static void expect(int size, int row, int col, KeyCode... keys) {
        Example example = Example.of("On a board of size %s, press %s.", size, List.of(keys));
        ArrowKeys game = example.run(() -> new ArrowKeys(size));
        Screen.show(game.board);
        for (KeyCode key : keys) example.perform(() -> Screen.press(game.board, key));
        example.expect(
                "the selected row and column are",
                List.of(row, col),
                List.of(game.selectedRow, game.selectedCol));
        example.expect("that tile shows", "o", game.tiles[row][col].getText());
    }
}
