package backtrack.notebook;

import backtrack.kernel.protocol.CellOutcome;
import backtrack.kernel.protocol.CellUpdate;
import backtrack.search.SearchAnalysis;
import backtrack.trace.Recording;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Puts what the worker on duty says under the cell that it is about. A replay's output is kept
 * aside.
 */
record WorkerOutputRouter(CellList cellList, Notebook.Listener listener) {
    void heard(WorkerState state, CellUpdate event) {
        NotebookCell cell = state.audible ? cellList.find(event.cell()).orElse(null) : null;
        if (event instanceof CellUpdate.Handled handled) {
            Recording recording = new Recording(Path.of(handled.recording()));
            if (cell == null) {
                recording.close();
            } else {
                watchHandler(cell, recording);
            }
        } else if (cell != null) {
            runOf(cell).add(event);
            listener.heard(cell, event);
            listener.changed();
        } else if (event instanceof CellUpdate.Dispatched news) {
            news.paths().forEach(path -> path.handlers().forEach(EventLog::discard));
        } else if (event instanceof CellUpdate.InputWanted) {
            state.starved = true;
            state.worker.close();
        } else if (event instanceof CellUpdate.Printed || event instanceof CellUpdate.Shown) {
            Optional.ofNullable(state.replay).ifPresent(replay -> replay.add(event));
        }
    }

    /** A cell that was only replayed has no run, but its handlers are live all the same. */
    private CellRun runOf(NotebookCell cell) {
        CellRun replayed = new CellRun(cell.source(), List.of(), cellList.above(cell));
        replayed.end(CellOutcome.DONE);
        return cell.runOr(replayed);
    }

    /** A handler's recording takes the visualiser only if it holds a search. */
    @SuppressWarnings("FutureReturnValueIgnored") // The choices always come, and never fail.
    private void watchHandler(NotebookCell cell, Recording recording) {
        CellRun before = cell.run;
        recording.seal();
        SearchAnalysis analysis = SearchAnalysis.start(recording, cell.hints());
        analysis.choices()
                .thenAccept(
                        choices -> {
                            if (choices.isEmpty() || (before != null && before != cell.run)) {
                                CellRun.discard(analysis);
                            } else {
                                runOf(cell).watch(analysis);
                                listener.changed();
                            }
                        });
    }
}
