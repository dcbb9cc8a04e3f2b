package backtrack.classroom.coursework;

import static java.nio.charset.StandardCharsets.UTF_8;

import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseCatalogue;
import backtrack.exercise.ExerciseHints;
import backtrack.exercise.ModelAnswer;
import backtrack.lesson.Course;
import backtrack.lesson.CourseOutline;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonException;
import backtrack.lesson.LessonReader;
import backtrack.platform.FileFailures;
import backtrack.platform.OutputException;
import backtrack.platform.OutputFile;
import backtrack.workspace.WorkFile;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * What a learner needs of a teacher's course for an assignment: the starters, the tests, two hints
 * and the lessons. Each file is here because it was asked for, and no folder is copied whole.
 */
final class CourseFilesForLearners {
    private final Path root;
    private final Consumer<String> notices;
    private final Map<String, WorkFile> files = new TreeMap<>();
    private final Map<Exercise, ModelAnswer> withheld = new LinkedHashMap<>();
    private final List<Exercise> chosen;

    /** The notices say which lessons are left out, and why. */
    CourseFilesForLearners(Path course, ClassFolderWriter.Request request, Consumer<String> notices)
            throws LessonException {
        this.root = real(course);
        this.chosen = request.chosen().exercises();
        boolean answers = request.answers();
        this.notices = notices;
        ExerciseCatalogue.in(course).exercises().stream()
                // The kit ships the answers to its own.
                .filter(it -> !it.isBorrowed() && (!answers || !chosen.contains(it)))
                .forEach(it -> withheld.put(it, new ModelAnswer(it)));
        chosen.forEach(it -> addExercise(it, answers));
        for (Path file : HandedInFiles.children(root.resolve("checks/support"))) {
            if (file.toString().endsWith("HiddenTest.java")) {
                throw new CourseworkException(
                        file
                                + ": learners get every file in this folder. Move it beside its"
                                + " exercise's tests.");
            } else if (file.toString().endsWith(".java")) {
                addTests(file, pathOf(file));
            }
        }
        addLessons(Course.in(root), request.wholeCourse());
    }

    private void addExercise(Exercise exercise, boolean answers) {
        String name = exercise.lesson() + "/" + exercise.name();
        add(read(exercise.starter(), "exercises/" + name + Exercise.STARTER));
        addTests(exercise.tests(), "checks/" + name + "Test.java");
        if (answers && Files.exists(exercise.solution())) {
            add(read(exercise.solution(), "exercises/" + name + Exercise.ANSWER));
        }
        // The other answers in the notes are edits to the model answer, and quote it.
        List<ExerciseHints.Hint> hints =
                answers ? ExerciseHints.of(exercise) : ExerciseHints.withoutAnswer(exercise);
        String notes =
                "order: %s\nkind: %s\nnudge: %s\nidea: %s\n%s"
                        .formatted(
                                exercise.notes().order(),
                                exercise.notes().kind(),
                                hints.get(0).text(),
                                hints.get(1).text(),
                                exercise.hasHiddenTests() ? "hidden: yes\n" : "");
        WorkFile original = read(exercise.notes().file(), "checks/" + name + ".txt");
        add(new WorkFile(original.path(), original.modified(), notes.getBytes(UTF_8)));
    }

    private void addTests(Path file, String path) {
        WorkFile tests = read(file, path);
        Optional<Exercise> leaked = givenAway(tests);
        if (leaked.isPresent()) {
            throw new CourseworkException(
                    ("%s holds the model answer to %s, and learners get the tests."
                                    + " Take it out, or assign that exercise with --answers.")
                            .formatted(file, leaked.get().id()));
        }
        add(tests);
    }

