package backtrack.cli.tracing;

import backtrack.cli.common.BadInputException;
import backtrack.cli.common.CommonOptions;
import backtrack.cli.common.TimeoutOption;
import backtrack.lesson.LessonException;
import backtrack.notebook.SolverRun;
import backtrack.notebook.TeachingSolver;
import backtrack.notebook.WatchedProgram;
import backtrack.notebook.program.ProgramReader;
import backtrack.platform.LocalPathRedactor;
import backtrack.platform.OutputFile;
import backtrack.platform.OverwriteGuard;
import backtrack.platform.TextEncoding;
import backtrack.puzzle.Puzzle;
import backtrack.run.RunOutput;
import backtrack.run.RunView;
import backtrack.search.SearchAnalysis;
import backtrack.search.moves.MoveList;
import backtrack.search.playback.Playback;
import backtrack.search.playback.SearchComparison;
import backtrack.terminal.TerminalPlayer;
import backtrack.terminal.TerminalProgress;
import backtrack.terminal.TerminalStreams;
import backtrack.ui.GifWriter;
import backtrack.ui.PngEncoder;
import backtrack.ui.WindowLauncher;
import backtrack.ui.visualiser.ShownRun;
import backtrack.workspace.Workspace;

import org.jspecify.annotations.Nullable;

