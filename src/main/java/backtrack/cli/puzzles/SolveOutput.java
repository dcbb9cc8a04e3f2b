package backtrack.cli.puzzles;

import backtrack.cli.common.InputFiles;
import backtrack.platform.JsonObject;
import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.ClashingPair;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.PuzzleReader.Entry;
import backtrack.puzzle.PuzzleReader.Found;
import backtrack.puzzle.PuzzleReader.Problem;
import backtrack.puzzle.PuzzleText;
import backtrack.puzzle.Sudoku;
import backtrack.puzzle.Unit;
import backtrack.puzzle.solving.Solver;
import backtrack.puzzle.solving.Solver.Result;
import backtrack.terminal.ExitStatus;
import backtrack.terminal.RunJson;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What the solve command says about each entry of a file.
 *
 * @param limit how many solutions to look for
 */
record SolveOutput(String source, Solver solver, long limit, boolean count, boolean json) {
    /** The text for each stream, which may be empty, and the exit status that it calls for. */
    record Answer(String out, String err, int status) {}

    /** Whether an entry takes about as long as its line takes to print. */
    boolean isQuick(Entry entry) {
        return !(entry instanceof Found found)
                || (solver == Solver.FAST && limit <= 2 && found.puzzle().size() <= 9);
    }

    /** The answers to entries, of which the first has this index in its file. */
    List<Answer> to(List<Entry> entries, long first) {
        List<Answer> answers = new ArrayList<>(entries.size());
        for (Entry entry : entries) {
            answers.add(
                    switch (entry) {
                        case Found found -> solve(found, first + answers.size());
                        case Problem(int line, String message) ->
                                new Answer(
                                        "",
                                        InputFiles.at(source, line, message),
                                        ExitStatus.BAD_INPUT);
                    });
        }
        return answers;
    }

    private Answer solve(Found found, long index) {
        Puzzle puzzle = found.puzzle();
        // A plain search could take for ever to come upon a dead end that is there from the start.
        Result result =
                solver != Solver.FAST && deadEnd(puzzle).isPresent()
                        ? new Result(Optional.empty(), 0, 0)
                        : solver.solve(puzzle, limit);
        boolean solved = result.solutions() > 0;
        Optional<String> why = solved ? Optional.empty() : deadEnd(puzzle);
        String out;
        if (json) {
            out = fields(found, index, result, why).text();
        } else if (count) {
            out = String.valueOf(result.solutions());
        } else {
            out = result.first().map(it -> PuzzleText.line(puzzle, it)).orElse("no solution");
        }
        return new Answer(
                out + System.lineSeparator(),
                why.map(it -> InputFiles.at(source, found.line(), "no solution: " + it)).orElse(""),
                solved ? ExitStatus.DONE : ExitStatus.NO);
    }

    private JsonObject fields(Found found, long index, Result result, Optional<String> why) {
        Puzzle puzzle = found.puzzle();
        return new JsonObject()
                .with("index", index)
                .with("line", found.line())
                .with("title", found.title().isEmpty() ? null : found.title())
                .with("puzzle", puzzle.name())
                .with("variant", puzzle.variant().toString())
                .with("size", puzzle.size())
                .with(
                        "givens",
                        puzzle instanceof Sudoku
                                ? board(puzzle, puzzle.givens())
                                : RunJson.givens(puzzle))
                .with("solution", result.first().map(it -> board(puzzle, it)))
                .with("solutions", count ? result.solutions() : null)
                .with("placements", result.placements())
                .with("message", why);
    }

    private static Object board(Puzzle puzzle, Board board) {
        return puzzle instanceof Sudoku
                ? PuzzleText.line(puzzle, board)
                : RunJson.solution(puzzle, board);
    }

    /** Why there can be no solution, where the givens alone show it. */
    private static Optional<String> deadEnd(Puzzle puzzle) {
        if (!(puzzle instanceof Sudoku sudoku)) {
            return Optional.empty();
        }
        Board givens = sudoku.givens();
        List<ClashingPair> clashes = sudoku.clashes(givens);
        if (!clashes.isEmpty()) {
            ClashingPair clash = clashes.getFirst();
            Unit unit = sudoku.layout().unitBetween(clash.one(), clash.other()).orElseThrow();
            return Optional.of(
                    "%s is given twice in %s: at %s and at %s (counting from 0)."
                            .formatted(givens.at(clash.one()), unit, clash.one(), clash.other()));
        }
        return sudoku.layout().cells().stream()
                .filter(cell -> givens.at(cell) == Board.EMPTY && !hasCandidate(sudoku, cell))
                .findFirst()
                .map(cell -> "no digit can go at " + cell + " (counting from 0).");
    }

    private static boolean hasCandidate(Sudoku sudoku, Cell cell) {
        int seen = 1 << Board.EMPTY;
        for (Unit unit : sudoku.layout().unitsOf(cell)) {
            for (Cell peer : unit.cells()) {
                seen |= 1 << sudoku.givens().at(peer);
            }
        }
        return Integer.bitCount(seen) <= sudoku.symbols();
    }
}
