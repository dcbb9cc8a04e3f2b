package backtrack.puzzle;

import backtrack.puzzle.PlacementConflict.Rule;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What Check tells a player: which rule a position fails, in a sentence or three.
 *
 * @param cells where to look
 */
public record Check(Finding finding, String message, List<Cell> cells) {
    /** How the position stands. */
    public enum Finding {
        /** The board is full, and keeps every rule. */
        SOLVED,
        /** No rule is broken, but something is still missing. */
        UNFINISHED,
        /** A rule is broken, or a digit is not the one in the solution. */
        WRONG
    }

    /** Copies the cells. */
    public Check {
        cells = List.copyOf(cells);
    }

    /** Judges a position by the rules alone. */
    public static Check of(Puzzle puzzle, Board position) {
        List<ClashingPair> clashes = puzzle.clashes(position);
        if (!clashes.isEmpty()) {
            return clashing(puzzle, position, clashes);
        } else if (puzzle.isSolvedBy(position)) {
            return new Check(Finding.SOLVED, "Every rule holds.", List.of());
        } else if (puzzle instanceof Queens) {
            return withoutQueens(puzzle, position);
        }
        return new Check(
                Finding.UNFINISHED, "Nothing clashes. " + toGo(puzzle, position), List.of());
    }

    /**
     * Also finds the digits of a Sudoku that break no rule yet, but are not in its one solution.
     */
    public static Check of(Puzzle puzzle, Board position, Optional<Board> onlySolution) {
        Check byRules = of(puzzle, position);
        if (byRules.finding != Finding.UNFINISHED
                || puzzle instanceof Queens
                || onlySolution.isEmpty()) {
            return byRules;
        }
        List<Cell> wrong =
                position.filled().stream()
                        .filter(cell -> position.at(cell) != onlySolution.get().at(cell))
                        .toList();
        if (wrong.isEmpty()) {
            return new Check(
                    Finding.UNFINISHED, "All is right so far. " + toGo(puzzle, position), wrong);
        }
        Cell first = wrong.getFirst();
        return new Check(
                Finding.WRONG,
                "Nothing clashes yet, but the %s on %s is not in the solution.%s"
                        .formatted(position.at(first), first, others(wrong.size(), "wrong digits")),
                wrong);
    }

    private static Check clashing(Puzzle puzzle, Board position, List<ClashingPair> clashes) {
        ClashingPair first = clashes.getFirst();
        String message =
                switch (puzzle) {
                    case Sudoku sudoku ->
                            "There are two %ss in %s: on %s and on %s."
                                    .formatted(
                                            position.at(first.one()),
                                            sudoku.layout()
                                                    .unitBetween(first.one(), first.other())
                                                    .orElseThrow(),
                                            first.one(),
                                            first.other());
                    case Queens _ ->
                            "The queens on %s and on %s %s."
                                    .formatted(first.one(), first.other(), first.rule().phrase());
                };
        return new Check(
                Finding.WRONG,
                message + others(clashes.size(), "clashes"),
                clashes.stream()
                        .flatMap(it -> Stream.of(it.one(), it.other()))
                        .distinct()
                        .toList());
    }

    /** Names every unit that lacks its queen, and points at the first. */
    private static Check withoutQueens(Puzzle puzzle, Board position) {
        List<Unit> empty =
                puzzle.units().stream()
                        .filter(
                                unit ->
                                        unit.cells().stream()
                                                .allMatch(it -> position.at(it) == Board.EMPTY))
                        .toList();
        List<String> sentences = new ArrayList<>();
        for (Rule rule : List.of(Rule.ROW, Rule.COLUMN, Rule.REGION)) {
            List<String> names =
                    empty.stream()
                            .filter(unit -> unit.rule() == rule)
                            .map(unit -> unit.name().substring(noun(rule).length() + 1))
                            .toList();
            String subject = rule.name().charAt(0) + noun(rule).substring(1);
            if (names.size() == 1) {
                sentences.add(subject + " " + names.getFirst() + " has no queen.");
            } else if (names.size() == puzzle.size()) {
                sentences.add("No " + noun(rule) + " has a queen.");
            } else if (!names.isEmpty()) {
                sentences.add(
                        "%ss %s and %s have no queen."
                                .formatted(
                                        subject,
                                        String.join(", ", names.subList(0, names.size() - 1)),
                                        names.getLast()));
            }
        }
        return new Check(Finding.UNFINISHED, String.join(" ", sentences), empty.getFirst().cells());
    }

    private static String noun(Rule rule) {
        return rule.name().toLowerCase(Locale.ROOT);
    }

    private static String others(int count, String things) {
        return count == 1 ? "" : " There are " + count + " " + things + " in all.";
    }

    private static String toGo(Puzzle puzzle, Board position) {
        int left = puzzle.pieces() - position.filled().size();
        return left == 1 ? "One cell is still empty." : left + " cells are still empty.";
    }
}
