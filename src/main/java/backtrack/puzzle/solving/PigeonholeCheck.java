package backtrack.puzzle.solving;

import org.jspecify.annotations.Nullable;

import java.util.Arrays;

/**
 * Notices when there are more pigeons than holes: five regions that lie within four rows, or nine
 * cells that share eight digits. Trying choices one by one takes exponential time to see that.
 *
 * <p>It keeps a partner for each group of an {@link ExactCover.Pairing}. A group whose choice is
 * ruled out takes another partner, if need be from a group that can then move on in the same way.
 */
final class PigeonholeCheck {
    private static final int NONE = -1;

    private final int[][] groups;
    private final int[][] partners;
    private final AssignmentTrail trail;

    /** For each partner, the group that has it and the choice by which it does. */
    private final int[] owners;

    private final int[] choices;

    /** Sets of groups and of partners, as bits: there are at most 32 of each. */
    private int single;

    private int asked;

    PigeonholeCheck(ExactCover.Pairing pairing, AssignmentTrail trail) {
        this.trail = trail;
        groups = pairing.groups();
        partners = pairing.partners();
        owners = new int[groups.length];
        choices = new int[groups.length];
        Arrays.fill(owners, NONE);
        single = -1 >>> (Integer.SIZE - groups.length);
    }

    /** A clause that the trail breaks, if the groups cannot all have partners. */
    int @Nullable [] shortage() {
        for (int partner = 0; partner < owners.length; partner++) {
            if (owners[partner] != NONE && trail.holds(~choices[partner])) {
                single |= 1 << owners[partner];
                owners[partner] = NONE;
            }
        }
        for (; single != 0; single &= single - 1) {
            int group = Integer.numberOfTrailingZeros(single);
            asked = 0;
            if (!pair(group)) {
                return waysOut(group);
            }
        }
        return null;
    }

    private boolean pair(int group) {
        return pair(group, false) || pair(group, true);
    }

    private boolean pair(int group, boolean displacing) {
        for (int at = 0; at < groups[group].length; at++) {
            int partner = partners[group][at];
            if ((owners[partner] != NONE) == displacing
                    && (asked >>> partner & 1) == 0
                    && !trail.holds(~groups[group][at])) {
                asked |= 1 << partner;
                if (!displacing || pair(owners[partner])) {
                    owners[partner] = group;
                    choices[partner] = groups[group][at];
                    return true;
                }
            }
        }
        return false;
    }

    /** This group and the owners of the partners asked outnumber them: one must go elsewhere. */
    private int[] waysOut(int unpaired) {
        int crowd = 1 << unpaired;
        for (int rest = asked; rest != 0; rest &= rest - 1) {
            crowd |= 1 << owners[Integer.numberOfTrailingZeros(rest)];
        }
        int[] clause = new int[groups.length * groups.length];
        int count = 0;
        for (; crowd != 0; crowd &= crowd - 1) {
            int group = Integer.numberOfTrailingZeros(crowd);
            for (int at = 0; at < groups[group].length; at++) {
                if ((asked >>> partners[group][at] & 1) == 0) {
                    clause[count++] = groups[group][at];
                }
            }
        }
        return Arrays.copyOf(clause, count);
    }
}
