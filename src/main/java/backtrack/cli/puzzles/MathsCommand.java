package backtrack.cli.puzzles;

import backtrack.cli.common.BadInputException;
import backtrack.cli.common.InputFiles;
import backtrack.cli.common.KitCommand;
import backtrack.cli.common.PuzzleOptions;
import backtrack.kernel.client.WorkerCommandLine;
import backtrack.lesson.LessonException;
import backtrack.platform.JsonObject;
import backtrack.puzzle.Board;
import backtrack.puzzle.Census;
import backtrack.puzzle.FillOrder;
import backtrack.puzzle.Graph;
import backtrack.puzzle.Sudoku;
import backtrack.puzzle.Symmetry;
import backtrack.puzzle.solving.Solutions;
import backtrack.terminal.ExitStatus;
import backtrack.ui.WindowLauncher;
import backtrack.ui.maths.MathsWindow;
import backtrack.ui.maths.MathsWindow.Topic;

import org.jspecify.annotations.Nullable;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

@Command(
        name = "maths",
        aliases = "math",
        description = "Shows Sudoku's graph, fill orders, symmetries and 4×4 grids.",
        sortOptions = false)
public final class MathsCommand extends KitCommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "graph|order|symmetries|grids",
            description = "The page to start at.")
    private @Nullable Topic topic;

    @Option(
            names = "--puzzle",
            paramLabel = "FILE",
            description = "The Sudoku whose fill order is shown. Default: a sample.")
    private @Nullable String file;

    @Mixin private PuzzleOptions reading = new PuzzleOptions();

    @Option(names = "--terminal", description = "Print the figures, and open no window.")
    private boolean terminal;

    @Option(names = "--json", description = "Print the figures as one JSON object a topic.")
    private boolean json;

    @Override
    public Integer call() throws LessonException {
        Sudoku puzzle = puzzle();
        List<Board> solutions = Solutions.of(puzzle, 1);
        if (solutions.isEmpty()) {
            streams.warn("That Sudoku has no solution, so it has no fill order.");
            return ExitStatus.NO;
        }
        if (!terminal && !json && WorkerCommandLine.hasDisplay()) {
            WindowLauncher launcher = WindowLauncher.onScreen();
            if (launcher.obstacle().isEmpty()) {
                Topic first = topic != null ? topic : file != null ? Topic.ORDER : Topic.GRAPH;
                launcher.showMaths(first, puzzle, common.settings());
                return ExitStatus.DONE;
            }
            streams.warn(launcher.obstacle().get() + ", so here are the figures.");
        }
        for (Topic each : topic == null ? List.of(Topic.values()) : List.of(topic)) {
            JsonObject fields =
                    new JsonObject().with("topic", each.name().toLowerCase(Locale.ROOT));
            String sentence =
                    switch (each) {
                        case GRAPH -> graph(puzzle, fields);
                        case ORDER -> order(puzzle, solutions.getFirst(), fields);
                        case SYMMETRIES -> symmetries(puzzle.symbols(), fields);
                        case GRIDS -> grids(fields);
                    };
            if (json) {
                streams.json(fields);
            } else {
                streams.say(sentence);
            }
        }
        return ExitStatus.DONE;
    }

    private Sudoku puzzle() throws LessonException {
        if (file == null) {
            return MathsWindow.sample();
        } else if (InputFiles.puzzle(file, streams, common.encoding(), reading.options())
                instanceof Sudoku sudoku) {
            return sudoku;
        }
        throw new BadInputException(
                InputFiles.name(file) + ": this is a Queens board, and --puzzle takes a Sudoku.");
    }

    private static String graph(Sudoku puzzle, JsonObject fields) {
        int edges = new Graph(puzzle).edges().size();
        fields.put("vertices", puzzle.pieces());
        fields.put("edges", edges);
        return "The graph of a %s Sudoku has %s vertices and %s edges."
                .formatted(puzzle.layout(), puzzle.pieces(), edges);
    }

    private static String order(Sudoku puzzle, Board solution, JsonObject fields) {
        List<String> sentences = new ArrayList<>();
        for (String name : List.of("rows", "fewest")) {
            List<FillOrder.Step> steps =
                    name.equals("rows")
                            ? FillOrder.byRows(puzzle, solution)
                            : FillOrder.byFewest(puzzle, solution);
            fields.put(
                    name,
                    steps.stream()
                            .map(it -> List.of(it.cell().row(), it.cell().column()))
                            .toList());
            sentences.add(
                    "%s has a choice of digits at %s of its %s cells."
                            .formatted(
                                    name,
                                    steps.stream().filter(it -> it.candidates() > 1).count(),
                                    steps.size()));
        }
        return String.join(System.lineSeparator(), sentences);
    }

    private static String symmetries(int size, JsonObject fields) {
        List<String> all = Symmetry.all(size).stream().map(Symmetry::describe).toList();
        fields.put("symmetries", all);
        return "%s single changes keep a classic %s×%s grid valid."
                .formatted(all.size(), size, size);
    }

    private static String grids(JsonObject fields) {
        List<Integer> sizes = Census.classes().stream().map(List::size).toList();
        int grids = sizes.stream().mapToInt(Integer::intValue).sum();
        fields.put("grids", grids);
        fields.put("classes", sizes);
        return "There are %s full 4×4 grids, in %s classes of sizes %s."
                .formatted(grids, sizes.size(), sizes);
    }
}
