package backtrack.puzzle.solving;

import backtrack.puzzle.Board;
import backtrack.puzzle.Queens;

/**
 * Queens with regions, on a board whose cells fit the bits of two {@code long}s, low and high. It
 * fills the row, column or region with the fewest free cells next. Setting up is a few passes over
 * the cells, which suits a generator that asks about one board after another.
 */
final class RegionQueensSearch {
    private static final int LARGEST = 11;

    private final int size;
    private final SolutionCounter progress;
    private final int[] regionOf;
    private final int[] queens;

    /** Each row's cells, then each column's, then each region's: low word, high word. */
    private final long[] units;

    /** For each cell in the same way, the cells that a queen on it takes or attacks. */
    private final long[] attacks;

    /** For each cell, its three units as bits. */
    private final long[] unitsOf;

    private int regions;

    RegionQueensSearch(Queens puzzle, SolutionCounter progress) {
        this.progress = progress;
        size = puzzle.size();
        queens = new int[size];
        regionOf = new int[size * size];
        units = new long[2 * 3 * size];
        attacks = new long[2 * size * size];
        unitsOf = new long[size * size];
        String letters = String.join("", puzzle.regions());
        for (int cell = 0; cell < regionOf.length; cell++) {
            int first = letters.indexOf(letters.charAt(cell));
            regionOf[cell] = first == cell ? regions++ : regionOf[first];
        }
    }

    static boolean suits(Queens puzzle) {
        return !puzzle.isClassic() && puzzle.size() <= LARGEST;
    }

    void search(Board start) {
        if (regions != size) {
            return;
        }
        drawUnits();
        drawAttacks();
        long[] free = {-1, -1};
        long open = (1L << (3 * size)) - 1;
        int placed = 0;
        int[] values = start.values();
        for (int cell = 0; cell < values.length; cell++) {
            if (values[cell] != Board.EMPTY) {
                if ((free[cell / Long.SIZE] >>> cell & 1) == 0) {
                    return;
                }
                free[0] &= ~attacks[2 * cell];
                free[1] &= ~attacks[2 * cell + 1];
                open &= ~unitsOf[cell];
                queens[placed++] = cell;
            }
        }
        fill(placed, open, free[0], free[1]);
    }

    private void drawUnits() {
        for (int row = 0, cell = 0; row < size; row++) {
            for (int column = 0; column < size; column++, cell++) {
                join(cell, row);
                join(cell, size + column);
                join(cell, 2 * size + regionOf[cell]);
            }
        }
    }

    private void join(int cell, int unit) {
        units[2 * unit + cell / Long.SIZE] |= 1L << cell;
        unitsOf[cell] |= 1L << unit;
    }

    private void drawAttacks() {
        for (int row = 0, cell = 0; row < size; row++) {
            for (int column = 0; column < size; column++, cell++) {
                for (int word = 0; word < 2; word++) {
                    attacks[2 * cell + word] =
                            units[2 * row + word]
                                    | units[2 * (size + column) + word]
                                    | units[2 * (2 * size + regionOf[cell]) + word]
                                    | (beside(0, row, word) & beside(size, column, word));
                }
            }
        }
    }

    /** The lines on either side of one, among the rows or columns that start at a unit. */
    private long beside(int first, int line, int word) {
        return units[2 * (first + Math.max(line - 1, 0)) + word]
                | units[2 * (first + Math.min(line + 1, size - 1)) + word];
    }

    private void fill(int placed, long open, long low, long high) {
        if (open == 0) {
            progress.found(this::board);
            return;
        }
        int unit = tightest(open, low, high);
        for (int word = 0; word < 2; word++) {
            long free = units[2 * unit + word] & (word == 0 ? low : high);
            for (; free != 0 && !progress.isOver(); free &= free - 1) {
                int cell = word * Long.SIZE + Long.numberOfTrailingZeros(free);
                queens[placed] = cell;
                progress.placed(1);
                fill(
                        placed + 1,
                        open & ~unitsOf[cell],
                        low & ~attacks[2 * cell],
                        high & ~attacks[2 * cell + 1]);
            }
        }
    }

    private int tightest(long open, long low, long high) {
        int best = Integer.MAX_VALUE;
        for (; open != 0; open &= open - 1) {
            int unit = Long.numberOfTrailingZeros(open);
            int free =
                    Long.bitCount(units[2 * unit] & low)
                            + Long.bitCount(units[2 * unit + 1] & high);
            best = Math.min(best, free << Byte.SIZE | unit);
        }
        return best & 0xff;
    }

    private Board board() {
        int[] values = new int[size * size];
        for (int cell : queens) {
            values[cell] = Board.QUEEN;
        }
        return Board.of(values);
    }
}
