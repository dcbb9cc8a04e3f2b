package backtrack.ui;

import com.sun.glass.ui.Application;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The files that macOS asks the kit to open. It sends a double-clicked file as an event, and not as
 * an argument. JavaFX has no public way to hear that, so the Mac's package exports the internal
 * one.
 */
final class FinderRequests extends Application.EventHandler {
    private final Application.EventHandler toolkit;
    private final Consumer<Path> open;

    private FinderRequests(Application.EventHandler toolkit, Consumer<Path> open) {
        this.toolkit = toolkit;
        this.open = open;
    }

    /** On the window's thread. The file that started the kit is told at once. */
    static void listen(Consumer<Path> open) {
        Application application = Application.GetApplication();
        application.setEventHandler(new FinderRequests(application.getEventHandler(), open));
    }

    @Override
    public void handleOpenFilesAction(Application application, long time, String[] files) {
        // macOS also sends the words of Java's own command, such as the main class.
        Stream.of(files).map(Path::of).filter(Files::isRegularFile).findFirst().ifPresent(open);
    }

    @Override
    public void handleQuitAction(Application application, long time) {
        toolkit.handleQuitAction(application, time);
    }

    @Override
    public void handlePreferencesChanged(Map<String, Object> preferences) {
        toolkit.handlePreferencesChanged(preferences);
    }
}
