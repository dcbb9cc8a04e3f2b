package backtrack.terminal;

import static backtrack.terminal.SafeTerminalWriter.ESCAPE;

import backtrack.run.RunOutput;
import backtrack.search.AnalysisProgress;
import backtrack.search.SearchAnalysis;
import backtrack.trace.Recording;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Waits for a run to be read, and tells a person at a terminal how far that has come. While the
 * program runs, the screen is the program's as soon as it prints anything or waits.
 */
public record TerminalProgress(SearchAnalysis analysis, TerminalStreams streams) {
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(100);

    /** A wait of fewer looks than this passes without a word. */
    private static final int QUIET_LOOKS = 6;

    /** Until it is known whether the run has a board. */
    public void awaitBoard() {
        await(analysis.choices(), () -> reading(false));
    }

    /** Until all of the run has been read, and its calls too if they are wanted. */
    public void awaitEnd(boolean withCalls) {
        await(
                withCalls
                        ? CompletableFuture.allOf(analysis.done(), analysis.calls().done())
                        : analysis.done(),
                () -> reading(withCalls));
    }

    /** Until the figures of its recursion are known. */
    public void awaitCallCounts() {
        await(analysis.callCounts(), () -> "Counting the calls");
    }

    private String reading(boolean withCalls) {
        return AnalysisProgress.of(analysis, withCalls).map(AnalysisProgress::words).orElse("");
    }

    private void await(CompletableFuture<?> work, Supplier<String> words) {
        Recording recording = analysis.recording();
        boolean showing = false;
        int steps = 0;
        for (int looks = 1; streams.interactive() && !endsSoon(work); looks++) {
            recording.refresh();
            boolean busyAndSilent = recording.steps() > steps && new RunOutput(recording).isEmpty();
            steps = recording.steps();
            boolean due = looks >= QUIET_LOOKS && (recording.hasEnded() || busyAndSilent);
            if (showing || due) {
                show(streams, due ? words.get() : "");
            }
            showing = due;
        }
        if (showing) {
            erase(streams);
        }
        work.handle((_, _) -> true).join();
    }

    private static boolean endsSoon(CompletableFuture<?> work) {
        return work.handle((_, _) -> true)
                .completeOnTimeout(false, BETWEEN_LOOKS.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    /** Clears the way for a program's first output. */
    public static void erase(TerminalStreams streams) {
        if (streams.interactive()) {
            show(streams, "");
        }
    }

    /** The cursor goes back to where it was, so a last line with no break is left as it is. */
    private static void show(TerminalStreams streams, String words) {
        streams.err().print(ESCAPE + "7" + words + ESCAPE + "[K" + ESCAPE + "8");
        streams.err().flush();
    }
}
