package backtrack.ui.game;

import backtrack.puzzle.Cell;

import org.jspecify.annotations.Nullable;

import java.time.Duration;

/** Joins two digits that are typed on a cell in quick succession, so that 1, 2 makes 12. */
final class TwoDigitEntry {
    static final Duration PAUSE = Duration.ofMillis(1200);

    private @Nullable Cell waitingOn;
    private int tens;
    private long since;

    /** The number that a digit makes: over 9 if it joins the digit before, which it replaces. */
    int number(Cell cell, int digit, int largest, long nanos) {
        boolean joins =
                cell.equals(waitingOn)
                        && nanos - since <= PAUSE.toNanos()
                        && tens + digit <= largest;
        int number = joins ? tens + digit : digit;
        waitingOn = joins || digit == 0 ? null : cell;
        tens = 10 * digit;
        since = nanos;
        return number;
    }

    void end() {
        waitingOn = null;
    }
}
