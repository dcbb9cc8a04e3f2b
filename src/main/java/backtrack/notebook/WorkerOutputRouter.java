package backtrack.notebook;

import backtrack.kernel.protocol.CellEvent;
import backtrack.kernel.protocol.CellOutcome;
import backtrack.search.SearchAnalysis;
import backtrack.trace.Recording;

import java.nio.file.Path;
import java.util.Optional;

/**
 * Puts what the worker on duty says under the cell that it is about. A replay's output is kept
 * aside.
 */
final class WorkerOutputRouter {
    private final CellList sheet;
    private final Notebook.Listener listener;

    WorkerOutputRouter(CellList sheet, Notebook.Listener listener) {
        this.sheet = sheet;
        this.listener = listener;
    }

    void heard(WorkerState seat, CellEvent event) {
        NotebookCell cell = seat.audible ? sheet.find(event.cell()).orElse(null) : null;
        if (event instanceof CellEvent.Handled handled) {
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
        } else if (event instanceof CellEvent.Dispatched news) {
            news.journeys().forEach(path -> path.handlers().forEach(EventLog::discard));
        } else if (event instanceof CellEvent.InputWanted) {
            seat.starved = true;
            seat.worker.close();
        } else if (event instanceof CellEvent.Printed || event instanceof CellEvent.Shown) {
            Optional.ofNullable(seat.replay).ifPresent(replay -> replay.add(event));
        }
    }

    /** A cell that was only replayed has no run, but its handlers are live all the same. */
    private CellRun runOf(NotebookCell cell) {
        CellRun replayed = new CellRun(cell.source(), sheet.above(cell));
        replayed.end(CellOutcome.DONE);
        return cell.runOr(replayed);
    }

    /** A handler's recording takes the visualiser only if it holds a search. */
    @SuppressWarnings("FutureReturnValueIgnored") // The choices always come, and never fail.
    private void watchHandler(NotebookCell cell, Recording recording) {
        CellRun before = cell.run;
        recording.seal();
        SearchAnalysis analysis = SearchAnalysis.start(recording, cell.statedBoard());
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
