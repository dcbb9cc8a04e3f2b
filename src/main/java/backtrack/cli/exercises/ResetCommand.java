package backtrack.cli.exercises;

import backtrack.cli.common.CommonOptions;
import backtrack.cli.common.VersionProvider;
import backtrack.exercise.Exercise;
import backtrack.exercise.LearnerExercises;
import backtrack.lesson.LessonException;
import backtrack.terminal.ExitStatus;
import backtrack.terminal.TerminalStreams;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;

@Command(
        name = "reset",
        description = "Starts an exercise again, and keeps a backup of your answer.",
        mixinStandardHelpOptions = true,
        versionProvider = VersionProvider.class)
public final class ResetCommand implements Callable<Integer> {
    private final TerminalStreams streams;

    @Parameters(paramLabel = "EXERCISE", description = "The exercise to start again.")
    private String name = "";

    @Mixin private CommonOptions common = new CommonOptions();

    public ResetCommand(TerminalStreams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() throws LessonException {
        ExerciseLookup lookup = ExerciseLookup.forLearner(common, streams, name);
        Exercise exercise = lookup.one(name);
        LearnerExercises work = lookup.work();
        work.prepare();
        Optional<Path> backup = work.reset(exercise);
        streams.out().println(exercise.id() + " is back at its start: " + work.file(exercise));
        streams.out()
                .println(
                        backup.map(file -> "Your answer was kept as " + file)
                                .orElse("You had not changed it, so there is no backup."));
        return lookup.status(ExitStatus.DONE);
    }
}
