package backtrack.puzzle.reasoning;

import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Difficulty;
import backtrack.puzzle.Hint;
import backtrack.puzzle.Queens;
import backtrack.puzzle.reasoning.QueensReasoning.Confined;
import backtrack.puzzle.reasoning.QueensReasoning.Group;
import backtrack.puzzle.reasoning.QueensReasoning.LastCell;
import backtrack.puzzle.reasoning.QueensReasoning.Step;
import backtrack.puzzle.reasoning.QueensReasoning.WipeOut;
import backtrack.puzzle.reasoning.Reasoning.Choice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts the easiest step of a Queens position into words. */
record QueensHints(Queens puzzle, QueensReasoning marks) {
    /** A queen that was supposed, and the dead end that easy steps then led to. */
    private record Refutation(Cell cell, List<Cell> forced, Group starved) {}

    /** None if even a short trial shows nothing. */
    Optional<Hint> next() {
        List<Step> steps = marks.easiest(Difficulty.HARD);
        if (steps.isEmpty()) {
            return IntStream.range(0, puzzle.size() * puzzle.size())
                    .filter(marks::isFree)
                    .boxed()
                    .flatMap(cell -> refute(cell).stream())
                    .min(Comparator.comparingInt(it -> it.forced().size()))
                    .map(this::trial);
        }
        return Optional.of(
                switch (steps.getFirst()) {
                    case LastCell(Group unit, int cell) -> lastCell(unit, cell(cell));
                    case Confined(Group inner, Group outer) -> confined(inner, outer);
                    case WipeOut(Group unit, _) -> wipeOut(unit, steps);
                });
    }

    private Hint lastCell(Group unit, Cell cell) {
        return Hint.place(
                cell,
                Board.QUEEN,
                "%s has one free cell left, so its queen goes on %s."
                        .formatted(HintPhrases.capital(name(unit)), cell),
                allCells(unit));
    }

    private Hint confined(Group inner, Group outer) {
        List<Cell> inside = freeCells(inner);
        List<Cell> others = freeCells(outer).stream().filter(it -> !inside.contains(it)).toList();
        int count = Integer.bitCount(inner.members());
        String so =
                count == 1
                        ? "So the queen of %s is on one of them".formatted(name(outer))
                        : "Their %s queens use up those %s %ss"
                                .formatted(count, count, noun(outer));
        return Hint.ruleOut(
                others,
                "The free cells of %s all lie in %s. %s. Cross out the rest of %s."
                        .formatted(name(inner), name(outer), so, name(outer)),
                inside);
    }

    private Hint wipeOut(Group unit, List<Step> steps) {
        List<Cell> cells = new ArrayList<>();
        for (Step step : steps) {
            if (step instanceof WipeOut it && it.unit().equals(unit)) {
                cells.add(cell(it.cell()));
            }
        }
        boolean one = cells.size() == 1;
        return Hint.ruleOut(
                cells,
                "A queen on %s would rule out every free cell of %s, which needs a queen too. Cross %s out."
                        .formatted(
                                cells.size() > 2
                                        ? "any of these " + cells.size() + " cells"
                                        : HintPhrases.list(cells, "or on"),
                                name(unit),
                                one ? "that cell" : "those cells"),
                freeCells(unit));
    }

    private Optional<Refutation> refute(int cell) {
        QueensReasoning trial = marks.copy();
        trial.place(new Choice(cell, Board.QUEEN));
        Board before = trial.board();
        // One step at a time, so that the dead end is always a unit with no free cell.
        for (List<Step> steps = trial.easiest(Difficulty.EASY);
                !steps.isEmpty();
                steps = trial.easiest(Difficulty.EASY)) {
            trial.take(steps.getFirst());
        }
        List<Cell> forced =
                trial.board().filled().stream().filter(it -> before.at(it) == Board.EMPTY).toList();
        return trial.open().stream()
                .filter(unit -> trial.freeCells(unit).length == 0)
                .findFirst()
                .map(unit -> new Refutation(cell(cell), forced, unit));
    }

    private Hint trial(Refutation it) {
        return Hint.ruleOut(
                List.of(it.cell()),
                "It is time for a trial. Suppose a queen stood on %s. Follow what that forces, and %s is left with no free cell. So cross out %s."
                        .formatted(it.cell(), name(it.starved()), it.cell()),
                Stream.concat(it.forced().stream(), freeCells(it.starved()).stream()).toList());
    }

    private Cell cell(int index) {
        return Cell.at(index, puzzle.size());
    }

    private List<Cell> freeCells(Group group) {
        return Arrays.stream(marks.freeCells(group)).mapToObj(this::cell).toList();
    }

    private List<Cell> allCells(Group group) {
        return Arrays.stream(QueensReasoning.of(puzzle).freeCells(group))
                .mapToObj(this::cell)
                .toList();
    }

    private static String noun(Group group) {
        return List.of("row", "column", "region").get(group.family());
    }

    /** "row 3", or "regions A and C". */
    private String name(Group group) {
        List<String> labels =
                SubsetRule.members(group.members())
                        .mapToObj(
                                it ->
                                        group.family() == QueensReasoning.REGIONS
                                                ? puzzle.letters().substring(it, it + 1)
                                                : String.valueOf(it))
                        .toList();
        return noun(group) + (labels.size() > 1 ? "s " : " ") + HintPhrases.list(labels, "and");
    }
}
