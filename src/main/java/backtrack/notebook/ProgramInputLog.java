package backtrack.notebook;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The lines that a program has been given, from a terminal or a window. Each run reads them from
 * the first, so a saved change is shown on the same input without its being typed again.
 */
public final class ProgramInputLog {
    private final Optional<Supplier<String>> terminal;
    private final boolean canBeRetyped;
    private final List<String> lines = new ArrayList<>();
    private boolean listening;

    /**
     * @param terminal gives a line with its break, or "" at the end, and may wait
     * @param canBeRetyped false for a pipe, whose lines come only once
     */
    public ProgramInputLog(Optional<Supplier<String>> terminal, boolean canBeRetyped) {
        this.terminal = terminal;
        this.canBeRetyped = canBeRetyped;
    }

    /** One run's way through the lines. It gives "" once it has been closed. */
    final class Reader implements Supplier<String> {
        private int next;
        private boolean waiting;
        private boolean closed;
        private final Runnable waits;

        private Reader(Runnable waits) {
            this.waits = waits;
        }

        @Override
        public String get() {
            synchronized (ProgramInputLog.this) {
                try {
                    while (next >= lines.size() && !closed) {
                        // They may have been forgotten.
                        next = lines.size();
                        waiting = true;
                        listen();
                        waits.run();
                        ProgramInputLog.this.wait();
                    }
                } catch (InterruptedException _) {
                    closed = true;
                }
                waiting = false;
                waits.run();
                return closed ? "" : lines.get(next++);
            }
        }

        boolean isWaiting() {
            synchronized (ProgramInputLog.this) {
                return waiting;
            }
        }

        void close() {
            synchronized (ProgramInputLog.this) {
                closed = true;
                ProgramInputLog.this.notifyAll();
            }
        }
    }

    /** The listener is told when the reader starts or stops waiting, and must not block. */
    Reader reader(Runnable waits) {
        return new Reader(waits);
    }

    /** A line with its break, or "" for the end of input. */
    synchronized void add(String line) {
        lines.add(line);
        notifyAll();
    }

    synchronized void forget() {
        if (canBeRetyped) {
            lines.clear();
        }
    }

    private void listen() {
        if (!listening && terminal.isPresent()) {
            listening = true;
            Thread.ofPlatform().name("input").daemon().start(() -> heard(terminal.get().get()));
        }
    }

    private synchronized void heard(String line) {
        listening = false;
        add(line);
    }
}
