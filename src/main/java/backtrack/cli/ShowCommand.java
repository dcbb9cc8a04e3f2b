package backtrack.cli;

import backtrack.kernel.Launch;
import backtrack.kernel.Outcome;
import backtrack.lesson.LessonException;
import backtrack.notebook.Notebook;
import backtrack.notebook.Run;
import backtrack.notebook.Strategy;
import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Conflict;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.search.Analysis;
import backtrack.search.Moves;
import backtrack.search.Playback;
import backtrack.ui.Desktop;
import backtrack.workspace.Edits;
import backtrack.workspace.Workspace;

import org.jspecify.annotations.Nullable;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;

@Command(
        name = "show",
        description = "Animates a search on a sample puzzle, or on the first puzzle of a file.",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        versionProvider = Main.Version.class)
final class ShowCommand implements Callable<Integer> {
    private final Streams streams;

    @Mixin private PuzzleChoice choice = new PuzzleChoice();

    @Option(
            names = "--strategy",
            paramLabel = "NAME",
            description = "rows (the default) or fewest.")
    private Strategy strategy = Strategy.ROWS;

    @Option(
            names = "--terminal",
            description = "Animate in the terminal, even if there is a display.")
    private boolean terminal;

    @Option(
            names = "--png",
            paramLabel = "F",
            description = "Save a picture of the visualiser. Needs no display.")
    private @Nullable Path png;

    @Option(
            names = "--at",
            paramLabel = "STEP",
            description = "Show the position after this many moves. Default for --png: the end.")
    private @Nullable Integer at;

    @Option(names = "--json", description = "Print the search's figures as one JSON object.")
    private boolean json;

    @Mixin private TimeLimit limit = new TimeLimit();
    @Mixin private Common common = new Common();

    ShowCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() throws LessonException {
        if (at != null && at < 0) {
            throw new BadInput("--at counts moves from 0, so it cannot be " + at + ".");
        }
        Puzzle puzzle = choice.puzzle(streams);
        Optional<String> clash = clash(puzzle);
        if (clash.isPresent()) {
            streams.err().println(clash.get());
            return Main.NO;
        }
        var options = Notebook.Options.batch(limit.duration());
        try (Notebook notebook =
                new Notebook(
                        List.of(strategy.cellFor(puzzle)),
                        Edits.NONE,
                        options,
                        new Notebook.Listener() {})) {
            var running = notebook.run(notebook.cells().getFirst());
            Optional<Desktop> desktop = desktop();
            if (streams.interactive()) {
                streams.err().println("Running the solver…");
            }
            Run run = running.join();
            Analysis analysis =
                    run.analysis()
                            .orElseThrow(
                                    () ->
                                            new BadInput(
                                                    CellReport.describe(
                                                            new CellReport(run)
                                                                    .problems()
                                                                    .getFirst())));
            if (analysis.puzzles().isEmpty()) {
                streams.err()
                        .println(
                                solved(run)
                                        ? "The puzzle is solved already: there is no move to show."
                                        : "There is no solution: not even a first move fits.");
            } else {
                present(puzzle, analysis, desktop);
            }
            if (json) {
                streams.json(figures(puzzle, run, analysis));
            }
            return verdict(run, analysis);
        }
    }

    private static Optional<String> clash(Puzzle puzzle) {
        Board givens = puzzle.givens();
        for (Cell cell : givens.filled()) {
            Optional<Conflict> conflict =
                    puzzle.conflicts(givens, cell, givens.at(cell)).stream().findFirst();
            if (conflict.isPresent()) {
                return Optional.of(
                        "There is no solution: "
                                + cell
                                + " and "
                                + conflict.get().with()
                                + " are both given as "
                                + givens.at(cell)
                                + ".");
            }
        }
        return Optional.empty();
    }

