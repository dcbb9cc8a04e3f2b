package backtrack.classroom.coursework;

import backtrack.classroom.coursework.Submission.Answer;
import backtrack.exercise.AnswerSiblingFiles;
import backtrack.exercise.Assignment;
import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseCatalogue;
import backtrack.kernel.protocol.AnswerWithTests;
import backtrack.lesson.LessonException;
import backtrack.lesson.TextFileReader;
import backtrack.syntax.JavaLexer;
import backtrack.workspace.WorkFile;

import java.io.ByteArrayInputStream;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the answers among one learner's files. Tests, builds and progress are never used. */
final class AnswerFinder {
    /**
     * @param age 0 for the latest upload, 1 for the one before, and so on
     * @param folder the same for files that lie side by side
     * @param unreadable why it has no text, or ""
     */
    private record JavaFile(
            int age,
            String path,
            String folder,
            String stem,
            FileTime modified,
            String text,
            String unreadable,
            Set<String> classes) {}

    private record Problem(int age, String message) {}

    /** What the teacher handed out. */
    private static final Pattern NOT_THE_LEARNERS =
            Pattern.compile("(^|/)(from-teacher/|exercises/[^/]+/test/|checks/support/)");

    private static final Pattern IN_A_WORKSPACE =
            Pattern.compile("(?:^|/)(courses/[^/]+/)?exercises/([^/]+)/src/");

    private static final Pattern DECLARATION =
            Pattern.compile(
                    "(?m)(?:^|[;}])\\h*+(?:(?:public|final|abstract|sealed)\\s++){0,3}"
                            + "(?:class|record|interface|enum)\\s++(\\w+)");

    /** Files whose times are this close may only have been copied or unpacked in that order. */
    private static final Duration SAME_TIME = Duration.ofMinutes(1);

    private final List<JavaFile> files = new ArrayList<>();
    private final List<String> others = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();
    private int uploads;

    /**
     * Reads an upload. Give the latest first.
     *
     * @param ownName what the learner called it
     */
    NestedFileCollector add(DiskOrArchiveEntry upload, String ownName) {
        int age = uploads++;
        boolean loose =
                upload instanceof DiskOrArchiveEntry.File && !NestedFileCollector.isArchive(upload);
        NestedFileCollector collected = NestedFileCollector.of(upload, AnswerFinder::isWanted);
        String prefix = loose ? "" : upload.name() + "/";
        for (WorkFile item : collected.items()) {
            if (isJava(item.path())) {
                String path = prefix + item.path();
                String folder = loose ? "" : age + path.substring(0, path.lastIndexOf('/'));
                files.add(read(age, item, path, folder, loose ? ownName : item.name()));
            }
        }
        collected.others().forEach(it -> others.add(loose ? upload.name() : it));
        collected.problems().forEach(it -> problems.add(new Problem(age, it)));
        return collected;
    }

    static boolean isJava(String path) {
        return path.matches("(?is).*\\.java(\\.txt)?");
    }

    private static boolean isWanted(String path) {
        return (isJava(path) && !NOT_THE_LEARNERS.matcher(path).find())
                || Stream.of(Assignment.FILE, "versions.json")
                        .anyMatch(name -> ("/" + path).endsWith("/" + name));
    }

    private static JavaFile read(int age, WorkFile item, String path, String folder, String name) {
        String text = "";
        String unreadable = "";
        try {
            text =
                    TextFileReader.read(
                            new ByteArrayInputStream(item.bytes()), LearnerNames.tidy(item.name()));
        } catch (LessonException e) {
            unreadable = String.valueOf(e.getMessage());
        }
        Set<String> classes =
                DECLARATION
                        .matcher(JavaLexer.code(text))
                        .results()
                        .map(it -> it.group(1))
                        .collect(Collectors.toSet());
        return new JavaFile(
                age, path, folder, Upload.stem(name), item.modified(), text, unreadable, classes);
    }

    /** What could not be opened. */
    List<String> problems() {
        return problems.stream().map(Problem::message).toList();
    }

    /** The paths of all the files, of any kind. */
    List<String> paths() {
        return Stream.concat(files.stream().map(JavaFile::path), others.stream()).toList();
    }

    List<String> classNames() {
        return files.stream().flatMap(it -> it.classes.stream()).sorted().toList();
    }

    boolean hasWorkOn(Exercise exercise) {
        return !worked(exercise).isEmpty();
    }

    /** Whether there is work on these, and all of it lies where a workspace keeps a teacher's. */
    boolean isOnlyInATeachersCourse(List<Exercise> exercises) {
        List<JavaFile> work = exercises.stream().flatMap(it -> worked(it).stream()).toList();
        return !work.isEmpty() && work.stream().allMatch(AnswerFinder::isInATeachersCourse);
    }

    private static boolean isInATeachersCourse(JavaFile file) {
        return IN_A_WORKSPACE.matcher(file.path).results().anyMatch(it -> it.group(1) != null);
    }

    /** The exercise in whose folder of a workspace it is. */
    private static Optional<String> module(JavaFile file) {
        return IN_A_WORKSPACE.matcher(file.path).results().map(it -> it.group(2)).findFirst();
    }

    /**
     * By its name, or by the class that it declares. A copy of the whole kit has the model answer
     * too.
     */
    private static boolean isFor(Exercise exercise, JavaFile file) {
        return module(file).orElse(exercise.id()).equals(exercise.id())
                && !file.path.endsWith(
                        "/solutions/" + exercise.lesson() + "/" + exercise.name() + ".java")
                && (Upload.withoutCopyNumber(file.stem).equalsIgnoreCase(exercise.name())
                        || file.classes.contains(exercise.name()));
    }

