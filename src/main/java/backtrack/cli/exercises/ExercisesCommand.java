package backtrack.cli.exercises;

import backtrack.cli.common.KitCommand;
import backtrack.exercise.Exercise;
import backtrack.exercise.LearnerExercises;
import backtrack.lesson.LessonException;
import backtrack.platform.JsonObject;
import backtrack.terminal.ExitStatus;

import org.jspecify.annotations.Nullable;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

import java.util.List;
import java.util.stream.Collectors;

@Command(
        name = "exercises",
        description =
                "Lists the exercises with your progress, and puts your copies in the workspace.")
public final class ExercisesCommand extends KitCommand {
    @Parameters(arity = "0..1", paramLabel = "LESSON", description = "List only this lesson's.")
    private @Nullable String lesson;

    @Option(names = "--json", description = "Print one JSON object for each exercise.")
    private boolean json;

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
            String group = exercise.lesson() + (exercise.notes().review() ? ": mixed review" : "");
            if (!group.equals(heading)) {
                heading = group;
                streams.say(streams.styled("1", heading));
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
            streams.say("  " + mark + "  " + exercise.id() + gap + "  " + exercise.title());
        }
        streams.say(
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
                        next -> streams.say("To go on: backtrack check " + next.id() + " --watch"));
    }

    private static JsonObject fields(LearnerExercises work, Exercise exercise) {
        return new JsonObject()
                .with("id", exercise.id())
                .with("lesson", exercise.lesson())
                .with("status", work.status(exercise).toString())
                .with("file", work.file(exercise).toString())
                .with("title", exercise.title())
                .with("kind", exercise.notes().kind())
                .with("review", exercise.notes().review())
                .with("starter", exercise.starter().toString())
                .with(
                        "solution",
                        work.whyNoAnswer(exercise).isEmpty()
                                ? exercise.solution().toString()
                                : null);
    }
}
