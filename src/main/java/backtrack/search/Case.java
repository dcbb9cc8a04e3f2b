package backtrack.search;

import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Solutions;
import backtrack.search.Mistake.Name;
import backtrack.trace.Call;
import backtrack.trace.Replay;
import backtrack.trace.Value;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** One round under inspection: the clues so far, and the truth about its puzzle. */
final class Case {
    private static final int MOST_SOLUTIONS = 400;
    private static final int MOST_EFFORT = 200_000;

    /** Something that looks like a mistake. It is worded only if it is reported. */
    record Clue(int step, Function<Wording, String> sentence) {}

    final Replay replay;
    final Lens lens;
    final Table table;

    /** The calls of the search routine in progress, innermost first. */
    final Deque<Attempt> attempts;

    final Map<Name, Clue> clues = new EnumMap<>(Name.class);
    private @Nullable List<int[]> solutions;

    Case(Replay replay, Lens lens, Table table, Deque<Attempt> attempts) {
        this.replay = replay;
        this.lens = lens;
        this.table = table;
        this.attempts = attempts;
    }

    /** Keeps the first clue of each kind. */
    void note(Name name, int step, Function<Wording, String> sentence) {
        clues.putIfAbsent(name, new Clue(step, sentence));
    }

    boolean has(Name name) {
        return clues.containsKey(name);
    }

    int size() {
        return table.puzzle.size();
    }

    Cell cell(int index) {
        return Cell.at(index, size());
    }

    /** The puzzle's solutions, or as many as a bounded effort finds. Only clues ask for them. */
    List<int[]> solutions() {
        if (solutions == null) {
            solutions = new ArrayList<>();
            for (Board board : Solutions.of(table.puzzle, MOST_SOLUTIONS, MOST_EFFORT)) {
                solutions.add(board.values());
            }
        }
        return solutions;
    }

    /** Whether a result says that the search succeeded: true, an object, or a count above 0. */
    static boolean saysYes(Call call) {
        int result = call.result();
        return result == Value.TRUE
                || Value.isThing(result)
                || (Value.isInteger(result) && Value.content(result) > 0);
    }

    /** Whether a call ends having neither reached a solution nor claimed one. */
    boolean failed(Attempt attempt, Call call) {
        return table.solutions() == attempt.solutionsBefore
                && call.result() != Value.TRUE
                && !(table.isFull() && Value.isInteger(call.result()) && saysYes(call))
                && !table.isSolved();
    }
}
