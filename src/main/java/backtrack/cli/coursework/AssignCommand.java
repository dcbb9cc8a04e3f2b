package backtrack.cli.coursework;

import backtrack.classroom.coursework.ClassFolderWriter;
import backtrack.classroom.coursework.PostedAssignmentWriter;
import backtrack.classroom.coursework.Roster;
import backtrack.classroom.coursework.WorkZipWriter;
import backtrack.cli.common.BadInputException;
import backtrack.cli.common.KitCommand;
import backtrack.cli.exercises.ExerciseLookup;
import backtrack.exercise.Assignment;
import backtrack.exercise.ExerciseCatalogue;
import backtrack.lesson.LessonException;
import backtrack.platform.JsonObject;
import backtrack.platform.OutputFile;
import backtrack.platform.OverwriteGuard;
import backtrack.terminal.ExitStatus;

import org.jspecify.annotations.Nullable;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;

@Command(
        name = "assign",
        description = "Makes one file to post for the class, or a folder for each learner.",
        sortOptions = false)
public final class AssignCommand extends KitCommand {
    @Option(
            names = "--zip",
            paramLabel = "FILE",
            description =
                    "Make one file for the whole class. A name with no ending gets .backtrack.")
    private @Nullable Path zip;

    @Option(
            names = "--title",
            paramLabel = "TEXT",
            description = "What learners see that file called. Default: its name.")
    private String title = "";

    @Option(
            names = "--roster",
            paramLabel = "FILE",
            description =
                    "Make a folder for each learner on this list, which is CSV or has a name on"
                            + " each line.")
    private @Nullable Path roster;

    @Option(
            names = "--exercises",
            split = ",",
            paramLabel = "ID",
            description = "Exercises, or lessons for all of their own. Default: all.")
    private @Nullable List<String> names;

    @Option(
            names = "--answers",
            description = "Let learners see the model answers, and the hint that shuffles them.")
    private boolean answers;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where the folders go. Default: assignment.")
    private Path out = Path.of("assignment");

    @Option(
            names = "--puzzles",
            split = ",",
            paramLabel = "KIND",
            defaultValue = "queens-8,sudoku-9",
            description =
                    "What each learner gets, such as sudoku-x-9-hard, or none. Default:"
                            + " ${DEFAULT-VALUE}.")
    private List<String> puzzles = new ArrayList<>();

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The same seed gives a learner the same puzzles. Default: a random one.")
    private @Nullable Long seed;

    @Option(
            names = "--name-column",
            split = ",",
            paramLabel = "HEADING",
            description = "The roster's columns that make a name, if they are not found.")
    private List<String> nameColumns = new ArrayList<>();

    @Option(
            names = "--json",
            description = "Print one JSON object for the file, and for each learner.")
    private boolean json;

    @Override
    public Integer call() throws LessonException {
        if (zip == null && roster == null) {
            throw new BadInputException(
                    "Give --zip FILE for one file to post, or --roster FILE for a folder for each"
                            + " learner.");
        }
        ExerciseLookup lookup = ExerciseLookup.open(common, streams);
        ExerciseCatalogue whole = lookup.work().catalogue();
        ClassFolderWriter.Request request =
                new ClassFolderWriter.Request(
                        names == null ? whole : whole.only(lookup.named(names)),
                        names == null,
                        common.courseFolder(),
                        answers,
                        puzzles.stream()
                                .map(String::strip)
                                .filter(it -> !it.equals("none"))
                                .toList(),
                        seed == null ? OptionalLong.empty() : OptionalLong.of(seed));
        OverwriteGuard claims =
                new OverwriteGuard(streams::warn).reading(Stream.ofNullable(roster).toList());
        OutputFile file =
                zip == null
                        ? null
                        : claims.claim(WorkZipWriter.withEnding(zip), PostedAssignmentWriter.KIND);
        if (roster != null) {
            giveFolders(roster, request, claims);
        }
        if (file != null) {
            post(file, request);
        }
        return ExitStatus.DONE;
    }

    private void post(OutputFile file, ClassFolderWriter.Request request) throws LessonException {
        Assignment posted = PostedAssignmentWriter.write(file, title, request, streams::warn);
        if (json) {
            streams.json(
                    new JsonObject()
                            .with("file", file.path().toString())
                            .with("title", posted.title())
                            .with("exercises", posted.exercises()));
        } else {
            streams.say("%s: %s.".formatted(posted.title(), String.join(", ", posted.exercises())));
            streams.say(
                    "Post "
                            + file.path()
                            + " for the class. Each learner drops it on backtrack's window.");
        }
    }

    private void giveFolders(Path list, ClassFolderWriter.Request request, OverwriteGuard claims)
            throws LessonException {
        List<Roster.Learner> learners =
                Roster.read(list, common.encoding(), nameColumns, streams::warn);
        ClassFolderWriter writer = new ClassFolderWriter(out, request, claims, streams::warn);
        writer.give(learners, this::print);
        if (!json) {
            streams.out()
                    .printf(
                            "%nLearners: %d. Exercises: %d. Seed: %d.%nGive each learner their"
                                    + " folder from %s. Its README.txt says what to do.%n",
                            learners.size(),
                            request.chosen().exercises().size(),
                            writer.seed(),
                            out);
        }
    }

    private void print(ClassFolderWriter.Given given) {
        if (json) {
            String id = given.learner().id();
            streams.json(
                    new JsonObject()
                            .with("learner", given.learner().label())
                            .with("id", id.isEmpty() ? null : id)
                            .with("folder", given.folder().toString())
                            .with("puzzles", given.puzzles())
                            .with("new", given.fresh()));
        } else {
            streams.out()
                    .printf(
                            "%s  %-28s %s%n",
                            given.fresh() ? "made" : "kept",
                            given.learner().label(),
                            streams.styled("2", given.folder().toString()));
        }
    }
}
