package backtrack.notebook;

import backtrack.kernel.protocol.CellOutcome;
import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.SideEffect;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Tells the learner wherever a cell's state is not what running from the top showed. */
record ReplayWarnings(CellList cellList) {
    private static final int LONGEST_QUOTE = 200;
    private static final String NO_RESTART =
            " is still there, because starting afresh would mean repeating the effects of the cells"
                    + " above.";

    /** How a run ends that cannot start. */
    CellOutcome blocked(BlockedReplay at) {
        int number = cellList.number(at.cell());
        CellProblem problem =
                CellProblem.of(
                        "Not run: %s would %s."
                                .formatted(
                                        place(at.cell(), at.effect()), at.effect().kind().phrase()),
                        "Before a cell runs, the cells above it are replayed to rebuild their"
                                + " variables."
                                + " A replay changes nothing outside Java. You can run cell %d, and let that happen, or go on without that statement."
                                        .formatted(number));
        return CellOutcome.stopped(problem);
    }

    private String place(NotebookCell cell, SideEffect effect) {
        return (effect.line() > 0 ? "line " + effect.line() + " of " : "") + cellList.name(cell);
    }

    String failed(NotebookCell cell, CellOutcome outcome) {
        return "Cell %d failed when it was replayed, so it is left out. %s"
                .formatted(cellList.number(cell), outcome.problems().getFirst().headline());
    }

    String modelFailed(NotebookCell cell, CellOutcome outcome) {
        return "The model answer of %s does not run with the cells above it as they are now, so it is left out. %s"
                .formatted(
                        cellList.name(cell),
                        outcome.problems().getFirst().message().lines().findFirst().orElse(""));
    }

    /** For the cell that is about to run there. Shows any replayed result that has changed. */
    List<String> before(WorkerState state) {
        List<String> notes = new ArrayList<>();
        for (WorkerState.Replayed replayed : state.unchecked) {
            NotebookCell cell = replayed.cell();
            CellRun shown = cell.run;
            if (shown != null && !cellList.isStale(cell) && shown.differsFrom(replayed.run())) {
                String why = cause(state, replayed);
                CellRun run = replayed.run();
                run.note("A replay gave this result, which is not the one that was here. " + why);
                cell.replaceRun(run);
                notes.add(
                        "Cell %d was replayed, and this time gave %s. %s"
                                .formatted(cellList.number(cell), quote(run.shownText()), why));
            }
        }
        state.unchecked.clear();
        state.omitted.forEach((cell, effects) -> notes.add(omitted(cell, effects)));
        for (NotebookCell cell : state.leftovers) {
            if (state.leftoversTold.add(cell)) {
                notes.add("Anything that " + cellList.name(cell) + " changed" + NO_RESTART);
            }
        }
        if (state.live && !state.worker.isUndisturbed() && !state.disturbanceTold) {
            state.disturbanceTold = true;
            notes.add("Anything that a handler or a timer changed" + NO_RESTART);
        }
        return notes;
    }

    private String omitted(NotebookCell cell, List<SideEffect> effects) {
        return effects.stream()
                .map(it -> place(cell, it) + ", which would " + it.kind().phrase())
                .collect(
                        Collectors.joining(
                                ", without ",
                                "This cell ran without ",
                                ", and without any variable that comes from that."));
    }

    private static String cause(WorkerState state, WorkerState.Replayed replayed) {
        if (!state.omitted.isEmpty()) {
            return "The replay went on without a statement that has an effect outside Java.";
        } else if (replayed.report().readFiles()) {
            return "The cell reads a file, which may have changed since.";
        }
        return "Some things can differ each time a program runs, such as the order of a `Set.of`,"
                + " an object's default `hashCode`, the turns that threads take, or what is in a"
                + " file.";
    }

    private static String quote(String text) {
        String line = text.strip().replaceAll("\\s*\\R\\s*", " ⏎ ").replace('`', '\'');
        String start =
                line.length() > LONGEST_QUOTE ? line.substring(0, LONGEST_QUOTE) + "…" : line;
        return line.isEmpty() ? "another result" : "`" + start + "`";
    }
}
