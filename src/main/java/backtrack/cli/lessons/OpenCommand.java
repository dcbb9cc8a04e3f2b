package backtrack.cli.lessons;

import backtrack.cli.common.BadInputException;
import backtrack.cli.common.KitCommand;
import backtrack.cli.common.LearnerWorkLocation;
import backtrack.cli.common.TimeoutOption;
import backtrack.lesson.Course;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonException;
import backtrack.terminal.ExitStatus;
import backtrack.terminal.TerminalLesson;
import backtrack.ui.WindowLauncher;
import backtrack.workspace.Workspace;

import org.jspecify.annotations.Nullable;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

@Command(
        name = "backtrack",
        description = "Opens the notebook. With no display, plays a lesson in the terminal.",
        customSynopsis = {
            "backtrack [OPTIONS] [LESSON|FILE]",
            "       backtrack COMMAND [OPTIONS]"
        },
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {
            "0:Done.",
            "1:The answer is no: a cell failed, or there is no solution.",
            "2:Bad input."
        },
        commandListHeading = "%nCommands:%n")
public final class OpenCommand extends KitCommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "LESSON|FILE",
            description =
                    "A lesson's id or number, or an .adoc or .ipynb file. Default: the lesson you"
                            + " had open last.")
    private @Nullable String name;

    @Option(
            names = "--terminal",
            description = "Play the lesson in the terminal even if there is a display.")
    private boolean terminal;

    @Mixin private TimeoutOption limit = new TimeoutOption();

    @Override
    public Integer call() throws LessonException {
        Optional<WindowLauncher> launcher =
                terminal ? Optional.empty() : Optional.of(WindowLauncher.onScreen());
        List<String> notices = new ArrayList<>();
        Path folder = LearnerWorkLocation.find(common, notices::add).workspace();
        try (Workspace workspace = Workspace.at(folder)) {
            Course course = common.learnersCourse();
            Lesson lesson = name == null ? resume(course, workspace) : common.lesson(name);
            Optional<String> obstacle = launcher.flatMap(WindowLauncher::obstacle);
            if (launcher.isPresent() && obstacle.isEmpty()) {
                if (!notices.isEmpty()) {
                    workspace.tell(String.join("\n", notices));
                }
                launcher.get().showNotebook(course, lesson, workspace);
                return ExitStatus.DONE;
            }
            notices.forEach(streams::warn);
            if (!terminal) {
                streams.warn(
                        obstacle.orElseThrow() + ", so this plays the lesson in the terminal.\n");
            }
            return new TerminalLesson(lesson, streams, TerminalLesson.Style.WHOLE)
                    .run(limit.duration());
        }
    }

    private static Lesson resume(Course course, Workspace workspace) throws LessonException {
        Course.Entry entry =
                course.find(workspace.settings().lastLesson())
                        .or(() -> course.entries().stream().findFirst())
                        .orElseThrow(
                                () ->
                                        new BadInputException(
                                                "The course's folder has no .adoc files."));
        return course.read(entry.file());
    }
}
