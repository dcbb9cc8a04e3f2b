package backtrack.classroom.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;

import backtrack.exercise.CourseFolder;
import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseCatalogue;
import backtrack.lesson.Course;
import backtrack.lesson.CourseOutline;
import backtrack.lesson.LessonException;
import backtrack.lesson.SourceLocation;
import backtrack.lesson.TextFileReader;
import backtrack.platform.OutputException;
import backtrack.platform.SpellingSuggestion;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Adds one lesson or exercise to a course's folder, from a skeleton or from one of the kit's. It
 * only makes new files: if one is there already, it makes none.
 */
public final class NewCourseFiles {
    /**
     * What was made.
     *
     * @param lesson the lesson that is new, or that has the new exercise
     */
    public record Made(Path lesson, List<Path> files) {}

    private static final String OUTLINE =
            """
            # The lessons of this course, in order. Move or delete any line.
            # An id stands for the lesson in this folder if there is one, and else for the kit's.
            # This folder's other lessons come last.
            # "part: Week 1" puts the lessons below it under that heading.
            # "without: take-turns" leaves out one of the kit's exercises.

            """;

    private final Path folder;
    private final Course course;
    private final Course kits = Course.bundled();

    /** Whether the folder has no course yet. A new one builds on the kit's. */
    private final boolean fresh;

    private final Map<Path, byte[]> files = new LinkedHashMap<>();

    public NewCourseFiles(Path folder) throws LessonException {
        this.folder = folder;
        course = Files.exists(folder) ? Course.in(folder) : Course.asFarAsReadable(folder);
        fresh = course.files().isEmpty() && course.outline().isEmpty();
        if (course.isBundled()) {
            throw refusal("these are the kit's own lessons. Name a folder of your own.");
        }
    }

    /**
     * Makes a lesson, with the pictures that it needs.
     *
     * @param name its title or its id. That of one of the kit's lessons makes a copy to change.
     * @param from the kit's lesson to start from, or ""
     */
    public Made lesson(String name, String from) throws LessonException {
        String title = name.strip().replaceFirst("(?i)\\.adoc$", "").replaceFirst("^\\d+-", "");
        if (!title.matches("[\\p{L}\\d][\\p{L}\\d ,?!'’-]{0,59}") || title.contains("--")) {
            throw refusal(
                    "name the lesson with up to 60 letters, digits, spaces and hyphens, such as"
                            + " \"Magic squares\".");
        }
        // A bare number is that of one of the kit's lessons, as for every other command.
        String id =
                title.matches("\\d+")
                        ? Course.idOf(kitsLesson(title))
                        : title.toLowerCase(Locale.ROOT)
                                .replaceAll("['’]", "")
                                .replaceAll("[^\\p{L}\\d]+", "-")
                                .replaceFirst("-$", "");
        for (Path own : course.ownFiles()) {
            if (Course.idOf(own).equalsIgnoreCase(id)) {
                throw refusal("it has that lesson already, in " + own.getFileName() + ".");
            }
        }
        boolean replacing = kits.ids().contains(id);
        Path file;
        if (replacing && from.isEmpty()) {
            Path model = kitsLesson(id);
            file = folder.resolve(String.valueOf(model.getFileName()));
            add(file, TextFileReader.read(model));
            copyParts(model);
        } else {
            int number = replacing ? numberOf(kitsLesson(id)) : nextNumber();
            file = folder.resolve(String.format(Locale.ROOT, "%02d-%s.adoc", number, id));
            add(file, lessonText(from, title.equals(id) ? words(id) : title, number));
        }
        return write(file);
    }

    private String lessonText(String from, String title, int number) throws LessonException {
        if (from.isEmpty()) {
            return skeleton("lesson").replace("$TITLE", title).replace("$NUMBER", "" + number);
        }
        Path model = kitsLesson(from);
        copyParts(model);
        return TextFileReader.read(model)
                .replaceFirst("(?m)^= .*", "= " + title)
                .replaceFirst("(?m)^:lesson: .*", ":lesson: " + number);
    }

    private Path kitsLesson(String name) throws LessonException {
        return kits.find(name)
                .orElseThrow(() -> unknown("the kit has no lesson", name, kits.ids()))
                .file();
    }

    /** A picture that an earlier copy brought is left as it is. */
    private void copyParts(Path model) throws LessonException {
        for (Path part : kits.read(model).parts()) {
            try {
                Path copy = folder.resolve(kits.folder().toRealPath().relativize(part));
                if (!Files.exists(copy)) {
                    files.put(copy, Files.readAllBytes(part));
                }
            } catch (IOException e) {
                throw new OutputException(part, e);
            }
        }
    }

    /** The kit's lessons refer to each other by number, so those that are left out keep theirs. */
    private int nextNumber() {
        boolean builds = fresh || course.outline().isPresent();
        return 1
                + Stream.concat(
                                course.files().stream(),
                                builds ? kits.files().stream() : Stream.of())
                        .mapToInt(NewCourseFiles::numberOf)
                        .max()
                        .orElse(0);
    }

    private static int numberOf(Path lesson) {
        String name = String.valueOf(lesson.getFileName());
        return name.matches("\\d{1,6}-.*") ? Integer.parseInt(name.split("-", 2)[0]) : 0;
    }

