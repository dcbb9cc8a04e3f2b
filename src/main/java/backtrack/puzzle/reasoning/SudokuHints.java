package backtrack.puzzle.reasoning;

import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Difficulty;
import backtrack.puzzle.Hint;
import backtrack.puzzle.PlacementConflict;
import backtrack.puzzle.Sudoku;
import backtrack.puzzle.Unit;
import backtrack.puzzle.reasoning.SudokuReasoning.HiddenSet;
import backtrack.puzzle.reasoning.SudokuReasoning.LastDigit;
import backtrack.puzzle.reasoning.SudokuReasoning.LastPlace;
import backtrack.puzzle.reasoning.SudokuReasoning.Locked;
import backtrack.puzzle.reasoning.SudokuReasoning.NakedSet;
import backtrack.puzzle.reasoning.SudokuReasoning.Step;
import backtrack.puzzle.reasoning.UnitIntersections.Crossing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Puts the way to a Sudoku's next digit into words. A step that only erases pencil marks leaves
 * nothing on the board, so a hint is a chain of the steps that one digit needs.
 */
final class SudokuHints {
    /** The most steps that a hint spells out. */
    private static final int LONGEST = 4;

    private final Sudoku puzzle;
    private final SudokuReasoning start;
    private final Board position;

    SudokuHints(Sudoku puzzle, SudokuReasoning start) {
        this.puzzle = puzzle;
        this.start = start;
        position = start.board();
    }

    /** None if only trial will do. */
    Optional<Hint> next() {
        SudokuReasoning marks = start.copy();
        List<Step> erasures = new ArrayList<>();
        List<Step> steps = marks.easiest(Difficulty.HARD);
        while (!steps.isEmpty() && !isSingle(steps.getFirst())) {
            erasures.addAll(steps);
            steps.forEach(marks::take);
            steps = marks.easiest(Difficulty.HARD);
        }
        return steps.stream()
                .map(single -> chain(erasures, single))
                .min(
                        Comparator.<List<Step>>comparingInt(List::size)
                                .thenComparingInt(it -> effort(it.getLast())))
                .map(this::hint);
    }

    private static boolean isSingle(Step step) {
        return step instanceof LastDigit || step instanceof LastPlace;
    }

    /** A unit's last gap is seen first, then a digit's place in a box, then in a line. */
    private int effort(Step single) {
        if (single instanceof LastPlace(int unit, _, _)) {
            int gaps = gaps(unit).size();
            return gaps == 1 || unit(unit).rule() == PlacementConflict.Rule.BOX
                    ? gaps
                    : puzzle.symbols() + gaps;
        }
        return Integer.MAX_VALUE;
    }

    /** The single, after only those erasures that it cannot do without. */
    private List<Step> chain(List<Step> erasures, Step single) {
        List<Step> chain = new ArrayList<>(erasures);
        chain.add(single);
        for (int at = erasures.size() - 1; at >= 0; at--) {
            Step dropped = chain.remove(at);
            if (!holds(chain)) {
                chain.add(at, dropped);
            }
        }
        return chain;
    }

    private boolean holds(List<Step> chain) {
        SudokuReasoning marks = start.copy();
        for (Step step : chain) {
            if (!marks.supports(step)) {
                return false;
            }
            marks.take(step);
        }
        return true;
    }

    private Hint hint(List<Step> chain) {
        List<String> sentences = new ArrayList<>();
        List<Cell> because = new ArrayList<>();
        int untold = chain.size() > LONGEST ? chain.size() - LONGEST + 1 : 0;
        if (untold > 0) {
            sentences.add(
                    "This takes full pencil marks: it starts with %s steps that each erase a few."
                            .formatted(untold));
        }
        for (Step step : chain.subList(untold, chain.size())) {
            String sentence = sentence(step);
            sentences.add(sentences.isEmpty() ? HintPhrases.capital(sentence) : "Then " + sentence);
            because.addAll(cells(step, chain.size() == 1));
        }
        String reason = String.join(" ", sentences);
        return switch (chain.getLast()) {
            case LastDigit(int cell, int digit) -> Hint.place(cell(cell), digit, reason, because);
            case LastPlace(_, int cell, int digit) ->
                    Hint.place(cell(cell), digit, reason, because);
            default -> throw new IllegalStateException("a chain ends with a single");
        };
    }

