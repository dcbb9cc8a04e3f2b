package backtrack.search;

import backtrack.puzzle.Queens;
import backtrack.trace.Call;
import backtrack.trace.Recording;
import backtrack.trace.Replay;
import backtrack.trace.Thing;
import backtrack.trace.Value;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Guesses where the board is from the start of a run. It follows objects, not names: whatever has a
 * board's shape and keeps being rewritten is a suspect, each suspect is played as a search, and the
 * one that plays most by the rules wins.
 */
final class Survey {
    private static final int MOST_SUSPECTS = 6;
    private static final int CALLS_LOOKED_AT = 12;

    /**
     * Names only decide whether a run that breaks the rules is a faulty search or some other
     * program.
     */
    private static final Pattern BOARD_NAME =
            Pattern.compile("(?i).*(board|col|pos|safe|attack|clash|conflict|threat|diag|valid).*");

    /** A lens that works, with what its trial showed. */
    record Finding(
            Lens lens, Rules rules, Cursor cursor, long score, boolean solved, int placements) {
        String puzzle() {
            return lens.sudoku() ? "sudoku" : "queens";
        }
    }

    private record Key(Holder holder, Shape shape) {}

    private final Recording recording;
    private final int steps;
    private final Analysis.Hints hints;
    private final Replay replay;
    private final Map<Key, Suspect> suspects = new LinkedHashMap<>();
    private boolean asksYesOrNo;
    private final StringBuilder vocabulary = new StringBuilder();
    private final Set<Integer> called = new HashSet<>();
    private final Set<Integer> recursive = new HashSet<>();
    private final Set<String> globalsUsed = new HashSet<>();

    /** Looks at up to this many steps. */
    Survey(Recording recording, int steps, Analysis.Hints hints) {
        this.hints = hints;
        this.recording = recording;
        this.steps = steps;
        replay = recording.replay();
        while (replay.step() < steps && replay.next()) {
            if (replay.event() == Replay.Event.CALL) {
                called();
            } else if (replay.event() == Replay.Event.CHANGE && hints.wantsBoard()) {
                changed();
            } else if (replay.event() == Replay.Event.RETURN) {
                asksYesOrNo |=
                        replay.innermost().result() == Value.TRUE
                                || replay.innermost().result() == Value.FALSE;
            }
            replay.skim(steps, 0);
        }
    }

    /** The names of the globals that the code which ran mentions. */
    Set<String> globalsUsed() {
        return Set.copyOf(globalsUsed);
    }

    private void called() {
        Call call = replay.innermost();
        if (called.add(call.routineNumber())) {
            globalsUsed.addAll(call.routine().globals());
            vocabulary.append(' ').append(call.routine().owner()).append(call.routine().name());
            if (hints.isSolver()) {
                suspectGrids();
            }
        }
        if (hints.wantsBoard()) {
            lookForRecursion(call);
        }
    }

    private void lookForRecursion(Call call) {
        List<Call> stack = replay.stack();
        for (int level = stack.size() - 2;
                level >= Math.max(0, stack.size() - CALLS_LOOKED_AT);
                level--) {
            if (stack.get(level).routineNumber() == call.routineNumber()) {
                recursive.add(call.routineNumber());
                passedDown(stack.get(level), call);
                return;
            }
        }
    }

    /** A solver that goes wrong at its first try never writes to its Sudoku. */
    private void suspectGrids() {
        for (Holder.Held held : Holder.inReach(replay)) {
            Thing grid = replay.thing(held.value());
            if (grid != null && Shape.isGrid(grid, replay)) {
                suspects.computeIfAbsent(
                                new Key(held.holder(), Shape.GRID),
                                _ -> new Suspect(held.holder(), Shape.GRID, grid.id()))
                        .measure(grid, replay);
            }
        }
    }

    /** A recursion that hands itself a new copy of the board never writes to the old one. */
    private void passedDown(Call caller, Call call) {
        for (int variable = 0; variable < call.routine().parameters(); variable++) {
            if (replay.thing(call.value(variable)) != null
                    && call.value(variable) != caller.value(variable)) {
                for (Holder.Held held : Holder.inReach(replay)) {
                    Thing board = replay.thing(held.value());
                    if (held.holder().routine() != call.routineNumber()) {
                        break;
                    } else if (board != null
                            && held.holder().variable() == variable
                            && board == held.holder().resolve(replay)) {
                        suspect(held.holder(), board, board);
                    }
                }
            }
        }
    }

    private void changed() {
        Thing part = replay.changed();
        if ((part.kind() == Thing.Kind.OBJECT && Lens.valueField(part) != replay.index())
                || part.count() > 625) {
            return;
        }
        Set<Holder> seen = new HashSet<>();
        for (Holder.Held held : Holder.inReach(replay)) {
            Thing board = replay.thing(held.value());
            if (board != null && isPart(part, board) && seen.add(held.holder())) {
                suspect(held.holder(), board, part);
            }
        }
    }

    private boolean isPart(Thing part, Thing board) {
        boolean cell = part.kind() == Thing.Kind.OBJECT;
        return board == part
                || ((cell || board.count() == part.count())
                        && Shape.partsOf(board, replay, cell).anyMatch(it -> it == part));
    }

