package backtrack.notebook;

import backtrack.kernel.Event;
import backtrack.kernel.Outcome;
import backtrack.search.Analysis;
import backtrack.trace.Recording;

import java.nio.file.Path;
import java.util.Optional;

/**
 * Puts what the worker on duty says under the cell that it is about. A replay's output is kept
 * aside.
 */
final class Relay {
    private final Sheet sheet;
    private final Notebook.Listener listener;

    Relay(Sheet sheet, Notebook.Listener listener) {
        this.sheet = sheet;
        this.listener = listener;
    }

    void heard(Seat seat, Event event) {
        LiveCell cell = seat.audible ? sheet.find(event.cell()).orElse(null) : null;
        if (event instanceof Event.Handled handled) {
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
        } else if (event instanceof Event.Dispatched news) {
            news.journeys().forEach(journey -> journey.handlers().forEach(EventLog::discard));
        } else if (event instanceof Event.InputWanted) {
            seat.starved = true;
            seat.worker.close();
        } else if (event instanceof Event.Printed || event instanceof Event.Shown) {
            Optional.ofNullable(seat.replay).ifPresent(replay -> replay.add(event));
        }
    }

    /** A cell that was only replayed has no run, but its handlers are live all the same. */
    private Run runOf(LiveCell cell) {
        Run replayed = new Run(cell.source(), sheet.above(cell));
        replayed.end(Outcome.DONE);
        return cell.runOr(replayed);
    }

    /** A handler's recording takes the visualiser only if it holds a search. */
    @SuppressWarnings("FutureReturnValueIgnored") // The choices always come, and never fail.
    private void watchHandler(LiveCell cell, Recording recording) {
        Run before = cell.run;
        recording.seal();
        Analysis analysis = Analysis.start(recording, cell.statedBoard());
        analysis.choices()
                .thenAccept(
                        choices -> {
                            if (choices.isEmpty() || (before != null && before != cell.run)) {
                                Run.discard(analysis);
                            } else {
                                runOf(cell).watch(analysis);
                                listener.changed();
                            }
                        });
    }
}
