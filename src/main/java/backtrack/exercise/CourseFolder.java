package backtrack.exercise;

import static java.nio.charset.StandardCharsets.UTF_8;

import backtrack.lesson.Course;
import backtrack.lesson.CourseOutline;
import backtrack.lesson.TextDigest;
import backtrack.lesson.TextFileReader;
import backtrack.platform.OutputException;
import backtrack.platform.OutputFile;
import backtrack.workspace.CourseIdentity;
import backtrack.workspace.WorkFile;
import backtrack.workspace.Workspace;

import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Finds the one folder, under a workspace's {@code courses/}, with the work on a given course. */
public final class CourseFolder {
    /** A teacher can state an id in this file, to keep apart two courses that look alike. */
    public static final String ID_FILE = "course-id.txt";

    private final Path root;
    private final List<Exercise> exercises;
    private final CourseIdentity identity;

    /** Reads the course in a teacher's folder, or the part of it that an assignment carries. */
    public CourseFolder(Path course) {
        this(course, List.of());
    }

    /** With lessons that were opened by their files' names, which a course would pass over. */
    CourseFolder(Path course, List<Path> moreLessons) {
        root = course.toAbsolutePath().normalize();
        List<Path> lessons = new ArrayList<>(Course.asFarAsReadable(root).ownFiles());
        lessons.addAll(moreLessons);
        exercises = ExerciseCatalogue.exercisesIn(root);
        identity =
                Optional.of(root)
                        .filter(it -> it.endsWith(WorkFile.FROM_TEACHER))
                        .flatMap(it -> CourseIdentity.in(it.resolveSibling("")))
                        .orElseGet(() -> identify(lessons));
    }

    private CourseIdentity identify(List<Path> lessons) {
        Map<String, String> titles = new HashMap<>();
        for (Path lesson : lessons) {
            String title =
                    text(lesson).lines().filter(it -> it.startsWith("= ")).findFirst().orElse("");
            titles.put(digest("lesson " + Course.idOf(lesson)), digest(title));
        }
        // What it takes from the kit would make it look like any other course that does.
        exercises.stream()
                .filter(it -> !it.isBorrowed())
                .forEach(it -> titles.put(digest("exercise " + it.id()), digest(it.title())));
        if (Files.exists(root.resolve(CourseOutline.FILE))) {
            titles.put(digest("outline"), digest(name(root)));
        }
        String id = text(root.resolve(ID_FILE));
        return new CourseIdentity(
                id.isBlank() ? "" : digest(id), titles, Set.of(digest(formatOneName())));
    }

    private static String text(Path file) {
        return TextFileReader.tryRead(file).orElse("");
    }

    private static String digest(String text) {
        return TextDigest.of(text.strip()).substring(0, 8);
    }

    private String formatOneName() {
        return Workspace.formatOneKey(String.valueOf(root.getFileName()), root);
    }

    /** What another computer knows it by. */
    public CourseIdentity identity() {
        return identity.withoutPaths();
    }

    /** What the folder is called in a workspace that has not met the course. */
    public String usualName() {
        String contents = new String(identity().bytes(), UTF_8);
        Path named = root.endsWith(WorkFile.FROM_TEACHER) ? root.resolveSibling("") : root;
        return Workspace.slug(name(named).replaceFirst("-[0-9a-f]{8}$", ""))
                + "-"
                + digest(contents);
    }

    /** Whether a workspace has a folder for it already. Writes nothing. */
    boolean isIn(Path workspace) {
        return !matches(workspace).isEmpty();
    }

    /**
     * Gives the folder's name, and notes in it which course it is for. If the workspace has
     * several, as format 1 made one for each path of a course, their work is gathered in one.
     *
     * @param failures told what could not be written
     */
    public String open(Path workspace, Consumer<String> notices, Consumer<String> failures) {
        // The window's lessons and its exercises ask from different threads.
        synchronized (CourseFolder.class) {
            List<Path> found = matches(workspace);
            String name = found.isEmpty() ? unused(workspace, usualName()) : name(found.getFirst());
            try {
                remember(workspace.resolve("courses").resolve(name), identity);
                for (Path other : found.stream().skip(1).toList()) {
                    gather(workspace, other, name, notices);
                }
            } catch (OutputException | UncheckedIOException e) {
                failures.accept(String.valueOf(e.getMessage()));
            }
            return name;
        }
    }

