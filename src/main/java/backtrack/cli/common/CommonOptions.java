package backtrack.cli.common;

import backtrack.exercise.AssignedFolder;
import backtrack.exercise.CourseFolder;
import backtrack.exercise.ExerciseCatalogue;
import backtrack.lesson.Course;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonException;
import backtrack.lesson.LessonReader;
import backtrack.platform.TextEncoding;
import backtrack.workspace.Settings;
import backtrack.workspace.Workspace;

import org.jspecify.annotations.Nullable;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The options that every command takes. */
public final class CommonOptions {
    @Option(
            names = "--workspace",
            paramLabel = "DIR",
            description =
                    "Where your work is kept. Default: BACKTRACK_WORKSPACE, else"
                            + " ~/backtrack-workspace.")
    private @Nullable Path workspace;

    @Option(
            names = "--course",
            paramLabel = "DIR",
            description = "A teacher's course: a folder of lessons, which may build on the kit's.")
    private @Nullable Path course;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            converter = EncodingName.class,
            description =
                    "How your file was saved, such as windows-1250. Default: told from its bytes.")
    private @Nullable Charset encoding;

    /** Of the file that the command is about. */
    public TextEncoding encoding() {
        return new TextEncoding(encoding);
    }

    /** The kit's own lessons are never in the user's encoding. */
    public TextEncoding encodingOf(Path lesson) {
        return Course.bundled().files().contains(lesson) ? TextEncoding.DETECTED : encoding();
    }

    public Lesson read(Path lesson) throws LessonException {
        return LessonReader.read(lesson, encodingOf(lesson));
    }

    /** For settings and games. Lessons and exercises go by {@link LearnerWorkLocation}. */
    public Workspace workspace() {
        return Workspace.at(workspace == null ? Workspace.defaultFolder() : openedFolder());
    }

    public Settings settings() {
        try (Workspace opened = workspace()) {
            return opened.settings();
        }
    }

    /**
     * The workspace that was named, or else the assigned folder that this is in, or the default.
     */
    public Path openedFolder() {
        if (workspace == null) {
            return AssignedFolder.around(currentFolder())
                    .orElse(Workspace.defaultFolder().toAbsolutePath().normalize());
        }
        // "--workspace ." beside an answer means the assigned folder, and not a new one inside it.
        Path named = workspace.toAbsolutePath().normalize();
        return AssignedFolder.around(named)
                .filter(it -> it.relativize(named).toString().matches("(exercises|courses)\\b.*"))
                .orElse(named);
    }

    public boolean namesWorkspace() {
        return workspace != null;
    }

    public static Path currentFolder() {
        return Path.of(System.getProperty("user.dir", ""));
    }

    /** In an assigned folder, it is the teacher's lessons that the folder carries, if any. */
    public Course learnersCourse() throws LessonException {
        if (course == null && AssignedFolder.at(openedFolder()).isPresent()) {
            for (Path carried : CourseFolder.carriedTo(openedFolder())) {
                Course lessons = Course.asFarAsReadable(carried);
                if (!lessons.entries().isEmpty()) {
                    return lessons;
                }
            }
        }
        return course();
    }

    public Optional<Path> courseFolder() {
        return Optional.ofNullable(course).filter(it -> !Course.asFarAsReadable(it).isBundled());
    }

    public ExerciseCatalogue catalogue() throws LessonException {
        return course == null ? ExerciseCatalogue.bundled() : ExerciseCatalogue.in(course);
    }

    public Course course() throws LessonException {
        return course == null ? Course.bundled() : Course.in(course, encoding());
    }

    /** A lesson of the course by its id or number, or else a file. */
    public Lesson lesson(String name) throws LessonException {
        return read(lessonFile(name));
    }

    public Path lessonFile(String name) throws LessonException {
        Path file = Path.of(name);
        if (Files.isRegularFile(file)) {
            return file;
        }
        Optional<Course.Entry> entry =
                file.getNameCount() == 1 ? findLesson(name) : Optional.empty();
        if (entry.isPresent()
                || name.contains(".")
                || file.getNameCount() > 1
                || Files.exists(file)) {
            return entry.map(Course.Entry::file).orElse(file);
        }
        String ids =
                course().entries().stream().map(Course.Entry::id).collect(Collectors.joining(", "));
        throw new BadInputException(
                "There is no command, lesson or file called '"
                        + name
                        + "'. The lessons are: "
                        + ids
                        + ". See 'backtrack --help' for the commands.");
    }

    private Optional<Course.Entry> findLesson(String name) throws LessonException {
        List<Course> courses = new ArrayList<>(List.of(learnersCourse(), course()));
        if (course == null) {
            for (Path carried : CourseFolder.carriedTo(openedFolder())) {
                courses.add(Course.asFarAsReadable(carried));
            }
        }
        return courses.stream().flatMap(it -> it.find(name).stream()).findFirst();
    }

    /** Reads an encoding's name. */
    static final class EncodingName implements ITypeConverter<Charset> {
        @Override
        public Charset convert(String name) {
            try {
                return Charset.forName(name.strip());
            } catch (IllegalArgumentException _) {
                throw new TypeConversionException(
                        "'"
                                + name
                                + "' is not an encoding. Some are UTF-8, UTF-16LE, windows-1252,"
                                + " windows-1250, GBK and Shift_JIS.");
            }
        }
    }
}
