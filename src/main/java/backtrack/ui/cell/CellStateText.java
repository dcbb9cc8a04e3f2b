package backtrack.ui.cell;

import backtrack.kernel.protocol.CellOutcome;
import backtrack.notebook.CellRun;
import backtrack.notebook.NotebookCell;

/** The few words beside a cell's Run button that say how its run is going. */
final class CellStateText {
    private CellStateText() {}

    /** A run that ended well needs no word if its value is beside the button. */
    static String of(NotebookCell cell, CellRun run, boolean stale, boolean showsValue) {
        if (run.outcome().isEmpty()) {
            if (run.wantsInput()) {
                return "Waiting for input";
            } else if (run.reader().isPresent()) {
                return "Waiting for " + run.replaying() + "'s input";
            }
            return run.replaying().isEmpty() ? "Running…" : "Replaying " + run.replaying() + "…";
        } else if (stale) {
            return "Stale: run it again";
        } else if (run.endedAs(CellOutcome.Status.OK)) {
            return showsValue || cell.task().isPresent() ? "" : "Done";
        }
        return cell.isMeantToFail() && !cell.isEdited() && run.blockedAt().isEmpty()
                ? "Failed, as it was meant to"
                : "";
    }
}
