package backtrack.ui.theme;

import javafx.application.Platform;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Brings the results of slow work back to the window's thread. */
public final class FxThread {
    private FxThread() {}

    /** Nothing happens if the work fails. */
    public static void after(CompletableFuture<?> work, Runnable then) {
        var _ = work.thenRun(() -> Platform.runLater(then));
    }

    /** Does the work on a thread of its own. */
    public static <T> void fetch(Supplier<T> work, Consumer<T> then) {
        Runnable task =
                () -> {
                    T result = work.get();
                    Platform.runLater(() -> then.accept(result));
                };
        Thread.ofPlatform().daemon().start(task);
    }
}
