package backtrack.puzzle;

import backtrack.puzzle.reasoning.QueensReasoning;
import backtrack.puzzle.reasoning.SudokuReasoning;

import java.util.List;
import java.util.Locale;

/** How hard a puzzle is: the hardest kind of reasoning that a person needs to finish it. */
public enum Difficulty {
    /**
     * Sudoku: the last digit for a cell, or the last cell for a digit. Queens: a unit's last free
     * cell, or a region confined to a line, or the reverse.
     */
    EASY,
    /** Sudoku: a digit locked where two units cross. Queens: a cell that would wipe out a unit. */
    MEDIUM,
    /** Two to four cells that share as many digits, or regions that share as many lines. */
    HARD,
    /** Trial: suppose a move, and follow it to a dead end. */
    EXPERT;

    /** The levels that need no trial, easiest first. */
    public static final List<Difficulty> REASONED = List.of(EASY, MEDIUM, HARD);

    /**
     * Measures a puzzle by solving it as a person would. Reasoning cannot finish one that has no
     * solution or several, so those are {@link #EXPERT}.
     */
    public static Difficulty of(Puzzle puzzle) {
        return switch (puzzle) {
            case Sudoku sudoku -> SudokuReasoning.of(sudoku, sudoku.givens()).measure();
            case Queens queens
                    when !queens.isClassic() && queens.letters().length() != queens.size() ->
                    EXPERT;
            case Queens queens -> QueensReasoning.of(queens).measure();
        };
    }

    /** The name on the command line and in JSON, such as {@code easy}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
