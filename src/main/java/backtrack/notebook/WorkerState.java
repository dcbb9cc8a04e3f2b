package backtrack.notebook;

import backtrack.kernel.client.WorkerClient;
import backtrack.kernel.protocol.CellUpdate;
import backtrack.kernel.protocol.JobReport;
import backtrack.kernel.protocol.SideEffect;
import backtrack.platform.ScratchFolder;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** A worker, and what has made its state. */
final class WorkerState {
    /** A step that was replayed here, with what it gave. */
    record Replayed(NotebookCell cell, CellRun run, JobReport report) {}

    final WorkerClient worker;
    final List<CellInputs> applied = new ArrayList<>();

    /** Cells that are not among the steps, because they failed, but may have changed the state. */
    final Set<NotebookCell> leftovers = new LinkedHashSet<>();

    final Set<NotebookCell> leftoversTold = new LinkedHashSet<>();

    /** The effects of each cell that a replay went on without. */
    final Map<NotebookCell, List<SideEffect>> omitted = new LinkedHashMap<>();

    /** Replays that have not yet been compared with the results on show. */
    final List<Replayed> unchecked = new ArrayList<>();

    /** Its state is of no further use. */
    boolean spoiled;

    /** It has run a cell in view, so the learner may have set off its handlers. */
    boolean live;

    /** Whether the learner has been told that it goes on with what its handlers changed. */
    boolean disturbanceTold;

    /** It is on duty and not replaying, so what it says belongs under the cells. */
    volatile boolean audible;

    /** Where the output of the replay that is running goes. */
    volatile @Nullable CellRun replay;

    volatile boolean hasWindows;
    volatile boolean starved;

    private boolean hadEffects;
    private boolean readFiles;
    private boolean stopsReplay;

    WorkerState(
            ScratchFolder scratch,
            boolean onScreen,
            BiConsumer<WorkerState, CellUpdate> events,
            Runnable windowsChanged) {
        worker =
                new WorkerClient(
                        scratch,
                        onScreen,
                        event -> events.accept(this, event),
                        open -> {
                            hasWindows = open;
                            windowsChanged.run();
                        });
    }

    /** Makes it as new, if its worker can be. */
    boolean recycle() {
        if (!worker.recycle()) {
            return false;
        }
        applied.clear();
        leftovers.clear();
        omitted.clear();
        unchecked.clear();
        spoiled = false;
        live = false;
        readFiles = false;
        return true;
    }

    void note(JobReport report) {
        hadEffects |= !report.journal().effects().isEmpty();
        readFiles |= report.readFiles();
        stopsReplay |= report.journal().stopsReplay();
    }

    boolean leadsTo(List<CellInputs> plan) {
        // Timers that go off in a replay would go off in any other, so they spoil nothing.
        return !spoiled
                && leftovers.isEmpty()
                && (live ? worker.isUndisturbed() : worker.isAlive())
                && CellInputs.begins(plan, applied);
    }

    boolean isAt(List<CellInputs> plan) {
        return leadsTo(plan) && applied.size() == plan.size();
    }

    /**
     * Whether a cell should run here although the state is not just what the steps made it. That is
     * so when no replay could rebuild it: one would stop at an effect, or read files that the
     * effects have changed.
     *
     * @param passed the cells above that cell which are not in the plan
     */
    boolean mustGoOn(List<CellInputs> plan, Set<NotebookCell> passed) {
        return (stopsReplay || (hadEffects && readFiles))
                && !spoiled
                && worker.isAlive()
                && passed.containsAll(leftovers)
                && CellInputs.begins(plan, applied);
    }
}
