package backtrack.classroom.coursework;

import static java.nio.charset.StandardCharsets.UTF_8;

import backtrack.classroom.coursework.PersonalPuzzles.Dealt;
import backtrack.classroom.coursework.Roster.Learner;
import backtrack.exercise.AssignedFolder;
import backtrack.exercise.Assignment;
import backtrack.exercise.CourseFolder;
import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseCatalogue;
import backtrack.exercise.LearnerExercises;
import backtrack.lesson.LessonException;
import backtrack.platform.OutputFile;
import backtrack.platform.OutputKind;
import backtrack.platform.OverwriteGuard;
import backtrack.puzzle.PuzzleId;
import backtrack.workspace.WorkFile;
import backtrack.workspace.Workspace;

import org.jspecify.annotations.Nullable;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;

/** Makes a class's folder, with a workspace in it for each learner. It replaces nobody's work. */
public final class ClassFolderWriter {
    /**
     * What the teacher asked for.
     *
     * @param wholeCourse whether they named no exercises, and so hand out every lesson
     * @param course the folder of their own course, if the exercises are from one
     * @param kinds of puzzle, such as {@code queens-8}
     * @param seed by default the one that the folder was made with, or else any
     */
    public record Request(
            ExerciseCatalogue chosen,
            boolean wholeCourse,
            Optional<Path> course,
            boolean answers,
            List<String> kinds,
            OptionalLong seed) {}

    /**
     * One learner's folder.
     *
     * @param fresh false if it was there already
     */
    public record Given(Learner learner, Path folder, List<String> puzzles, boolean fresh) {}

    private static final OutputKind ASSIGNMENT =
            OutputKind.of("an assignment", "\"learner\" *:.*\"exercises\" *:.*\"seed\" *:");
    private static final OutputKind README =
            OutputKind.of("an assignment's README", AssignedFolder.HEADING);

    private final Request request;
    private final OverwriteGuard claims;
    private final Consumer<String> notices;
    private final Assignment assignment;
    private final LearnerFolders folders;
    private final OutputFile manifest;
    private final @Nullable CourseFolder course;
    private final @Nullable CourseFilesForLearners carried;

    /** Writes nothing yet, and refuses now if it would have to replace a file of the teacher's. */
    public ClassFolderWriter(
            Path folder, Request request, OverwriteGuard claims, Consumer<String> notices)
            throws LessonException {
        this.request = request;
        this.claims = claims;
        this.notices = notices;
        manifest = claims.claim(folder.resolve(Assignment.FILE), ASSIGNMENT);
        folders = new LearnerFolders(folder, claims);
        course = request.course().map(CourseFolder::new).orElse(null);
        assignment = forClass(folder, request, course == null ? "" : course.usualName());
        carried =
                request.course().isEmpty()
                        ? null
                        : new CourseFilesForLearners(request.course().get(), request, notices);
    }

    private static Assignment forClass(Path folder, Request request, String course) {
        Optional<Assignment> earlier = Assignment.in(folder);
        long seed =
                request.seed()
                        .orElseGet(
                                () -> earlier.map(Assignment::seed).orElseGet(PuzzleId::anySeed));
        List<String> exercises = request.chosen().exercises().stream().map(Exercise::id).toList();
        String id = Assignment.idOf(seed, exercises);
        if (earlier.filter(it -> !it.learner().isEmpty()).isPresent()) {
            throw new CourseworkException(
                    folder + " is one learner's folder. Name a new folder with --out.");
        } else if (earlier.filter(
                        it -> !it.id().equals(id) || !it.puzzles().equals(request.kinds()))
                .isPresent()) {
            throw new CourseworkException(
                    folder
                            + " holds an assignment with other exercises, puzzles or seed. Name a"
                            + " new folder with --out.");
        }
        return new Assignment(
                id,
                "",
                "",
                course,
                exercises,
                request.answers(),
                seed,
                request.kinds(),
                Assignment.accountDigest(id),
                "");
    }

    public long seed() {
        return assignment.seed();
    }

