package backtrack.notebook;

import java.util.List;

/**
 * All that decides what a cell does to the state.
 *
 * @param input what was typed into it
 * @param version changes when it is run again, if it has effects or depends on chance
 * @param hidden where the model answer is, if this stands in for a task that has not passed
 */
record CellInputs(
        String cell, String source, List<String> input, int version, List<Integer> hidden) {
    boolean isModel() {
        return !hidden.isEmpty();
    }

    static boolean begins(List<CellInputs> steps, List<CellInputs> start) {
        return start.size() <= steps.size() && start.equals(steps.subList(0, start.size()));
    }
}
