import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

import support.Example;
import support.Screen;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

@ExtendWith(Screen.class)
class ClickToPlaceTest {
    private ClickToPlace game;

    /** Where the queens should be, and the story so far. A tile is its row and its column. */
    private final Set<List<Integer>> queens = new HashSet<>();

    private final List<String> story = new ArrayList<>();

    @Test
    void aClickPlacesAQueen() {
        open(4);
        click(0, 2);
    }

    @Test
    void aClickOnAQueenTakesHerAway() {
        open(4);
        click(3, 1);
        click(3, 1);
    }

    @Test
    void newGameClearsTheBoard() {
        open(4);
        click(0, 2);
        click(1, 0);
        newGame();
    }

    @Test
    void aClickPlacesAQueenInTheSecondGameToo() {
        open(4);
        newGame();
        click(0, 2);
    }

    @Test
    void everyClickCountsOnceInGameAfterGame() {
        open(5);
        Random random = new Random(1);
        for (int move = 1; move <= 18; move++) {
            if (move % 6 == 0) newGame();
            click(random.nextInt(5), random.nextInt(5));
        }
    }

    private void open(int size) {
        play("Open a board of size " + size, () -> game = new ClickToPlace(size));
        Screen.show(game.page);
    }

    private void click(int row, int col) {
        if (!queens.remove(List.of(row, col))) queens.add(List.of(row, col));
        play("click " + List.of(row, col), () -> Screen.click(game.tiles[row][col]));
    }

    private void newGame() {
        queens.clear();
        play("press New game", () -> Screen.click(game.again));
    }

    private void play(String words, Runnable action) {
        story.add(words);
        Example example = Example.of(String.join("; ", story) + ".");
        example.perform(action);
        Set<List<Integer>> shown = new HashSet<>();
        for (int row = 0; row < game.tiles.length; row++) {
            for (int col = 0; col < game.tiles.length; col++) {
                if ("Q".equals(game.tiles[row][col].getText())) shown.add(List.of(row, col));
            }
        }
        example.expect("queens on", queens, shown);
        example.expect("the label says", "Queens: " + queens.size(), game.status.getText());
    }
}
