package backtrack.classroom.coursework;

import static java.nio.charset.StandardCharsets.UTF_8;

import backtrack.exercise.Assignment;
import backtrack.exercise.CourseFolder;
import backtrack.exercise.Exercise;
import backtrack.lesson.LessonException;
import backtrack.platform.OutputFile;
import backtrack.platform.OutputKind;
import backtrack.workspace.AnswerVersions;
import backtrack.workspace.CourseIdentity;
import backtrack.workspace.WorkFile;

import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Makes the one file that a teacher posts for the whole class. It is a zip of work with no work in
 * it yet, so a learner opens it just as they open their own from another computer.
 */
public final class PostedAssignmentWriter {
    /** Any zip of work has the file of versions, and is not to be replaced by this. */
    public static final OutputKind KIND =
            new OutputKind(
                    "an assignment to post",
                    start ->
                            start.startsWith(Assignment.FILE, 30)
                                    && !start.contains(AnswerVersions.FILE));

    /** A quarter of what a zip may unpack to, since a learner's carries several assignments. */
    private static final long MOST_BYTES = 16 << 20;

    private static final String FOR_UNZIPPERS =
            """
            There is no need to unzip this. Start backtrack, and drop the file on its window.
            When you have finished, press Hand in there, which makes the file for your teacher.
            """;

    private PostedAssignmentWriter() {}

    /** With no title, it has the file's name. The notices say what is left out. */
    public static Assignment write(
            OutputFile file,
            String title,
            ClassFolderWriter.Request request,
            Consumer<String> notices)
            throws LessonException {
        // A file that is posted again replaces whatever differs in the first.
        FileTime now = FileTime.from(Instant.now());
        List<WorkFile> files = new ArrayList<>();
        String name = "";
        if (request.course().isPresent()) {
            Path root = request.course().get();
            CourseFolder course = new CourseFolder(root);
            name = course.usualName();
            String top = "courses/" + name + "/";
            files.add(new WorkFile(top + CourseIdentity.FILE, now, course.identity().bytes()));
            for (WorkFile part : new CourseFilesForLearners(root, request, notices).files()) {
                String path = top + WorkFile.FROM_TEACHER + "/" + part.path();
                if (part.bytes().length > WorkFile.MOST_BYTES) {
                    notices.accept("Left out: " + part.path() + " is over 1 MB, the limit.");
                } else if (!WorkZipReader.takes(path)) {
                    notices.accept(
                            "Left out: "
                                    + part.path()
                                    + " has a name that cannot travel. Rename it.");
                } else {
                    files.add(new WorkFile(path, now, part.bytes()));
                }
            }
        }
        if (files.stream().mapToLong(it -> it.bytes().length).sum() > MOST_BYTES) {
            throw new CourseworkException(
                    "These lessons and their pictures come to over 16 MB, the limit. Assign fewer"
                            + " at a time.");
        }
        Assignment assignment =
                Assignment.posted(
                        titleOf(title, file.path()),
                        name,
                        request.chosen().exercises().stream().map(Exercise::id).toList(),
                        request.answers());
        files.addFirst(new WorkFile(Assignment.FILE, now, assignment.bytes()));
        files.add(new WorkFile("How to open this.txt", now, FOR_UNZIPPERS.getBytes(UTF_8)));
        file.write(WorkZipWriter.zip(files));
        return assignment;
    }

    private static String titleOf(String given, Path file) {
        String title =
                LearnerNames.tidy(
                        given.isBlank() ? Upload.stem(String.valueOf(file.getFileName())) : given);
        if (title.length() > 200) {
            throw new CourseworkException("The title is over 200 characters, the limit.");
        }
        return title.isEmpty() ? "Assignment" : title;
    }
}
