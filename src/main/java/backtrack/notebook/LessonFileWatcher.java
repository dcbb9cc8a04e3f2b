package backtrack.notebook;

import backtrack.lesson.Lesson;
import backtrack.lesson.LessonException;
import backtrack.lesson.LessonReader;
import backtrack.platform.TextEncoding;
import backtrack.workspace.FileWatcher;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads a lesson again whenever its file, an include or a picture is saved. */
public final class LessonFileWatcher implements AutoCloseable {
    /** Called on the watch's own threads, one call at a time. */
    public interface Listener {
        /** A reading has begun, which can take seconds. One of the other calls will follow. */
        void reading();

        void read(Lesson lesson);

        void broken(String why);
    }

    private final Path file;
    private final TextEncoding encoding;
    private final Listener listener;
    private final Set<Path> watched = new HashSet<>();
    private final FileWatcher watcher;

    public LessonFileWatcher(Lesson lesson, Listener listener) {
        this.listener = listener;
        file = lesson.file();
        encoding = lesson.encoding();
        watched.add(file);
        watched.addAll(lesson.parts());
        watcher = new FileWatcher(Set.copyOf(watched), _ -> reread());
        Thread.ofPlatform().daemon().start(() -> catchUp(lesson));
    }

    /** It may have been saved while it was first being read. */
    private synchronized void catchUp(Lesson shown) {
        try {
            if (!LessonReader.read(file, encoding).equals(shown)) {
                reread();
            }
        } catch (LessonException _) {
            reread();
        }
    }

    private synchronized void reread() {
        listener.reading();
        try {
            Lesson lesson = LessonReader.read(file, encoding);
            if (watchToo(lesson.parts())) {
                reread();
            } else if (lesson.blocks().isEmpty()) {
                // Some editors empty a file before they fill it.
                listener.broken(file.getFileName() + ": this lesson is empty.");
            } else {
                listener.read(lesson);
            }
        } catch (LessonException e) {
            if (watchToo(e.parts())) {
                reread();
            } else {
                listener.broken(String.valueOf(e.getMessage()));
            }
        }
    }

    /** Says whether any is new: that one could have been saved since it was read. */
    private boolean watchToo(List<Path> parts) {
        boolean news = watched.addAll(parts);
        watcher.watch(Set.copyOf(watched));
        return news;
    }

    @Override
    public void close() {
        watcher.close();
    }
}
