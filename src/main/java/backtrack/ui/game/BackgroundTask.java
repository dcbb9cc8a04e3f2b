package backtrack.ui.game;

import javafx.application.Platform;

import org.jspecify.annotations.Nullable;

import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Slow work, kept off the window's thread. Only the latest request matters: a new one interrupts
 * the one before, whose answer is never heard. Answers come on the window's thread.
 */
final class BackgroundTask {
    private static final int TIMEOUT_SECONDS = 30;

    private @Nullable Thread running;

    /** A failure is given as words for the player. */
    <T> void run(Callable<T> work, Consumer<T> done, Consumer<String> failed) {
        cancel();
        running =
                Thread.ofPlatform().name("game").daemon().start(() -> attempt(work, done, failed));
    }

    private <T> void attempt(Callable<T> work, Consumer<T> done, Consumer<String> failed) {
        Thread self = Thread.currentThread();
        try {
            T answer = work.call();
            answer(self, () -> done.accept(answer));
        } catch (CancellationException | InterruptedException _) {
            // Nobody is waiting for it any more.
        } catch (Exception e) {
            String why = e.getMessage() == null ? e.toString() : e.getMessage();
            answer(self, () -> failed.accept(why));
        }
    }

    /** For a search, which may have no end in sight. */
    <T> void search(Callable<T> work, Consumer<T> done, Consumer<String> failed) {
        run(work, done, failed);
        Thread thread = running;
        String why = "The search gave up after " + TIMEOUT_SECONDS + " seconds.";
        CompletableFuture.delayedExecutor(TIMEOUT_SECONDS, TimeUnit.SECONDS)
                .execute(() -> answer(thread, () -> failed.accept(why)));
    }

    private void answer(@Nullable Thread from, Runnable delivery) {
        Platform.runLater(
                () -> {
                    if (running != null && running.equals(from)) {
                        cancel();
                        delivery.run();
                    }
                });
    }

    void cancel() {
        if (running != null) {
            running.interrupt();
            running = null;
        }
    }
}
