package backtrack.cli.tracing;

import backtrack.cli.common.BadInputException;
import backtrack.cli.common.KitCommand;
import backtrack.kernel.protocol.CellOutcome;
import backtrack.lesson.LessonException;
import backtrack.notebook.SolverRun;
import backtrack.notebook.TeachingSolver;
import backtrack.platform.JsonObject;
import backtrack.puzzle.Board;
import backtrack.puzzle.ClashingPair;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Sudoku;
import backtrack.search.SearchAnalysis;
import backtrack.terminal.ExitStatus;
import backtrack.terminal.RunJson;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

import java.util.List;
import java.util.Optional;

@Command(
        name = "show",
        description = "Animates a search on a sample puzzle, or on the first puzzle of a file.",
        sortOptions = false)
public final class ShowCommand extends KitCommand {
    @Mixin private PuzzleArguments choice = new PuzzleArguments();

    @Option(
            names = "--strategy",
            paramLabel = "NAME",
            description = "rows (the default) or fewest.")
    private TeachingSolver strategy = TeachingSolver.ROWS;

    @Mixin private RunViewOptions viewOptions = new RunViewOptions(common);

    @Override
    public Integer call() throws LessonException {
        viewOptions.check(streams, choice.source());
        Puzzle puzzle = choice.puzzle(streams, viewOptions.encoding());
        Board givens = puzzle.givens();
        List<ClashingPair> clashes = puzzle.clashes(givens);
        if (!clashes.isEmpty()) {
            ClashingPair clash = clashes.getFirst();
            streams.warn(
                    "There is no solution: %s and %s are both given as %s."
                            .formatted(clash.one(), clash.other(), givens.at(clash.one())));
            return ExitStatus.NO;
        }
        try (SolverRun run = SolverRun.unattended(strategy.order(puzzle), viewOptions.timeout())) {
            if (streams.interactive()) {
                streams.warn("Running the solver…");
            }
            String title =
                    puzzle instanceof Sudoku sudoku
                            ? "Sudoku, " + sudoku.layout()
                            : "Queens, " + puzzle.size() + "×" + puzzle.size();
            viewOptions.present(
                    run, Optional.empty(), title, viewOptions.launcher(streams), streams);
            return run.outcome().isDone()
                    ? conclude(puzzle, run.finished(), run.outcome().join())
                    : ExitStatus.DONE;
        }
    }

    private int conclude(Puzzle puzzle, SearchAnalysis analysis, CellOutcome outcome) {
        boolean given = puzzle.isSolvedBy(puzzle.givens());
        if (viewOptions.isJson()) {
            JsonObject fields = RunJson.of(analysis, outcome);
            fields.put("puzzle", puzzle.name());
            fields.put("size", puzzle.size());
            fields.put("givens", RunJson.givens(puzzle));
            fields.put("strategy", strategy.toString());
            if (given) {
                fields.put("solution", RunJson.solution(puzzle, puzzle.givens()));
            }
            streams.json(fields);
        }
        if (analysis.failure().isPresent()) {
            throw new BadInputException(analysis.failure().get());
        } else if (outcome.status() != CellOutcome.Status.OK) {
            streams.warn(
                    outcome.problems().getFirst().message()
                            + " Try --strategy fewest, or a longer --timeout.");
        } else if (!analysis.recording().isWhole()) {
            streams.warn(
                    "The search outran the recording's limit, so only its start is shown."
                            + " Try --strategy fewest.");
        } else if (analysis.moves().total().placed() == 0) {
            streams.warn(
                    given
                            ? "The puzzle is solved already: there is no move to show."
                            : "There is no solution: not even a first move fits.");
        }
        return "true".equals(outcome.value()) ? ExitStatus.DONE : ExitStatus.NO;
    }
}
