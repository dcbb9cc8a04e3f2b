package backtrack.ui.theme;

import javafx.stage.Stage;
import javafx.stage.WindowEvent;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Keeps a window open the first time that closing it would lose work. */
public final class UnsavedWorkGuard {
    private UnsavedWorkGuard() {}

    /**
     * Closing it again, for the same reason, is allowed.
     *
     * @param unsaved tries to save, and gives why it could not
     */
    public static void holdClose(
            Stage stage, Supplier<Optional<String>> unsaved, Consumer<String> warn) {
        Set<String> told = new HashSet<>();
        stage.addEventFilter(
                WindowEvent.WINDOW_CLOSE_REQUEST,
                request -> {
                    Optional<String> why = unsaved.get();
                    if (why.isPresent() && told.add(why.get())) {
                        request.consume();
                        warn.accept(
                                why.get()
                                        + " Your latest work is not saved. Put that right, or copy"
                                        + " your text somewhere else. If you close the window"
                                        + " again, the work is lost.");
                    }
                });
    }
}
