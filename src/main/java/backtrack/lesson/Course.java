package backtrack.lesson;

import backtrack.platform.TextEncoding;

import org.jspecify.annotations.Nullable;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The lessons of one folder, in the order of their file names. */
public final class Course {
    /** What a table of contents needs to know of a lesson. */
    public record Entry(String id, String title, int number, Path file, CoursePlace place) {}

    private static final Pattern PAGE = Pattern.compile("(?m)\\A(.+\\n){0,20}:page: *$");

    private final List<Path> files;
    private final List<Path> notebooks;
    private final TextEncoding encoding;
    private @Nullable List<Entry> entries;

    private Course(List<Path> all, TextEncoding encoding) {
        this.files = all.stream().filter(file -> isNamed(file, ".adoc")).toList();
        this.notebooks = all.stream().filter(file -> isNamed(file, ".ipynb")).toList();
        this.encoding = encoding;
    }

    /** The kit's own course. It is empty if its folder is gone. */
    public static Course bundled() {
        return inOrEmpty(Path.of(System.getProperty("backtrack.home", ""), "lessons"));
    }

    /** The course that a lesson's file is in. It is empty if its folder is gone. */
    public static Course around(Path file) {
        return inOrEmpty(file.toAbsolutePath().resolveSibling(""));
    }

    private static Course inOrEmpty(Path folder) {
        try {
            return in(folder);
        } catch (LessonException _) {
            return new Course(List.of(), TextEncoding.DETECTED);
        }
    }

    /** The id of the lesson in a file, which need not be readable. */
    public static String idOf(Path file) {
        return Lesson.idOf(name(file));
    }

    public static Course in(Path folder) throws LessonException {
        return in(folder, TextEncoding.DETECTED);
    }

    public static Course in(Path folder, TextEncoding encoding) throws LessonException {
        SourceLocation place = new SourceLocation(folder.toString(), 0);
        if (!Files.isDirectory(folder)) {
            throw new LessonException(
                    place,
                    Files.exists(folder)
                            ? "this is a file, and a course is a folder of .adoc files."
                            : "there is no such folder.");
        }
        try (Stream<Path> all = Files.list(folder.toAbsolutePath())) {
            return new Course(all.sorted(Comparator.comparing(Course::name)).toList(), encoding);
        } catch (IOException | UncheckedIOException _) {
            throw new LessonException(place, "this folder cannot be read. Check its permissions.");
        }
    }

    /**
     * The lessons, as they were when first asked for. A broken one is listed too, under its file
     * name: opening it tells what is wrong.
     */
    public synchronized List<Entry> entries() {
        if (entries == null) {
            entries = files.stream().filter(file -> !isPage(file)).map(this::entry).toList();
        }
        return entries;
    }

    /** The pages that are for looking things up, and so are not among the lessons. */
    public List<Entry> pages() {
        List<Path> lessons = entries().stream().map(Entry::file).toList();
        return files.stream().filter(file -> !lessons.contains(file)).map(this::entry).toList();
    }

    /** The glossary is a page, and so is any file that says {@code :page:} under its title. */
    public static boolean isPage(Path file) {
        try {
            return idOf(file).equalsIgnoreCase("glossary")
                    || PAGE.matcher(TextFileReader.read(file)).lookingAt();
        } catch (LessonException _) {
            return false;
        }
    }

    /** The lessons' ids, in order. Unlike {@link #entries}, this reads no lesson. */
    public List<String> ids() {
        return files.stream().map(file -> Lesson.idOf(name(file))).toList();
    }

    /** Finds a lesson by its id, its number, or its file name as a link gives it. */
    public Optional<Entry> find(String idOrNumber) {
        String wanted = idOrNumber.strip();
        return named(name -> name.equals(wanted) || name.equals(wanted + ".adoc"))
                .or(() -> named(name -> Lesson.idOf(name).equalsIgnoreCase(Lesson.idOf(wanted))))
                .or(
                        () ->
                                wanted.matches("0*[1-9]\\d{0,8}")
                                        ? numbered(Integer.parseInt(wanted))
                                        : Optional.empty());
    }

    /** Every file that is read as a lesson or a page. */
    public List<Path> files() {
        return files;
    }

    /** The Jupyter notebooks in its folder. They are not among its lessons. */
    public List<Path> notebooks() {
        return notebooks;
    }

    /** Reads any lesson: one of its own in its own encoding. */
    public Lesson read(Path file) throws LessonException {
        return LessonReader.read(file, files.contains(file) ? encoding : TextEncoding.DETECTED);
    }

    private Optional<Entry> named(Predicate<String> test) {
        return files.stream().filter(file -> test.test(name(file))).findFirst().map(this::entry);
    }

    private Optional<Entry> numbered(int number) {
        return files.stream()
                .map(this::entry)
                .filter(entry -> entry.number() == number)
                .findFirst();
    }

    private Entry entry(Path file) {
        try {
            Lesson lesson = read(file);
            return new Entry(lesson.id(), lesson.title(), lesson.number(), file, lesson.place());
        } catch (LessonException _) {
            return new Entry(Lesson.idOf(name(file)), name(file), 0, file, CoursePlace.NONE);
        }
    }

    /** By AsciiDoc's custom, a name that starts with an underscore is a part to be included. */
    private static boolean isNamed(Path file, String ending) {
        String name = name(file).toLowerCase(Locale.ROOT);
        return name.endsWith(ending)
                && !name.startsWith("_")
                && !name.startsWith(".")
                && !Files.isDirectory(file);
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName());
    }
}
