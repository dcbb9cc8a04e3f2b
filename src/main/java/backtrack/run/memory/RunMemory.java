package backtrack.run.memory;

import backtrack.run.Decision;
import backtrack.run.Decisions;
import backtrack.run.ElementRead;
import backtrack.trace.Recording;
import backtrack.trace.RecordingCursor;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * The memory of one run, at any step. A step looks the same however the viewer came to it. Not for
 * use by two threads.
 */
public final class RunMemory {
    private final ObjectKinds kinds = new ObjectKinds();
    private final Map<Integer, SourceIndexUses> indexUses = new HashMap<>();
    private final RecentHistory history;
    private final RecordingCursor before;
    private final Decisions decisions;
    private final Supplier<Set<String>> globalsUsed;
    private final UnaryOperator<String> shown;

    /**
     * Reads a recording, which may still be growing.
     *
     * @param decisions those of the same recording, which another view may have read already
     * @param globalsUsed those to show even before the run comes to them. A cell can reach the
     *     variables of all the cells above it, and most are beside the point.
     * @param shown every text that the program made goes through this
     */
    public RunMemory(
            Recording recording,
            Decisions decisions,
            Supplier<Set<String>> globalsUsed,
            UnaryOperator<String> shown) {
        history = new RecentHistory(recording, kinds);
        before = recording.replay();
        this.decisions = decisions;
        this.globalsUsed = globalsUsed;
        this.shown = shown;
    }

    /**
     * Memory at a step, or at the last so far if there are fewer.
     *
     * @param rows how many frames' titles and variables there is room for
     */
    public MemorySnapshot at(int step, int rows) {
        RecordingCursor now = history.seek(step);
        before.seek(history.lastStop());
        RecentChanges changes = new RecentChanges(before, now, history);
        ReachedObjects reached = new ReachedObjects(now, kinds, shown);
        Set<String> used = globalsUsed.get();
        List<MemoryFrame> frames =
                new FrameReader(changes, reached)
                        .read(name -> used.contains(name) || history.mentions(name), rows);
        IndexVariables indexes = new IndexVariables(now, indexUses);
        ObjectReader reader = new ObjectReader(changes, reached, kinds, indexes, reads(now));
        GridReader grids = new GridReader(changes, reached, kinds, indexes, reader);
        return new HeapReader(now, history, kinds, reached, reader, grids).read(frames);
    }

    private Map<Integer, Set<Integer>> reads(RecordingCursor now) {
        Map<Integer, Set<Integer>> reads = new HashMap<>();
        for (Decision decision : decisions.shownAt(now.step())) {
            for (ElementRead read : decision.reads()) {
                int position = read.position(now);
                if (position >= 0) {
                    reads.computeIfAbsent(read.object(), _ -> new TreeSet<>()).add(position);
                }
            }
        }
        return reads;
    }
}
