package backtrack.trace;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The states shortly before the places that a recording's cursors last leapt to. One seek of a view
 * sends several cursors to much the same step, and only the first need come from the checkpoint.
 */
final class CursorBookmarks {
    /** How many steps before its place a state is kept. No view reads further back than this. */
    static final int LEAD = 10_000;

    /** A caption also looks up the step that made a call, which may be far off. */
    private static final int MOST = 3;

    /**
     * A cursor's state, which nobody changes.
     *
     * @param at its position among the chapter's words
     */
    record Bookmark(
            int chapter,
            int at,
            int step,
            int thread,
            int threadName,
            Map<Integer, List<RecordedCall>> stacks,
            Map<Integer, Integer> globals,
            RecordedObjects things) {}

    private final List<Bookmark> kept = new ArrayList<>();

    synchronized void add(Bookmark bookmark) {
        kept.add(bookmark);
        if (kept.size() > MOST) {
            kept.removeFirst();
        }
    }

    /** The latest in a chapter that lies between two steps. */
    synchronized @Nullable Bookmark between(int chapter, int after, int before) {
        Bookmark latest = null;
        for (Bookmark it : kept) {
            if (it.chapter() == chapter
                    && it.step() < before
                    && it.step() > (latest == null ? after : latest.step())) {
                latest = it;
            }
        }
        return latest;
    }
}
