package backtrack.search.playback;

import backtrack.puzzle.Cell;
import backtrack.run.Decision;
import backtrack.run.ElementRead;
import backtrack.search.moves.SearchMove;
import backtrack.search.playback.AnimationFrame.Caption;
import backtrack.trace.RecordingCursor;

import org.jspecify.annotations.Nullable;

import java.util.List;

/** Pictures one search and tells its moves: by a puzzle's rules, or by the code alone. */
sealed interface SearchNarrator permits PuzzleNarrator, PlainNarrator {
    /**
     * The picture after this many moves, at the cursor's step.
     *
     * @param reads the elements that the tests on show read
     * @param marks the cells that the finding on show names
     */
    @Nullable SearchScene scene(
            int made, RecordingCursor at, List<ElementRead> reads, List<Cell> marks);

    /** For the move with this number, given its scene and the tests that refused it. */
    Caption caption(int number, SearchScene scene, List<Decision> refusal);

    /** What to say when this was the run's only search, and it is over. */
    Caption ending(SearchScene scene);

    /** What a placement chose, in a few characters. */
    String label(SearchMove placement);

    /** Whether a placement whose number is in this range reached a solution. */
    boolean solvesAny(int from, int to);

    /** Whether it is known that a placement with nothing on top of it led to nothing. */
    boolean knowsDeadEnds(SearchMove placement);

    /** How many moves have been made at each solution, in order. */
    List<Integer> solutions();

    /** Whether the search has been read far enough to know of every solution that it recorded. */
    boolean knowsAllSolutions();

    FoundSolutions solutionsAfter(int made);

    /** How deep the search goes, as far as is known. */
    int depth();

    NextMoveQuestion question(int number);
}
