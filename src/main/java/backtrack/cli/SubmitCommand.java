package backtrack.cli;

import backtrack.classroom.coursework.Satchel;
import backtrack.classroom.coursework.Unpacking;
import backtrack.exercise.Assignment;
import backtrack.exercise.Desk;
import backtrack.exercise.Exercise;
import backtrack.lesson.LessonException;
import backtrack.workspace.Workspace;

import org.jspecify.annotations.Nullable;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;

@Command(
        name = "submit",
        description = {
            "Packs your work in one zip, to hand in or to take to another computer.",
            "It sends nothing: give the zip to your teacher as they asked."
        },
        mixinStandardHelpOptions = true,
        sortOptions = false,
        versionProvider = Main.Version.class)
final class SubmitCommand implements Callable<Integer> {
    private final Streams streams;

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

    @Mixin private Common common = new Common();

    SubmitCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() throws LessonException {
        if (unpack != null && out != null) {
            throw new BadInput(
                    "Give --out or --unpack, but not both. --workspace says where to unpack.");
        }
        try (Workspace workspace = common.workspace()) {
            Path folder = workspace.folder().normalize();
            Desk desk = new Desk(common.catalogue(), workspace, streams.err()::println);
            if (unpack != null) {
                int files =
                        new Unpacking(folder, desk.catalogue(), streams.out()::println)
                                .from(unpack);
                streams.out()
                        .println(
                                files == 0
                                        ? "Nothing in " + folder + " needed to change."
                                        : "Brought " + files(files) + " into " + folder + ".");
            } else {
                Path zip = out == null ? Path.of(Satchel.usualName(folder)) : out;
                int files = Satchel.pack(folder, zip);
                list(desk, folder);
                streams.out()
                        .println(
                                "Packed "
                                        + files(files)
                                        + " in "
                                        + zip.toAbsolutePath().normalize());
                streams.out()
                        .println(
                                "Hand that in. To go on with it elsewhere: backtrack submit"
                                        + " --unpack ZIP");
            }
        }
        return Main.DONE;
    }

    /** So that nobody hands in the wrong workspace, or forgets an exercise. */
    private void list(Desk desk, Path folder) {
        List<Exercise> assigned =
                Assignment.in(folder).map(it -> it.within(desk.catalogue())).orElse(List.of());
        for (Exercise exercise : desk.catalogue().exercises()) {
            Desk.Status status = desk.status(exercise);
            if (status != Desk.Status.NEW || assigned.contains(exercise)) {
                streams.out()
                        .printf(
                                "%-13s%s%n",
                                status == Desk.Status.NEW ? "not started" : status, exercise.id());
            }
        }
    }

    private static String files(int count) {
        return count + (count == 1 ? " file" : " files");
    }
}
