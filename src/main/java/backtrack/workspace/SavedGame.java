package backtrack.workspace;

import backtrack.puzzle.Game;
import backtrack.puzzle.History;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.PuzzleId;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;

/**
 * A game as the player left it.
 *
 * @param seconds what its clock shows
 * @param played when it was last opened or moved in
 * @param draft whether the puzzle itself is still being made
 */
public record SavedGame(
        PuzzleId id,
        History<Game> history,
        long seconds,
        int hints,
        Instant played,
        boolean draft) {
    /** A file keeps no finer time, and a game must equal the one that is read back. */
    public SavedGame {
        played = played.truncatedTo(ChronoUnit.MILLIS);
    }

    /** A game that starts now. */
    public static SavedGame fresh(PuzzleId id, Puzzle puzzle) {
        return new SavedGame(id, History.of(Game.of(puzzle)), 0, 0, Instant.now(), false);
    }

    /** A puzzle in the making. */
    public static SavedGame draftOf(Puzzle puzzle) {
        PuzzleId id = PuzzleId.of(puzzle);
        return new SavedGame(id, History.of(Game.of(id.puzzle())), 0, 0, Instant.now(), true);
    }

    public Puzzle puzzle() {
        return history.current().puzzle();
    }

    /** Whether it holds work that its ID would not bring back, and that is not finished. */
    public boolean isUnderWay() {
        return draft || (history.states().size() > 1 && !history.current().isSolved());
    }

    /** Whether another game has all of this one's steps, and has gone on from them. */
    boolean isOvertakenBy(SavedGame other) {
        List<Game> mine = history.states();
        List<Game> theirs = other.history.states();
        return draft == other.draft
                && (theirs.size() > mine.size() || other.played.isAfter(played))
                && theirs.size() >= mine.size()
                && theirs.subList(0, mine.size()).equals(mine);
    }
}