    private List<JavaFile> worked(Exercise exercise) {
        List<JavaFile> copies = files.stream().filter(it -> isFor(exercise, it)).toList();
        if (copies.isEmpty()) {
            return copies;
        }
        String starter = Exercise.read(exercise.starter()).strip();
        return copies.stream().filter(it -> !it.text.strip().equals(starter)).toList();
    }

    /** The notes are told if there was a choice. */
    Answer answer(Exercise exercise, ExerciseCatalogue course, Consumer<String> notes) {
        List<JavaFile> worked = worked(exercise);
        if (worked.isEmpty()) {
            return withoutWork(exercise, course);
        }
        JavaFile best = choose(worked, exercise, !course.isKitsOwn(exercise));
        Optional<Problem> later = problems.stream().filter(it -> it.age < best.age).findFirst();
        if (later.isPresent()) {
            return new Answer.Ungradable(later.get().message);
        } else if (!best.unreadable.isEmpty()) {
            return new Answer.Ungradable(best.unreadable);
        }
        long versions = worked.stream().map(JavaFile::text).distinct().count();
        if (versions > 1) {
            notes.accept(
                    "%s: of %d different answers, %s was graded."
                            .formatted(exercise.id(), versions, LearnerNames.tidy(best.path)));
        }
        return new Answer.Written(best.text, helpers(best, exercise, course));
    }

    /** It is the learner's doing only if nothing that they handed in could be this answer. */
    private Answer withoutWork(Exercise exercise, ExerciseCatalogue course) {
        if (!problems.isEmpty()) {
            return new Answer.Ungradable(problems.getFirst().message);
        }
        if (files.stream().anyMatch(it -> isFor(exercise, it))) {
            return new Answer.Untouched();
        }
        Stream<String> lookAlikes =
                others.stream()
                        .filter(it -> !NOT_THE_LEARNERS.matcher(it).find())
                        .filter(it -> !it.matches(".*(Test\\.java|\\.starter|\\.iml)"))
                        .filter(
                                it ->
                                        it.substring(it.lastIndexOf('/') + 1)
                                                .contains(exercise.name()));
        Stream<String> strays =
                files.stream().filter(it -> isStray(it, course)).map(JavaFile::path);
        Optional<String> maybe = Stream.concat(lookAlikes, strays).findFirst();
        return maybe.isEmpty()
                ? new Answer.Missing()
                : new Answer.Ungradable(
                        "No file declares the class %s, but %s may be the answer."
                                .formatted(exercise.name(), LearnerNames.tidy(maybe.get())));
    }

    /** It is no exercise's answer or test, and no other file uses it. */
    private boolean isStray(JavaFile file, ExerciseCatalogue course) {
        return module(file).isEmpty()
                && !file.stem.endsWith("Test")
                && course.exercises().stream().noneMatch(it -> isFor(it, file))
                && files.stream()
                        .filter(other -> !other.path.equals(file.path))
                        .noneMatch(other -> file.classes.stream().anyMatch(other.text::contains));
    }

    /**
     * From the latest upload: one that can be read, then one in its usual place, then the newest.
     */
    private static JavaFile choose(List<JavaFile> copies, Exercise exercise, boolean teachers) {
        String usual = "/src/" + exercise.lesson() + "/" + exercise.name() + ".java";
        Comparator<JavaFile> rank =
                Comparator.comparingInt((JavaFile it) -> -it.age)
                        .thenComparing(it -> it.unreadable.isEmpty())
                        .thenComparing(it -> it.path.endsWith(usual))
                        .thenComparing(it -> isInATeachersCourse(it) == teachers);
        JavaFile newest = copies.stream().max(rank.thenComparing(JavaFile::modified)).orElseThrow();
        Instant since = newest.modified.toInstant().minus(SAME_TIME);
        return copies.stream()
                .filter(it -> rank.compare(it, newest) == 0 && it.folder.equals(newest.folder))
                .filter(it -> it.modified.toInstant().isAfter(since))
                .max(
                        Comparator.comparingInt((JavaFile it) -> Upload.copyNumber(it.stem))
                                .thenComparing(JavaFile::modified))
                .orElseThrow();
    }

    /**
     * The files beside it, as for {@code check}. Another exercise's answer counts only if it is
     * named.
     */
    private List<AnswerWithTests.Source> helpers(
            JavaFile answer, Exercise exercise, ExerciseCatalogue course) {
        List<Exercise> hidden =
                course.exercises().stream()
                        .filter(it -> it.equals(exercise) || !answer.text.contains(it.name()))
                        .toList();
        Set<String> names = new HashSet<>(Set.of(exercise.name()));
        return files.stream()
                .filter(it -> it.folder.equals(answer.folder) && it.unreadable.isEmpty())
                .filter(it -> hidden.stream().noneMatch(other -> isFor(other, it)))
                .sorted(
                        Comparator.comparingInt(JavaFile::age)
                                .thenComparingInt(
                                        it ->
                                                module(it).isEmpty()
                                                        ? -Upload.copyNumber(it.stem)
                                                        : 0)
                                .thenComparing(JavaFile::path))
                .filter(it -> names.add(it.stem))
                .limit(AnswerSiblingFiles.MOST)
                .map(
                        it ->
                                new AnswerWithTests.Source(
                                        LearnerNames.tidy(it.stem) + ".java", it.text))
                .toList();
    }
}
