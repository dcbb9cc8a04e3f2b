package backtrack.puzzle.reasoning;

import backtrack.puzzle.Board;
import backtrack.puzzle.Difficulty;

import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * A position with pencil marks, and the steps that a person could take from it. Every step holds in
 * every solution, so a puzzle that steps alone finish has exactly one. Taking a step never spoils
 * another, so their order does not change how far they lead.
 *
 * @param <S> a step
 */
public abstract sealed class Reasoning<S> permits QueensReasoning, SudokuReasoning {
    /** A piece on the cell with this place in reading order. */
    record Choice(int cell, int piece) {}

    /** Steps of one level that would change something. Looking for easy ones finds dead ends. */
    abstract List<S> steps(Difficulty level);

    abstract void take(S step);

    abstract void place(Choice choice);

    abstract boolean isSolved();

    /** Whether something was found to have no room left. */
    abstract boolean isDead();

    /** The ways to settle whatever has the fewest, of which every solution takes exactly one. */
    abstract List<Choice> fewest();

    abstract Board board();

    abstract Reasoning<S> copy();

    /** The steps of the easiest level that has any, up to a ceiling. */
    final List<S> easiest(Difficulty ceiling) {
        for (Difficulty level : Difficulty.REASONED) {
            List<S> steps = steps(level);
            if (!steps.isEmpty() || isDead() || level == ceiling) {
                return isDead() ? List.of() : steps;
            }
        }
        return List.of();
    }

    /** Takes steps until a goal is reached or there are none, and says which it was. */
    public final boolean reaches(BooleanSupplier goal, Difficulty ceiling) {
        while (!goal.getAsBoolean()) {
            List<S> steps = easiest(ceiling);
            if (steps.isEmpty()) {
                return false;
            }
            steps.forEach(this::take);
        }
        return true;
    }

    public final boolean solves(Difficulty ceiling) {
        return reaches(this::isSolved, ceiling);
    }

    /** Solves as far as steps go, and gives the hardest level that it took. */
    public final Difficulty measure() {
        for (Difficulty level : Difficulty.REASONED) {
            if (solves(level)) {
                return level;
            }
        }
        return Difficulty.EXPERT;
    }
}
