package backtrack.notebook;

import backtrack.kernel.client.WorkerClient;
import backtrack.kernel.protocol.CompletionReply;
import backtrack.platform.ScratchFolder;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** Asks a worker of its own for completions, so that they never wait for a running cell. */
public final class CompletionClient implements AutoCloseable {
    private final ScratchFolder scratch;
    private final ExecutorService thread =
            Executors.newSingleThreadExecutor(
                    Thread.ofPlatform().name("assistant").daemon().factory());
    private final AtomicInteger latest = new AtomicInteger();
    private @Nullable WorkerClient worker;
    private boolean closed;

    public CompletionClient(ScratchFolder scratch) {
        this.scratch = scratch;
    }

    /** The same for a text that stands alone, with no cells above it. */
    public CompletableFuture<CompletionReply> ask(boolean signatures, String text, int caret) {
        return ask(signatures, List.of(), text, caret);
    }

    /** A question that a newer one has overtaken gets an empty answer. */
    synchronized CompletableFuture<CompletionReply> ask(
            boolean signatures, List<CellInputs> above, String text, int caret) {
        if (closed) {
            return CompletableFuture.completedFuture(new CompletionReply(caret, List.of()));
        }
        int question = latest.incrementAndGet();
        List<String> sources = above.stream().map(CellInputs::source).toList();
        return CompletableFuture.supplyAsync(
                () -> {
                    WorkerClient asked = question == latest.get() ? worker() : null;
                    return asked == null
                            ? new CompletionReply(caret, List.of())
                            : asked.advise(signatures, sources, text, caret);
                },
                thread);
    }

    private synchronized @Nullable WorkerClient worker() {
        if (!closed && (worker == null || !worker.isAlive())) {
            worker = new WorkerClient(scratch, false, _ -> {}, _ -> {});
        }
        return closed ? null : worker;
    }

    @Override
    public synchronized void close() {
        closed = true;
        thread.shutdown();
        if (worker != null) {
            worker.close();
        }
    }
}
