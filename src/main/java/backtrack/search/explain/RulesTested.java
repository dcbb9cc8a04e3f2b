package backtrack.search.explain;

import backtrack.puzzle.Cell;
import backtrack.puzzle.PlacementConflict;
import backtrack.puzzle.PlacementConflict.Rule;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;
import backtrack.run.Decision;
import backtrack.search.moves.MoveList;
import backtrack.search.moves.SearchMove;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Which of a puzzle's rules each test of the program stands for. A try can break several, but the
 * code acts on one. Names would be a guess, so it goes by the run: a test stands for the rule that
 * was broken by every try that the test refused.
 */
public final class RulesTested {
    private static final int REJECTIONS_STUDIED = 150;

    /** A test that refuses this many tries in a row for one rule is that rule's test. */
    private static final int ENOUGH = 4;

    /** A program may test the two directions of diagonal apart. */
    private static final int FALLING = 1 << Rule.values().length;

    private static final int RISING = FALLING << 1;

    private final MoveList moves;
    private final RefusingTests refusals;
    private final Map<List<String>, Integer> alwaysBroken = new HashMap<>();
    private final Map<List<String>, Integer> agreeing = new HashMap<>();
    private final Set<List<String>> forAllRules = new HashSet<>();
    private final Set<List<String>> refuseLegalTries = new HashSet<>();
    private int nextMove;
    private int studied;

    public RulesTested(MoveList moves, RefusingTests refusals) {
        this.moves = moves;
        this.refusals = refusals;
    }

    /**
     * Of the conflicts of a refused try, those that the code acted on. There are none if its test
     * stands for no rule that the try breaks.
     *
     * @param read the cells that the test read
     */
    public List<PlacementConflict> actedOn(
            MoveList.Position at, SearchMove move, List<Decision> tests, List<Cell> read) {
        List<PlacementConflict> all = conflicts(at, move);
        if (all.isEmpty() || tests.isEmpty()) {
            return all;
        }
        study();
        List<PlacementConflict> found =
                all.stream().filter(it -> read.contains(it.with())).toList();
        if (found.isEmpty() && refuseLegalTries.contains(key(tests))) {
            return List.of();
        }
        List<PlacementConflict> possible = found.isEmpty() ? all : found;
        int tested = alwaysBroken.getOrDefault(key(tests), -1) & bits(move.cell(), possible);
        int direction = tested & (FALLING | RISING);
        List<PlacementConflict> named =
                possible.stream()
                        .filter(it -> (bit(it.rule()) & tested) != 0)
                        .filter(
                                it ->
                                        it.rule() != Rule.DIAGONAL
                                                || direction == 0
                                                || (bits(move.cell(), List.of(it)) & direction)
                                                        != 0)
                        .toList();
        // A count of attacks, or a flag such as "safe", is one test for all the rules.
        boolean forAll =
                forAllRules.contains(key(tests)) || tests.getLast().code().matches("!?\\w+");
        return named.isEmpty() && (forAll || !found.isEmpty()) ? possible : named;
    }

    private void study() {
        for (; studied < REJECTIONS_STUDIED && nextMove < moves.size(); nextMove++) {
            SearchMove move = moves.get(nextMove);
            MoveList.Position at =
                    move.kind() == SearchMove.Kind.REJECT
                            ? moves.after(nextMove + 1).orElse(null)
                            : null;
            if (at != null) {
                studied++;
                List<String> test = key(refusals.of(moves, nextMove));
                int broken = bits(move.cell(), conflicts(at, move));
                if (broken == 0) {
                    refuseLegalTries.add(test);
                } else {
                    learn(test, broken);
                }
            }
        }
    }

    /** The first rejections count most: later, a fault may have put the code's state awry. */
    private void learn(List<String> test, int broken) {
        int common = alwaysBroken.getOrDefault(test, -1) & broken;
        if (common != 0) {
            alwaysBroken.put(test, common);
            agreeing.merge(test, 1, Integer::sum);
        } else if (agreeing.getOrDefault(test, 0) < ENOUGH) {
            forAllRules.add(test);
        }
    }

    /** One helper may test a row for one caller and a column for another, so callers count too. */
    private static List<String> key(List<Decision> tests) {
        return tests.stream()
                .map(it -> it.source().name() + ":" + it.deciding().getLast().start())
                .toList();
    }

    /** Unlike {@link Puzzle#conflicts}, it has a piece once for each rule that it breaks. */
    private static List<PlacementConflict> conflicts(MoveList.Position at, SearchMove move) {
        List<PlacementConflict> all = new ArrayList<>();
        for (PlacementConflict first :
                at.puzzle().conflicts(at.board(), move.cell(), move.piece())) {
            Stream.concat(Stream.of(first.rule()), shared(at.puzzle(), move.cell(), first.with()))
                    .distinct()
                    .forEach(rule -> all.add(new PlacementConflict(rule, first.with())));
        }
        all.sort(Comparator.comparing(PlacementConflict::rule));
        return all;
    }

    private static Stream<Rule> shared(Puzzle puzzle, Cell one, Cell other) {
        if (puzzle instanceof Sudoku sudoku) {
            return sudoku.units().stream()
                    .filter(unit -> unit.cells().contains(one) && unit.cells().contains(other))
                    .map(unit -> unit.rule());
        }
        List<Rule> rules = new ArrayList<>();
        if (puzzle instanceof Queens queens && !queens.isClassic()) {
            if (queens.region(one) == queens.region(other)) {
                rules.add(Rule.REGION);
            }
            if (Math.abs(one.row() - other.row()) <= 1
                    && Math.abs(one.column() - other.column()) <= 1) {
                rules.add(Rule.TOUCHING);
            }
        }
        return rules.stream();
    }

    private static int bits(Cell tried, List<PlacementConflict> conflicts) {
        int bits = 0;
        for (PlacementConflict conflict : conflicts) {
            bits |= bit(conflict.rule());
            if (conflict.rule() == Rule.DIAGONAL) {
                Cell with = conflict.with();
                boolean falls = with.row() - tried.row() == with.column() - tried.column();
                bits |= falls ? FALLING : RISING;
            }
        }
        return bits;
    }

    private static int bit(Rule rule) {
        return 1 << rule.ordinal();
    }
}
