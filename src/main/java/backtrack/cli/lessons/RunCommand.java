package backtrack.cli.lessons;

import backtrack.cli.common.KitCommand;
import backtrack.cli.common.LearnerWorkLocation;
import backtrack.cli.common.TimeoutOption;
import backtrack.exercise.LessonStorageKeys;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonException;
import backtrack.terminal.TerminalLesson;
import backtrack.workspace.Workspace;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "run",
        description = {
            "Runs every cell of a lesson in the terminal. A task runs its model answer.",
            "A failed cell does not end the run. The exit status is 1 if a cell fails that is not"
                    + " meant to, or a task does not pass."
        })
public final class RunCommand extends KitCommand {
    @Parameters(
            paramLabel = "LESSON|FILE",
            description = "A lesson's id or number, or an .adoc or .ipynb file.")
    private String name = "";

    @Option(names = "--json", description = "Print one JSON object for each cell.")
    private boolean json;

    @Option(names = "--mine", description = "Run the cells and tasks as your workspace has them.")
    private boolean mine;

    @Mixin private TimeoutOption limit = new TimeoutOption();

    @Override
    public Integer call() throws LessonException {
        Lesson lesson = common.lesson(name);
        TerminalLesson.Style style = json ? TerminalLesson.Style.JSON : TerminalLesson.Style.CELLS;
        TerminalLesson played = new TerminalLesson(lesson, streams, style);
        if (mine) {
            try (Workspace workspace =
                    Workspace.at(LearnerWorkLocation.find(common, streams::warn).workspace())) {
                played.withCellsOf(workspace.load(new LessonStorageKeys(workspace).of(lesson)));
            }
        }
        return played.run(limit.duration());
    }
}
