package backtrack.cli.puzzles;

import backtrack.cli.puzzles.SolveOutput.Answer;
import backtrack.platform.TextEncoding;
import backtrack.puzzle.PuzzleReader;
import backtrack.puzzle.PuzzleReader.Entry;
import backtrack.puzzle.PuzzleText.Options;

import org.jspecify.annotations.Nullable;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.ObjIntConsumer;

/**
 * One thread reads puzzles, others solve them, and the answers come out in the file's order. The
 * queue is bounded, so reading waits for printing, and memory does not grow with the file.
 */
final class SolveQueue implements AutoCloseable {
    /** Quick puzzles go in batches, since handing one to a thread costs as much as solving it. */
    private static final int BATCH = 128;

    private static final int POLL_MILLIS = 200;

    /** Answers in order, and how far into the file they reach. The last batch is empty. */
    record Batch(List<Answer> answers, long position) {}

    private final SolveOutput answers;
    private final ExecutorService threads;
    private final BlockingQueue<Future<Batch>> queue;

    // These four belong to the thread that reads.
    private List<Entry> unsent = new ArrayList<>();
    private long sent;
    private long position;
    private int waiting;

    // These two belong to the thread that prints.
    private @Nullable Future<Batch> next;
    private boolean over;

    SolveQueue(SolveOutput answers, int solvers) {
        this.answers = answers;
        threads = Executors.newFixedThreadPool(solvers + 1, Thread.ofPlatform().daemon().factory());
        queue = new ArrayBlockingQueue<>(Math.min(512, 32 * solvers));
    }

    void start(
            InputStream in,
            TextEncoding encoding,
            Options options,
            boolean typed,
            ObjIntConsumer<String> notices) {
        threads.execute(
                () -> {
                    Future<Batch> last = CompletableFuture.completedFuture(new Batch(List.of(), 0));
                    try {
                        Reader text = encoding.reader(new Watched(in));
                        PuzzleReader reader =
                                typed
                                        ? PuzzleReader.typed(text, options)
                                        : new PuzzleReader(text, options);
                        read(reader.onNotice(notices));
                    } catch (InterruptedIOException _) {
                        return;
                    } catch (IOException | RuntimeException | Error e) {
                        last = CompletableFuture.failedFuture(e);
                    }
                    try {
                        queue.put(last);
                    } catch (InterruptedException _) {
                        Thread.currentThread().interrupt();
                    }
                });
    }

    private void read(PuzzleReader reader) throws IOException {
        for (Optional<Entry> entry = reader.next(); entry.isPresent(); entry = reader.next()) {
            waiting = reader.waiting();
            boolean quick = answers.isQuick(entry.get());
            if (!quick) {
                send();
            }
            unsent.add(entry.get());
            if (!quick || unsent.size() >= Math.min(BATCH, 1 + sent / 16)) {
                send();
            }
        }
        send();
    }

    private void send() throws InterruptedIOException {
        if (unsent.isEmpty()) {
            return;
        }
        List<Entry> entries = unsent;
        long first = sent + 1;
        unsent = new ArrayList<>();
        sent += entries.size();
        // A line is read whole, so some of the bytes belong to puzzles that are still to come.
        long read = (long) (position * (sent / (double) (sent + waiting)));
        try {
            queue.put(threads.submit(() -> new Batch(answers.to(entries, first), read)));
        } catch (InterruptedException _) {
            throw new InterruptedIOException();
        }
    }

    /** The next answers, or null if they are not ready within a moment. */
    @Nullable Batch poll() throws IOException, InterruptedException {
        if (next == null) {
            next = queue.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
        }
        try {
            Batch batch = next == null ? null : next.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
            next = null;
            over = batch != null && batch.answers().isEmpty();
            return over ? null : batch;
        } catch (TimeoutException _) {
            return null;
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException cause) {
                throw cause;
            }
            throw new IllegalStateException(e.getCause());
        }
    }

    boolean isSolving() {
        return next != null;
    }

    boolean isOver() {
        return over;
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }

    /** Sends what has been read before reading more, since the next bytes may be long in coming. */
    private final class Watched extends FilterInputStream {
        Watched(InputStream in) {
            super(in);
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            send();
            int count = in.read(into, offset, length);
            position += Math.max(0, count);
            return count;
        }
    }
}