import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The ways to look at a run, which {@code show} and {@code trace} share. */
final class RunViewOptions {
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
            names = "--gif",
            paramLabel = "F",
            description = "Save the animation, in at most 80 frames. Needs no display.")
    private @Nullable Path gif;

    @Option(
            names = "--view",
            paramLabel = "NAME",
            description =
                    "board, calls, memory or table. Default: the board, or with none the calls if"
                            + " it recurses, or else memory.")
    private @Nullable String viewName;

    @Option(
            names = "--at",
            paramLabel = "STEP",
            description =
                    "Show this step of the recording. Default for --png: the mistake, or else the"
                            + " end.")
    private @Nullable Integer at;

    @Option(
            names = "--move",
            paramLabel = "N",
            description = "Show the board after this many moves.")
    private @Nullable Integer move;

    @Option(
            names = "--against",
            paramLabel = "rows|fewest|FILE",
            description = "Put another solver's run of the same puzzle beside it.")
    private @Nullable String against;

    @Option(names = "--json", description = "Print the run's figures as one JSON object.")
    private boolean json;

    @Mixin private TimeoutOption limit = new TimeoutOption();

    private final CommonOptions common;
    private boolean window;
    private @Nullable OutputFile picture;
    private @Nullable OutputFile animation;

    RunViewOptions(CommonOptions common) {
        this.common = common;
    }

    private Optional<RunView> view() {
        return Optional.ofNullable(viewName).flatMap(RunView::named);
    }

    /** Whether a view was asked for that needs no board, or a window has offered them all. */
    boolean needsNoBoard() {
        return view().map(it -> it != RunView.BOARD).orElse(window);
    }

    /** Whether the board itself was asked for. */
    boolean needsBoard() {
        return view().equals(Optional.of(RunView.BOARD));
    }

    boolean isJson() {
        return json;
    }

    TextEncoding encoding() {
        return common.encoding();
    }

    Duration timeout() {
        return limit.duration();
    }

    /** Refuses what cannot work, before anything is run. The inputs are the files that it reads. */
    void check(TerminalStreams streams, @Nullable String... inputs) {
        if (at != null && move != null) {
            throw new BadInputException(
                    "--at and --move each name a place in the run. Give one of them.");
        } else if ((at != null && at < 0) || (move != null && move < 0)) {
            throw new BadInputException(
                    (at != null ? "--at counts steps" : "--move counts moves")
                            + " from 0, so it cannot be "
                            + (at != null ? at : move)
                            + ".");
        }
        if (viewName != null && view().isEmpty()) {
            throw new BadInputException(
                    "--view " + viewName + ": there is no such view. Give " + RunView.NAMES + ".");
        }
        OverwriteGuard claims = new OverwriteGuard(streams::warn);
        Stream.concat(Arrays.stream(inputs), Stream.of(against))
                .filter(Objects::nonNull)
                .map(Path::of)
                .forEach(claims::reading);
        picture = png == null ? null : claims.claim(png, PngEncoder.KIND);
        animation = gif == null ? null : claims.claim(gif, GifWriter.KIND);
    }

    /** Starts JavaFX if it will be needed, so that it starts while the solver does. */
    Optional<WindowLauncher> launcher(TerminalStreams streams) {
        if (png != null || gif != null) {
            return Optional.of(WindowLauncher.offScreen());
        } else if (terminal || json) {
            return Optional.empty();
        }
        WindowLauncher launcher = WindowLauncher.onScreen();
        Optional<String> obstacle = launcher.obstacle();
        obstacle.ifPresent(why -> streams.warn(why + ", so this plays the run in the terminal.\n"));
        return Optional.of(launcher).filter(_ -> obstacle.isEmpty());
    }

    /**
     * Shows a run in every way that was asked for. A window opens while the run still goes on, and
     * follows the saves of a program that is watched.
     */
    void present(
            SolverRun run,
            Optional<WatchedProgram> watched,
            String title,
            Optional<WindowLauncher> launcher,
            TerminalStreams streams)
            throws LessonException {
        SearchAnalysis analysis = run.analysis();
        if (json) {
            // Counted while the program runs, and not afterwards.
            var _ = analysis.callCounts();
        }
        TerminalProgress progress = new TerminalProgress(analysis, streams);
        progress.awaitBoard();
        window = launcher.isPresent() && png == null && gif == null;
        Playback playback =
                png == null && gif == null
                        ? new Playback(analysis)
                        : new Playback(
                                analysis, new LocalPathRedactor(run.order().program().allText()));
        view().ifPresent(playback::setView);
        if (!window) {
            boolean drawn = launcher.isPresent() || (!json && streams.interactive());
            progress.awaitEnd(drawn && playback.view() == RunView.CALLS);
            run.outcome().join();
            if (json) {
                progress.awaitCallCounts();
            }
        }
        position(playback, streams);
        try (SolverRun rival = rival(analysis).orElse(null)) {
            Optional<ShownRun.Rival> beside =
                    Optional.ofNullable(rival)
                            .map(
                                    it ->
                                            new ShownRun.Rival(
                                                    run.order()
                                                            .program()
                                                            .title()
                                                            .replaceFirst("\\.jsh$", ""),
                                                    String.valueOf(
                                                            Path.of(String.valueOf(against))
                                                                    .getFileName()),
                                                    it.finished()));
            ShownRun showing =
                    new ShownRun(title, run.order().name(), run.order().text(), playback, beside);
            if (window) {
                try (Workspace workspace = common.workspace()) {
                    watched.ifPresentOrElse(
                            it -> launcher.orElseThrow().showProgram(showing, it, workspace),
                            () -> launcher.orElseThrow().showSearch(showing, workspace));
                }
            } else if (launcher.isPresent()) {
                save(launcher.get(), showing);
            }
            if (!json && (terminal || launcher.isEmpty())) {
                print(showing, streams);
            }
        }
    }

    private void position(Playback playback, TerminalStreams streams) {
        SearchAnalysis analysis = playback.analysis();
        if (at == null && move == null && png == null) {
            return;
        }
        int moves = analysis.done().join().size();
        if (move != null) {
            playback.seekMove(move);
        } else {
            playback.seek(
                    at != null
                            ? at
                            : analysis.mistakesFound().isEmpty()
                                    ? analysis.steps()
                                    : analysis.mistakesFound().getFirst().step());
        }
        if (move != null && move > moves) {
            streams.warn("The search has only " + moves + " moves, so this shows its end.");
        } else if (at != null && at > analysis.steps()) {
            streams.warn("The run has only " + analysis.steps() + " steps, so this shows its end.");
        }
    }

    private Optional<SolverRun> rival(SearchAnalysis analysis) throws LessonException {
        if (against == null) {
            return Optional.empty();
        }
        Puzzle puzzle =
                analysis.moves()
                        .after(0)
                        .map(MoveList.Position::puzzle)
                        .orElseThrow(
                                () ->
                                        new BadInputException(
                                                "--against needs a puzzle, and this run has no"
                                                        + " board."));
        Optional<TeachingSolver> strategy =
                Arrays.stream(TeachingSolver.values())
                        .filter(it -> it.toString().equalsIgnoreCase(against))
                        .findFirst();
        SolverRun.Order order =
                strategy.isPresent()
                        ? strategy.get().order(puzzle, solutionsWanted(analysis))
                        : new SolverRun.Order(
                                ProgramReader.read(Path.of(against), encoding()),
                                List.of(),
                                Optional.of(puzzle),
                                "");
        SolverRun rival = SolverRun.unattended(order, timeout());
        Optional<Puzzle> solved = rival.finished().moves().after(0).map(MoveList.Position::puzzle);
        if (strategy.isEmpty() && !solved.equals(Optional.of(puzzle))) {
            rival.close();
            throw new BadInputException(
                    against
                            + " does not search the same puzzle, so the two cannot be compared."
                            + " Trace it alone to see what it does.");
        }
        return Optional.of(rival);
    }

    private static int solutionsWanted(SearchAnalysis analysis) {
        return SearchComparison.solutionsWanted(
                analysis, analysis.done().join().searches().getFirst());
    }

    private static String verdict(SearchAnalysis own, SearchAnalysis other) {
        return switch (SearchComparison.of(own, own.done().join().searches().getFirst(), other)) {
            case SearchComparison.Refused(String why) -> why;
            case SearchComparison.Measured both -> both.verdict();
        };
    }

    private void save(WindowLauncher launcher, ShownRun showing) {
        if (picture != null) {
            launcher.savePicture(showing, picture);
        }
        if (animation != null) {
            launcher.saveAnimation(showing, animation);
        }
    }

    private void print(ShownRun showing, TerminalStreams streams) {
        TerminalPlayer player = new TerminalPlayer(showing.playback(), streams);
        String printed =
                new RunOutput(showing.playback().analysis().recording())
                        .between(0, Integer.MAX_VALUE);
        if (!printed.isEmpty()
                && !printed.endsWith("\n")
                && (viewName != null || streams.interactive())) {
            streams.say("");
        }
        if (at != null || move != null) {
            player.printWithOutput();
        } else if (streams.interactive()
                || viewName != null
                || showing.playback().analysis().hasSearch()) {
            player.play();
        }
        showing.rival()
                .ifPresent(
                        rival -> {
                            streams.say("\nAgainst " + rival.name() + ":");
                            new TerminalPlayer(new Playback(rival.analysis()), streams).printEnd();
                            streams.say(verdict(showing.playback().analysis(), rival.analysis()));
                        });
    }
}
