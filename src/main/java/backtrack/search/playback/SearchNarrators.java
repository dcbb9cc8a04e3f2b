package backtrack.search.playback;

import backtrack.run.Decision;
import backtrack.search.SearchAnalysis;
import backtrack.search.explain.RefusingTests;
import backtrack.search.explain.RulesTested;
import backtrack.search.moves.MoveList;
import backtrack.search.moves.Search;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SequencedMap;

/** The narrator of each search in one thread's list of moves. Not for use by two threads. */
final class SearchNarrators {
    /** Each has cursors, which hold a copy of the program's memory. */
    private static final int MOST_KEPT = 3;

    private final SearchAnalysis analysis;
    private final MoveList moves;
    private final RefusingTests refusals;
    private final RulesTested rulesTested;
    private final SequencedMap<Search, SearchNarrator> kept = new LinkedHashMap<>(8, 1, true);

    SearchNarrators(SearchAnalysis analysis, MoveList moves) {
        this.analysis = analysis;
        this.moves = moves;
        refusals = new RefusingTests(analysis.recording());
        rulesTested = new RulesTested(moves, refusals);
    }

    MoveList moves() {
        return moves;
    }

    /** The search of the latest of this many moves, or the first one if there is no move. */
    Optional<Search> searchAfter(int made) {
        return made == 0 ? moves.searches().stream().findFirst() : moves.searchAt(made - 1);
    }

    Optional<SearchNarrator> after(int made) {
        return searchAfter(made).map(this::of);
    }

    SearchNarrator of(Search search) {
        SearchNarrator narrator = kept.computeIfAbsent(search, this::create);
        if (kept.size() > MOST_KEPT) {
            kept.pollFirstEntry();
        }
        return narrator;
    }

    private SearchNarrator create(Search search) {
        return search.puzzle()
                .<SearchNarrator>map(
                        it -> new PuzzleNarrator(search, it, analysis, refusals, rulesTested))
                .orElseGet(() -> new PlainNarrator(analysis, search, refusals));
    }

    /** The tests that refused the try with this number, the outermost first. */
    List<Decision> refusal(int number) {
        return refusals.of(moves, number);
    }

    /** How many moves have been made at the next solution, of this search or a later one. */
    OptionalInt nextSolution(int made) {
        for (Search search : moves.searches()) {
            List<Integer> solutions = search.endMove() > made ? of(search).solutions() : List.of();
            OptionalInt next =
                    solutions.stream().mapToInt(it -> it).filter(it -> it > made).findFirst();
            if (next.isPresent()) {
                return next;
            }
        }
        return OptionalInt.empty();
    }
}
