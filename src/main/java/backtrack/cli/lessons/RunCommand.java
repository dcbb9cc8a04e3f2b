package backtrack.cli.lessons;

import backtrack.cli.common.CommonOptions;
import backtrack.cli.common.TimeoutOption;
import backtrack.cli.common.VersionProvider;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonException;
import backtrack.terminal.TerminalLesson;
import backtrack.terminal.TerminalStreams;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

import java.util.concurrent.Callable;

@Command(
        name = "run",
        description = {
            "Runs every cell of a lesson in the terminal.",
            "A failed cell does not end the run. The exit status is 1 if a cell fails that is not"
                    + " meant to."
        },
        mixinStandardHelpOptions = true,
        versionProvider = VersionProvider.class)
public final class RunCommand implements Callable<Integer> {
    private final TerminalStreams streams;

    @Parameters(
            paramLabel = "LESSON|FILE",
            description = "A lesson's id or number, or an .adoc or .ipynb file.")
    private String name = "";

    @Option(names = "--json", description = "Print one JSON object for each cell.")
    private boolean json;

    @Mixin private TimeoutOption limit = new TimeoutOption();
    @Mixin private CommonOptions common = new CommonOptions();

    public RunCommand(TerminalStreams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() throws LessonException {
        Lesson lesson = common.lesson(name);
        TerminalLesson.Style style = json ? TerminalLesson.Style.JSON : TerminalLesson.Style.CELLS;
        return new TerminalLesson(lesson, streams, style).run(limit.duration());
    }
}
