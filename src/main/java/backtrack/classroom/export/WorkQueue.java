package backtrack.classroom.export;

import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Shares jobs among a few threads, each of which has something costly of its own to do them with.
 */
final class WorkQueue {
    private WorkQueue() {}

    /** Each thread is given its number from 0, and a stream that takes the next job when asked. */
    static <T> void share(List<T> jobs, int most, BiConsumer<Integer, Stream<T>> work) {
        int lanes = Math.min(most, Runtime.getRuntime().availableProcessors());
        Queue<T> waiting = new ConcurrentLinkedQueue<>(jobs);
        try (var threads = Executors.newFixedThreadPool(lanes)) {
            IntStream.range(0, Math.min(lanes, jobs.size()))
                    .mapToObj(
                            lane ->
                                    CompletableFuture.runAsync(
                                            () -> take(lane, waiting, work), threads))
                    .toList()
                    .forEach(CompletableFuture::join);
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    private static <T> void take(int lane, Queue<T> waiting, BiConsumer<Integer, Stream<T>> work) {
        try {
            work.accept(lane, Stream.generate(waiting::poll).takeWhile(Objects::nonNull));
        } finally {
            // After a failure, the other threads start nothing new.
            waiting.clear();
        }
    }
}
