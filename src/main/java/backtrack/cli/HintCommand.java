package backtrack.cli;

import backtrack.exercise.Exercise;
import backtrack.exercise.Hints;
import backtrack.lesson.LessonException;

import org.jspecify.annotations.Nullable;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

import java.util.List;
import java.util.concurrent.Callable;

@Command(
        name = "hint",
        description =
                "Gives one more hint: a nudge, then the idea, then the answer's lines shuffled.",
        mixinStandardHelpOptions = true,
        versionProvider = VersionProvider.class)
final class HintCommand implements Callable<Integer> {
    private final Streams streams;

    @Parameters(
            arity = "0..1",
            paramLabel = "EXERCISE",
            description = "Default: the one you are on.")
    private @Nullable String name;

    @Option(
            names = "--answer",
            description = "Print the model answer, unless the exercise was assigned without it.")
    private boolean answer;

    @Mixin private Common common = new Common();

    HintCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() throws LessonException {
        Study study = Study.forLearner(common, streams, name);
        Exercise exercise = study.one(name);
        if (answer) {
            streams.out().println(study.desk().answer(exercise).text());
            return ExitStatus.DONE;
        }
        List<Hints.Hint> hints = study.desk().anotherHint(exercise);
        streams.out().println(streams.styled("1", exercise.id()) + ": " + exercise.title());
        study.printHints(exercise, hints);
        if (hints.size() < study.desk().allHints(exercise).size()) {
            streams.out().println("\nFor another: backtrack hint " + exercise.id());
        }
        return study.status(ExitStatus.DONE);
    }
}
