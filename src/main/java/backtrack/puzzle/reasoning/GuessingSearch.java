package backtrack.puzzle.reasoning;

import backtrack.puzzle.Board;
import backtrack.puzzle.Difficulty;
import backtrack.puzzle.reasoning.Reasoning.Choice;
import backtrack.puzzle.solving.SeededRandom;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Backtracking on top of easy reasoning, within a budget of guesses. Generated puzzles depend on
 * its order and its counts, which is why they do not use the tuned search of {@code Solutions}.
 */
public final class GuessingSearch {
    private final List<Board> found = new ArrayList<>();
    private final int limit;
    private final UnaryOperator<List<Choice>> order;
    private long guesses;

    private GuessingSearch(
            Reasoning<?> start, int limit, long guesses, UnaryOperator<List<Choice>> order) {
        this.limit = limit;
        this.guesses = guesses;
        this.order = order;
        search(start.copy());
    }

    /** At most {@code limit} solutions, however long that takes. */
    static List<Board> solutions(Reasoning<?> start, int limit) {
        return new GuessingSearch(start, limit, Long.MAX_VALUE, choices -> choices).found;
    }

    /** A random solution, if this many guesses find one. */
    public static Optional<Board> any(Reasoning<?> start, int guesses, SeededRandom random) {
        return new GuessingSearch(start, 1, guesses, random::shuffled).found.stream().findFirst();
    }

    /** Whether this many guesses prove that there is exactly one solution. */
    public static boolean provesUnique(Reasoning<?> start, int guesses) {
        GuessingSearch work = new GuessingSearch(start, 2, guesses, choices -> choices);
        return work.found.size() == 1 && work.guesses >= 0;
    }

    private void search(Reasoning<?> position) {
        if (position.solves(Difficulty.EASY)) {
            found.add(position.board());
        } else if (!position.isDead()) {
            for (Choice choice : order.apply(position.fewest())) {
                if (found.size() < limit && guesses-- > 0) {
                    Reasoning<?> next = position.copy();
                    next.place(choice);
                    search(next);
                }
            }
        }
    }
}
