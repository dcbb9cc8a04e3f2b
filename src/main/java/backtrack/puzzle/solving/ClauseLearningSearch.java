package backtrack.puzzle.solving;

import backtrack.puzzle.Board;

import org.jspecify.annotations.Nullable;

import java.util.Arrays;

/**
 * Backtracking that learns from its dead ends, for any {@link ExactCover}. SAT solvers call it
 * conflict-driven clause learning.
 *
 * <p>After each guess it takes every forced choice. At a dead end it traces the reasons back to the
 * few facts that caused it, keeps "not all of those" as a new clause, and jumps back over every
 * guess that had no part. It guesses where the recent dead ends were, and now and then starts again
 * with what it has learnt, so that one bad early guess cannot hold it for hours.
 *
 * <p>To count, it turns the last guess of each solution into its opposite and raises a floor to
 * that level. No jump goes below the floor, so no solution is found twice, and none is stored.
 */
final class ClauseLearningSearch {
    private static final int NONE = -1;
    private static final int DEAD_ENDS_PER_START = 100;
    private static final int STARTS_BEFORE_PARITY = 4;

    /** Each dead end counts for this much more than the one before. */
    private static final float RECENCY = 1.05f;

    private static final float TOO_HOT = 1e30f;

    private final ExactCover cover;
    private final SolutionCounter progress;
    private final AssignmentTrail trail;
    private final LearntClauses learnt;
    private final PigeonholeCheck[] matchings;

    /** How much each choice and each required group has had to do with recent dead ends. */
    private final float[] choiceHeat;

    private final float[] groupHeat;
    private final boolean[] blamed;

    private int[] causes = new int[32];
    private float warmth = 1;
    private int floor;
    private long deadEnds;
    private long starts;
    private long nextStart = DEAD_ENDS_PER_START;

    ClauseLearningSearch(ExactCover cover, SolutionCounter progress) {
        this.cover = cover;
        this.progress = progress;
        int choices = cover.groupsOf.length;
        trail = new AssignmentTrail(cover);
        learnt = new LearntClauses(trail, choices);
        matchings = new PigeonholeCheck[cover.pairings.size()];
        Arrays.setAll(matchings, at -> new PigeonholeCheck(cover.pairings.get(at), trail));
        choiceHeat = new float[choices];
        groupHeat = new float[cover.required];
        Arrays.fill(groupHeat, 1);
        blamed = new boolean[choices];
    }

    void search(Board start) {
        for (int given : cover.choices(start)) {
            trail.assume(given);
        }
        trail.newPlacements();
        for (int group = 0; group < cover.required; group++) {
            if (trail.left(group) == 0) {
                return;
            } else if (trail.left(group) == 1) {
                trail.takeLastChoice(group);
            }
        }
        boolean more = step();
        while (more && !progress.isOver()) {
            more = step();
        }
    }

    /** Follows the newest facts, then guesses or retreats. False once nothing is left to try. */
    private boolean step() {
        int[] broken = trail.follow(learnt);
        progress.placed(trail.newPlacements());
        if (broken != null) {
            return retreat(broken);
        }
        int group = tightestGroup();
        if (group == NONE) {
            progress.found(() -> cover.board(trail::holds));
            return reverse(trail.level());
        }
        broken = shortage();
        if (broken != null) {
            return retreat(broken);
        } else if (deadEnds >= nextStart && trail.level() > floor) {
            // The gaps go 1, 2, 1, 4, 1, 2, 1, 8: mostly short, but any length comes in the end.
            nextStart = deadEnds + DEAD_ENDS_PER_START * Long.lowestOneBit(++starts);
            trail.backTo(floor);
            if (starts == STARTS_BEFORE_PARITY && ParityCheck.refutes(cover, trail)) {
                return reverse(floor);
            }
        } else {
            trail.guess(hottestChoice(group));
        }
        return true;
    }

    private int @Nullable [] shortage() {
        for (PigeonholeCheck pigeonholes : matchings) {
            int[] broken = pigeonholes.shortage();
            if (broken != null) {
                return broken;
            }
        }
        return null;
    }

