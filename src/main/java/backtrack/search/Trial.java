package backtrack.search;

import backtrack.search.Cursor.Gauge;
import backtrack.search.Cursor.Part;
import backtrack.trace.Call;
import backtrack.trace.Recording;
import backtrack.trace.Replay;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The start of a run, played through one lens to see how like a search it is. On the way it finds
 * the cursor: the variables that equal the row, the column and the digit at the placements.
 */
final class Trial implements Witness {
    /** A search may place its first piece from outside its loop. */
    private static final double AGREEMENT = 0.75;

    private static final int PLACEMENTS_COMPARED = 300;

    private final Rules rules;
    private final Replay replay;
    private final Moves moves = new Moves();
    private final List<Map<Gauge, Integer>> agreements =
            List.of(new HashMap<>(), new HashMap<>(), new HashMap<>());
    private final Map<Long, Integer> assignments = new HashMap<>();
    private final int unreadable;
    private int compared;
    private int jumps;
    private int illegal;
    private boolean givens;

    Trial(Recording recording, int steps, Rules rules) {
        this.rules = rules;
        replay = recording.replay();
        Tracker tracker = new Tracker(replay, rules, Cursor.NONE, moves, this);
        for (int step = 1; step <= steps && replay.step() == step - 1; step++) {
            tracker.advanceTo(step);
            if (replay.event() == Replay.Event.LOCAL && compared < PLACEMENTS_COMPARED) {
                assignments.merge(
                        key(replay.innermost().routineNumber(), replay.subject()), 1, Integer::sum);
            }
        }
        tracker.finish();
        unreadable = tracker.unreadable();
        for (int move = 0; move < moves.size(); move++) {
            illegal += moves.get(move).kind() == Move.Kind.MISPLACE ? 1 : 0;
        }
    }

    private static long key(int routine, int variable) {
        return (long) routine << 32 | variable;
    }

    @Override
    public void written(Table table, int cell, int value, boolean alone) {
        jumps += alone ? 0 : 1;
        if (!alone || compared == PLACEMENTS_COMPARED) {
            return;
        }
        givens |= compared++ == 0 && !table.puzzle.givens().filled().isEmpty();
        int size = table.puzzle.size();
        int base = rules.lens().base();
        int[] wanted = {cell / size + base, cell % size + base, value};
        // A copy is seen as its call begins, and the choice that made it is the caller's.
        int skip = replay.event() == Replay.Event.CALL ? 1 : 0;
        List<Integer> routines = new ArrayList<>();
        for (Call call :
                replay.stack().reversed().stream()
                        .skip(skip)
                        .limit(Gauge.CALLS_LOOKED_AT - 1)
                        .toList()) {
            if (routines.contains(call.routineNumber())) {
                continue;
            }
            routines.add(call.routineNumber());
            for (int variable = 0; variable < call.routine().variables().size(); variable++) {
                for (Part part : Part.values()) {
                    Gauge gauge = new Gauge(call.routineNumber(), variable, part);
                    int number = gauge.read(call.value(variable), replay, size);
                    for (int what = 0; what < wanted.length; what++) {
                        if (number == wanted[what] && (part != Part.PLUS_ONE || what == 2)) {
                            agreements.get(what).merge(gauge, 1, Integer::sum);
                        }
                    }
                }
            }
        }
    }

    Cursor cursor() {
        boolean sudoku = rules.lens().sudoku();
        Gauge trigger =
                (sudoku ? agreeing(2) : Stream.concat(agreeing(1), agreeing(0)))
                        .filter(gauge -> timesAssigned(gauge) > 0)
                        .max(
                                Comparator.comparingInt(this::timesAssigned)
                                        .thenComparingInt(Trial::plainness))
                        .orElse(null);
        if (trigger == null) {
            return Cursor.NONE;
        }
        Gauge row = beside(trigger, 0);
        Gauge column = beside(trigger, 1);
        boolean known = sudoku ? row != null && column != null : row != null || column != null;
        return known ? new Cursor(trigger, row, column, sudoku ? trigger : null) : Cursor.NONE;
    }

    private Stream<Gauge> agreeing(int what) {
        Map<Gauge, Integer> counts = agreements.get(what);
        int best = counts.values().stream().max(Integer::compare).orElse(0);
        return counts.entrySet().stream()
                .filter(it -> it.getValue() >= AGREEMENT * compared && it.getValue() >= best * 0.9)
                .map(Map.Entry::getKey)
                .sorted(Comparator.comparingInt(Gauge::routine).thenComparingInt(Gauge::variable));
    }

    /** A coordinate that already has its value when the trigger gets a new one. */
    private @Nullable Gauge beside(Gauge trigger, int what) {
        return agreeing(what)
                .filter(it -> it.routine() == trigger.routine())
                .filter(
                        it ->
                                it.variable() <= trigger.variable()
                                        || timesAssigned(it) < timesAssigned(trigger))
                .max(
                        Comparator.comparing((Gauge it) -> agreements.get(what).getOrDefault(it, 0))
                                .thenComparing(it -> it.variable() <= trigger.variable())
                                .thenComparingInt(Trial::plainness))
                .orElse(null);
    }

    private static int plainness(Gauge gauge) {
        return -gauge.part().ordinal();
    }

    private int timesAssigned(Gauge gauge) {
        return assignments.getOrDefault(key(gauge.routine(), gauge.variable()), 0);
    }

    Rules rules() {
        return rules;
    }

    int legal() {
        return moves.total().placed() - illegal;
    }

    int illegal() {
        return illegal;
    }

    int undone() {
        return moves.total().undone();
    }

    /** Everything that a search would not do. */
    int faults() {
        return illegal + jumps + unreadable;
    }

    boolean solved() {
        return moves.total().solutions() > 0;
    }

    boolean hasGivens() {
        return givens;
    }
}
