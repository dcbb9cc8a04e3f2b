package backtrack.terminal;

import backtrack.kernel.protocol.CellOutcome;
import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.PuzzleText;
import backtrack.puzzle.Queens;
import backtrack.search.MoveList;
import backtrack.search.SearchAnalysis;
import backtrack.search.SearchMistake;

import org.jspecify.annotations.Nullable;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The JSON of a run that has been read to its end. */
public final class RunJson {
    private RunJson() {}

    public static Map<String, @Nullable Object> of(SearchAnalysis analysis, CellOutcome outcome) {
        MoveList moves = analysis.done().join();
        Optional<SearchAnalysis.Choice> choice = analysis.choices().join().stream().findFirst();
        Optional<Puzzle> puzzle = moves.after(0).map(MoveList.Position::puzzle);
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("puzzle", choice.map(SearchAnalysis.Choice::puzzle).orElse(null));
        fields.put("size", puzzle.map(Puzzle::size).orElse(null));
        fields.put("variant", puzzle.map(it -> it.variant().toString()).orElse(null));
        fields.put("givens", puzzle.map(RunJson::givens).orElse(null));
        fields.put("variable", choice.map(SearchAnalysis.Choice::variable).orElse(null));
        fields.put(
                "outcome",
                switch (outcome.status()) {
                    case OK -> "finished";
                    case ERROR -> "failed";
                    case STOPPED -> "stopped";
                });
        fields.put("partial", !analysis.recording().isWhole());
        fields.put("steps", analysis.steps());
        fields.put("moves", moves.size());
        fields.put("placements", moves.total().placed());
        fields.put("solutions", moves.total().solutions());
        fields.put(
                "solution",
                moves.firstSolution().map(it -> solution(it.puzzle(), it.board())).orElse(null));
        fields.put(
                "mistakes", analysis.failure().isPresent() ? null : mistakes(analysis.mistakes()));
        return fields;
    }

    static List<Map<String, Object>> mistakes(List<SearchMistake> mistakes) {
        return mistakes.stream().map(RunJson::mistake).toList();
    }

    private static Map<String, Object> mistake(SearchMistake mistake) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("name", mistake.name().toString());
        fields.put("line", mistake.line().number());
        fields.put("step", mistake.step());
        fields.put("message", mistake.sentence());
        return fields;
    }

    public static @Nullable Object givens(Puzzle puzzle) {
        if (puzzle instanceof Queens queens) {
            return queens.isClassic() ? null : queens.regions();
        }
        return PuzzleText.line(puzzle, puzzle.givens());
    }

    public static Object solution(Puzzle puzzle, Board board) {
        return puzzle instanceof Queens
                ? board.filled().stream().map(Cell::column).toList()
                : PuzzleText.line(puzzle, board);
    }
}
