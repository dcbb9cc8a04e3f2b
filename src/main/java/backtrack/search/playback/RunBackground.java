package backtrack.search.playback;

import backtrack.search.SearchAnalysis;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What is known of a run apart from its recording.
 *
 * @param previous the last search that the same cell or program made before its code was changed
 * @param marks those that its lesson gives it, which are asked for once it has been read
 */
public record RunBackground(Optional<SearchAnalysis> previous, Supplier<List<MarkedMoment>> marks) {
    static final RunBackground NONE = new RunBackground(Optional.empty(), List::of);

    /** Whether it is a run of a code cell or a program, which keep their previous versions. */
    public boolean keepsVersions() {
        return !equals(NONE);
    }
}
