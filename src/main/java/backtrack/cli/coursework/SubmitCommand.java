package backtrack.cli.coursework;

import backtrack.classroom.coursework.CourseworkException;
import backtrack.classroom.coursework.WorkZipReader;
import backtrack.classroom.coursework.WorkZipWriter;
import backtrack.cli.common.BadInputException;
import backtrack.cli.common.CommonOptions;
import backtrack.cli.common.KitCommand;
import backtrack.cli.common.LearnerWorkLocation;
import backtrack.exercise.Assignment;
import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseCatalogue;
import backtrack.exercise.LearnerExercises;
import backtrack.exercise.LearnersWork;
import backtrack.lesson.LessonException;
import backtrack.platform.OutputFile;
import backtrack.platform.OverwriteGuard;
import backtrack.terminal.ExitStatus;
import backtrack.workspace.WorkFile;
import backtrack.workspace.Workspace;

import org.jspecify.annotations.Nullable;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

@Command(
        name = "submit",
        description = {
            "Packs your work in one zip, to hand in or to take to another computer.",
            "It sends nothing: give the zip to your teacher as they asked."
        },
        sortOptions = false)
public final class SubmitCommand extends KitCommand {
    @Option(
            names = "--out",
            paramLabel = "FILE",
            description =
                    "The zip to write. Default: one in this folder, with your name if it is known.")
    private @Nullable Path out;

    @Option(
            names = "--unpack",
            paramLabel = "ZIP",
            description =
                    "Bring a zip's work into your workspace. What is there already is not lost.")
    private @Nullable Path unpack;

    @Override
    public Integer call() throws LessonException {
        if (unpack != null && out != null) {
            throw new BadInputException(
                    "Give --out or --unpack, but not both. --workspace says where to unpack.");
        }
        LearnerWorkLocation place = LearnerWorkLocation.find(common, streams::warn);
        ExerciseCatalogue catalogue = place.catalogue();
        if (unpack == null) {
            return pack(source(place.workspace()), catalogue);
        }
        Map<Path, Integer> saved = new LinkedHashMap<>();
        for (List<WorkFile> incoming : WorkZipReader.read(unpack)) {
            new LearnersWork(destination(place.workspace(), incoming), catalogue)
                    .unpack(incoming, streams::say)
                    .forEach((folder, count) -> saved.merge(folder, count, Integer::sum));
        }
        if (saved.isEmpty()) {
            streams.say("Nothing in " + place.workspace() + " was changed.");
        }
        report(saved);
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

    private void report(Map<Path, Integer> saved) {
        saved.forEach(
                (folder, count) ->
                        streams.say("Brought " + files(count) + " into " + folder + "."));
    }

    /** At home, "--workspace ." names the folder with the zip, whose work is in the default one. */
    private Path source(Path named) {
        Path usual = Workspace.defaultFolder().toAbsolutePath().normalize();
        if (named.equals(CommonOptions.currentFolder())
                && Assignment.in(usual).isPresent()
                && WorkFile.in(named, _ -> true).isEmpty()) {
            streams.say("There is no work in " + named + ", so this packs " + usual + ".");
            return usual;
        }
        return named;
    }

    private int pack(Path folder, ExerciseCatalogue catalogue) {
        LearnersWork work = new LearnersWork(folder, catalogue);
        List<WorkFile> files = work.files();
        if (files.isEmpty()) {
            throw new BadInputException(
                    "There is no work in "
                            + folder
                            + (common.namesWorkspace()
                                    ? ". To pack your usual workspace, leave out --workspace."
                                    : ". Go to your assigned folder, or name it with"
                                            + " --workspace."));
        }
        Path zip = out == null ? Path.of(WorkZipWriter.usualName(work.main())) : out;
        OutputFile output = new OverwriteGuard(streams::warn).claim(zip, WorkZipWriter.KIND);
        catchUp(work, zip);
        files = work.files();
        int count = WorkZipWriter.pack(files, output, work.main(), streams::warn);
        work.notePacked(files);
        statuses(folder, catalogue).forEach(streams::say);
        streams.say("Packed " + files(count) + " in " + zip.toAbsolutePath().normalize());
        streams.say("Hand that in. To go on with it elsewhere: backtrack submit --unpack ZIP");
        return ExitStatus.DONE;
    }

    /** The zip that is about to be replaced may have come from home, and not been unpacked. */
    private void catchUp(LearnersWork work, Path zip) {
        try {
            for (List<WorkFile> earlier :
                    Files.isRegularFile(zip)
                            ? WorkZipReader.read(zip)
                            : List.<List<WorkFile>>of()) {
                if (work.isBehind(earlier)) {
                    streams.say(zip + " has newer work, so it is unpacked first.");
                    report(work.unpack(earlier, streams::say));
                }
            }
        } catch (CourseworkException _) {
            // One that cannot be read is not as the kit wrote it, so it gets a backup.
        }
    }

    /** So that nobody hands in the wrong workspace, or forgets an exercise. */
    private List<String> statuses(Path folder, ExerciseCatalogue catalogue) {
        try (Workspace workspace = Workspace.at(folder)) {
            LearnerExercises learnerExercises =
                    new LearnerExercises(catalogue, workspace, streams::warn);
            List<Exercise> assigned = learnerExercises.assigned();
            List<String> lines = new ArrayList<>();
            for (Exercise exercise : catalogue.exercises()) {
                LearnerExercises.Status status = learnerExercises.status(exercise);
                if (status != LearnerExercises.Status.NEW || assigned.contains(exercise)) {
                    Object word = status == LearnerExercises.Status.NEW ? "not started" : status;
                    lines.add("%-13s%s".formatted(word, exercise.id()));
                }
            }
            return lines;
        }
    }

    private static String files(int count) {
        return count + (count == 1 ? " file" : " files");
    }
}
