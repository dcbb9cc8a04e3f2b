package backtrack.cli.lessons;

import backtrack.classroom.verify.LessonVerifier;
import backtrack.classroom.verify.LessonVerifier.Verdict;
import backtrack.cli.common.BadInputException;
import backtrack.cli.common.KitCommand;
import backtrack.cli.common.TimeoutOption;
import backtrack.exercise.ExerciseCatalogue;
import backtrack.lesson.AuthorWarning;
import backtrack.lesson.Course;
import backtrack.lesson.LessonException;
import backtrack.lesson.SourceLocation;
import backtrack.platform.JsonObject;
import backtrack.terminal.ExitStatus;

import org.jspecify.annotations.Nullable;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

@Command(
        name = "verify",
        description = {
            "Checks lessons: their cells, stated outputs, answers, links and diagrams.",
            "For a whole course, it proves the exercises too. It leaves out what a course takes"
                    + " from the kit.",
            "The exit status is 1 if a check fails, and 2 if a lesson cannot be read."
        })
public final class VerifyCommand extends KitCommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "DIR|FILE|LESSON",
            description = "A folder of lessons, or one of them. Default: the whole course.")
    private @Nullable String name;

    @Option(names = "--json", description = "Print one JSON object for each lesson.")
    private boolean json;

    @Mixin private TimeoutOption limit = new TimeoutOption();

    @Override
    public Integer call() throws LessonException {
        int status = ExitStatus.DONE;
        int faults = 0;
        try (LessonVerifier check = new LessonVerifier(limit.duration())) {
            List<Path> files = files();
            for (Path file : files) {
                Verdict verdict = check.check(file, common.encodingOf(file), _ -> {});
                print(verdict);
                faults += verdict.faults().size();
                status = Math.max(status, status(verdict));
            }
            ExerciseVerifyReport.Totals proved = exercises();
            faults += proved.faults();
            status = Math.max(status, proved.faults() == 0 ? ExitStatus.DONE : ExitStatus.NO);
            if (!json) {
                streams.say(
                        count(files.size(), "file")
                                + (proved.exercises() == 0
                                        ? ""
                                        : " and " + count(proved.exercises(), "exercise"))
                                + " checked: "
                                + (faults == 0 ? "no errors" : count(faults, "error"))
                                + ".");
            }
        }
        return status;
    }

    /** A whole course's exercises are proved too. */
    private ExerciseVerifyReport.Totals exercises() throws LessonException {
        if (name != null && !Files.isDirectory(Path.of(name))) {
            return new ExerciseVerifyReport.Totals(0, 0);
        }
        return new ExerciseVerifyReport(streams, json, limit.duration())
                .print(name == null ? common.catalogue() : ExerciseCatalogue.in(Path.of(name)));
    }

    private List<Path> files() throws LessonException {
        if (name != null && !Files.isDirectory(Path.of(name))) {
            return List.of(common.lessonFile(name));
        }
        Course course = name == null ? common.course() : Course.in(Path.of(name));
        if (course.files().isEmpty()) {
            throw new BadInputException(
                    (name == null ? "The course's folder" : name)
                            + " has no .adoc files, so there is nothing to check.");
        }
        for (Path notebook : course.notebooks()) {
            streams.warn(
                    notebook.getFileName()
                            + " is not checked: a course is its .adoc files. Name the"
                            + " notebook to check it.");
        }
        return course.ownFiles();
    }

    private static int status(Verdict verdict) {
        return !verdict.readable()
                ? ExitStatus.BAD_INPUT
                : verdict.faults().isEmpty() ? ExitStatus.DONE : ExitStatus.NO;
    }

    private void print(Verdict verdict) {
        boolean passed = verdict.faults().isEmpty();
        if (json) {
            streams.json(fields(verdict));
            return;
        }
        String counts =
                "  "
                        + count(verdict.cells(), "cell")
                        + ", "
                        + count(verdict.answers(), "answer")
                        + (verdict.tasks() == 0 ? "" : ", " + count(verdict.tasks(), "task"));
        streams.say(
                (passed ? streams.styled("32", "ok      ") : streams.styled("1;31", "FAILED  "))
                        + verdict.file().getFileName()
                        + (verdict.readable() ? streams.styled("2", counts) : ""));
        for (AuthorWarning fault : verdict.faults()) {
            // A terminal would obey a control character that a cell printed.
            streams.say("  " + fault.toString().replaceAll("\\p{Cc}", " "));
        }
    }

    private static JsonObject fields(Verdict verdict) {
        boolean passed = verdict.faults().isEmpty();
        return new JsonObject()
                .with("id", Course.idOf(verdict.file()))
                .with("file", verdict.file().toAbsolutePath().normalize().toString())
                .with("status", passed ? "passed" : verdict.readable() ? "failed" : "unreadable")
                .with("cells", verdict.cells())
                .with("answers", verdict.answers())
                .with("tasks", verdict.tasks())
                .with("errors", verdict.faults().stream().map(it -> fields(verdict, it)).toList());
    }

    private static JsonObject fields(Verdict verdict, AuthorWarning fault) {
        SourceLocation place = fault.place();
        boolean whole = place.file().equals(verdict.file().toString());
        Path file = whole ? verdict.file() : verdict.file().resolveSibling(place.file());
        return new JsonObject()
                .with("file", file.toAbsolutePath().normalize().toString())
                .with("line", place.line() > 0 ? place.line() : null)
                .with("message", fault.message());
    }

    private static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
