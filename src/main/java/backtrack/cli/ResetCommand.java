package backtrack.cli;

import backtrack.exercise.Desk;
import backtrack.exercise.Exercise;
import backtrack.lesson.LessonException;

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
final class ResetCommand implements Callable<Integer> {
    private final Streams streams;

    @Parameters(paramLabel = "EXERCISE", description = "The exercise to start again.")
    private String name = "";

    @Mixin private Common common = new Common();

    ResetCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() throws LessonException {
        Study study = Study.forLearner(common, streams, name);
        Exercise exercise = study.one(name);
        Desk desk = study.desk();
        desk.prepare();
        Optional<Path> backup = desk.reset(exercise);
        streams.out().println(exercise.id() + " is back at its start: " + desk.file(exercise));
        streams.out()
                .println(
                        backup.map(file -> "Your answer was kept as " + file)
                                .orElse("You had not changed it, so there is no backup."));
        return study.status(ExitStatus.DONE);
    }
}
