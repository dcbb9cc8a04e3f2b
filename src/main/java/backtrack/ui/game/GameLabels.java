package backtrack.ui.game;

import backtrack.puzzle.Game;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.PuzzleId;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;
import backtrack.puzzle.Variant;
import backtrack.workspace.SavedGame;

import java.util.Locale;

/** What the window calls things. */
final class GameLabels {
    private GameLabels() {}

    static String of(Puzzle puzzle) {
        String size = " " + puzzle.size() + "×" + puzzle.size();
        return switch (puzzle) {
            case Queens queens -> (queens.isClassic() ? "Classic Queens" : "Queens") + size;
            case Sudoku sudoku ->
                    switch (sudoku.variant()) {
                        case SAMURAI, TRIPLE_X -> of(sudoku.variant());
                        case X -> "Sudoku X" + size;
                        case JIGSAW -> "Jigsaw" + size;
                        case CLASSIC, REGIONS -> "Sudoku" + size;
                    };
        };
    }

    static String of(Enum<?> constant) {
        return constant.equals(Variant.TRIPLE_X)
                ? "Triple X"
                : constant.name().charAt(0) + constant.name().substring(1).toLowerCase(Locale.ROOT);
    }

    /** A line in the list of earlier games. */
    static String of(SavedGame saved) {
        Game game = saved.history().current();
        String state = game.isSolved() ? "solved" : progress(game);
        return (saved.id() instanceof PuzzleId.Seeded id ? id : of(saved.puzzle()))
                + " · "
                + (saved.draft() ? "draft" : state + " · " + time(saved.seconds()));
    }

    static String time(long seconds) {
        return seconds < 3600
                ? String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60)
                : String.format(
                        Locale.ROOT,
                        "%d:%02d:%02d",
                        seconds / 3600,
                        seconds / 60 % 60,
                        seconds % 60);
    }

    static String progress(Game game) {
        int given = game.puzzle().givens().filled().size();
        return "%s of %s %s"
                .formatted(
                        game.board().filled().size() - given,
                        game.puzzle().pieces() - given,
                        game.puzzle() instanceof Queens ? "queens" : "cells");
    }
}
