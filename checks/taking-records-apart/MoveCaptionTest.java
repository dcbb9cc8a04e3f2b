import org.junit.jupiter.api.Test;

import support.Example;

class MoveCaptionTest {
    @Test
    void placingNamesTheRowAndThenTheColumn() {
        expect(
                "Place a queen on row 1, column 3",
                new MoveCaption.Place(new MoveCaption.Cell(1, 3)));
    }

    @Test
    void takingBackNamesTheRowAndThenTheColumn() {
        expect("Take back row 1, column 3", new MoveCaption.TakeBack(new MoveCaption.Cell(1, 3)));
    }

    @Test
    void worksForEveryCellOfABoard() {
        for (int at = 0; at < 36; at++) {
            MoveCaption.Cell cell = new MoveCaption.Cell(at / 6, at % 6);
            String name = "row " + at / 6 + ", column " + at % 6;
            expect("Place a queen on " + name, new MoveCaption.Place(cell));
            expect("Take back " + name, new MoveCaption.TakeBack(cell));
        }
    }

    private static void expect(String caption, MoveCaption.Move move) {
        Example.of("caption(%s)", move).returns(caption, () -> MoveCaption.caption(move));
    }
}
