package backtrack.cli.coursework;

import backtrack.classroom.coursework.ClassFolderWriter;
import backtrack.classroom.coursework.Roster;
import backtrack.cli.common.KitCommand;
import backtrack.cli.exercises.ExerciseLookup;
import backtrack.exercise.ExerciseCatalogue;
import backtrack.lesson.LessonException;
import backtrack.platform.JsonObject;
import backtrack.platform.OverwriteGuard;
import backtrack.terminal.ExitStatus;

import org.jspecify.annotations.Nullable;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

@Command(
        name = "assign",
        description = "Makes a folder for each learner, with exercises and puzzles of their own.",
        sortOptions = false)
public final class AssignCommand extends KitCommand {
    @Option(
            names = "--roster",
            required = true,
            paramLabel = "FILE",
            description = "The class list, as CSV or with a name on each line.")
    private Path roster = Path.of("");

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

    @Option(names = "--json", description = "Print one JSON object for each learner.")
    private boolean json;

    @Override
    public Integer call() throws LessonException {
        ExerciseLookup lookup = ExerciseLookup.open(common, streams);
        ExerciseCatalogue whole = lookup.work().catalogue();
        ExerciseCatalogue chosen = names == null ? whole : whole.only(lookup.named(names));
        List<Roster.Learner> learners =
                Roster.read(roster, common.encoding(), nameColumns, streams::warn);
        List<String> kinds =
                puzzles.stream().map(String::strip).filter(it -> !it.equals("none")).toList();
        ClassFolderWriter writer =
                new ClassFolderWriter(
                        out,
                        new ClassFolderWriter.Request(
                                chosen,
                                names == null,
                                common.courseFolder(),
                                answers,
                                kinds,
                                seed == null ? OptionalLong.empty() : OptionalLong.of(seed)),
                        new OverwriteGuard(streams::warn).reading(roster),
                        streams::warn);
        writer.give(learners, this::print);
        if (!json) {
            streams.out()
                    .printf(
                            "%nLearners: %d. Exercises: %d. Seed: %d.%nGive each learner their"
                                    + " folder from %s. Its README.txt says what to do.%n",
                            learners.size(), chosen.exercises().size(), writer.seed(), out);
        }
        return ExitStatus.DONE;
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