    public void give(List<Learner> learners, Consumer<Given> progress) {
        PersonalPuzzles puzzles = new PersonalPuzzles(request.kinds(), seed());
        for (Learner learner : learners) {
            List<Dealt> hand = puzzles.dealTo(learner);
            if (learner.equals(learners.getFirst())) {
                manifest.write(assignment.bytes());
            }
            Path own = folders.of(learner, learners);
            boolean fresh = !Files.exists(own);
            Given given = new Given(learner, own, furnish(own, learner, hand), fresh);
            folders.add(given);
            progress.accept(given);
        }
        folders.writeList();
    }

    /**
     * Gives the learner's puzzles. The assignment is written first, so a folder that a full disk
     * left half made is known next time, and is finished.
     */
    private List<String> furnish(Path own, Learner learner, List<Dealt> hand) {
        Optional<Assignment> before = Assignment.in(own);
        List<String> puzzles =
                before.map(Assignment::puzzles).orElse(hand.stream().map(Dealt::id).toList());
        if (before.isEmpty()) {
            forLearner(learner, assignment.course(), puzzles).writeTo(own);
        }
        Consumer<String> refuse =
                why -> {
                    throw new CourseworkException(why);
                };
        String name = course == null ? "" : course.open(own, notices, refuse);
        if (carried != null) {
            carried.writeTo(own.resolve("courses", name, WorkFile.FROM_TEACHER));
        }
        Assignment theirs = forLearner(learner, name, puzzles);
        if (!Assignment.in(own).equals(Optional.of(theirs))) {
            theirs.writeTo(own);
        }
        try (Workspace workspace = Workspace.at(own)) {
            LearnerExercises learnerExercises =
                    new LearnerExercises(request.chosen(), workspace, notices);
            learnerExercises.prepare();
            if (!learnerExercises.isSaved()) {
                refuse.accept(own + " is not complete. Run the same command again to finish it.");
            }
        }
        for (Dealt puzzle : hand) {
            Path file = own.resolve("puzzles", puzzle.id() + ".txt");
            if (puzzles.contains(puzzle.id()) && !Files.exists(file)) {
                OutputFile.replace(file, puzzle.text().getBytes(UTF_8));
            }
        }
        Path readme = own.resolve(AssignedFolder.README);
        // One that has been rewritten, or that still holds, stays as it is.
        if (!Files.exists(readme)
                || (AssignedFolder.at(own).isPresent() && !before.equals(Optional.of(theirs)))) {
            claims.claim(readme, README).write(sheet(learner, puzzles));
        }
        return puzzles;
    }

    private Assignment forLearner(Learner learner, String courseName, List<String> puzzles) {
        return new Assignment(
                assignment.id(),
                learner.label(),
                learner.id(),
                courseName,
                assignment.exercises(),
                assignment.answers(),
                seed(),
                puzzles,
                assignment.teacher(),
                "");
    }

    private String sheet(Learner learner, List<String> puzzles) {
        StringBuilder tasks = new StringBuilder();
        for (Exercise exercise : request.chosen().exercises()) {
            tasks.append(
                    "  %s\n    backtrack check %s --watch\n"
                            .formatted(exercise.title(), exercise.id()));
        }
        if (!puzzles.isEmpty()) {
            tasks.append(
                    "\nThese puzzles are your own. They are in puzzles/ too, for your solver.\n");
            puzzles.forEach(id -> tasks.append("  backtrack play ").append(id).append('\n'));
        }
        return """
        %s%s

        Open a terminal in this folder. Each command names the file to edit, and checks
        it whenever you save. To work in the notebook instead, type: backtrack

        %s
        To hand in, or to take your work home, pack it in a zip:
          backtrack submit
        To go on with it on another computer, or to bring it back to this folder:
          backtrack submit --unpack %s.zip
        The same commands then work there.
        """
                .formatted(
                        AssignedFolder.HEADING,
                        learner.label(),
                        tasks,
                        LearnerNames.forFile(learner.label()));
    }
}
