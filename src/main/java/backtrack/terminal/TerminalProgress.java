package backtrack.terminal;

import static backtrack.terminal.SafeTerminalWriter.ESCAPE;

import backtrack.search.AnalysisProgress;
import backtrack.search.SearchAnalysis;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * Waits for a run to be read, and tells a person at a terminal how far that has come. It is silent
 * while the program runs, since the screen is then the program's.
 */
public record TerminalProgress(SearchAnalysis analysis, TerminalStreams streams) {
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(100);

    /** A wait of fewer looks than this passes without a word. */
    private static final int QUIET_LOOKS = 4;

    /** Until it is known whether the run has a board. */
    public void awaitBoard() {
        await(analysis.choices(), false);
    }

    /** Until all of the run has been read, and its calls too if they are wanted. */
    public void awaitEnd(boolean withCalls) {
        await(
                withCalls
                        ? CompletableFuture.allOf(analysis.done(), analysis.calls().done())
                        : analysis.done(),
                withCalls);
    }

    private void await(CompletableFuture<?> work, boolean withCalls) {
        int looks = 0;
        while (streams.interactive() && !endsSoon(work)) {
            Optional<AnalysisProgress> progress = AnalysisProgress.of(analysis, withCalls);
            if (analysis.recording().hasEnded() && ++looks >= QUIET_LOOKS) {
                show(progress.map(AnalysisProgress::words).orElse(""));
            }
        }
        if (looks >= QUIET_LOOKS) {
            show("");
        }
        work.handle((_, _) -> true).join();
    }

    private static boolean endsSoon(CompletableFuture<?> work) {
        return work.handle((_, _) -> true)
                .completeOnTimeout(false, BETWEEN_LOOKS.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    /** The cursor goes back to where it was, so a last line with no break is left as it is. */
    private void show(String words) {
        streams.err().print(ESCAPE + "7" + words + ESCAPE + "[K" + ESCAPE + "8");
        streams.err().flush();
    }
}
