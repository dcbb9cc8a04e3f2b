package backtrack.puzzle.solving;

import static backtrack.puzzle.solving.BitSudokuCells.aloneInRow;
import static backtrack.puzzle.solving.BitSudokuCells.columnsOf;
import static backtrack.puzzle.solving.BitSudokuCells.half;
import static backtrack.puzzle.solving.BitSudokuCells.rowsOf;

import static java.lang.Long.bitCount;

import backtrack.puzzle.Board;

/**
 * A classic 9×9 grid with its pencil marks, kept digit by digit as {@link BitSudokuCells}. Digits
 * count from 0 here, and a set of digits is nine bits.
 *
 * <p>Kept that way, a few dozen operations apply the rules to all 81 cells of a digit. Hardly any
 * of them is a branch: one that the processor guesses wrong costs as much as all the rest.
 */
final class BitSudokuGrid {
    private static final int DIGITS = 9;

    // A digit has four words: where it may yet go, upper and lower, and then where it stands.
    private static final int WORDS = 4;
    private static final int PLACED = 2;
    private static final int END = DIGITS * WORDS;

    private final long[] words;

    /** The empty cells. A mark on any other is stale, until its digit is next narrowed. */
    private long openUpper;

    private long openLower;

    /** The digits whose marks have changed since they were last narrowed. */
    private int changed;

    BitSudokuGrid(Board givens) {
        words = new long[END];
        int[] values = givens.values();
        long[] open = {BitSudokuCells.UPPER, BitSudokuCells.LOWER};
        for (int index = 0; index < BitSudokuCells.CELLS; index++) {
            if (values[index] != Board.EMPTY) {
                int spot = BitSudokuCells.spot(index);
                words[(values[index] - 1) * WORDS + PLACED + half(spot)] |= 1L << spot;
                open[half(spot)] &= ~(1L << spot);
            }
        }
        openUpper = open[0];
        openLower = open[1];
        for (int at = 0; at < END; at += WORDS) {
            words[at] = openUpper;
            words[at + 1] = openLower;
        }
        changed = BitSudokuCells.NINE;
    }

    BitSudokuGrid(BitSudokuGrid other) {
        words = other.words.clone();
        openUpper = other.openUpper;
        openLower = other.openLower;
        changed = other.changed;
    }

    int emptyCells() {
        return bitCount(openUpper) + bitCount(openLower);
    }

    int digitsAt(int spot) {
        int digits = 0;
        for (int digit = 0; digit < DIGITS; digit++) {
            digits |= (int) (words[digit * WORDS + half(spot)] >>> spot & 1) << digit;
        }
        return digits;
    }

    /** Leaves a digit only this cell in its row. */
    void commit(int digit, int spot) {
        words[digit * WORDS + half(spot)] &= ~rowsOf(1L << spot) | 1L << spot;
        changed |= 1 << digit;
    }

    void ruleOut(int digit, int spot) {
        words[digit * WORDS + half(spot)] &= ~(1L << spot);
        changed |= 1 << digit;
    }

    /** Applies the rules until they give nothing new. False if the grid has no solution. */
    boolean follow() {
        // The cells that have one mark left.
        long loneUpper = 0;
        long loneLower = 0;
        int digits = changed;
        changed = 0;
        while (digits != 0) {
            for (; digits != 0; digits &= digits - 1) {
                if (!narrow(Integer.numberOfTrailingZeros(digits) * WORDS, loneUpper, loneLower)) {
                    return false;
                }
            }
            long onceUpper = 0;
            long onceLower = 0;
            long twiceUpper = 0;
            long twiceLower = 0;
            for (int at = 0; at < END; at += WORDS) {
                twiceUpper |= onceUpper & words[at];
                twiceLower |= onceLower & words[at + 1];
                onceUpper |= words[at];
                onceLower |= words[at + 1];
            }
            if (((openUpper & ~onceUpper) | (openLower & ~onceLower)) != 0) {
                return false;
            }
            loneUpper = openUpper & ~twiceUpper;
            loneLower = openLower & ~twiceLower;
            digits = digitsMarkedOn(loneUpper | ~openUpper, loneLower | ~openLower);
        }
        return true;
    }

    private int digitsMarkedOn(long upper, long lower) {
        int digits = 0;
        for (int digit = 0; digit < DIGITS; digit++) {
            long marks = (words[digit * WORDS] & upper) | (words[digit * WORDS + 1] & lower);
            digits |= (int) (-marks >>> 63) << digit;
        }
        return digits;
    }

