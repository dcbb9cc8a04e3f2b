package backtrack.search.playback;

import backtrack.search.SearchAnalysis;
import backtrack.search.explain.MoveValues;
import backtrack.search.moves.MoveList;
import backtrack.search.moves.Search;
import backtrack.trace.RecordingCursor;

import java.util.List;
import java.util.stream.IntStream;

/**
 * A search that has been read to its end, and how far it went.
 *
 * @param solutions how many moves had been made at each
 * @param ended whether it came to its own end, and the kit has all of it
 */
record FinishedSearch(
        SearchAnalysis analysis, Search search, List<Integer> solutions, boolean ended) {
    private static final int MOST_READ = 20_000;

    static FinishedSearch of(SearchAnalysis analysis, Search search) {
        SearchNarrator narrator = new SearchNarrators(analysis, search.moves()).of(search);
        RecordingCursor end = analysis.recording().replay();
        end.seek(analysis.steps());
        boolean last = search.equals(search.moves().searches().getLast());
        MoveList.Counts kept = search.moves().countsBetween(search.firstMove(), search.endMove());
        return new FinishedSearch(
                analysis,
                search,
                narrator.solutions(),
                kept.equals(search.counts())
                        && narrator.knowsAllSolutions()
                        && (!last || RunEndings.abrupt(analysis.recording(), end).isEmpty()));
    }

    /** Whether it is known to have gone no further than its last solution. */
    boolean stops() {
        if (solutions.isEmpty()) {
            return false;
        }
        MoveList.Counts after = search.moves().countsBetween(solutions.getLast(), search.endMove());
        return !ended || after.placed() + after.rejected() == 0;
    }

    /** Whether it never found what another found first, as far as their variables show. */
    boolean missesFirstOf(FinishedSearch other) {
        List<String> wanted = other.contents(other.solutions.getFirst(), other.cursor());
        RecordingCursor at = cursor();
        return ended
                && solutions.size() <= MOST_READ
                && solutions.stream().noneMatch(it -> contents(it, at).equals(wanted));
    }

    private RecordingCursor cursor() {
        return analysis.recording().replay();
    }

    /** Sorted, since a subset may be built in any order. */
    private List<String> contents(int made, RecordingCursor at) {
        at.seek(
                made > search.firstMove()
                        ? search.moves().get(made - 1).step()
                        : search.firstStep());
        return search.contents(at).stream()
                .flatMap(it -> it.rows().stream())
                .flatMapToInt(IntStream::of)
                .mapToObj(it -> MoveValues.bare(it, at))
                .sorted()
                .toList();
    }

    SearchComparison.Side upTo(int solution) {
        return new SearchComparison.Side(search, solutions.get(solution - 1));
    }

    SearchComparison.Side whole() {
        return new SearchComparison.Side(search, search.endMove());
    }
}
