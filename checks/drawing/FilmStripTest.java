import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

import support.Boards;
import support.Example;
import support.Screen;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

@ExtendWith(Screen.class)
class FilmStripTest {
    @Test
    void theLastPictureIsTheWholeSolution() {
        expectPictures(List.of(1, 3, 0, 2), 3);
    }

    @Test
    void eachPictureHasOneMoreQueen() {
        expectPictures(List.of(1, 3, 0, 2), 0);
    }

    @Test
    void worksOnLargerBoards() {
        for (int size = 5; size <= 7; size++) {
            expectPictures(Boards.solutions(size, new String[0]).getLast(), 0);
        }
    }

    /** Checks the pictures from this one to the last. */
    private static void expectPictures(List<Integer> queens, int first) {
        Example example = Example.of("strip(%s)", queens);
        HBox strip = example.run(() -> FilmStrip.strip(queens));
        example.check(strip != null, "an HBox", strip);
        int pictures = strip.getChildren().size();
        example.check(pictures == queens.size(), queens.size() + " pictures", pictures);
        for (int at = first; at < queens.size(); at++) {
            Set<List<Integer>> expected = new HashSet<>();
            for (int row = 0; row <= at; row++) expected.add(List.of(row, queens.get(row)));
            Set<List<Integer>> shown = new HashSet<>();
            for (Node node : strip.getChildren().get(at).lookupAll(".label")) {
                if (node instanceof Label tile && "Q".equals(tile.getText())) {
                    shown.add(List.of(GridPane.getRowIndex(tile), GridPane.getColumnIndex(tile)));
                }
            }
            example.expect("picture " + at + " has queens on", expected, shown);
        }
    }
}
