package backtrack.search.faults;

import backtrack.run.Decision;
import backtrack.run.ElementRead;
import backtrack.search.findings.Clue;
import backtrack.search.findings.Finding.Name;
import backtrack.search.findings.WatchedSearch;
import backtrack.search.moves.MoveList;
import backtrack.search.moves.SearchMove;
import backtrack.trace.RecordedObject;
import backtrack.trace.RecordingCursor;

import java.util.Optional;

/**
 * A search may leave a failed choice in its array, to be written over later. That is a forgotten
 * undo once a test reads the old entry and refuses a legal piece.
 */
final class RefusalByLeftover {
    private static final int MOVES_BACK = 1_000;

    private RefusalByLeftover() {}

    /** The test is the one that refused the piece. */
    static Optional<Clue> find(WatchedSearch search, Decision test, String piece) {
        RecordingCursor cursor = search.cursorAt(test.step());
        MoveList moves = search.board().search().moves();
        for (ElementRead read : test.reads()) {
            int index = read.byIndex() ? read.position(cursor) : -1;
            if (index >= 0 && isLeftover(search, moves, test.step(), read.object(), index)) {
                return Optional.of(
                        new Clue(
                                Name.FORGOTTEN_UNDO,
                                test.step(),
                                say ->
                                        "The test at %s refuses %s after reading %s, which still holds a choice that did not work. What should happen after such a choice?"
                                                .formatted(
                                                        say.line(),
                                                        piece,
                                                        say.placeIn(read.object(), index))));
            }
        }
        return Optional.empty();
    }

    /** Whether the latest piece that was written to this slot has been given up, and not erased. */
    private static boolean isLeftover(
            WatchedSearch search, MoveList moves, int step, int array, int index) {
        int made = moves.madeBy(step);
        int first = Math.max(search.board().search().firstMove(), made - MOVES_BACK);
        RecordingCursor cursor = search.cursorAt(step);
        for (int at = made - 1; at >= first; at--) {
            SearchMove move = moves.get(at);
            if (!move.places()) {
                continue;
            }
            cursor.seek(move.step());
            if (cursor.isAssignment() && cursor.subject() == array && cursor.index() == index) {
                int written = cursor.changed().item(index);
                cursor.seek(step);
                RecordedObject now = cursor.thingWithId(array);
                return move.link() >= 0
                        && move.link() < made
                        && moves.get(move.link()).how() == SearchMove.Undo.LEFT
                        && now != null
                        && now.item(index) == written;
            }
        }
        return false;
    }
}
