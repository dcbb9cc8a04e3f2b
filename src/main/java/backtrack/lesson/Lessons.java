package backtrack.lesson;

import backtrack.platform.TextEncoding;

import org.asciidoctor.Asciidoctor;

import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads lessons: from the cache in milliseconds, or else through Asciidoctor in seconds. */
public final class Lessons {
    private static final Pattern ASCIIDOC_NAME = Pattern.compile("(?i)\\.(adoc|asciidoc|asc|ad)$");

    private Lessons() {}

    public static Lesson read(Path file) throws LessonException {
        return read(file, TextEncoding.DETECTED);
    }

    public static Lesson read(Path file, TextEncoding encoding) throws LessonException {
        return read(file, encoding, Cache.ofUser());
    }

    /** The one Asciidoctor of this JVM, for other uses than reading. The first call starts it. */
    public static Asciidoctor asciidoctor() {
        return Parser.ASCIIDOCTOR;
    }

    static Lesson read(Path file, TextEncoding encoding, Cache cache) throws LessonException {
        String text = TextFile.read(file, encoding);
        Path absolute = file.toAbsolutePath();
        if (JupyterNotebook.isNamedSo(file.toString()) || JupyterNotebook.resembles(text)) {
            return JupyterNotebook.read(absolute, text, Folder.of(absolute, encoding));
        }
        Lesson lesson = asciiDoc(absolute, text, encoding, cache);
        // Any text at all is valid AsciiDoc, so a program would pass for a lesson of prose.
        if (lesson.cells().isEmpty() && !ASCIIDOC_NAME.matcher(file.toString()).find()) {
            throw new LessonException(
                    new Place(file.toString(), 0),
                    "this is not a lesson: it has no cells, and is not an .adoc or .ipynb file. To"
                            + " run a program, use 'backtrack trace'.");
        }
        return lesson;
    }

    private static Lesson asciiDoc(Path file, String text, TextEncoding encoding, Cache cache)
            throws LessonException {
        String key = Cache.key(file, text);
        Optional<Lesson> cached = cache.find(key, file, encoding);
        if (cached.isPresent()) {
            return cached.get();
        }
        Folder folder = Folder.of(file, encoding);
        Lesson lesson = Parser.parse(file, text, folder);
        cache.keep(key, lesson, folder);
        return lesson;
    }
}
