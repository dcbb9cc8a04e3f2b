package backtrack.lesson;

import org.asciidoctor.Asciidoctor;

import java.nio.file.Path;
import java.util.Optional;

/** Reads lessons: from the cache in milliseconds, or else through Asciidoctor in seconds. */
public final class Lessons {
    private Lessons() {}

    public static Lesson read(Path file) throws LessonException {
        return read(file, Cache.ofUser());
    }

    /** The one Asciidoctor of this JVM, for other uses than reading. The first call starts it. */
    public static Asciidoctor asciidoctor() {
        return Parser.ASCIIDOCTOR;
    }

    static Lesson read(Path file, Cache cache) throws LessonException {
        String text = TextFile.read(file);
        Path absolute = file.toAbsolutePath();
        String key = Cache.key(absolute, text);
        Optional<Lesson> cached = cache.find(key, absolute);
        if (cached.isPresent()) {
            return cached.get();
        }
        Folder folder = Folder.of(absolute);
        Lesson lesson = Parser.parse(absolute, text, folder);
        cache.keep(key, lesson, folder);
        return lesson;
    }
}
