package backtrack.cli.lessons;

import static java.nio.charset.StandardCharsets.UTF_8;

import backtrack.classroom.coursework.WorkZipReader;
import backtrack.cli.common.BadInputException;
import backtrack.cli.common.KitCommand;
import backtrack.cli.common.LearnerWorkLocation;
import backtrack.cli.common.TimeoutOption;
import backtrack.cli.coursework.WorkUnpacker;
import backtrack.exercise.LessonStorageKeys;
import backtrack.lesson.Course;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonException;
import backtrack.lesson.SourceLocation;
import backtrack.notebook.OwnNotebook;
import backtrack.platform.FileFailures;
import backtrack.terminal.ExitStatus;
import backtrack.terminal.TerminalLesson;
import backtrack.ui.WindowLauncher;
import backtrack.workspace.Workspace;

import org.jspecify.annotations.Nullable;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.LinkOption;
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
                    "A lesson's id or number, an .adoc or .ipynb file, or an assignment's"
                            + " .backtrack or .zip. Default: the lesson you had open last.")
    private @Nullable String name;

    @Option(
            names = "--terminal",
            description = "Play the lesson in the terminal even if there is a display.")
    private boolean terminal;

    /** For a start from the desktop, which has no terminal to fall back on. */
    @Option(names = "--window", hidden = true)
    private boolean window;

    @Mixin private TimeoutOption limit = new TimeoutOption();

    @Override
    public Integer call() throws LessonException {
        Optional<WindowLauncher> launcher =
                terminal ? Optional.empty() : Optional.of(WindowLauncher.onScreen());
        Optional<Path> assignment =
                Optional.ofNullable(name).map(Path::of).filter(WorkZipReader::isOne);
        if (assignment.isPresent()
                && !window
                && (launcher.isEmpty() || launcher.get().obstacle().isPresent())) {
            return new WorkUnpacker(common, streams).unpack(assignment.get(), null);
        }
        String lessonName = assignment.isPresent() ? null : name;
        List<String> notices = new ArrayList<>();
        Path folder = LearnerWorkLocation.find(common, notices::add).workspace();
        try (Workspace workspace = Workspace.at(folder)) {
            Course course = common.learnersCourse();
            Path file =
                    lessonName == null ? resume(course, workspace) : common.lessonFile(lessonName);
            boolean missing = isNewNotebook(file);
            // A notebook opens even if its markup cannot be read, so that it can be mended.
            Optional<Lesson> read =
                    missing || OwnNotebook.isOne(file)
                            ? Optional.empty()
                            : Optional.of(
                                    lessonName == null ? course.read(file) : common.read(file));
            Optional<String> obstacle = launcher.flatMap(WindowLauncher::obstacle);
            if (launcher.isPresent() && obstacle.isEmpty()) {
                if (!notices.isEmpty()) {
                    workspace.tell(String.join("\n", notices));
                }
                Lesson first =
                        missing
                                ? course.read(resume(course, workspace))
                                : read.orElse(Lesson.unread(file));
                launcher.get()
                        .showNotebook(
                                course,
                                first,
                                workspace,
                                assignment.or(() -> Optional.of(file).filter(_ -> missing)));
                return ExitStatus.DONE;
            }
            if (window) {
                throw new BadInputException(obstacle.orElse("No window was asked for") + ".");
            }
            notices.forEach(streams::warn);
            if (missing) {
                return offerToCreate(file);
            }
            Lesson lesson = read.isPresent() ? read.get() : common.read(file);
            if (!terminal) {
                streams.warn(
                        obstacle.orElseThrow() + ", so this plays the lesson in the terminal.\n");
            }
            TerminalLesson played = new TerminalLesson(lesson, streams, TerminalLesson.Style.WHOLE);
            if (streams.interactive() && read.isPresent()) {
                played.keepingTasksIn(workspace, new LessonStorageKeys(workspace).of(lesson));
            }
            int status = played.run(limit.duration());
            workspace.unsaved().ifPresent(streams::warn);
            return status;
        }
    }

    private static boolean isNewNotebook(Path file) {
        return file.toString().matches("(?is).+\\.adoc")
                && Files.notExists(file, LinkOption.NOFOLLOW_LINKS)
                && Files.isDirectory(file.toAbsolutePath().resolveSibling(""));
    }

    private int offerToCreate(Path file) throws LessonException {
        SourceLocation place = new SourceLocation(file.toString(), 0);
        if (!streams.interactive()) {
            throw new LessonException(
                    place,
                    "there is no such file. In a window or at a terminal, backtrack offers to"
                            + " create it.");
        }
        streams.out().print("There is no " + file + ". Create it as a new notebook? [y/N] ");
        streams.out().flush();
        try {
            String answer =
                    new BufferedReader(new InputStreamReader(streams.in(), UTF_8)).readLine();
            if (answer == null || !answer.strip().matches("(?i)y|yes")) {
                throw new LessonException(place, "there is no such file.");
            }
            OwnNotebook.create(file);
        } catch (IOException e) {
            throw new LessonException(
                    place, "it cannot be created: " + FileFailures.cause(e) + ".");
        }
        streams.say("Created " + file + ". Write in it with the kit's window, or with any editor.");
        return ExitStatus.DONE;
    }

    private static Path resume(Course course, Workspace workspace) {
        Course.Entry entry =
                course.find(workspace.settings().lastLesson())
                        .or(() -> course.entries().stream().findFirst())
                        .orElseThrow(
                                () ->
                                        new BadInputException(
                                                "The course's folder has no .adoc files."));
        return entry.file();
    }
}
