package backtrack.search;

import backtrack.trace.Recording;

import java.util.Locale;
import java.util.Optional;

/**
 * What the kit is still doing to a run, for someone who waits.
 *
 * @param share how much of it is done, from 0 to 1, or -1 if that is not known
 */
public record AnalysisProgress(String words, double share) {
    /**
     * Empty once there is nothing left to wait for.
     *
     * @param withCalls whether the index of calls is waited for too
     */
    public static Optional<AnalysisProgress> of(SearchAnalysis analysis, boolean withCalls) {
        Recording recording = analysis.recording();
        boolean moves = !analysis.done().isDone();
        int steps = recording.steps();
        if (!moves && (!withCalls || analysis.calls().done().isDone())) {
            return Optional.empty();
        } else if (!recording.hasEnded()) {
            return unmeasured("Recording: %,d steps", steps);
        } else if (!analysis.choices().isDone()) {
            return unmeasured("Looking for a board in %,d steps", steps);
        }
        int read = Math.min(analysis.steps(), withCalls ? analysis.calls().steps() : steps);
        long percent = Math.min(99, 100L * read / Math.max(1, steps));
        return Optional.of(
                new AnalysisProgress(
                        String.format(Locale.ROOT, "Reading %,d steps: %d%%", steps, percent),
                        percent / 100.0));
    }

    private static Optional<AnalysisProgress> unmeasured(String words, int steps) {
        return Optional.of(new AnalysisProgress(String.format(Locale.ROOT, words, steps), -1));
    }
}
