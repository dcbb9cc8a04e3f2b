package backtrack.notebook;

import java.util.List;

/**
 * All that decides what a cell does to the state.
 *
 * @param input what was typed into it
 * @param version changes when it is run again, if it has effects or depends on chance
 */
record CellInputs(String cell, String source, List<String> input, int version) {
    static boolean begins(List<CellInputs> steps, List<CellInputs> start) {
        return start.size() <= steps.size() && start.equals(steps.subList(0, start.size()));
    }
}
