package backtrack.cli.coursework;

import backtrack.classroom.coursework.WorkZipReader;
import backtrack.cli.common.CommonOptions;
import backtrack.cli.common.LearnerWorkLocation;
import backtrack.exercise.Assignment;
import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseCatalogue;
import backtrack.exercise.LearnerExercises;
import backtrack.exercise.LearnersWork;
import backtrack.lesson.LessonException;
import backtrack.terminal.ExitStatus;
import backtrack.terminal.TerminalStreams;
import backtrack.workspace.WorkFile;
import backtrack.workspace.Workspace;

import org.jspecify.annotations.Nullable;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Opens an assignment or a zip of work in the terminal, and says what came of it. */
public record WorkUnpacker(CommonOptions common, TerminalStreams streams) {
    /**
     * If the name is the one in the zip, that work is the learner's, whatever they are called here.
     */
    public int unpack(Path zip, @Nullable String name) throws LessonException {
        LearnerWorkLocation place = LearnerWorkLocation.find(common, streams::warn);
        Map<Path, Integer> saved = new LinkedHashMap<>();
        Path folder = place.workspace();
        List<Assignment> brought = List.of();
        for (List<WorkFile> incoming : WorkZipReader.read(zip)) {
            folder = destination(place.workspace(), incoming);
            LearnersWork work = new LearnersWork(folder, place.catalogue());
            work.namedOtherwise(incoming).stream()
                    .filter(it -> it.learner().equals(name))
                    .forEach(work::sign);
            work.unpack(incoming, String.valueOf(zip.getFileName()), streams::say)
                    .forEach((into, count) -> saved.merge(into, count, Integer::sum));
            brought = Assignment.among(incoming);
        }
        if (saved.isEmpty()) {
            streams.say("Nothing in " + place.workspace() + " was changed.");
        }
        report(saved);
        if (!brought.isEmpty() && brought.getFirst().isPosted()) {
            streams.say("\n" + streams.styled("1", brought.getFirst().title()));
            printStatuses(folder, common.catalogue().withCarried(folder));
            streams.say("\nTo work on it: backtrack check --watch");
            streams.say("To hand it in: backtrack submit --name \"YOUR NAME\"");
        }
        return ExitStatus.DONE;
    }

    /**
     * Last week's zip does not belong in this week's folder, just because the terminal is there.
     */
    private Path destination(Path workspace, List<WorkFile> incoming) {
        List<String> ids = Assignment.among(incoming).stream().map(Assignment::id).toList();
        boolean belongs =
                common.namesWorkspace()
                        || ids.isEmpty()
                        || Assignment.allIn(workspace).stream()
                                .anyMatch(it -> ids.contains(it.id()));
        return belongs ? workspace : Workspace.defaultFolder();
    }

    void report(Map<Path, Integer> saved) {
        saved.forEach(
                (folder, count) ->
                        streams.say("Brought " + files(count) + " into " + folder + "."));
    }

    /** So that nobody hands in the wrong workspace, or forgets an exercise. */
    void printStatuses(Path folder, ExerciseCatalogue catalogue) {
        try (Workspace workspace = Workspace.at(folder)) {
            LearnerExercises work = new LearnerExercises(catalogue, workspace, streams::warn);
            List<Exercise> assigned = work.assigned();
            for (Exercise exercise : catalogue.exercises()) {
                LearnerExercises.Status status = work.status(exercise);
                if (status != LearnerExercises.Status.NEW || assigned.contains(exercise)) {
                    Object word = status == LearnerExercises.Status.NEW ? "not started" : status;
                    streams.say("%-13s%s".formatted(word, exercise.id()));
                }
            }
        }
    }

    static String files(int count) {
        return count + (count == 1 ? " file" : " files");
    }
}
