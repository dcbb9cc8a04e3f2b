package backtrack.puzzle.solving;

import backtrack.puzzle.Board;

import java.util.Arrays;

/**
 * The search that the lessons teach, for any puzzle: pick an open slot, try each choice that fits,
 * go deeper, take it back. It makes the same placements as the lessons' code, in the same order,
 * except that it does not start on a puzzle whose givens clash or leave a slot with no choice.
 */
final class PlainBacktracker {
    private final ExactCover cover;
    private final int slots;
    private final boolean fewestFirst;
    private final SolutionCounter progress;
    private final boolean[] taken;

    /** For each group, 1 if one of its choices is taken. */
    private final int[] used;

    /** The slots are the cover's first groups: its cells, its rows, or all its units. */
    PlainBacktracker(ExactCover cover, int slots, boolean fewestFirst, SolutionCounter progress) {
        this.cover = cover;
        this.slots = slots;
        this.fewestFirst = fewestFirst;
        this.progress = progress;
        taken = new boolean[cover.groupsOf.length];
        used = new int[cover.groups.length];
    }

    void search(Board start) {
        for (int given : cover.choices(start)) {
            if (!fits(given)) {
                return;
            }
            set(given, true);
        }
        for (int group = 0; group < cover.required; group++) {
            if (used[group] == 0 && Arrays.stream(cover.groups[group]).noneMatch(this::fits)) {
                return;
            }
        }
        fill(0);
    }

    /** Every slot before {@code from} is full. */
    private void fill(int from) {
        while (from < slots && used[from] != 0) {
            from++;
        }
        if (from == slots) {
            progress.found(() -> cover.board(choice -> taken[choice]));
            return;
        }
        for (int choice : cover.groups[fewestFirst ? tightest(from) : from]) {
            if (fits(choice)) {
                if (progress.isOver()) {
                    return;
                }
                progress.placed(1);
                set(choice, true);
                fill(from);
                set(choice, false);
            }
        }
    }

    private int tightest(int from) {
        int tightest = from;
        int fewest = Integer.MAX_VALUE;
        for (int slot = from; slot < slots && fewest > 0; slot++) {
            if (used[slot] == 0) {
                int[] choices = cover.groups[slot];
                int count = 0;
                for (int at = 0; at < choices.length && count < fewest; at++) {
                    count += fits(choices[at]) ? 1 : 0;
                }
                if (count < fewest) {
                    fewest = count;
                    tightest = slot;
                }
            }
        }
        return tightest;
    }

    private boolean fits(int choice) {
        int clashes = 0;
        for (int group : cover.groupsOf[choice]) {
            clashes += used[group];
        }
        return clashes == 0;
    }

    private void set(int choice, boolean take) {
        taken[choice] = take;
        for (int group : cover.groupsOf[choice]) {
            used[group] = take ? 1 : 0;
        }
    }
}
