package backtrack.cli.exercises;

import backtrack.cli.common.KitCommand;
import backtrack.exercise.Exercise;
import backtrack.exercise.LearnerExercises;
import backtrack.lesson.LessonException;
import backtrack.terminal.ExitStatus;

import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

import java.nio.file.Path;
import java.util.Optional;

@Command(
        name = "reset",
        description = "Starts an exercise again, and keeps a backup of your answer.")
public final class ResetCommand extends KitCommand {
    @Parameters(paramLabel = "EXERCISE", description = "The exercise to start again.")
    private String name = "";

    @Override
    public Integer call() throws LessonException {
        ExerciseLookup lookup = ExerciseLookup.forLearner(common, streams, name);
        Exercise exercise = lookup.one(name);
        LearnerExercises work = lookup.work();
        work.prepare();
        Optional<Path> backup = work.reset(exercise);
        streams.say(exercise.id() + " is back at its start: " + work.file(exercise));
        streams.say(
                backup.map(file -> "Your answer was kept as " + file)
                        .orElse("You had not changed it, so there is no backup."));
        return lookup.status(ExitStatus.DONE);
    }
}
