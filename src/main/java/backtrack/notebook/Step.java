package backtrack.notebook;

import java.util.List;

/** All that decides what a cell does to the state: its text and what was typed into it. */
record Step(String cell, String source, List<String> input) {}