    private String sentence(Step step) {
        return switch (step) {
            case LastDigit(int cell, int digit) ->
                    "%s can hold only %s: every other digit is ruled out there."
                            .formatted(cell(cell), digit);
            case LastPlace(int unit, int cell, int digit) when gaps(unit).size() == 1 ->
                    "%s lacks only %s, so that goes on %s."
                            .formatted(name(unit), digit, cell(cell));
            case LastPlace(int unit, int cell, int digit) ->
                    "%s has only one place left for %s: %s."
                            .formatted(name(unit), digit, cell(cell));
            case Locked(Crossing it, int digit) ->
                    "every place for %s in %s is also in %s, so the rest of %s cannot hold %s."
                            .formatted(
                                    digit,
                                    name(it.unit()),
                                    name(it.other()),
                                    name(it.other()),
                                    digit);
            case NakedSet(int unit, int places, int digits) ->
                    "%s cells of %s can hold only %s, so its other cells cannot hold those."
                            .formatted(count(places), name(unit), digits(digits));
            case HiddenSet(int unit, int places, int digits) ->
                    "%s has only %s cells for %s, so those cells can hold nothing else."
                            .formatted(name(unit), count(places), digits(digits));
        };
    }

    /** A single that stands alone also shows the digits on the board that force it. */
    private List<Cell> cells(Step step, boolean alone) {
        return switch (step) {
            case LastDigit(int cell, _) ->
                    IntStream.rangeClosed(1, alone ? puzzle.symbols() : 0)
                            .boxed()
                            .flatMap(digit -> blocker(cell(cell), digit).stream())
                            .toList();
            case LastPlace(int unit, _, int digit) -> {
                List<Cell> cells = new ArrayList<>(alone ? unit(unit).cells() : List.of());
                if (alone) {
                    gaps(unit).forEach(gap -> blocker(gap, digit).ifPresent(cells::add));
                }
                yield cells;
            }
            case Locked(Crossing it, int digit) ->
                    cells(it.unit(), it.shared() & start.places(it.unit(), digit));
            case NakedSet(int unit, int places, _) -> cells(unit, places);
            case HiddenSet(int unit, int places, _) -> cells(unit, places);
        };
    }

    private List<Cell> cells(int unit, int places) {
        return SubsetRule.members(places).mapToObj(unit(unit).cells()::get).toList();
    }

    private Optional<Cell> blocker(Cell cell, int digit) {
        return puzzle.conflicts(position, cell, digit).stream()
                .map(PlacementConflict::with)
                .findFirst();
    }

    private List<Cell> gaps(int unit) {
        return unit(unit).cells().stream().filter(it -> position.at(it) == Board.EMPTY).toList();
    }

    private Cell cell(int index) {
        return Cell.at(index, puzzle.size());
    }

    private Unit unit(int unit) {
        return puzzle.units().get(unit);
    }

    /** Where grids overlap, two lines can have one name, so it says which stretch is meant. */
    private String name(int number) {
        Unit unit = unit(number);
        Cell first = unit.cells().getFirst();
        Cell last = unit.cells().getLast();
        if (puzzle.size() == puzzle.symbols() || unit.rule() == PlacementConflict.Rule.BOX) {
            return unit.name();
        }
        return unit.rule() == PlacementConflict.Rule.ROW
                ? "%s (columns %s to %s)".formatted(unit, first.column(), last.column())
                : "%s (rows %s to %s)".formatted(unit, first.row(), last.row());
    }

    private static String count(int places) {
        return List.of("two", "three", "four").get(Integer.bitCount(places) - 2);
    }

    private static String digits(int digits) {
        return HintPhrases.list(SubsetRule.members(digits).boxed().toList(), "and");
    }
}