    /**
     * Makes the four files of an exercise.
     *
     * @param name its class or its id. That of one of the kit's exercises makes a copy to change.
     * @param from the kit's exercise to start from, or ""
     * @param lesson the lesson that it goes with, or "" for that of the exercise that is copied, or
     *     else the last in the folder
     */
    public Made exercise(String name, String from, String lesson) throws LessonException {
        if (!name.strip().matches("[A-Za-z][A-Za-z\\d -]{0,59}")) {
            throw refusal(
                    "name the exercise with up to 60 of the letters A to Z and digits, such as"
                            + " MagicSum or magic-sum.");
        }
        ExerciseCatalogue kitsExercises = ExerciseCatalogue.bundled();
        Optional<Exercise> model = kitsExercises.find(from.isEmpty() ? name : from);
        if (model.isEmpty() && !from.isEmpty()) {
            List<String> ids = kitsExercises.exercises().stream().map(Exercise::id).toList();
            throw unknown("the kit has no exercise", from, ids);
        }
        String type = kitsExercises.find(name).map(Exercise::name).orElse(className(name));
        ExerciseCatalogue present = fresh ? kitsExercises : ExerciseCatalogue.of(course);
        Optional<Exercise> twin = present.find(type).filter(it -> !fresh && !it.isBorrowed());
        if (twin.isPresent()) {
            throw refusal("it has that exercise already, in " + twin.get().starter() + ".");
        }
        Path home = lessonFor(lesson.isEmpty() ? model.map(Exercise::lesson).orElse("") : lesson);
        String id = Course.idOf(home);
        int order =
                1
                        + present.ofLesson(id).stream()
                                .mapToInt(it -> it.notes().order())
                                .max()
                                .orElse(0);
        List<String> texts =
                model.map(it -> copied(it, type)).orElseGet(() -> skeletons(type, order));
        add(folder.resolve("exercises", id, type + ".java"), texts.get(0));
        add(folder.resolve("solutions", id, type + ".java"), texts.get(1));
        add(folder.resolve("checks", id, type + "Test.java"), texts.get(2));
        add(folder.resolve("checks", id, type + ".txt"), texts.get(3));
        return write(home);
    }

    private Path lessonFor(String name) throws LessonException {
        Course lessons = fresh ? kits : course;
        if (!name.isEmpty()) {
            return lessons.find(name)
                    .orElseThrow(() -> unknown("the course has no lesson", name, lessons.ids()))
                    .file();
        }
        return course.ownFiles().stream()
                .filter(it -> !Course.isPage(it))
                .reduce((_, later) -> later)
                .orElseThrow(
                        () ->
                                refusal(
                                        "say which lesson the exercise goes with, as in --lesson"
                                                + " sets."));
    }

    private static List<String> copied(Exercise model, String type) {
        String word = "\\b" + model.name() + "(?=(Test)?\\b)";
        return Stream.of(model.starter(), model.solution(), model.tests(), model.notes().file())
                .map(file -> Exercise.read(file).replaceAll(word, type))
                .toList();
    }

    private static List<String> skeletons(String type, int order) {
        return Stream.of("starter", "solution", "tests", "notes")
                .map(it -> skeleton(it).replace("$NAME", type).replace("$ORDER", "" + order))
                .toList();
    }

    private static String skeleton(String name) {
        try (InputStream in = NewCourseFiles.class.getResourceAsStream(name + ".txt")) {
            return new String(Objects.requireNonNull(in).readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String className(String name) {
        return Stream.of(name.strip().split("[ -]+"))
                .map(NewCourseFiles::words)
                .collect(Collectors.joining());
    }

    private static String words(String id) {
        return id.substring(0, 1).toUpperCase(Locale.ROOT) + id.substring(1).replace('-', ' ');
    }

    private void add(Path file, String text) {
        files.put(file, text.getBytes(UTF_8));
    }

    private Made write(Path lesson) throws LessonException {
        if (fresh) {
            String ids =
                    kits.entries().stream().map(it -> it.id() + "\n").collect(Collectors.joining());
            add(folder.resolve(CourseOutline.FILE), OUTLINE + ids);
            // Two courses that began from the same skeleton must not share their learners' work.
            if (!Files.exists(folder.resolve(CourseFolder.ID_FILE))) {
                add(folder.resolve(CourseFolder.ID_FILE), UUID.randomUUID() + "\n");
            }
        }
        for (Path file : files.keySet()) {
            if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                throw refusal(folder.relativize(file) + " is there already, so nothing was made.");
            }
        }
        List<Path> made = new ArrayList<>();
        files.forEach((file, bytes) -> create(file, bytes, made));
        return new Made(lesson.toAbsolutePath(), made);
    }

    private static void create(Path file, byte[] bytes, List<Path> made) {
        try {
            Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
            made.add(Files.createFile(file));
            Files.write(file, bytes, StandardOpenOption.WRITE);
        } catch (IOException e) {
            // Half of an exercise would be in the way of a second try.
            made.forEach(it -> it.toFile().delete());
            throw new OutputException(file, e);
        }
    }

    private LessonException unknown(String what, String name, List<String> known) {
        return refusal(what + " \"" + name + "\"." + SpellingSuggestion.hint(name, known));
    }

    private LessonException refusal(String why) {
        return new LessonException(new SourceLocation(folder.toString(), 0), why);
    }
}
