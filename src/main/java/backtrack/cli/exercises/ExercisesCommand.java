package backtrack.cli.exercises;

import backtrack.cli.common.CommonOptions;
import backtrack.cli.common.VersionProvider;
import backtrack.exercise.Exercise;
import backtrack.exercise.LearnerExercises;
import backtrack.lesson.LessonException;
import backtrack.terminal.ExitStatus;
import backtrack.terminal.TerminalStreams;

import org.jspecify.annotations.Nullable;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;

@Command(
        name = "exercises",
        description =
                "Lists the exercises with your progress, and puts your copies in the workspace.",
        mixinStandardHelpOptions = true,
        versionProvider = VersionProvider.class)
public final class ExercisesCommand implements Callable<Integer> {
    private final TerminalStreams streams;

    @Parameters(arity = "0..1", paramLabel = "LESSON", description = "List only this lesson's.")
    private @Nullable String lesson;

    @Option(names = "--json", description = "Print one JSON object for each exercise.")
    private boolean json;

    @Mixin private CommonOptions common = new CommonOptions();

    public ExercisesCommand(TerminalStreams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() throws LessonException {
        ExerciseLookup lookup = ExerciseLookup.forLearner(common, streams, lesson);
        LearnerExercises work = lookup.work();
        List<Exercise> exercises =
                lesson == null ? work.catalogue().exercises() : lookup.ofLesson(lesson);
        work.prepare();
        if (json) {
            exercises.forEach(exercise -> streams.json(fields(work, exercise)));
        } else {
            print(work, exercises);
        }
        return lookup.status(ExitStatus.DONE);
    }

    private void print(LearnerExercises work, List<Exercise> exercises) {
        int width = exercises.stream().mapToInt(it -> it.id().length()).max().orElse(0);
        String heading = "";
        int passed = 0;
        for (Exercise exercise : exercises) {
            if (!exercise.lesson().equals(heading)) {
                heading = exercise.lesson();
                streams.out().println(streams.styled("1", heading));
            }
            LearnerExercises.Status status = work.status(exercise);
            passed += status == LearnerExercises.Status.PASSED ? 1 : 0;
            String mark =
                    switch (status) {
                        case NEW -> streams.styled("2", "new    ");
                        case STARTED -> streams.styled("33", "started");
                        case PASSED -> streams.styled("32", "passed ");
                    };
            String gap = " ".repeat(width - exercise.id().length());
            streams.out()
                    .println("  " + mark + "  " + exercise.id() + gap + "  " + exercise.title());
        }
        streams.out()
                .println(
                        "\n"
                                + passed
                                + " of "
                                + exercises.size()
                                + " passed. Your copies are in "
                                + exercises.stream()
                                        .map(it -> work.folder(it).toString())
                                        .distinct()
                                        .collect(Collectors.joining(" and ")));
        work.current()
                .filter(exercises::contains)
                .or(
                        () ->
                                exercises.stream()
                                        .filter(
                                                it ->
                                                        work.status(it)
                                                                != LearnerExercises.Status.PASSED)
                                        .findFirst())
                .ifPresent(
                        next ->
                                streams.out()
                                        .println(
                                                "To go on: backtrack check "
                                                        + next.id()
                                                        + " --watch"));
    }

    private static Map<String, @Nullable Object> fields(LearnerExercises work, Exercise exercise) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("id", exercise.id());
        fields.put("lesson", exercise.lesson());
        fields.put("status", work.status(exercise).toString());
        fields.put("file", work.file(exercise).toString());
        fields.put("title", exercise.title());
        fields.put("kind", exercise.notes().kind());
        fields.put("starter", exercise.starter().toString());
        fields.put(
                "solution",
                work.whyNoAnswer(exercise).isEmpty() ? exercise.solution().toString() : null);
        return fields;
    }
}
