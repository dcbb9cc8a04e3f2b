package backtrack.lesson;

import backtrack.platform.KitFolder;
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

/**
 * The lessons of one folder, in the order of their file names. With a {@link CourseOutline}, they
 * are those that it names, of the folder's and the kit's.
 */
public final class Course {
    /** What a table of contents needs to know of a lesson. */
    public record Entry(String id, String title, int number, Path file, CoursePlace place) {}

    private static final Pattern PAGE = Pattern.compile("(?m)\\A(.+\\n){0,20}:page: *$");
    private static final Pattern CELL_ID = Pattern.compile("(?m)^\\[source[.\\w]*#([\\w-]+)");

    private final Path folder;
    private final List<Path> own;
    private final List<Path> files;
    private final List<Path> notebooks;
    private final Optional<CourseOutline> outline;
    private final TextEncoding encoding;
    private @Nullable List<Entry> entries;

    private Course(Path folder, List<Path> all, Optional<String> listed, TextEncoding encoding) {
        this.folder = folder.toAbsolutePath().normalize();
        this.own = all.stream().filter(file -> isNamed(file, ".adoc")).toList();
        this.notebooks = all.stream().filter(file -> isNamed(file, ".ipynb")).toList();
        this.encoding = encoding;
        Path list = folder.resolve(CourseOutline.FILE);
        this.outline =
                isBundled()
                        ? Optional.empty()
                        : listed.map(text -> CourseOutline.read(list, text, own, bundled().files));
        this.files = List.copyOf(outline.map(CourseOutline::files).orElse(own));
    }

    /** The kit's own course. It is empty if its folder is gone. */
    public static Course bundled() {
        return asFarAsReadable(kitsFolder());
    }

    private static Path kitsFolder() {
        return KitFolder.path().resolve("lessons");
    }

    /** The course that a lesson's file is in. It is empty if its folder is gone. */
    public static Course around(Path file) {
        return asFarAsReadable(file.toAbsolutePath().resolveSibling(""));
    }

    /** For a folder that the user did not name, and so cannot be asked to mend. */
    public static Course asFarAsReadable(Path folder) {
        try {
            Optional<String> listed = TextFileReader.tryRead(folder.resolve(CourseOutline.FILE));
            return new Course(folder, list(folder), listed, TextEncoding.DETECTED);
        } catch (LessonException _) {
            return new Course(folder, List.of(), Optional.empty(), TextEncoding.DETECTED);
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
        List<Path> all = list(folder);
        Path list = folder.resolve(CourseOutline.FILE);
        Optional<String> listed =
                Files.exists(list)
                        ? Optional.of(TextFileReader.read(list, encoding))
                        : Optional.empty();
        Course course = new Course(folder, all, listed, encoding);
        List<AuthorWarning> faults = course.outline.map(CourseOutline::faults).orElse(List.of());
        if (!faults.isEmpty()) {
            throw new LessonException(faults.getFirst().place(), faults.getFirst().message());
        }
        return course;
    }

    private static List<Path> list(Path folder) throws LessonException {
        SourceLocation place = new SourceLocation(folder.toString(), 0);
        if (!Files.isDirectory(folder)) {
            throw new LessonException(
                    place,
                    Files.exists(folder)
                            ? "this is a file, and a course is a folder of .adoc files."
                            : "there is no such folder.");
        }
        try (Stream<Path> all = Files.list(folder.toAbsolutePath())) {
            return all.sorted(Comparator.comparing(Course::name)).toList();
        } catch (IOException | UncheckedIOException _) {
            throw new LessonException(place, "this folder cannot be read. Check its permissions.");
        }
    }

    public Path folder() {
        return folder;
    }

    public boolean isBundled() {
        return folder.equals(kitsFolder().toAbsolutePath().normalize());
    }

    public Optional<CourseOutline> outline() {
        return outline;
    }

    /**
     * The ids of the kit's lessons that it has, or has a version of. With no outline, a namesake is
     * a version only if it has a third of the cells' ids: anyone may call a lesson "recursion".
     */
    public List<String> idsFromKit() {
        return bundled().files.stream()
                .filter(kits -> files.stream().anyMatch(file -> isVersionOf(kits, file)))
                .map(Course::idOf)
                .toList();
    }

    private boolean isVersionOf(Path kits, Path file) {
        if (!idOf(kits).equalsIgnoreCase(idOf(file))) {
            return false;
        } else if (outline.isPresent()) {
            return true;
        }
        List<String> cells = cellIds(kits);
        return cellIds(file).stream().filter(cells::contains).count() * 3 > cells.size();
    }

    private static List<String> cellIds(Path file) {
        String text = TextFileReader.tryRead(file).orElse("");
        return CELL_ID.matcher(text).results().map(it -> it.group(1)).toList();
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
        return named(wanted)
                .map(this::entry)
                .or(
                        () ->
                                wanted.matches("0*[1-9]\\d{0,8}")
                                        ? numbered(Integer.parseInt(wanted))
                                        : Optional.empty());
    }

    /**
     * The file that a link leads to. That is the kit's for a lesson that the course lacks, and for
     * a term that its own glossary lacks.
     */
    public Optional<Path> follow(Lesson.Link link) {
        Optional<Path> found = find(link.file()).map(Entry::file);
        Optional<Path> kits = bundled().named(link.file());
        boolean onlyKits =
                found.filter(it -> isPage(it) && !hasAnchor(it, link.anchor())).isPresent()
                        && kits.filter(it -> hasAnchor(it, link.anchor())).isPresent();
        return found.isEmpty() || onlyKits ? kits : found;
    }

    private boolean hasAnchor(Path file, String anchor) {
        try {
            return anchor.isEmpty() || read(file).hasAnchor(anchor);
        } catch (LessonException _) {
            return false;
        }
    }

    /** Those of its files that are in its folder. */
    public List<Path> ownFiles() {
        return files.stream().filter(own::contains).toList();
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
        return LessonReader.read(file, own.contains(file) ? encoding : TextEncoding.DETECTED);
    }

    /** The lesson in the part that the outline puts it in. */
    public Lesson placed(Lesson lesson) {
        CoursePlace own = lesson.place();
        return outline.map(it -> it.parts().get(lesson.file()))
                .map(part -> lesson.in(new CoursePlace(part, own.shortRoute(), own.minutes())))
                .orElse(lesson);
    }

    private Optional<Path> named(String wanted) {
        return first(file -> name(file).equals(wanted) || name(file).equals(wanted + ".adoc"))
                .or(() -> first(file -> idOf(file).equalsIgnoreCase(Lesson.idOf(wanted))));
    }

    private Optional<Path> first(Predicate<Path> test) {
        return files.stream().filter(test).findFirst();
    }

    private Optional<Entry> numbered(int number) {
        return files.stream()
                .map(this::entry)
                .filter(entry -> entry.number() == number)
                .findFirst();
    }

    private Entry entry(Path file) {
        try {
            Lesson lesson = placed(read(file));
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
