package backtrack.notebook;

import backtrack.kernel.protocol.ReplayJournal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the runs of one cell leave for its replays. */
final class CellHistory {
    private record Entry(List<CellInputs> basis, ReplayJournal journal) {}

    /** By source, so that undoing an edit brings back what the earlier text did. */
    private final Map<String, Entry> runs = new HashMap<>();

    private ReplayJournal latest = ReplayJournal.EMPTY;
    private int version;
    private boolean leftOut;

    synchronized int version() {
        return version;
    }

    synchronized void ran(String source, List<CellInputs> basis, ReplayJournal journal) {
        if (leftOut
                || !journal.equals(ReplayJournal.EMPTY)
                || !latest.equals(ReplayJournal.EMPTY)) {
            version++;
        }
        runs.put(source, new Entry(basis, journal));
        latest = journal;
        leftOut = false;
    }

    synchronized boolean hasRun(String source) {
        return runs.containsKey(source);
    }

    /** A replay may be the first to draw a seed or read the clock. The next must get the same. */
    synchronized void replayed(ReplayJournal journal) {
        if (!journal.equals(ReplayJournal.EMPTY)) {
            latest = journal.withEffectsOf(latest);
        }
    }

    /**
     * An effect counts as done only if this very text did it, on the same cells above. Otherwise it
     * might now write something else.
     *
     * @param anyBasis whether to count it as done whatever stood above
     */
    synchronized ReplayJournal journal(String source, List<CellInputs> basis, boolean anyBasis) {
        Entry run = runs.get(source);
        boolean done = run != null && (anyBasis || run.basis().equals(basis));
        return latest.withEffectsOf(run != null && done ? run.journal() : ReplayJournal.EMPTY);
    }

    /** Until it is run again, replays go on without its effects. */
    synchronized void leaveOutEffects() {
        leftOut = true;
    }

    synchronized boolean areEffectsLeftOut() {
        return leftOut;
    }
}
