import org.junit.jupiter.api.Test;

import support.Example;

import java.util.Random;

class OppositeMoveTest {
    private static final OppositeMove.Cell CELL = new OppositeMove.Cell(1, 3);

    @Test
    void writingIsUndoneByErasing() {
        expect(new OppositeMove.Erase(CELL, 2), new OppositeMove.Write(CELL, 2));
    }

    @Test
    void erasingIsUndoneByWritingTheSameDigit() {
        expect(new OppositeMove.Write(CELL, 2), new OppositeMove.Erase(CELL, 2));
    }

    @Test
    void aChangeIsUndoneByChangingBack() {
        expect(new OppositeMove.Change(CELL, 4, 2), new OppositeMove.Change(CELL, 2, 4));
    }

    @Test
    void worksForAnyCellAndAnyDigits() {
        Random random = new Random(1);
        for (int turn = 0; turn < 27; turn++) {
            OppositeMove.Cell cell = new OppositeMove.Cell(random.nextInt(9), random.nextInt(9));
            int digit = 1 + turn % 9;
            int other = 1 + (digit + random.nextInt(8)) % 9;
            expect(new OppositeMove.Erase(cell, digit), new OppositeMove.Write(cell, digit));
            expect(new OppositeMove.Write(cell, digit), new OppositeMove.Erase(cell, digit));
            expect(
                    new OppositeMove.Change(cell, other, digit),
                    new OppositeMove.Change(cell, digit, other));
        }
    }

    private static void expect(OppositeMove.Move opposite, OppositeMove.Move move) {
        Example.of("opposite(%s)", move).returns(opposite, () -> OppositeMove.opposite(move));
    }
}
