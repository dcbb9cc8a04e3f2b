package backtrack.puzzle.solving;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * The clauses that a search has learnt from its dead ends. A clause can force nothing while two of
 * its facts may still hold, so it keeps two such at its front and is looked at only when one of
 * them fails. Taking a guess back costs nothing here.
 */
final class LearntClauses {
    /** With more than this, the worse half is forgotten, so a long search has bounded memory. */
    private static final int MOST = 4000;

    /**
     * @param levels how many guesses the clause ties together: the fewer, the more it will force
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and read in hot loops.
    private record Learnt(int[] facts, int levels) {}

    private final AssignmentTrail trail;
    private final int choices;
    private final List<Learnt> learnt = new ArrayList<>();

    /** For each fact, the clauses that have it at their front. Most searches never need these. */
    private int[][][] watchers = {};

    private int[] counts = {};

    LearntClauses(AssignmentTrail trail, int choices) {
        this.trail = trail;
        this.choices = choices;
    }

    /** Keeps a clause whose first two facts are the last to have failed. */
    void add(int[] clause, int levels) {
        if (watchers.length == 0) {
            watchers = new int[2 * choices][][];
            Arrays.fill(watchers, new int[0][]);
            counts = new int[2 * choices];
        }
        if (learnt.size() == MOST) {
            forgetHalf();
        }
        learnt.add(new Learnt(clause, levels));
        watch(clause, 0);
        watch(clause, 1);
    }

    private void forgetHalf() {
        List<Learnt> best =
                learnt.reversed().stream()
                        .sorted(Comparator.comparingInt(Learnt::levels))
                        .limit(MOST / 2)
                        .toList();
        learnt.clear();
        Arrays.fill(watchers, new int[0][]);
        Arrays.fill(counts, 0);
        best.reversed().forEach(it -> add(it.facts(), it.levels()));
    }

    private void watch(int[] clause, int at) {
        int list = choices + clause[at];
        if (counts[list] == watchers[list].length) {
            watchers[list] = Arrays.copyOf(watchers[list], 2 * counts[list] + 4);
        }
        watchers[list][counts[list]++] = clause;
    }

    /** Adds what a new fact forces to the trail. Gives a clause that it breaks, if there is one. */
    int @Nullable [] follow(int fact) {
        if (counts.length == 0) {
            return null;
        }
        int failed = ~fact;
        int list = choices + failed;
        int[][] clauses = watchers[list];
        for (int at = counts[list] - 1; at >= 0; at--) {
            int[] clause = clauses[at];
            int other = clause[0] == failed ? clause[1] : clause[0];
            if (trail.holds(other)) {
                continue;
            }
            int spare = 2;
            while (spare < clause.length && trail.holds(~clause[spare])) {
                spare++;
            }
            if (spare < clause.length) {
                clause[0] = other;
                clause[1] = clause[spare];
                clause[spare] = failed;
                clauses[at] = clauses[--counts[list]];
                watch(clause, 1);
            } else if (trail.holds(~other)) {
                return clause;
            } else {
                trail.add(other, clause);
            }
        }
        return null;
    }
}
