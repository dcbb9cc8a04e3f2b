package backtrack.search.trial;

import backtrack.search.moves.BoardReading;
import backtrack.search.moves.BoardVariableKind;
import backtrack.search.moves.CurrentCellVariables;
import backtrack.search.moves.CurrentCellVariables.Gauge;
import backtrack.search.moves.CurrentCellVariables.Part;
import backtrack.trace.PackedValue;
import backtrack.trace.RecordedCall;
import backtrack.trace.RecordingCursor;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the variables that equal the row, the column and the digit at a puzzle's placements. */
final class CurrentCellFinder {
    /** A search may place its first piece from outside its loop. */
    private static final double AGREEMENT = 0.75;

    private static final int PLACEMENTS_COMPARED = 300;

    private final BoardReading reading;
    private final RecordingCursor replay;
    private final List<Map<Gauge, Integer>> agreements =
            List.of(new HashMap<>(), new HashMap<>(), new HashMap<>());
    private final Map<Long, Integer> assignments = new HashMap<>();
    private final Set<Long> leaping = new HashSet<>();
    private final Set<Part> parts;
    private int inTurnByRow;
    private int inTurnByColumn;
    private int compared;

    CurrentCellFinder(BoardReading reading, RecordingCursor replay) {
        this.reading = reading;
        this.replay = replay;
        EnumSet<Part> fromOne = EnumSet.of(Part.QUOTIENT_FROM_ONE, Part.REMAINDER_FROM_ONE);
        parts =
                reading.shape() == BoardVariableKind.CELL_NUMBERS && reading.base() == 1
                        ? fromOne
                        : EnumSet.complementOf(fromOne);
    }

    boolean wantsMore() {
        return compared < PLACEMENTS_COMPARED;
    }

    /** The replay is at a local variable's assignment. */
    void assigned() {
        long variable = key(replay.innermost().routineNumber(), replay.subject());
        int now = BoardReading.number(replay.innermost().value(replay.subject()));
        boolean first = replay.previous() == PackedValue.NONE;
        if (first ? now > 1 : now != BoardReading.number(replay.previous()) + 1) {
            leaping.add(variable);
        }
        assignments.merge(variable, 1, Integer::sum);
    }

    private static long key(int routine, int variable) {
        return (long) routine << 32 | variable;
    }

    /** The replay is at the write of a piece, which has {@code depth} others under it. */
    void placed(int cell, int value, int depth, int size) {
        compared++;
        inTurnByRow += cell / size == depth ? 1 : 0;
        inTurnByColumn += cell % size == depth ? 1 : 0;
        int[] wanted = {
            cell / size + reading.firstRow(), cell % size + reading.firstColumn(), value
        };
        // A copy is seen as its call begins, and the choice that made it is the caller's.
        int skip = replay.event() == RecordingCursor.Event.CALL ? 1 : 0;
        List<Integer> routines = new ArrayList<>();
        for (RecordedCall call :
                replay.stack().reversed().stream()
                        .skip(skip)
                        .limit(Gauge.CALLS_LOOKED_AT - 1)
                        .toList()) {
            if (routines.contains(call.routineNumber())) {
                continue;
            }
            routines.add(call.routineNumber());
            for (int variable = 0; variable < call.routine().variables().size(); variable++) {
                for (Part part :
                        call.inScope(variable, replay.symbols()) ? parts : Set.<Part>of()) {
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

    CurrentCellVariables cursor() {
        boolean sudoku = reading.sudoku();
        Gauge trigger =
                (sudoku ? agreeing(2) : chosenCoordinates())
                        .filter(gauge -> timesAssigned(gauge) > 0)
                        .max(
                                Comparator.comparingInt(this::timesAssigned)
                                        .thenComparingInt(CurrentCellFinder::plainness))
                        .orElse(null);
        if (trigger == null) {
            return new CurrentCellVariables(null, null, null, null, order(), false);
        }
        Gauge row = beside(trigger, 0);
        Gauge column = beside(trigger, 1);
        boolean known = sudoku ? row != null && column != null : row != null || column != null;
        if (!known) {
            return new CurrentCellVariables(null, null, null, null, order(), false);
        }
        CurrentCellVariables.Order order = order();
        if (order == CurrentCellVariables.Order.ROWS
                && !sudoku
                && reading.search() != BoardReading.NO_ROUTINE
                && column != null
                && !isParameter(row)
                && !numbersCells(trigger, row)) {
            // The number of queens gives the row, and a variable may agree with it by chance.
            row = null;
        } else if (order == CurrentCellVariables.Order.FREE
                && isParameter(row) != isParameter(column)) {
            order =
                    isParameter(row)
                            ? CurrentCellVariables.Order.ROWS
                            : CurrentCellVariables.Order.COLUMNS;
        }
        return new CurrentCellVariables(
                trigger,
                row,
                column,
                sudoku ? trigger : null,
                order,
                !leaping.contains(key(trigger.routine(), trigger.variable())));
    }

    /** A search by rows chooses columns. What equals its row is at most a check's loop. */
    private Stream<Gauge> chosenCoordinates() {
        return switch (order()) {
            case ROWS -> agreeing(1);
            case COLUMNS -> agreeing(0);
            case FREE -> Stream.concat(agreeing(1), agreeing(0));
        };
    }

    private static boolean numbersCells(Gauge trigger, @Nullable Gauge row) {
        return row != null
                && row.variable() == trigger.variable()
                && row.part() != Part.FIRST_FIELD;
    }

    private boolean isParameter(@Nullable Gauge gauge) {
        return gauge != null
                && gauge.part() == Part.WHOLE
                && timesAssigned(gauge) == 0
                && gauge.variable() < replay.symbols().routine(gauge.routine()).parameters();
    }

    private CurrentCellVariables.Order order() {
        if (Math.max(inTurnByRow, inTurnByColumn) < compared) {
            return CurrentCellVariables.Order.FREE;
        }
        return inTurnByRow >= inTurnByColumn
                ? CurrentCellVariables.Order.ROWS
                : CurrentCellVariables.Order.COLUMNS;
    }

    /**
     * Whether the names of the cursor's variables say that what was taken for a row is a column.
     */
    boolean seemsTransposed() {
        CurrentCellVariables cursor = cursor();
        return isNamed(cursor.row(), "c|col.*|x") && isNamed(cursor.column(), "r|row.*|y");
    }

    private boolean isNamed(@Nullable Gauge gauge, String pattern) {
        return gauge != null
                && replay.symbols()
                        .routine(gauge.routine())
                        .variables()
                        .get(gauge.variable())
                        .matches(pattern);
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
                                .thenComparingInt(CurrentCellFinder::plainness))
                .orElse(null);
    }

    private static int plainness(Gauge gauge) {
        return -gauge.part().ordinal();
    }

    private int timesAssigned(Gauge gauge) {
        return assignments.getOrDefault(key(gauge.routine(), gauge.variable()), 0);
    }
}
