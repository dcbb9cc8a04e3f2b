package backtrack.puzzle.reasoning;

import backtrack.puzzle.Board;
import backtrack.puzzle.Difficulty;
import backtrack.puzzle.Queens;
import backtrack.puzzle.reasoning.SubsetRule.Subset;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Reasons about Queens. Units come in three families: rows, columns and regions. A set of cells is
 * a bit mask of columns for each row.
 */
public final class QueensReasoning extends Reasoning<QueensReasoning.Step> {
    static final int ROWS = 0;
    static final int COLUMNS = 1;
    public static final int REGIONS = 2;

    /** The region of a cell that is in none, and so can hold no queen. */
    public static final int NONE = -1;

    /** Some units of one family, as a bit mask. */
    public record Group(int family, int members) {}

    sealed interface Step {}

    /** A unit has one free cell. */
    record LastCell(Group unit, int cell) implements Step {}

    /** The free cells of some units lie within as many others, and use up their queens. */
    record Confined(Group inner, Group outer) implements Step {}

    /** A queen on this cell would leave a unit no free cell. */
    record WipeOut(Group unit, int cell) implements Step {}

    private final int size;
    private final int families;
    private final int[] regionOf;
    private final int[][] regions;
    private final int[] free;
    private final int[] queens;

    /** For each family, the units that have their queen. */
    private final int[] settled;

    /** {@code spread[a][b][i]}: the units of family b where unit i of family a has free cells. */
    private final int[][][] spread;

    private boolean dead;

