package backtrack.puzzle.solving;

import org.jspecify.annotations.Nullable;

import java.util.Arrays;

/**
 * What a search holds true about an {@link ExactCover}, in the order in which it came to, and why.
 *
 * <p>A <em>fact</em> is a choice's number, for "it is taken", or that number's complement {@code
 * ~choice}, for "it is ruled out". A <em>clause</em> is an array of facts of which at least one
 * must hold, so a required group is a clause as it stands. A fact's <em>level</em> is the number of
 * guesses that stood when it was added.
 */
final class AssignmentTrail {
    /** Added to a group's count of choices left, once one of them is taken. */
    static final int FILLED = 1 << 20;

    private static final int[] NO_REASON = {};
    private static final int NOBODY = -1;

    private final ExactCover cover;

    /** For each choice: 1 if it is taken, -1 if it is ruled out, and 0 if it is open. */
    private final byte[] state;

    private final int[] left;
    private final int[] facts;
    private final int[] levels;
    private final int[] guessedAt;

    /** A choice is settled by a rival in one of its groups, by a clause, or by neither. */
    private final int[] rivals;

    private final int[][] reasons;
    private final int[] rivalry = new int[1];

    private int size;
    private int followed;
    private int level;
    private int placements;

    AssignmentTrail(ExactCover cover) {
        this.cover = cover;
        int choices = cover.groupsOf.length;
        state = new byte[choices];
        facts = new int[choices];
        levels = new int[choices];
        rivals = new int[choices];
        reasons = new int[choices][];
        guessedAt = new int[cover.pieces + 1];
        left = new int[cover.required];
        Arrays.setAll(left, group -> cover.groups[group].length);
    }

    static int choice(int fact) {
        return fact < 0 ? ~fact : fact;
    }

    boolean holds(int fact) {
        return fact < 0 ? state[~fact] < 0 : state[fact] > 0;
    }

    boolean isOpen(int choice) {
        return state[choice] == 0;
    }

    /** How many choices of a required group are not ruled out, or more than {@link #FILLED}. */
    int left(int group) {
        return left[group];
    }

    int size() {
        return size;
    }

    int fact(int at) {
        return facts[at];
    }

    int level() {
        return level;
    }

    int levelOf(int fact) {
        return levels[choice(fact)];
    }

    /** The choices taken since this was last asked. */
    int newPlacements() {
        int count = placements;
        placements = 0;
        return count;
    }

    /**
     * The clause that settled a choice, with or without that choice; empty if nothing forced it. It
     * is good until the next call.
     */
    int[] reason(int choice) {
        rivalry[0] = ~rivals[choice];
        return rivals[choice] == NOBODY ? reasons[choice] : rivalry;
    }

    void guess(int choice) {
        guessedAt[level++] = size;
        assume(choice);
    }

    void assume(int fact) {
        add(fact, NO_REASON);
    }

    void add(int fact, int[] reason) {
        reasons[choice(fact)] = reason;
        settle(fact, NOBODY);
    }

    private void settle(int fact, int rival) {
        int choice = choice(fact);
        state[choice] = (byte) (fact < 0 ? -1 : 1);
        rivals[choice] = rival;
        levels[choice] = level;
        facts[size++] = fact;
        placements += fact < 0 ? 0 : 1;
        count(choice, fact < 0 ? -1 : FILLED);
    }

    private void count(int choice, int change) {
        for (int group : cover.groupsOf[choice]) {
            if (group >= left.length) {
                break;
            }
            left[group] += change;
        }
    }

    /** Takes back every guess above a level, and all that followed. Gives the first of them. */
    int backTo(int wanted) {
        while (size > guessedAt[wanted]) {
            int fact = facts[--size];
            state[choice(fact)] = 0;
            count(choice(fact), fact < 0 ? 1 : -FILLED);
        }
        level = wanted;
        followed = size;
        return facts[size];
    }

    /** Adds all that the new facts force. Gives a clause that can no longer hold, if one can't. */
    int @Nullable [] follow(LearntClauses learnt) {
        while (followed < size) {
            int fact = facts[followed++];
            int[] broken = fact < 0 ? takeLastChoices(~fact) : ruleOutRivals(fact);
            if (broken == null) {
                broken = learnt.follow(fact);
            }
            if (broken != null) {
                return broken;
            }
        }
        return null;
    }

    private int @Nullable [] ruleOutRivals(int taken) {
        for (int group : cover.groupsOf[taken]) {
            for (int rival : cover.groups[group]) {
                if (state[rival] == 0) {
                    settle(~rival, taken);
                } else if (state[rival] > 0 && rival != taken) {
                    return new int[] {~taken, ~rival};
                }
            }
        }
        return null;
    }

    private int @Nullable [] takeLastChoices(int ruledOut) {
        for (int group : cover.groupsOf[ruledOut]) {
            if (group >= left.length) {
                break;
            } else if (left[group] == 0) {
                return cover.groups[group];
            } else if (left[group] == 1) {
                takeLastChoice(group);
            }
        }
        return null;
    }

    void takeLastChoice(int group) {
        for (int choice : cover.groups[group]) {
            if (state[choice] == 0) {
                add(choice, cover.groups[group]);
                return;
            }
        }
    }
}