    /** Those of the exercises, the glossary, and the pages that those lessons link to. */
    private void addLessons(Course course, boolean whole) {
        Set<String> wanted = new HashSet<>(Set.of("glossary"));
        chosen.forEach(it -> wanted.add(LearnerNames.key(it.lesson())));
        Set<Path> pages = new HashSet<>();
        List<Path> others = new ArrayList<>();
        for (Path file : course.ownFiles()) {
            if (wanted.contains(LearnerNames.key(Course.idOf(file)))
                    || (whole && !Course.isPage(file))) {
                for (Lesson.Link link : addLesson(file)) {
                    if (!link.isWeb() && !link.file().isEmpty()) {
                        course.find(link.file()).map(Course.Entry::file).ifPresent(pages::add);
                    }
                }
            } else {
                others.add(file);
            }
        }
        others.stream()
                .filter(it -> pages.contains(it) && Course.isPage(it))
                .forEach(this::addLesson);
        // The learner has the kit's lessons already, so the outline only names them.
        List<Path> kept = new ArrayList<>();
        for (Path file : course.files()) {
            if (course.ownFiles().contains(file)
                    ? files.containsKey(pathOf(file))
                    : whole || wanted.contains(LearnerNames.key(Course.idOf(file)))) {
                kept.add(file);
            }
        }
        course.outline().ifPresent(outline -> addOutline(outline, kept));
    }

    private void addOutline(CourseOutline outline, List<Path> kept) {
        WorkFile original = read(root.resolve(CourseOutline.FILE), CourseOutline.FILE);
        add(
                new WorkFile(
                        original.path(),
                        original.modified(),
                        outline.textFor(kept).getBytes(UTF_8)));
    }

    /** Gives its links. */
    private List<Lesson.Link> addLesson(Path file) {
        try {
            Lesson lesson = LessonReader.read(file);
            List<Path> parts = new ArrayList<>(List.of(file));
            lesson.parts().stream().filter(Files::isRegularFile).forEach(parts::add);
            Optional<String> leak = parts.stream().flatMap(it -> leak(it).stream()).findFirst();
            if (leak.isEmpty()) {
                parts.forEach(part -> add(read(part, pathOf(part))));
                return lesson.links();
            }
            notices.accept("Left out: the lesson " + file.getFileName() + ". " + leak.get());
        } catch (LessonException e) {
            notices.accept("Left out: " + e.getMessage());
        }
        return List.of();
    }

    private Optional<String> leak(Path part) {
        if (pathOf(real(part)).matches("(?i)solutions/.*|checks/.*\\.txt")) {
            return Optional.of("It includes " + pathOf(part) + ", which is never handed out.");
        }
        return givenAway(read(part, pathOf(part)))
                .map(it -> pathOf(part) + " holds the model answer to " + it.id() + ".");
    }

    private Optional<Exercise> givenAway(WorkFile file) {
        String text = file.text();
        return withheld.entrySet().stream()
                .filter(it -> it.getValue().isIn(text))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    private static WorkFile read(Path file, String path) {
        return WorkFile.read(file.resolveSibling(""), String.valueOf(file.getFileName()))
                .movedTo(path);
    }

    private void add(WorkFile file) {
        files.put(file.path(), file);
    }

    private String pathOf(Path file) {
        return root.relativize(file).toString().replace('\\', '/');
    }

    private static Path real(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException e) {
            throw new CourseworkException(file + ": " + FileFailures.cause(e) + ".");
        }
    }

    /** By their paths in the course. */
    List<WorkFile> files() {
        return List.copyOf(files.values());
    }

    /** Writes those that differ, and takes back model answers that are no longer to be seen. */
    void writeTo(Path folder) {
        for (WorkFile file : files.values()) {
            if (!Files.exists(folder.resolve(file.path()))
                    || !WorkFile.read(folder, file.path()).hasBytesOf(file)) {
                OutputFile.replace(folder.resolve(file.path()), file.bytes());
            }
        }
        for (Exercise exercise : chosen) {
            String path =
                    "exercises/" + exercise.lesson() + "/" + exercise.name() + Exercise.ANSWER;
            try {
                if (!files.containsKey(path)) {
                    Files.deleteIfExists(folder.resolve(path));
                }
            } catch (IOException e) {
                throw new OutputException(folder.resolve(path), e);
            }
        }
    }
}
