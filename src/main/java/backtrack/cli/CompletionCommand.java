package backtrack.cli;

import backtrack.cli.common.KitCommand;
import backtrack.exercise.Exercise;
import backtrack.lesson.Course;
import backtrack.lesson.LessonException;
import backtrack.terminal.ExitStatus;

import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

@Command(
        name = "completion",
        description = {
            "Prints a script that makes Tab complete commands, options, lessons and exercises.",
            "In bash or zsh: eval \"$(backtrack completion)\""
        })
final class CompletionCommand extends KitCommand {

    @Override
    public Integer call() throws LessonException {
        List<String> lessons = common.course().entries().stream().map(Course.Entry::id).toList();
        List<String> exercises = common.catalogue().exercises().stream().map(Exercise::id).toList();
        CommandLine line = Main.commandLine(streams);
        offer(line.getCommandSpec(), lessons, exercises);
        for (CommandLine command : line.getSubcommands().values()) {
            offer(command.getCommandSpec(), lessons, exercises);
        }
        String script = AutoComplete.bash("backtrack", line).replace("\r\n", "\n");
        // picocli turns the shell's own completion off, and with it the names of files.
        streams.out().print(script.replace("compopt +o default", "compopt -o default"));
        return ExitStatus.DONE;
    }

    /** A parameter's label, such as {@code queens|sudoku|FILE}, says what it takes. */
    private static void offer(CommandSpec command, List<String> lessons, List<String> exercises) {
        for (PositionalParamSpec parameter : new ArrayList<>(command.positionalParameters())) {
            List<String> words =
                    Stream.of(parameter.paramLabel().split("\\|"))
                            .flatMap(
                                    part ->
                                            switch (part) {
                                                case "LESSON" -> lessons.stream();
                                                case "EXERCISE" -> exercises.stream();
                                                default -> Stream.of(part);
                                            })
                            // A teacher's file can have any name, and the shell would expand it.
                            .filter(word -> word.matches("[\\p{Ll}\\d][\\p{L}\\d_.-]*"))
                            .toList();
            if (!words.isEmpty()) {
                command.remove(parameter);
                command.add(parameter.toBuilder().completionCandidates(words).build());
            }
        }
    }
}
