package backtrack.cli.puzzles;

import static backtrack.terminal.SafeTerminalWriter.ESCAPE;
import static backtrack.terminal.SafeTerminalWriter.RETURN;

import backtrack.terminal.TerminalStreams;

import java.time.Duration;
import java.util.Locale;

/** Tells on standard error how far a long run of {@code solve} has come. */
final class SolveProgress {
    private static final long QUIET = Duration.ofSeconds(2).toNanos();
    private static final long BETWEEN_LINES = Duration.ofSeconds(5).toNanos();

    private final TerminalStreams streams;
    private final long bytes;
    private final boolean countsAll;
    private long due = System.nanoTime() + QUIET;
    private long puzzles;
    private long puzzlesShown;
    private long position;
    private boolean onScreen;

    /** The progress through a file of so many bytes, or 0 if its length is not known. */
    SolveProgress(TerminalStreams streams, long bytes, boolean countsAll) {
        this.streams = streams;
        this.bytes = bytes;
        this.countsAll = countsAll;
    }

    /** Counts a batch that is about to be printed. */
    void add(SolveQueue.Batch batch) {
        erase();
        puzzles += batch.answers().size();
        position = batch.position();
    }

    /** Shows the progress if it is time to. Time spent waiting for input does not count. */
    void show(boolean busy) {
        long now = System.nanoTime();
        if (!busy) {
            due = now + QUIET;
        } else if (now - due >= 0 && streams.interactive()) {
            streams.err().print(RETURN + sentence() + ESCAPE + "[K");
            streams.err().flush();
            onScreen = true;
        } else if (now - due >= 0) {
            streams.warn(sentence());
            due = now + BETWEEN_LINES;
        }
    }

    private String sentence() {
        boolean stuck = puzzles == puzzlesShown;
        puzzlesShown = puzzles;
        if (stuck) {
            return "Working on puzzle %s.%s"
                    .formatted(
                            puzzles + 1, countsAll ? " --limit N would stop the count at N." : "");
        }
        // The file is read in large pieces, so the position in a short one says nothing.
        String share = bytes > 1 << 18 ? " (" + Math.min(99, position * 100 / bytes) + "%)" : "";
        return String.format(Locale.ROOT, "Puzzles done: %,d%s", puzzles, share);
    }

    void erase() {
        if (onScreen) {
            streams.err().print(RETURN + ESCAPE + "[K");
            streams.err().flush();
            onScreen = false;
        }
    }
}
