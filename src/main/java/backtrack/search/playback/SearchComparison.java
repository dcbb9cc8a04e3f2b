package backtrack.search.playback;

import backtrack.puzzle.Puzzle;
import backtrack.search.SearchAnalysis;
import backtrack.search.moves.MoveList;
import backtrack.search.moves.Search;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Two finished searches, measured on one job. If one finds fewer solutions, both are counted only
 * as far as that many solutions. Searches of different puzzles or inputs are not compared.
 */
public sealed interface SearchComparison {
    /** Why the two cannot be set side by side, as a sentence. */
    record Refused(String why) implements SearchComparison {}

    /**
     * The two side by side.
     *
     * @param job what both do, or how they disagree, with no full stop
     * @param agree whether both did the whole job, so that their counts can be compared
     */
    record Measured(Side own, Side other, String job, boolean agree) implements SearchComparison {
        /** The job, and what the own side saved on it. */
        public String verdict() {
            int more = own.counts().placed() - other.counts().placed();
            String saving =
                    more == 0
                            ? "as many placements"
                            : String.format(
                                    Locale.ROOT,
                                    "%,d %s placement%s",
                                    Math.abs(more),
                                    more < 0 ? "fewer" : "more",
                                    Math.abs(more) == 1 ? "" : "s");
            return job + (agree ? ". This run makes " + saving + "." : ".");
        }
    }

    /** The part of one search that counts, which ends when this many moves have been made. */
    record Side(Search search, int end) {
        public MoveList.Counts counts() {
            return countsAfter(end);
        }

        public MoveList.Counts countsAfter(int made) {
            return search.moves()
                    .countsBetween(search.firstMove(), Math.clamp(made, search.firstMove(), end));
        }

        /** The steps of code that it took, which shows a faster test for the same moves. */
        public int steps() {
            return end == search.firstMove()
                    ? 0
                    : search.moves().get(end - 1).step() - search.firstStep();
        }

        /** How many moves it has made after this many of its placements, or after all. */
        public int madeBy(int placements) {
            MoveList moves = search.moves();
            int before = moves.countsAfter(search.firstMove()).placed();
            return placements >= counts().placed()
                    ? end
                    : Math.max(search.firstMove(), moves.madeByPlacement(before + placements));
        }
    }

    /**
     * How many solutions a solver must look for to do this search's job. To find all is to look for
     * one more.
     */
    static int solutionsWanted(SearchAnalysis analysis, Search search) {
        FinishedSearch read = FinishedSearch.of(analysis, search);
        return read.solutions().size() + (read.stops() ? 0 : 1);
    }

    /** Sets a search against the one that is most like it in another run. It may take a while. */
    static SearchComparison of(SearchAnalysis analysis, Search search, SearchAnalysis otherRun) {
        FinishedSearch own = FinishedSearch.of(analysis, search);
        List<Search> others = otherRun.searches();
        int index = analysis.searches().indexOf(search);
        Optional<Search> likeliest =
                IntStream.range(0, others.size())
                        .boxed()
                        .min(
                                Comparator.<Integer, Boolean>comparing(
                                                it ->
                                                        !others.get(it)
                                                                .puzzle()
                                                                .equals(search.puzzle()))
                                        .thenComparingInt(it -> Math.abs(it - index)))
                        .map(others::get);
        if (likeliest.isEmpty()) {
            return new Refused("The other run makes no search.");
        }
        FinishedSearch other = FinishedSearch.of(otherRun, likeliest.get());
        return difference(own, other)
                .<SearchComparison>map(it -> new Refused("They do different jobs: " + it + "."))
                .orElseGet(() -> measure(own, other));
    }

    private static Optional<String> difference(FinishedSearch own, FinishedSearch other) {
        Optional<Puzzle> mine = own.search().puzzle();
        Optional<Puzzle> theirs = other.search().puzzle();
        if (mine.isPresent() != theirs.isPresent()) {
            return Optional.of("only one of them is read as a puzzle");
        } else if (mine.isPresent()) {
            int size = mine.get().size();
            int otherSize = theirs.get().size();
            return Optional.of(
                            size == otherSize
                                    ? "the puzzle is not the same in both"
                                    : "the board has %s rows here and %s there"
                                            .formatted(size, otherSize))
                    .filter(_ -> !mine.equals(theirs));
        }
        return SearchInput.of(own.analysis(), own.search())
                .differenceFrom(SearchInput.of(other.analysis(), other.search()))
                .or(
                        () ->
                                Optional.of("they find different results")
                                        .filter(_ -> strays(own, other) || strays(other, own)));
    }

    /** An input that is written into the code is in no variable, and shows only in the results. */
    private static boolean strays(FinishedSearch fewer, FinishedSearch more) {
        return !fewer.solutions().isEmpty()
                && fewer.solutions().size() < more.solutions().size()
                && more.missesFirstOf(fewer);
    }

    private static Measured measure(FinishedSearch own, FinishedSearch other) {
        String noun = own.search().puzzle().isPresent() ? "solution" : "result";
        int mine = own.solutions().size();
        int theirs = other.solutions().size();
        int both = Math.min(mine, theirs);
        if (both > 0 && (mine != theirs || own.stops() || other.stops())) {
            String goal =
                    both == 1
                            ? "the first " + noun
                            : String.format(Locale.ROOT, "%s %,d", noun, both);
            String fewer = mine < theirs ? "this run" : "the other";
            String why = mine == theirs ? "" : ", since " + fewer + " finds no more";
            return new Measured(
                    own.upTo(both), other.upTo(both), "Both are counted up to " + goal + why, true);
        }
        boolean agree = own.ended() && other.ended() && mine == theirs;
        String job;
        if (!own.ended() || !other.ended()) {
            job = (own.ended() ? "The other run" : "This run") + " did not finish its search";
        } else if (!agree) {
            job =
                    "They disagree: only "
                            + (mine > 0 ? "this run" : "the other")
                            + " finds a "
                            + noun;
        } else {
            job =
                    "Both search to the end"
                            + (mine == 0 ? "" : ", and find " + RunEndings.count(mine, noun));
        }
        return new Measured(own.whole(), other.whole(), job, agree);
    }
}
