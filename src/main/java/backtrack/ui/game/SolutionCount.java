package backtrack.ui.game;

import backtrack.puzzle.Board;
import backtrack.puzzle.Check;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.puzzle.solving.Solutions;
import backtrack.ui.theme.CommonControls;

import java.util.List;
import java.util.Optional;

/** A puzzle's solutions, as far as they were counted, and what that means for a player. */
record SolutionCount(Puzzle puzzle, List<Board> solutions, boolean hasMore) {
    /** Slow. It counts up to {@code most}, and notes whether there are more. */
    static SolutionCount of(Puzzle puzzle, int most) {
        List<Board> found = unusedRegions(puzzle) == 0 ? Solutions.of(puzzle, most + 1) : List.of();
        return new SolutionCount(puzzle, found, found.size() > most);
    }

    private static int unusedRegions(Puzzle puzzle) {
        return puzzle instanceof Queens queens && !queens.isClassic()
                ? queens.size() - queens.letters().length()
                : 0;
    }

    Optional<Board> only() {
        return solutions.size() == 1 ? Optional.of(solutions.getFirst()) : Optional.empty();
    }

    String headline() {
        return switch (solutions.size()) {
            case 0 -> "No solution";
            case 1 -> "One solution";
            case 2 -> hasMore ? "Several solutions" : "2 solutions";
            default ->
                    hasMore
                            ? "Over " + CommonControls.count(solutions.size() - 1, "solution")
                            : CommonControls.count(solutions.size(), "solution");
        };
    }

    MessageKind tone() {
        return solutions.isEmpty()
                ? MessageKind.WRONG
                : solutions.size() == 1 ? MessageKind.RIGHT : MessageKind.CAUTION;
    }

    String explanation() {
        if (solutions.size() == 1) {
            return "This is a proper puzzle.";
        } else if (!solutions.isEmpty()) {
            return "It can be played, and any of them wins. A proper puzzle has only one.";
        } else if (unusedRegions(puzzle) != 0) {
            return "A board of %s rows needs %s regions, and this has %s."
                    .formatted(puzzle.size(), puzzle.size(), puzzle.size() - unusedRegions(puzzle));
        }
        Check givens = Check.of(puzzle, puzzle.givens());
        if (givens.finding() == Check.Finding.WRONG) {
            return givens.message();
        }
        return puzzle instanceof Queens
                ? "Wherever the queens go, two of them break a rule."
                : "No two givens clash, but every way to fill the grid breaks a rule.";
    }
}