    /** The one to keep is first: that of the assignment, or else the one that was last in use. */
    private List<Path> matches(Path workspace) {
        String assigned = Assignment.in(workspace).map(Assignment::course).orElse("");
        String formatOne = formatOneName();
        return stored(workspace).stream()
                .filter(folder -> isFor(workspace, folder))
                .sorted(
                        Comparator.comparing((Path it) -> !name(it).equals(assigned))
                                .thenComparing(it -> !root.startsWith(it))
                                .thenComparing(it -> CourseIdentity.in(it).isEmpty())
                                .thenComparing(it -> !name(it).equals(formatOne)))
                .toList();
    }

    private boolean isFor(Path workspace, Path folder) {
        Optional<Assignment> handedOut =
                AssignedFolder.at(workspace)
                        .map(AssignedFolder::assignment)
                        .filter(it -> ids().containsAll(it.exercises()));
        if (handedOut.filter(it -> it.course().equals(name(folder))).isPresent()) {
            return true;
        }
        Optional<CourseIdentity> known = CourseIdentity.in(folder);
        return known.isPresent()
                ? identity.isSameCourse(known.get())
                : name(folder).equals(formatOneName())
                        || name(folder).equals(usualName())
                        || FormatOneMigration.isWorkOn(folder, exercises, handedOut.isPresent());
    }

    private List<String> ids() {
        return exercises.stream().map(Exercise::id).toList();
    }

    private void gather(Path workspace, Path other, String name, Consumer<String> notices) {
        String prefix = "courses/" + name(other) + "/";
        List<WorkFile> work =
                WorkFile.in(workspace, path -> path.startsWith(prefix)).stream()
                        .filter(it -> !it.is(CourseIdentity.FILE))
                        .map(it -> it.movedToCourse(name))
                        .toList();
        new WorkTransfer(workspace, exercises, "the one in " + name(other), notices).bring(work);
        Path kept = workspace.resolve("courses").resolve(name);
        notices.accept(
                "Your work on this course was in two folders, and is now in %s. The other is %s."
                        .formatted(kept, FormatOneMigration.moveToBackups(workspace, other)));
    }

    /** The folder for a course that comes from another workspace, where it had this name. */
    static String nameFor(Path workspace, CourseIdentity identity, String name) {
        List<String> same = new ArrayList<>();
        for (Path folder : stored(workspace)) {
            if (CourseIdentity.in(folder).filter(identity::isSameCourse).isPresent()) {
                same.add(name(folder));
            }
        }
        if (!same.isEmpty() && !same.contains(name)) {
            return same.getFirst();
        }
        boolean anotherCourses =
                same.isEmpty()
                        && CourseIdentity.in(workspace.resolve("courses").resolve(name)).isPresent()
                        && Assignment.in(workspace)
                                .filter(it -> it.course().equals(name))
                                .isEmpty();
        return anotherCourses ? unused(workspace, name) : name;
    }

    static void remember(Path folder, CourseIdentity identity) {
        Optional<CourseIdentity> before = CourseIdentity.in(folder);
        CourseIdentity after = before.orElse(identity).and(identity);
        if (!before.equals(Optional.of(after))) {
            OutputFile.replace(folder.resolve(CourseIdentity.FILE), after.bytes());
        }
    }

    private static String unused(Path workspace, String name) {
        String fresh = name;
        for (int copy = 2; Files.exists(workspace.resolve("courses").resolve(fresh)); copy++) {
            fresh = name + "-" + copy;
        }
        return fresh;
    }

    /** A folder that someone copied or renamed by hand is left alone. */
    private static List<Path> stored(Path workspace) {
        return ExerciseCatalogue.list(workspace.resolve("courses")).stream()
                .filter(it -> Files.isDirectory(it) && name(it).matches("[\\w-]+"))
                .toList();
    }

    /**
     * What assignments have carried of teachers' courses, to this workspace and to the folders that
     * it is linked to. That of the current assignment is first.
     */
    public static List<Path> carriedTo(Path workspace) {
        return Stream.concat(
                        new KnownAssignedFolders(workspace)
                                .folders().stream().map(AssignedFolder::path),
                        Stream.of(workspace))
                .flatMap(CourseFolder::carriedIn)
                .toList();
    }

    private static Stream<Path> carriedIn(Path workspace) {
        String current = Assignment.in(workspace).map(Assignment::course).orElse("");
        return stored(workspace).stream()
                .sorted(Comparator.comparing(it -> !name(it).equals(current)))
                .map(it -> it.resolve(WorkFile.FROM_TEACHER))
                .filter(Files::isDirectory);
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName());
    }
}
