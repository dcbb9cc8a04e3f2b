package backtrack.cli.lessons;

import backtrack.cli.common.KitCommand;
import backtrack.cli.common.TimeoutOption;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonException;
import backtrack.terminal.TerminalLesson;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "run",
        description = {
            "Runs every cell of a lesson in the terminal.",
            "A failed cell does not end the run. The exit status is 1 if a cell fails that is not"
                    + " meant to."
        })
public final class RunCommand extends KitCommand {
    @Parameters(
            paramLabel = "LESSON|FILE",
            description = "A lesson's id or number, or an .adoc or .ipynb file.")
    private String name = "";

    @Option(names = "--json", description = "Print one JSON object for each cell.")
    private boolean json;

    @Mixin private TimeoutOption limit = new TimeoutOption();

    @Override
    public Integer call() throws LessonException {
        Lesson lesson = common.lesson(name);
        TerminalLesson.Style style = json ? TerminalLesson.Style.JSON : TerminalLesson.Style.CELLS;
        return new TerminalLesson(lesson, streams, style).run(limit.duration());
    }
}