    private Optional<Desktop> desktop() {
        if (png != null) {
            return Optional.of(Desktop.offScreen());
        } else if (terminal || json) {
            return Optional.empty();
        }
        Optional<Desktop> desktop =
                Launch.hasDisplay() ? Optional.of(Desktop.onScreen()) : Optional.empty();
        Optional<String> obstacle =
                desktop.isPresent() ? desktop.get().obstacle() : Optional.of("There is no display");
        obstacle.ifPresent(
                why ->
                        streams.err()
                                .println(why + ", so this plays the search in the terminal.\n"));
        return desktop.filter(_ -> obstacle.isEmpty());
    }

    private void present(Puzzle puzzle, Analysis analysis, Optional<Desktop> desktop) {
        Playback playback = new Playback(analysis);
        if (png != null || at != null) {
            int moves = analysis.done().join().size();
            if (at != null && at > moves) {
                streams.err()
                        .println("The search has only " + moves + " moves, so this shows its end.");
            }
            playback.seekMove(at == null ? moves + 1 : at);
        }
        String title =
                (puzzle instanceof Queens ? "Queens, " : "Sudoku, ")
                        + puzzle.size()
                        + "×"
                        + puzzle.size();
        if (desktop.isPresent()) {
            try (Workspace workspace = common.workspace()) {
                if (png != null) {
                    save(desktop.get(), playback, title, png);
                } else {
                    desktop.get().showSearch(playback, title, workspace.settings());
                }
            }
        }
        if (!json && (terminal || desktop.isEmpty())) {
            TerminalPlayer player = new TerminalPlayer(playback, streams);
            if (at == null) {
                player.play();
            } else {
                player.print();
            }
        }
    }

    private static void save(Desktop desktop, Playback playback, String title, Path file) {
        try {
            desktop.savePicture(playback, title, file);
        } catch (NoSuchFileException _) {
            throw new BadInput(
                    file + ": the picture cannot be saved, because its folder does not exist.");
        } catch (IOException e) {
            String why =
                    e instanceof FileSystemException refusal && refusal.getReason() != null
                            ? refusal.getReason()
                            : "Check the folder's permissions and the free space";
            throw new BadInput(file + ": the picture cannot be saved. " + why + ".");
        }
    }

    private static boolean solved(Run run) {
        return run.outcome().map(Outcome::value).filter("true"::equals).isPresent();
    }

    private int verdict(Run run, Analysis analysis) {
        if (run.endedAs(Outcome.Status.OK) && !analysis.recording().isWhole()) {
            streams.err()
                    .println(
                            "The search outran the recording's limit, so only its start is shown."
                                    + " Try --strategy fewest.");
        } else if (!run.endedAs(Outcome.Status.OK)) {
            streams.err()
                    .println(
                            new CellReport(run).problems().getFirst().message()
                                    + " Try --strategy fewest, or a longer --timeout.");
        }
        return solved(run) ? Main.DONE : Main.NO;
    }

    private Map<String, @Nullable Object> figures(Puzzle puzzle, Run run, Analysis analysis) {
        Moves moves = analysis.done().join();
        Optional<Board> solution =
                Optional.of(
                                moves.after(moves.size())
                                        .map(Moves.Position::board)
                                        .orElse(puzzle.givens()))
                        .filter(puzzle::isSolvedBy);
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("puzzle", puzzle.name());
        fields.put("size", puzzle.size());
        fields.put("strategy", strategy.toString());
        fields.put(
                "givens",
                puzzle instanceof Queens queens
                        ? queens.isClassic() ? null : queens.regions()
                        : cells(puzzle.givens()));
        fields.put("status", new CellReport(run).status().name().toLowerCase(Locale.ROOT));
        fields.put("partial", !analysis.recording().isWhole());
        fields.put("steps", analysis.steps());
        fields.put("moves", moves.size());
        fields.put("placements", moves.total().placed());
        fields.put(
                "solution",
                solution.map(
                                board ->
                                        puzzle instanceof Queens
                                                ? board.filled().stream().map(Cell::column).toList()
                                                : cells(board))
                        .orElse(null));
        return fields;
    }

    private static String cells(Board board) {
        var digits = Arrays.stream(board.values()).mapToObj(String::valueOf);
        return board.size() > 9
                ? digits.collect(Collectors.joining(","))
                : digits.collect(Collectors.joining()).replace('0', '.');
    }
}
