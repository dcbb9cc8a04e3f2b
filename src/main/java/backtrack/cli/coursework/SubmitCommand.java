package backtrack.cli.coursework;

import backtrack.classroom.coursework.WorkZipWriter;
import backtrack.cli.common.BadInputException;
import backtrack.cli.common.CommonOptions;
import backtrack.cli.common.KitCommand;
import backtrack.cli.common.LearnerWorkLocation;
import backtrack.exercise.Assignment;
import backtrack.exercise.ExerciseCatalogue;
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

import java.nio.file.Path;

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
                    "Bring an assignment or a zip's work into your workspace. What is there already"
                            + " is not lost.")
    private @Nullable Path unpack;

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description = "Your name, for an assignment that was posted for the whole class.")
    private @Nullable String name;

    @Override
    public Integer call() throws LessonException {
        if (unpack != null && out != null) {
            throw new BadInputException(
                    "Give --out or --unpack, but not both. --workspace says where to unpack.");
        }
        if (unpack != null) {
            return new WorkUnpacker(common, streams).unpack(unpack, name);
        }
        LearnerWorkLocation place = LearnerWorkLocation.find(common, streams::warn);
        return pack(source(place.workspace()), place.catalogue());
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
        if (work.files().isEmpty()) {
            throw new BadInputException(
                    "There is no work in "
                            + folder
                            + (common.namesWorkspace()
                                    ? ". To pack your usual workspace, leave out --workspace."
                                    : ". Go to your assigned folder, or name it with"
                                            + " --workspace."));
        }
        if (name != null && work.assignment().isPresent()) {
            work.sign(work.assignment().get().withLearner(name));
            work = new LearnersWork(folder, catalogue);
        }
        Path zip = out == null ? Path.of(WorkZipWriter.usualName(work.assignment())) : out;
        OutputFile output = new OverwriteGuard(streams::warn).claim(zip, WorkZipWriter.KIND);
        WorkUnpacker unpacker = new WorkUnpacker(common, streams);
        unpacker.report(WorkZipWriter.catchUp(work, zip, streams::say));
        int count = WorkZipWriter.pack(work, output, streams::warn);
        unpacker.printStatuses(folder, catalogue);
        streams.say(
                "Packed " + WorkUnpacker.files(count) + " in " + zip.toAbsolutePath().normalize());
        streams.say("Hand that in. To go on with it elsewhere: backtrack submit --unpack ZIP");
        return ExitStatus.DONE;
    }
}
