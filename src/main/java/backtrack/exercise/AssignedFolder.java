package backtrack.exercise;

import backtrack.lesson.TextFileReader;
import backtrack.workspace.AnswerVersions;
import backtrack.workspace.CourseIdentity;
import backtrack.workspace.WorkFile;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A workspace that {@code assign} made for one learner, wherever it has been copied to. */
public record AssignedFolder(Path path, Assignment assignment) {
    /** A zip does not carry it, so it tells a folder that was handed out from one handed in. */
    public static final String README = "README.txt";

    public static final String HEADING = "Assignment for ";

    public static Optional<AssignedFolder> at(Path folder) {
        return Assignment.in(folder)
                .filter(it -> !it.learner().isEmpty() && hasReadme(folder))
                .map(it -> new AssignedFolder(folder.toAbsolutePath().normalize(), it));
    }

    /** The nearest workspace with a learner's assignment, at this folder or above it. */
    public static Optional<Path> around(Path folder) {
        for (Path at = folder.toAbsolutePath().normalize(); at != null; at = at.getParent()) {
            if (Files.exists(at.resolve(Assignment.FILE))
                    && (hasReadme(at)
                            || Assignment.in(at)
                                    .filter(it -> !it.learner().isEmpty())
                                    .isPresent())) {
                return Optional.of(at);
            }
        }
        return Optional.empty();
    }

    private static boolean hasReadme(Path folder) {
        return TextFileReader.tryRead(folder.resolve(README)).orElse("").contains(HEADING);
    }

    /** Format 1 does not say who set it, so there the class's folder around it has to do. */
    boolean isWithItsTeacher() {
        return assignment.teacher().isEmpty()
                ? Assignment.in(path.resolveSibling("")).isPresent()
                : assignment.teacher().equals(Assignment.accountDigest(assignment.id()));
    }

    boolean isAmong(List<Assignment> assignments) {
        return assignments.stream()
                .anyMatch(it -> it.id().equals(assignment.id()) && it.hasLearnerOf(assignment));
    }

    /** Whether this is part of an answer to one of its exercises. */
    boolean owns(WorkFile file) {
        return assignment.exercises().contains(file.exercise())
                && file.course().isEmpty() != isOfTeachersCourse();
    }

    /** Whether this is one of its exercises, and not another course's of the same name. */
    boolean holds(Exercise exercise, boolean kitsOwn) {
        return assignment.exercises().contains(exercise.id())
                && kitsOwn != isOfTeachersCourse()
                && (kitsOwn || new CourseFolder(exercise.course()).isIn(path));
    }

    boolean isOfTeachersCourse() {
        return !assignment.course().isEmpty()
                || (assignment.teacher().isEmpty()
                        && assignment.exercises().stream()
                                .noneMatch(it -> Files.exists(path.resolve("exercises", it))));
    }

    /** Of another workspace's files, the answers to its exercises and what is known about them. */
    List<WorkFile> partOf(List<WorkFile> work) {
        Set<String> courses =
                work.stream().filter(this::owns).map(WorkFile::course).collect(Collectors.toSet());
        return work.stream()
                .filter(
                        it ->
                                owns(it)
                                        || (!courses.isEmpty() && it.is(AnswerVersions.FILE))
                                        || (courses.contains(it.course())
                                                && (it.is("progress.json")
                                                        || it.is(CourseIdentity.FILE))))
                .toList();
    }
}
