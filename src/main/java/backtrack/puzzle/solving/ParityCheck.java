package backtrack.puzzle.solving;

import backtrack.puzzle.Queens;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Proves by arithmetic that an {@link ExactCover} has no solution, where no search could finish.
 * Paint an even Queens board in diagonal stripes, region (row + column) mod size: the queens' rows
 * and columns add up to a multiple of the size, and their regions do not.
 *
 * <p>Each required group is an equation: its choices, each 0 or 1, add up to 1. Gaussian
 * elimination looks for a sum of equations whose left side has more factors of two than its right.
 * Overflow is harmless, since it changes a number only by a multiple of 2³².
 */
final class ParityCheck {
    /** The work grows with the square of this, and it is enough for any Queens board. */
    private static final int MOST_EQUATIONS = 3 * Queens.MAX_SIZE;

    private ParityCheck() {}

    /** Whether it can prove that no solution keeps a trail's facts. */
    static boolean refutes(ExactCover cover, AssignmentTrail trail) {
        if (cover.required > MOST_EQUATIONS) {
            return false;
        }
        int right = cover.groupsOf.length;
        List<int[]> equations = new ArrayList<>();
        for (int group = 0; group < cover.required; group++) {
            int[] equation = new int[right + 1];
            for (int choice : cover.groups[group]) {
                equation[choice] = trail.holds(~choice) ? 0 : 1;
            }
            equation[right] = 1;
            equations.add(equation);
        }
        while (!equations.isEmpty()) {
            int[] pivot = equations.getFirst();
            int choice = 0;
            for (int[] equation : equations) {
                for (int at = 0; at < right; at++) {
                    if (twos(equation[at]) < twos(pivot[choice])) {
                        pivot = equation;
                        choice = at;
                    }
                }
            }
            if (twos(pivot[right]) < twos(pivot[choice])) {
                return true;
            }
            equations.remove(pivot);
            eliminate(equations, pivot, choice);
        }
        return false;
    }

    private static void eliminate(List<int[]> equations, int[] pivot, int choice) {
        int twos = twos(pivot[choice]);
        for (int[] equation : equations) {
            if (equation[choice] != 0) {
                int mine = equation[choice] >> twos;
                int odd = pivot[choice] >> twos;
                Arrays.setAll(equation, at -> odd * equation[at] - mine * pivot[at]);
            }
        }
    }

    private static int twos(int number) {
        return Integer.numberOfTrailingZeros(number);
    }
}
