package backtrack.cli.exercises;

import backtrack.cli.common.KitCommand;
import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseHints;
import backtrack.lesson.LessonException;
import backtrack.terminal.ExitStatus;

import org.jspecify.annotations.Nullable;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

import java.util.List;

@Command(
        name = "hint",
        description =
                "Gives one more hint: a nudge, then the idea, then the answer's lines shuffled.")
public final class HintCommand extends KitCommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "EXERCISE",
            description = "Default: the one you are on.")
    private @Nullable String name;

    @Option(
            names = "--answer",
            description = "Print the model answer, unless the exercise was assigned without it.")
    private boolean answer;

    @Override
    public Integer call() throws LessonException {
        ExerciseLookup lookup = ExerciseLookup.forLearner(common, streams, name);
        Exercise exercise = lookup.one(name);
        if (answer) {
            streams.say(lookup.work().answer(exercise).text());
            return ExitStatus.DONE;
        }
        List<ExerciseHints.Hint> hints = lookup.work().anotherHint(exercise);
        streams.say(streams.styled("1", exercise.id()) + ": " + exercise.title());
        lookup.printHints(exercise, hints);
        if (hints.size() < lookup.work().allHints(exercise).size()) {
            streams.say("\nFor another: backtrack hint " + exercise.id());
        }
        return lookup.status(ExitStatus.DONE);
    }
}
