package backtrack.cli.exercises;

import backtrack.cli.common.BadInputException;
import backtrack.cli.common.CommonOptions;
import backtrack.cli.common.LearnerWorkLocation;
import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseCatalogue;
import backtrack.exercise.ExerciseHints;
import backtrack.exercise.LearnerExercises;
import backtrack.lesson.LessonException;
import backtrack.terminal.ExitStatus;
import backtrack.terminal.TerminalStreams;
import backtrack.terminal.WordWrap;
import backtrack.workspace.Workspace;

import org.jspecify.annotations.Nullable;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the commands for exercises share: the learner's work, and finding an exercise in it. */
public record ExerciseLookup(LearnerExercises work, TerminalStreams streams) {

    /** For a teacher: only the course that was named. */
    public static ExerciseLookup open(CommonOptions common, TerminalStreams streams)
            throws LessonException {
        return open(common.catalogue(), common.openedFolder(), streams);
    }

    /**
     * Makes no workspace yet, so that a mistyped name leaves nothing behind.
     *
     * @param name of an exercise or a lesson. An assigned folder shows its own exercises, but any
     *     other can be named there.
     */
    static ExerciseLookup forLearner(
            CommonOptions common, TerminalStreams streams, @Nullable String name)
            throws LessonException {
        LearnerWorkLocation place = LearnerWorkLocation.find(common, streams::warn);
        ExerciseCatalogue theirs = place.catalogue();
        ExerciseCatalogue first =
                place.assignedHere().isEmpty() ? theirs : theirs.only(place.assignedHere());
        return open(
                Stream.of(first, theirs, common.catalogue())
                        .filter(it -> name == null || !find(it, name).isEmpty())
                        .findFirst()
                        .orElse(theirs),
                place.workspace(),
                streams);
    }

    private static ExerciseLookup open(
            ExerciseCatalogue catalogue, Path folder, TerminalStreams streams) {
        catalogue.faults().forEach(fault -> streams.warn("Left out: " + fault));
        if (catalogue.exercises().isEmpty()) {
            throw new BadInputException(
                    "This course has no exercises. They go in its folder, in exercises/.");
        }
        try (Workspace workspace = Workspace.at(folder)) {
            return new ExerciseLookup(
                    new LearnerExercises(catalogue, workspace, streams::warn), streams);
        }
    }

    private static List<Exercise> find(ExerciseCatalogue catalogue, String name) {
        return catalogue.find(name).map(List::of).orElse(catalogue.ofLesson(name));
    }

    /** A command's exit status, unless something could not be saved. */
    int status(int otherwise) {
        return work.isSaved() ? otherwise : ExitStatus.BAD_INPUT;
    }

    /** The exercise of that name, or those of the lesson. */
    List<Exercise> named(String name) {
        ExerciseCatalogue catalogue = work.catalogue();
        List<Exercise> found = find(catalogue, name);
        if (found.isEmpty()) {
            String start = name.substring(0, Math.min(4, name.length())).toLowerCase(Locale.ROOT);
            String near =
                    catalogue.exercises().stream()
                            .map(Exercise::id)
                            .filter(id -> id.contains(start))
                            .limit(5)
                            .collect(Collectors.joining(", "));
            throw new BadInputException(
                    "There is no exercise called '"
                            + name
                            + "'."
                            + (near.isEmpty() ? "" : " Did you mean: " + near + "?")
                            + " 'backtrack exercises' lists them all. A teacher's own exercise may"
                            + " need --course.");
        }
        return found;
    }

    /** The lesson's exercises, even if one of them has the lesson's own id. */
    List<Exercise> ofLesson(String name) {
        List<Exercise> found = work.catalogue().ofLesson(name);
        return found.isEmpty() ? named(name) : found;
    }

    /** Those of each name, once each. */
    public List<Exercise> named(List<String> names) {
        for (String name : names) {
            List<Exercise> ofLesson = work.catalogue().ofLesson(name.strip());
            if (ofLesson.size() > 1 && work.catalogue().find(name).isPresent()) {
                streams.err()
                        .printf(
                                "'%s' is an exercise and a lesson, and was taken as the exercise."
                                        + " For the whole lesson, give %s%n",
                                name.strip(),
                                ofLesson.stream()
                                        .map(Exercise::id)
                                        .collect(Collectors.joining(",")));
            }
        }
        List<Exercise> all =
                names.stream()
                        .filter(name -> !name.isBlank())
                        .flatMap(name -> named(name.strip()).stream())
                        .distinct()
                        .toList();
        if (all.isEmpty()) {
            throw new BadInputException(
                    "--exercises needs a name. 'backtrack exercises' lists them all.");
        }
        return all;
    }

    /** The exercise of that name, or with no name, the one that the learner is on. */
    Exercise one(@Nullable String name) {
        if (name == null) {
            return work.current().orElse(work.catalogue().exercises().getLast());
        }
        List<Exercise> found = named(name);
        if (found.size() > 1) {
            String ids = found.stream().map(Exercise::id).collect(Collectors.joining(", "));
            throw new BadInputException(
                    "'" + name + "' is a lesson. Name one of its exercises: " + ids + ".");
        }
        return found.getFirst();
    }

    /** After the last, it says how to see the answer, or why that is not shown. */
    void printHints(Exercise exercise, List<ExerciseHints.Hint> hints) {
        int count = work.allHints(exercise).size();
        for (int at = 0; at < hints.size(); at++) {
            ExerciseHints.Hint hint = hints.get(at);
            String heading = "Hint " + (at + 1) + " of " + count + ". " + hint.title();
            streams.say("\n" + streams.styled("1", heading));
            streams.say(
                    hint.isCode()
                            ? hint.text().indent(4).stripTrailing()
                            : WordWrap.wrap(hint.text()));
        }
        if (hints.size() == count) {
            String command = "For the answer: backtrack hint " + exercise.id() + " --answer";
            streams.say("\n" + work.whyNoAnswer(exercise).orElse(command));
        }
    }
}
