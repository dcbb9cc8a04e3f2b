package backtrack.ui.editor;

import backtrack.kernel.protocol.CompletionReply;

import javafx.application.Platform;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Brings the answer to the latest question onto the JavaFX thread, and drops all the others. */
final class StaleReplyFilter {
    private final CodeEditor.Assistant source;
    private int latest;

    StaleReplyFilter(CodeEditor.Assistant source) {
        this.source = source;
    }

    /** A failure is no answer: help with typing is not worth interrupting the typing for. */
    void ask(String text, int caret, Consumer<CompletionReply> use) {
        int question = ++latest;
        Consumer<CompletionReply> useIfLatest =
                answer -> {
                    if (question == latest) {
                        use.accept(answer);
                    }
                };
        var _ =
                CompletableFuture.completedFuture(text)
                        .thenCompose(asked -> source.ask(asked, caret))
                        .thenAccept(answer -> Platform.runLater(() -> useIfLatest.accept(answer)));
    }

    void cancel() {
        latest++;
    }
}