    /** An empty board, given each cell's region, or no cells for classic N-Queens. */
    public QueensReasoning(int size, int[] regionOf) {
        this.size = size;
        this.regionOf = regionOf;
        families = regionOf.length == 0 ? 2 : 3;
        regions = new int[size][size];
        free = new int[size];
        queens = new int[size];
        settled = new int[3];
        spread = new int[3][3][size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                int region = regionAt(row * size + column);
                if (region != NONE) {
                    regions[region][row] |= 1 << column;
                    free[row] |= 1 << column;
                }
            }
        }
    }

    private QueensReasoning(QueensReasoning other) {
        size = other.size;
        families = other.families;
        regionOf = other.regionOf;
        regions = other.regions;
        free = other.free.clone();
        queens = other.queens.clone();
        settled = other.settled.clone();
        spread = new int[3][3][size];
        dead = other.dead;
    }

    /** The empty board of a puzzle that is classic, or has as many regions as rows. */
    public static QueensReasoning of(Queens puzzle) {
        return new QueensReasoning(
                puzzle.size(),
                String.join("", puzzle.regions()).chars().map(puzzle.letters()::indexOf).toArray());
    }

    private int regionAt(int cell) {
        return families == 2 ? 0 : regionOf[cell];
    }

    boolean isFree(int cell) {
        return (free[cell / size] & (1 << (cell % size))) != 0;
    }

    void cross(int cell) {
        free[cell / size] &= ~(1 << (cell % size));
    }

    @Override
    void place(Choice choice) {
        int cell = choice.cell();
        int row = cell / size;
        int column = cell % size;
        if (isFree(cell)) {
            queens[row] = 1 << column;
            settled[ROWS] |= 1 << row;
            settled[COLUMNS] |= 1 << column;
            settled[REGIONS] |= 1 << regionAt(cell);
            for (int other = 0; other < size; other++) {
                free[other] &= ~attacked(row, column, other);
            }
        } else if (queens[row] != 1 << column) {
            dead = true;
        }
    }

    /** The cells of another row that a queen rules out. */
    private int attacked(int row, int column, int other) {
        int apart = Math.abs(row - other);
        int queen = 1 << column;
        int slanting = (queen << apart) | (queen >>> apart);
        if (apart == 0) {
            return -1;
        } else if (families == 2) {
            return queen | slanting;
        }
        return queen | (apart == 1 ? slanting : 0) | regions[regionOf[row * size + column]][other];
    }

    /** A group's cells in one row. */
    private int cellsIn(Group group, int row) {
        if (group.family() == ROWS) {
            return (group.members() & (1 << row)) == 0 ? 0 : -1;
        } else if (group.family() == COLUMNS) {
            return group.members();
        }
        int cells = 0;
        for (int rest = group.members(); rest != 0; rest &= rest - 1) {
            cells |= regions[Integer.numberOfTrailingZeros(rest)][row];
        }
        return cells;
    }

    /** A group's free cells, in reading order. */
    public int[] freeCells(Group group) {
        int count = 0;
        for (int row = 0; row < size; row++) {
            count += Integer.bitCount(free[row] & cellsIn(group, row));
        }
        int[] cells = new int[count];
        for (int row = 0, at = 0; at < count; row++) {
            for (int rest = free[row] & cellsIn(group, row); rest != 0; rest &= rest - 1) {
                cells[at++] = row * size + Integer.numberOfTrailingZeros(rest);
            }
        }
        return cells;
    }

    /** The units that have no queen yet: regions first, since a player looks there first. */
    List<Group> open() {
        List<Group> open = new ArrayList<>(families * size);
        for (int family = families - 1; family >= 0; family--) {
            for (int unit = 0; unit < size; unit++) {
                if ((settled[family] & (1 << unit)) == 0) {
                    open.add(new Group(family, 1 << unit));
                }
            }
        }
        return open;
    }

    @Override
    List<Step> steps(Difficulty level) {
        return switch (level) {
            case EASY -> {
                survey();
                List<Step> singles = lastCells();
                yield singles.isEmpty() ? confined(1, 1) : singles;
            }
            case MEDIUM -> wipeOuts();
            case HARD -> {
                survey();
                yield confined(2, SubsetRule.LARGEST);
            }
            case EXPERT -> List.of();
        };
    }

    private void survey() {
        for (int[][] from : spread) {
            for (int[] to : from) {
                Arrays.fill(to, 0);
            }
        }
        for (int row = 0; row < size; row++) {
            spread[ROWS][COLUMNS][row] = free[row];
            for (int rest = free[row]; rest != 0; rest &= rest - 1) {
                int column = Integer.numberOfTrailingZeros(rest);
                int region = regionAt(row * size + column);
                spread[ROWS][REGIONS][row] |= 1 << region;
                spread[COLUMNS][ROWS][column] |= 1 << row;
                spread[COLUMNS][REGIONS][column] |= 1 << region;
                spread[REGIONS][ROWS][region] |= 1 << row;
                spread[REGIONS][COLUMNS][region] |= 1 << column;
            }
        }
    }

    private List<Step> lastCells() {
        List<Step> steps = new ArrayList<>();
        for (int family = families - 1; family >= 0; family--) {
            for (int unit = 0; unit < size; unit++) {
                int rows = family == ROWS ? 1 << unit : spread[family][ROWS][unit];
                int columns = family == COLUMNS ? 1 << unit : spread[family][COLUMNS][unit];
                if (rows == 0 || columns == 0) {
                    dead |= (settled[family] & (1 << unit)) == 0;
                } else if (Integer.bitCount(rows) == 1 && Integer.bitCount(columns) == 1) {
                    int row = Integer.numberOfTrailingZeros(rows);
                    int column = Integer.numberOfTrailingZeros(columns);
                    steps.add(new LastCell(new Group(family, 1 << unit), row * size + column));
                }
            }
        }
        return steps;
    }

    private List<Step> confined(int fewest, int most) {
        List<Step> steps = new ArrayList<>();
        for (int count = fewest; count <= most && steps.isEmpty(); count++) {
            for (int inner = families - 1; inner >= 0; inner--) {
                for (int outer = 0; outer < families; outer++) {
                    if (inner != outer) {
                        for (Subset it : SubsetRule.of(spread[inner][outer], count)) {
                            Group within = new Group(outer, it.places());
                            steps.add(new Confined(new Group(inner, it.items()), within));
                        }
                    }
                }
            }
        }
        return steps;
    }

    private List<Step> wipeOuts() {
        List<Step> steps = new ArrayList<>();
        for (Group unit : open()) {
            int[] cells = freeCells(unit);
            for (int row = 0; row < size; row++) {
                int fatal = free[row] & ~cellsIn(unit, row);
                for (int at = 0; at < cells.length && fatal != 0; at++) {
                    fatal &= attacked(cells[at] / size, cells[at] % size, row);
                }
                for (; fatal != 0; fatal &= fatal - 1) {
                    steps.add(new WipeOut(unit, row * size + Integer.numberOfTrailingZeros(fatal)));
                }
            }
        }
        return steps;
    }

    @Override
    void take(Step step) {
        switch (step) {
            case LastCell(_, int cell) -> place(new Choice(cell, Board.QUEEN));
            case WipeOut(_, int cell) -> cross(cell);
            case Confined(Group inner, Group outer) -> {
                for (int row = 0; row < size; row++) {
                    free[row] &= cellsIn(inner, row) | ~cellsIn(outer, row);
                }
            }
        }
    }

    @Override
    public boolean isSolved() {
        return !dead && Integer.bitCount(settled[ROWS]) == size;
    }

    @Override
    boolean isDead() {
        return dead;
    }

    @Override
    List<Choice> fewest() {
        int[] fewest =
                open().stream()
                        .map(this::freeCells)
                        .reduce((best, next) -> next.length < best.length ? next : best)
                        .orElseThrow();
        return Arrays.stream(fewest).mapToObj(cell -> new Choice(cell, Board.QUEEN)).toList();
    }

    @Override
    Board board() {
        int[] values = new int[size * size];
        Arrays.setAll(
                values,
                cell -> queens[cell / size] == 1 << (cell % size) ? Board.QUEEN : Board.EMPTY);
        return Board.of(values);
    }

    @Override
    QueensReasoning copy() {
        return new QueensReasoning(this);
    }
}
