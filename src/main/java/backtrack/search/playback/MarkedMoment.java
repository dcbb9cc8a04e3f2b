package backtrack.search.playback;

import backtrack.search.moves.MoveList;
import backtrack.search.moves.Search;
import backtrack.search.moves.SearchMove;
import backtrack.trace.PackedValue;
import backtrack.trace.Symbol;

import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;

/**
 * A moment of a run that someone wants to find again.
 *
 * @param move how many moves have been made there
 * @param steps how far it is past the last of them
 */
public record MarkedMoment(int move, int steps, String name) {
    public static final Comparator<MarkedMoment> IN_ORDER =
            Comparator.comparingInt(MarkedMoment::move).thenComparingInt(MarkedMoment::steps);

    private static final int MOST_READ = 5000;

    /** Where a playback stands. */
    public static MarkedMoment at(Playback playback, String name) {
        int made = playback.made();
        return new MarkedMoment(made, playback.step() - stepOf(playback.moves(), made), name);
    }

    /** Its place in a run that has its move. It never slips past the next move. */
    public JumpTarget.Place placeIn(Playback playback) {
        MoveList moves = playback.moves();
        int first = stepOf(moves, move);
        int last = move < moves.size() ? stepOf(moves, move + 1) - 1 : playback.analysis().steps();
        return new JumpTarget.Place(
                Math.clamp((long) first + steps, first, Math.max(first, last)), move);
    }

    private static int stepOf(MoveList moves, int made) {
        return made == 0 ? 0 : moves.get(made - 1).step();
    }

    /**
     * What a finished run's marks are kept under. It is made from the moves, so it is the same
     * tomorrow, in any window, and after any edit that leaves the search as it was. A run with no
     * moves is known by its code.
     */
    public static String runKey(Playback playback) {
        MoveList moves = playback.moves();
        StringBuilder run = new StringBuilder().append(moves.size());
        moves.searches().stream().limit(MOST_READ).map(Search::puzzle).forEach(run::append);
        for (int at = 0; at < Math.min(moves.size(), MOST_READ); at++) {
            SearchMove move = moves.get(at);
            int piece = PackedValue.isThing(move.piece()) ? 0 : move.piece();
            run.append(List.of(move.kind(), move.cell(), piece));
        }
        if (moves.size() == 0) {
            run.append(playback.analysis().steps());
            playback.analysis().recording().symbols().all().stream()
                    .filter(Symbol.Source.class::isInstance)
                    .forEach(run::append);
        }
        return UUID.nameUUIDFromBytes(run.toString().getBytes(StandardCharsets.UTF_8))
                .toString()
                .substring(0, 13);
    }
}
