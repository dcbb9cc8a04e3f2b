import org.junit.jupiter.api.Test;

import support.Example;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

class MostUndoneTest {
    @Test
    void findsTheOneQueenThatWasTakenBack() {
        expect("01 undo", "01");
    }

    @Test
    void givesNoCellIfNoQueenWasTakenBack() {
        expect("01 13");
    }

    @Test
    void anUndoTakesBackTheLatestQueenThatIsStillThere() {
        expect("00 12 undo", "12");
        expect("00 12 24 undo undo", "12", "24");
    }

    @Test
    void keepsOnlyTheCellsThatWereUndoneMostOften() {
        expect("00 13 undo undo 01 13 undo 14", "13");
        expect("00 13 undo 14 undo undo 01 13 undo 14 undo undo 02", "13", "14");
    }

    /** Each move is "undo", or a cell's row and column. */
    private static void expect(String story, String... cells) {
        List<MostUndone.Move> moves = new ArrayList<>();
        for (String word : story.split(" ", -1)) {
            moves.add(
                    word.equals("undo") ? new MostUndone.Undo() : new MostUndone.Place(cell(word)));
        }
        Set<MostUndone.Cell> most = new HashSet<>();
        for (String word : cells) {
            most.add(cell(word));
        }
        Example.of("mostUndone(%s)", moves)
                .returns(most, () -> MostUndone.mostUndone(List.copyOf(moves)));
    }

    private static MostUndone.Cell cell(String word) {
        return new MostUndone.Cell(word.charAt(0) - '0', word.charAt(1) - '0');
    }
}
