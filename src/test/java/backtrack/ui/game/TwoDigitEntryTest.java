package backtrack.ui.game;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.puzzle.Cell;

import org.junit.jupiter.api.Test;

class TwoDigitEntryTest {
    private static final Cell CELL = new Cell(0, 0);

    private final TwoDigitEntry typing = new TwoDigitEntry();

    private int[] type(String digits, int largest) {
        return digits.chars().map(it -> typing.number(CELL, it - '0', largest, 0)).toArray();
    }

    @Test
    void twoDigitsJoinOnlyIntoANumberOfTheGrid() {
        assertThat(type("1217101", 16)).containsExactly(1, 12, 1, 7, 1, 10, 1);
    }

    @Test
    void nothingJoinsOnASmallGrid() {
        assertThat(type("1205", 9)).containsExactly(1, 2, 0, 5);
    }

    @Test
    void aPauseOrAnotherCellStartsANewNumber() {
        type("2", 25);
        long later = TwoDigitEntry.PAUSE.toNanos() + 1;
        assertThat(typing.number(CELL, 1, 25, later)).isEqualTo(1);
        assertThat(typing.number(new Cell(0, 1), 1, 25, later)).isEqualTo(1);
    }
}
