package backtrack.cli.lessons;

import backtrack.classroom.authoring.NewCourseFiles;
import backtrack.cli.common.BadInputException;
import backtrack.cli.common.KitCommand;
import backtrack.lesson.LessonException;
import backtrack.terminal.ExitStatus;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

import java.nio.file.Path;

@Command(
        name = "new",
        description = {
            "Starts a lesson or an exercise in your own course. It never overwrites a file.",
            "Name the course's folder with --course. A new folder builds on the kit's course."
        })
public final class NewCommand extends KitCommand {
    private enum Kind {
        LESSON,
        EXERCISE
    }

    @Parameters(index = "0", paramLabel = "lesson|exercise", description = "What to start.")
    private Kind kind = Kind.LESSON;

    @Parameters(
            index = "1",
            paramLabel = "NAME",
            description =
                    "A new name gives a working skeleton. The id of one of the kit's gives a copy"
                            + " that takes its place.")
    private String name = "";

    @Option(
            names = "--from",
            paramLabel = "ID",
            description = "Start from this one of the kit's, under the new name.")
    private String from = "";

    @Option(
            names = "--lesson",
            paramLabel = "ID",
            description = "The lesson that an exercise goes with. Default: the folder's last.")
    private String lesson = "";

    @Override
    public Integer call() throws LessonException {
        Path folder =
                common.courseFolder()
                        .orElseThrow(
                                () ->
                                        new BadInputException(
                                                "Name a folder of your own with --course DIR. It"
                                                        + " need not exist yet."));
        if (kind == Kind.LESSON && !lesson.isEmpty()) {
            throw new BadInputException("--lesson goes with an exercise.");
        }
        NewCourseFiles files = new NewCourseFiles(folder);
        NewCourseFiles.Made made =
                kind == Kind.LESSON ? files.lesson(name, from) : files.exercise(name, from, lesson);
        made.files().forEach(file -> streams.say("Made " + file));
        return ExitStatus.DONE;
    }
}