    /** The open group with the most heat for its number of choices. */
    private int tightestGroup() {
        int tightest = NONE;
        float best = -1;
        for (int group = 0; group < groupHeat.length; group++) {
            int left = trail.left(group);
            if (left < AssignmentTrail.FILLED && groupHeat[group] > best * (left * left)) {
                best = groupHeat[group] / (left * left);
                tightest = group;
            }
        }
        return tightest;
    }

    private int hottestChoice(int group) {
        int hottest = NONE;
        for (int choice : cover.groups[group]) {
            if (trail.isOpen(choice)
                    && (hottest == NONE || choiceHeat[choice] > choiceHeat[hottest])) {
                hottest = choice;
            }
        }
        return hottest;
    }

    /** Nothing is left under a level's guess, so it is ruled out. False if there is no guess. */
    private boolean reverse(int level) {
        if (level == 0) {
            return false;
        }
        floor = level - 1;
        trail.assume(~trail.backTo(floor));
        return true;
    }

    private boolean retreat(int[] broken) {
        int level = 0;
        for (int fact : broken) {
            level = Math.max(level, trail.levelOf(fact));
        }
        if (level <= floor) {
            return reverse(level);
        }
        int[] clause = explain(broken, level);
        long levels = 0;
        for (int at = 1; at < clause.length; at++) {
            int fact = clause[at];
            levels |= 1L << trail.levelOf(fact);
            if (trail.levelOf(fact) > trail.levelOf(clause[1])) {
                clause[at] = clause[1];
                clause[1] = fact;
            }
        }
        trail.backTo(clause.length == 1 ? floor : Math.max(floor, trail.levelOf(clause[1])));
        if (clause.length > 1) {
            learnt.add(clause, Long.bitCount(levels));
        }
        trail.add(clause[0], clause);
        deadEnds++;
        age();
        return true;
    }

    /**
     * Replaces the newest fact of a broken clause by its reasons, until only one of this level is
     * left. That one comes first in the new clause, which forces it at an earlier level.
     */
    private int[] explain(int[] broken, int level) {
        int count = 1;
        int pending = 0;
        int at = trail.size();
        int newest = NONE;
        for (int[] reason = broken; ; reason = trail.reason(newest)) {
            for (int fact : reason) {
                int choice = AssignmentTrail.choice(fact);
                if (choice == newest || blamed[choice] || trail.levelOf(fact) == 0) {
                    continue;
                }
                blame(choice);
                if (trail.levelOf(fact) == level) {
                    pending++;
                } else {
                    causes = count < causes.length ? causes : Arrays.copyOf(causes, 2 * count);
                    causes[count++] = fact;
                }
            }
            do {
                newest = AssignmentTrail.choice(trail.fact(--at));
            } while (!blamed[newest]);
            blamed[newest] = false;
            if (--pending == 0) {
                causes[0] = ~trail.fact(at);
                return withoutRepeats(count);
            }
        }
    }

    /** Drops each cause that follows from the others, and clears the blame. */
    private int[] withoutRepeats(int count) {
        int[] clause = Arrays.copyOf(causes, count);
        int kept = 1;
        for (int at = 1; at < count; at++) {
            if (!followsFromBlamed(AssignmentTrail.choice(causes[at]))) {
                clause[kept++] = causes[at];
            }
        }
        for (int at = 1; at < count; at++) {
            blamed[AssignmentTrail.choice(causes[at])] = false;
        }
        return Arrays.copyOf(clause, kept);
    }

    private boolean followsFromBlamed(int choice) {
        int[] reason = trail.reason(choice);
        for (int fact : reason) {
            if (!blamed[AssignmentTrail.choice(fact)] && trail.levelOf(fact) > 0) {
                return false;
            }
        }
        return reason.length > 0;
    }

    private void blame(int choice) {
        blamed[choice] = true;
        choiceHeat[choice] += warmth;
        for (int group : cover.groupsOf[choice]) {
            if (group < groupHeat.length) {
                groupHeat[group] += warmth;
            }
        }
    }

    private void age() {
        warmth *= RECENCY;
        if (warmth > TOO_HOT) {
            warmth /= TOO_HOT;
            for (int choice = 0; choice < choiceHeat.length; choice++) {
                choiceHeat[choice] /= TOO_HOT;
            }
            for (int group = 0; group < groupHeat.length; group++) {
                groupHeat[group] = groupHeat[group] / TOO_HOT + 1e-6f;
            }
        }
    }
}
