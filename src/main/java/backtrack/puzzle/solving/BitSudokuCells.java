package backtrack.puzzle.solving;

import backtrack.puzzle.Cell;
import backtrack.puzzle.Layout;
import backtrack.puzzle.Unit;

/**
 * Sets of cells of a 9×9 grid as bits, and what the rules say about one digit's set.
 *
 * <p>A row takes ten bits: nine cells and a spare one that catches a carry, so one addition tests
 * every row at once. A band is three rows. The <em>upper</em> two bands go in one {@code long} and
 * the <em>lower</em> band in another. A cell's <em>spot</em> is its bit's number, counted through
 * the upper {@code long} and on into the lower.
 */
final class BitSudokuCells {
    static final int CELLS = 81;
    static final int NINE = 0b111_111_111;

    private static final int ROW = 10;
    private static final int BAND = 3 * ROW;
    private static final int UPPER_CELLS = 54;

    // Times one of these, the bits of a row are repeated in each row, or in each band's first row.
    private static final long LOWER_ROWS = 1 | 1 << ROW | 1 << (2 * ROW);
    private static final long UPPER_BANDS = 1 | 1L << BAND;
    private static final long UPPER_ROWS = LOWER_ROWS * UPPER_BANDS;

    static final long LOWER = NINE * LOWER_ROWS;
    static final long UPPER = NINE * UPPER_ROWS;

    private static final long SPARES = UPPER_ROWS << 9;
    private static final long FIRST_IN_BOX = 0b001_001_001 * UPPER_ROWS;

    /**
     * A band's rows and boxes cross in nine triples of cells, and a digit takes three of them, in
     * different rows and boxes. For each set of triples, these are the cells of those that are part
     * of such a three. Players know what this rules out as "locked candidates".
     */
    private static final int[] USABLE = new int[NINE + 1];

    /** For each spot, the upper and then the lower cells of its row, column and box. */
    private static final long[] PEERS = new long[4 * Long.SIZE];

    static {
        int[][] orders = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
        for (int[] boxOfRow : orders) {
            int triples = 0;
            int cells = 0;
            for (int row = 0; row < 3; row++) {
                triples |= 1 << (3 * boxOfRow[row] + row);
                cells |= 0b111 << (ROW * row + 3 * boxOfRow[row]);
            }
            for (int set = 0; set <= NINE; set++) {
                USABLE[set] |= (set & triples) == triples ? cells : 0;
            }
        }
        for (Unit unit : Layout.classic(9).units()) {
            for (Cell cell : unit.cells()) {
                for (Cell peer : unit.cells()) {
                    int spot = spot(peer.index(9));
                    PEERS[2 * spot(cell.index(9)) + half(spot)] |=
                            peer.equals(cell) ? 0 : 1L << spot;
                }
            }
        }
    }

    private BitSudokuCells() {}

    /** The spot of the cell at a place in reading order. */
    static int spot(int index) {
        return index < UPPER_CELLS ? index + index / 9 : Long.SIZE + spot(index - UPPER_CELLS);
    }

    /** The place in reading order of the cell at a spot. */
    static int index(int spot) {
        int bit = spot % Long.SIZE;
        return half(spot) * UPPER_CELLS + bit - bit / ROW;
    }

    /** 0 for a spot in the upper bands, and 1 for one in the lower. */
    static int half(int spot) {
        return spot >>> 6;
    }

    static long peers(int spot, int half) {
        return PEERS[2 * spot + half];
    }

    /** Every cell of each row that has one of these. */
    static long rowsOf(long cells) {
        long carries = (cells + UPPER) & SPARES;
        return carries - (carries >>> 9);
    }

    /** The cells that are the only one in their row. No row above one with cells may be empty. */
    static long aloneInRow(long cells) {
        return cells & ~rowsOf(cells & (cells - UPPER_ROWS));
    }

    /** The upper cells that leave a digit a place in each row and box of their band. */
    static long usableUpper(long cells) {
        long triples = triples(cells);
        long second = USABLE[(int) (triples >>> BAND) & NINE];
        return cells & (USABLE[(int) triples & NINE] | second << BAND);
    }

    /** The same for the lower band. */
    static long usableLower(long cells) {
        return cells & USABLE[(int) triples(cells) & NINE];
    }

    private static long triples(long cells) {
        long marks = (cells | cells >>> 1 | cells >>> 2) & FIRST_IN_BOX;
        return marks | marks >>> (ROW - 1) | marks >>> (2 * (ROW - 1));
    }

    /** Each band's columns that have one of these cells, as bits of the band's first row. */
    static long columnsOf(long cells) {
        return (cells | cells >>> ROW | cells >>> (2 * ROW)) & (NINE * UPPER_BANDS);
    }

    /** The cells of such columns. */
    static long cellsOf(long columns) {
        return columns * LOWER_ROWS;
    }

    /**
     * Three boxes stand one above another, and a digit takes a different column in each. These are
     * the columns of the upper bands that leave one to each of the other two boxes.
     */
    static long usableUpperColumns(long upper, long lower) {
        long swapped = leftBy(upper, lower * UPPER_BANDS);
        return upper & (swapped >>> BAND | swapped << BAND);
    }

    /** The same for the lower band. */
    static long usableLowerColumns(long upper, long lower) {
        return lower & leftBy(upper, upper >>> BAND);
    }

    /** The columns whose two neighbours in their box can go one to each of two bands. */
    private static long leftBy(long one, long other) {
        return (turn(one) & turn(turn(other))) | (turn(turn(one)) & turn(other));
    }

    /** Each column becomes the next in its box, and the last becomes the first. */
    private static long turn(long columns) {
        return ((columns << 1) & (0b110 * FIRST_IN_BOX)) | ((columns >>> 2) & FIRST_IN_BOX);
    }
}
