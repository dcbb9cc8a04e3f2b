package backtrack.notebook;

import java.util.List;

/** All that decides what a cell does to the state: its text and what was typed into it. */
record Step(String cell, String source, List<String> input) {
    static boolean begins(List<Step> steps, List<Step> start) {
        return start.size() <= steps.size() && start.equals(steps.subList(0, start.size()));
    }
}