    /** Applies the rules to one digit, across and down in turn, and places it where it must go. */
    private boolean narrow(int at, long loneUpper, long loneLower) {
        long mustUpper = (words[at] & loneUpper & openUpper) | words[at + PLACED];
        long mustLower = (words[at + 1] & loneLower & openLower) | words[at + PLACED + 1];
        long upper =
                BitSudokuCells.usableUpper(
                        (words[at] & openUpper & ~rowsOf(mustUpper)) | mustUpper);
        long lower =
                BitSudokuCells.usableLower(
                        (words[at + 1] & openLower & ~rowsOf(mustLower)) | mustLower);
        long upperColumns = columnsOf(upper);
        long lowerColumns = columnsOf(lower);
        long lost;
        do {
            long keepUpper = BitSudokuCells.usableUpperColumns(upperColumns, lowerColumns);
            long keepLower = BitSudokuCells.usableLowerColumns(upperColumns, lowerColumns);
            upper = BitSudokuCells.usableUpper(upper & BitSudokuCells.cellsOf(keepUpper));
            lower = BitSudokuCells.usableLower(lower & BitSudokuCells.cellsOf(keepLower));
            upperColumns = columnsOf(upper);
            lowerColumns = columnsOf(lower);
            lost = (keepUpper ^ upperColumns) | (keepLower ^ lowerColumns);
        } while (lost != 0);
        // A row, column or box with no place left has emptied every band by now.
        long placedUpper = aloneInRow(upper);
        long placedLower = aloneInRow(lower);
        if (lower == 0 || ((mustUpper & ~placedUpper) | (mustLower & ~placedLower)) != 0) {
            return false;
        }
        words[at] = upper ^ placedUpper;
        words[at + 1] = lower ^ placedLower;
        words[at + PLACED] = placedUpper;
        words[at + PLACED + 1] = placedLower;
        openUpper &= ~placedUpper;
        openLower &= ~placedLower;
        return true;
    }

    /**
     * The spot to guess on: among the cells with two marks, the one where both digits would rub out
     * the most. That halves the guesses on hard grids.
     */
    int bestSpot() {
        long pairsUpper = withAtMostTwoMarks(0) & openUpper;
        long pairsLower = withAtMostTwoMarks(1) & openLower;
        if ((pairsUpper | pairsLower) == 0) {
            return spotWithFewestMarks();
        }
        int best = 0;
        for (int half = 0; half < 2; half++) {
            for (long rest = half == 0 ? pairsUpper : pairsLower; rest != 0; rest &= rest - 1) {
                int spot = half * Long.SIZE + Long.numberOfTrailingZeros(rest);
                int digits = digitsAt(spot);
                int score =
                        effect(digits, spot, pairsUpper, pairsLower)
                                * effect(digits & (digits - 1), spot, pairsUpper, pairsLower);
                best = Math.max(best, score << Byte.SIZE | spot);
            }
        }
        return best & 0xff;
    }

    private long withAtMostTwoMarks(int half) {
        long once = 0;
        long twice = 0;
        long thrice = 0;
        for (int at = 0; at < END; at += WORDS) {
            thrice |= twice & words[at + half];
            twice |= once & words[at + half];
            once |= words[at + half];
        }
        return ~thrice;
    }

    /** The marks that the first of some digits would rub out. One of a pair counts threefold. */
    private int effect(int digits, int spot, long pairsUpper, long pairsLower) {
        int at = Integer.numberOfTrailingZeros(digits) * WORDS;
        long upper = words[at] & BitSudokuCells.peers(spot, 0);
        long lower = words[at + 1] & BitSudokuCells.peers(spot, 1);
        int pairs = bitCount(upper & pairsUpper) + bitCount(lower & pairsLower);
        return 1 + bitCount(upper) + bitCount(lower) + 2 * pairs;
    }

    /** On a tie, the one with the most empty peers. */
    private int spotWithFewestMarks() {
        int best = 0;
        for (int half = 0; half < 2; half++) {
            for (long rest = half == 0 ? openUpper : openLower; rest != 0; rest &= rest - 1) {
                int spot = half * Long.SIZE + Long.numberOfTrailingZeros(rest);
                int peers =
                        bitCount(openUpper & BitSudokuCells.peers(spot, 0))
                                + bitCount(openLower & BitSudokuCells.peers(spot, 1));
                int score =
                        (DIGITS - Integer.bitCount(digitsAt(spot))) * BitSudokuCells.CELLS + peers;
                best = Math.max(best, score << Byte.SIZE | spot);
            }
        }
        return best & 0xff;
    }

    Board board() {
        int[] values = new int[BitSudokuCells.CELLS];
        for (int digit = 0; digit < DIGITS; digit++) {
            for (int half = 0; half < 2; half++) {
                for (long rest = words[digit * WORDS + PLACED + half];
                        rest != 0;
                        rest &= rest - 1) {
                    int spot = half * Long.SIZE + Long.numberOfTrailingZeros(rest);
                    values[BitSudokuCells.index(spot)] = digit + 1;
                }
            }
        }
        return Board.of(values);
    }
}
