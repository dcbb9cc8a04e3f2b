package backtrack.puzzle.reasoning;

import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Difficulty;
import backtrack.puzzle.Sudoku;
import backtrack.puzzle.reasoning.SubsetRule.Subset;
import backtrack.puzzle.reasoning.UnitIntersections.Crossing;

import java.util.ArrayList;
import java.util.List;

/**
 * Reasons about a Sudoku of any layout. A set of digits is a bit mask with bit d for the digit d,
 * and a set of a unit's cells is a mask of their places in it.
 */
public final class SudokuReasoning extends Reasoning<SudokuReasoning.Step> {
    private static final int EVERYWHERE = -1;

    sealed interface Step {}

    /** A cell has one candidate: a naked single. */
    record LastDigit(int cell, int digit) implements Step {}

    /** A unit has one cell for a digit: a hidden single. */
    record LastPlace(int unit, int cell, int digit) implements Step {}

    /** One unit has a digit only where it crosses another, so the other has it there too. */
    record Locked(Crossing crossing, int digit) implements Step {}

    /** Some cells of a unit have only as many digits between them. */
    record NakedSet(int unit, int places, int digits) implements Step {}

    /** Some digits have only as many cells of a unit between them. */
    record HiddenSet(int unit, int places, int digits) implements Step {}

    private final UnitIntersections intersections;
    private final int symbols;
    private final int units;
    private final int[] digits;

    /** A filled cell has none, nor has a gap. */
    private final int[] candidates;

    private int empty;
    private boolean dead;

    /** A position, from its values in reading order. */
    public SudokuReasoning(UnitIntersections intersections, int[] values) {
        this.intersections = intersections;
        symbols = intersections.layout().symbols();
        units = intersections.layout().units().size();
        digits = values.clone();
        candidates = new int[values.length];
        for (Cell cell : intersections.layout().cells()) {
            int index = cell.index(intersections.layout().size());
            if (digits[index] == Board.EMPTY) {
                candidates[index] = everyDigit();
                empty++;
            }
        }
        for (int unit = 0; unit < units; unit++) {
            int used = 0;
            for (int cell : intersections.cellsOf(unit)) {
                int digit = (1 << digits[cell]) & everyDigit();
                dead |= (used & digit) != 0;
                used |= digit;
            }
            erase(unit, EVERYWHERE, used);
        }
    }

    private SudokuReasoning(SudokuReasoning other) {
        intersections = other.intersections;
        symbols = other.symbols;
        units = other.units;
        digits = other.digits.clone();
        candidates = other.candidates.clone();
        empty = other.empty;
        dead = other.dead;
    }

    public static SudokuReasoning of(Sudoku puzzle, Board position) {
        return new SudokuReasoning(new UnitIntersections(puzzle.layout()), position.values());
    }

    private int everyDigit() {
        return (2 << symbols) - 2;
    }

    public boolean isFilled(int cell) {
        return digits[cell] != Board.EMPTY;
    }

    /** The candidates of some of a unit's cells, together. */
    private int candidates(int unit, int places) {
        int[] cells = intersections.cellsOf(unit);
        int together = 0;
        for (int rest = places & ((1 << symbols) - 1); rest != 0; rest &= rest - 1) {
            together |= candidates[cells[Integer.numberOfTrailingZeros(rest)]];
        }
        return together;
    }

    /** The places in a unit where a digit is a candidate. */
    int places(int unit, int digit) {
        int[] cells = intersections.cellsOf(unit);
        int places = 0;
        for (int at = 0; at < symbols; at++) {
            places |= ((candidates[cells[at]] >> digit) & 1) << at;
        }
        return places;
    }

    private void erase(int unit, int places, int unwanted) {
        int[] cells = intersections.cellsOf(unit);
        for (int rest = places & ((1 << symbols) - 1); rest != 0; rest &= rest - 1) {
            candidates[cells[Integer.numberOfTrailingZeros(rest)]] &= ~unwanted;
        }
    }

    @Override
    void place(Choice choice) {
        int digit = 1 << choice.piece();
        if ((candidates[choice.cell()] & digit) != 0) {
            digits[choice.cell()] = choice.piece();
            candidates[choice.cell()] = 0;
            empty--;
            for (int peer : intersections.peersOf(choice.cell())) {
                candidates[peer] &= ~digit;
            }
        } else if (digits[choice.cell()] != choice.piece()) {
            dead = true;
        }
    }

    @Override
    List<Step> steps(Difficulty level) {
        return switch (level) {
            case EASY -> singles();
            case MEDIUM -> locked();
            case HARD -> subsets();
            case EXPERT -> List.of();
        };
    }

