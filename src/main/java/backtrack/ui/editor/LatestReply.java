package backtrack.ui.editor;

import javafx.application.Platform;

import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** Brings the answer to the latest question onto the JavaFX thread, and drops all the others. */
final class LatestReply<T> {
    private final BiFunction<String, Integer, CompletableFuture<T>> source;
    private int latest;

    LatestReply(BiFunction<String, Integer, CompletableFuture<T>> source) {
        this.source = source;
    }

    /** A failure is no answer: help with typing is not worth interrupting the typing for. */
    void ask(String text, int caret, Consumer<T> use) {
        int question = ++latest;
        var _ =
                CompletableFuture.completedFuture(text)
                        .thenCompose(asked -> source.apply(asked, caret))
                        .thenAccept(
                                answer ->
                                        Platform.runLater(
                                                () -> {
                                                    if (question == latest) {
                                                        use.accept(answer);
                                                    }
                                                }));
    }

    void cancel() {
        latest++;
    }
}