    private void suspect(Holder holder, Thing board, Thing part) {
        Set<Shape> shapes = Shape.of(board, replay);
        if (replay.event() == Replay.Event.CALL
                && board.kind() == Thing.Kind.ARRAY
                && board.count() > 0
                && board.count() <= Queens.MAX_SIZE
                && Value.isInteger(board.item(0))) {
            // An array that is handed down as a longer copy is a list in all but type.
            shapes.add(Shape.COLUMN_LIST);
        }
        for (Shape shape : shapes) {
            if (board == part || shape == Shape.GRID) {
                suspects.computeIfAbsent(
                                new Key(holder, shape), _ -> new Suspect(holder, shape, board.id()))
                        .saw(board, part, replay);
            }
        }
    }

    /** What reads as a search, the likeliest first. */
    List<Finding> findings() {
        String stated = hints.board();
        List<Suspect> ranked = new ArrayList<>(suspects.values());
        ranked.sort(
                Comparator.comparing((Suspect it) -> !it.holder.shortName().equals(stated))
                        .thenComparingInt(it -> -it.writes())
                        .thenComparing(it -> it.holder.routine() != Holder.GLOBAL)
                        .thenComparing(it -> !recursive.contains(it.holder.routine())));
        Set<String> objects = new HashSet<>();
        List<Finding> findings = new ArrayList<>();
        for (Suspect suspect : ranked) {
            // A copy is one object under two names, but only one of them sees it whole.
            String object =
                    suspect.firstObject + " " + suspect.shape + " " + isCopied(suspect.holder);
            if (objects.size() < MOST_SUSPECTS && objects.add(object)) {
                boolean isStated = suspect.holder.shortName().equals(stated);
                suspect.lenses(recursive, replay)
                        .forEach(
                                lens ->
                                        trial(
                                                lens,
                                                suspect.isReplacedInPlace(),
                                                isStated,
                                                findings));
            }
        }
        findings.sort(Comparator.comparingLong(finding -> -finding.score()));
        Set<String> names = new HashSet<>();
        return findings.stream().filter(it -> names.add(it.lens().holder().shortName())).toList();
    }

    private boolean isCopied(Holder holder) {
        return recursive.contains(holder.routine())
                && holder.variable() >= replay.symbols().routine(holder.routine()).parameters();
    }

    private Trial play(Lens lens, boolean evenUnused) {
        return new Trial(
                recording,
                steps,
                new Rules(lens, globalsUsed(), evenUnused, hints.puzzle(), false));
    }

    /**
     * Permutations, mazes and colourings are searches too, and would break every rule of Queens. So
     * the worse a run keeps the rules, the more else must say that it means to.
     */
    private boolean isASearch(Lens lens, Trial trial) {
        String words = lens.holder().shortName() + vocabulary;
        boolean named = words.toLowerCase(Locale.ROOT).contains(lens.sudoku() ? "sudoku" : "queen");
        boolean backtracks = lens.search() != Lens.NO_ROUTINE || trial.undone() > 0;
        boolean clean = trial.legal() > 3 * trial.faults();
        if (trial.legal() < (hints.isSolver() ? 1 : 2)) {
            return false;
        } else if (lens.sudoku()) {
            return backtracks ? named || clean || trial.hasGivens() : trial.isASetSudoku();
        } else if (named) {
            return backtracks || hints.isSolver();
        }
        boolean suggested = BOARD_NAME.matcher(words).matches() || trial.hasRegions();
        boolean triesInTurn = trial.cursor().trigger() != null && (clean || asksYesOrNo);
        return backtracks
                && ((trial.solved() && trial.neverOverfull() && (clean || suggested))
                        || (trial.resembles() && (suggested || triesInTurn)));
    }

    private void trial(Lens lens, boolean replaced, boolean stated, List<Finding> findings) {
        Trial trial = play(lens, false);
        boolean columns = lens.shape() == Shape.COLUMN_ARRAY || lens.shape() == Shape.COLUMN_LIST;
        if (columns && (trial.seemsTransposed() || (trial.hasRegions() && trial.illegal() > 0))) {
            Trial other = play(lens.with(true, lens.style()), false);
            trial = other.illegal() == 0 || !trial.hasRegions() ? other : trial;
        }
        if (trial.illegal() > 0 && !trial.solved()) {
            // The regions or boxes may have reached the search in another form, such as a Map.
            Trial other = play(lens, true);
            trial = other.illegal() == 0 ? other : trial;
        }
        if (lens.style() == Lens.Style.UNDO
                && trial.undone() > 0
                && !lens.sudoku()
                && replaced
                && trial.faults() > 0) {
            Trial other = play(lens.with(false, Lens.Style.REPLACE), false);
            trial = other.solved() && other.faults() == 0 ? other : trial;
        }
        boolean untouched = hints.isSolver() && lens.sudoku() && trial.isASetSudoku();
        if (stated ? trial.legal() > 0 || untouched : isASearch(lens, trial) || untouched) {
            long score =
                    (stated ? 1L << 50 : 0)
                            + (trial.solved() ? 1L << 40 : 0)
                            + (!lens.sudoku()
                                    ? 0
                                    : trial.hasGivens() ? 1L << 30 : untouched ? 1L << 29 : 0)
                            + trial.legal()
                            - 2L * trial.faults()
                            - (isCopied(lens.holder()) ? 1 : 0);
            findings.add(
                    new Finding(
                            trial.rules().lens(),
                            trial.rules(),
                            trial.cursor(),
                            score,
                            trial.solved(),
                            trial.legal() + trial.illegal()));
        }
    }
}