    private List<Step> singles() {
        List<Step> steps = new ArrayList<>();
        for (int unit = 0; unit < units; unit++) {
            int once = 0;
            int twice = 0;
            int used = 0;
            for (int cell : intersections.cellsOf(unit)) {
                twice |= once & candidates[cell];
                once |= candidates[cell];
                used |= 1 << digits[cell];
                dead |= (candidates[cell] | digits[cell]) == 0;
            }
            dead |= (everyDigit() & ~once & ~used) != 0;
            for (int rest = once & ~twice; rest != 0; rest &= rest - 1) {
                int digit = Integer.numberOfTrailingZeros(rest);
                int place = Integer.numberOfTrailingZeros(places(unit, digit));
                steps.add(new LastPlace(unit, intersections.cellsOf(unit)[place], digit));
            }
        }
        for (int cell = 0; cell < candidates.length; cell++) {
            if (Integer.bitCount(candidates[cell]) == 1) {
                steps.add(new LastDigit(cell, Integer.numberOfTrailingZeros(candidates[cell])));
            }
        }
        return steps;
    }

    private List<Step> locked() {
        List<Step> steps = new ArrayList<>();
        for (Crossing it : intersections.all()) {
            int locked = candidates(it.unit(), it.shared()) & ~candidates(it.unit(), ~it.shared());
            if (locked != 0) {
                locked &= candidates(it.other(), ~it.sharedInOther());
            }
            for (; locked != 0; locked &= locked - 1) {
                steps.add(new Locked(it, Integer.numberOfTrailingZeros(locked)));
            }
        }
        return steps;
    }

    private List<Step> subsets() {
        List<Step> steps = new ArrayList<>();
        int[] byPlace = new int[symbols];
        int[] byDigit = new int[symbols + 1];
        for (int count = 2; count <= SubsetRule.LARGEST && steps.isEmpty(); count++) {
            for (int unit = 0; unit < units; unit++) {
                // A set of more than half the empty cells leaves a smaller set of the other kind.
                if (Integer.bitCount(candidates(unit, EVERYWHERE)) < 2 * count) {
                    continue;
                }
                for (int at = 0; at < symbols; at++) {
                    byPlace[at] = candidates[intersections.cellsOf(unit)[at]];
                    byDigit[at + 1] = places(unit, at + 1);
                }
                for (Subset subset : SubsetRule.of(byPlace, count)) {
                    steps.add(new NakedSet(unit, subset.items(), subset.places()));
                }
                for (Subset subset : SubsetRule.of(byDigit, count)) {
                    steps.add(new HiddenSet(unit, subset.places(), subset.items()));
                }
            }
        }
        return steps;
    }

    /** Whether the pencil marks bear out a step that was found further on. */
    boolean supports(Step step) {
        return switch (step) {
            case LastDigit(int cell, int digit) -> candidates[cell] == 1 << digit;
            case LastPlace(int unit, _, int digit) -> Integer.bitCount(places(unit, digit)) == 1;
            case Locked(Crossing it, int digit) -> (places(it.unit(), digit) & ~it.shared()) == 0;
            case NakedSet(int unit, int places, int set) -> (candidates(unit, places) & ~set) == 0;
            case HiddenSet(int unit, int places, int set) -> (candidates(unit, ~places) & set) == 0;
        };
    }

    @Override
    void take(Step step) {
        switch (step) {
            case LastDigit(int cell, int digit) -> place(new Choice(cell, digit));
            case LastPlace(_, int cell, int digit) -> place(new Choice(cell, digit));
            case Locked(Crossing it, int digit) ->
                    erase(it.other(), ~it.sharedInOther(), 1 << digit);
            case NakedSet(int unit, int places, int set) -> erase(unit, ~places, set);
            case HiddenSet(int unit, int places, int set) -> erase(unit, places, ~set);
        }
    }

    @Override
    boolean isSolved() {
        return !dead && empty == 0;
    }

    @Override
    boolean isDead() {
        return dead;
    }

    @Override
    List<Choice> fewest() {
        int best = 0;
        int fewest = Integer.MAX_VALUE;
        for (int cell = 0; cell < candidates.length; cell++) {
            int count = Integer.bitCount(candidates[cell]);
            if (count > 0 && count < fewest) {
                best = cell;
                fewest = count;
            }
        }
        int cell = best;
        return SubsetRule.members(candidates[cell]).mapToObj(it -> new Choice(cell, it)).toList();
    }

    @Override
    public Board board() {
        return Board.of(digits);
    }

    @Override
    SudokuReasoning copy() {
        return new SudokuReasoning(this);
    }
}
