package backtrack.search;

import backtrack.puzzle.Queens;
import backtrack.trace.Call;
import backtrack.trace.Replay;
import backtrack.trace.Thing;
import backtrack.trace.Value;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A variable that may be the board, and what was seen of how the program writes to it. */
final class Suspect {
    private static final int CALLS_LOOKED_AT = 8;

    /** Marks that never mean an empty cell, however many of them a faulty search leaves. */
    private static final Set<Integer> QUEENS =
            Set.of(Value.ofCharacter('Q'), Value.ofCharacter('q'), Value.ofInteger(1), Value.TRUE);

    /** What one line of the program wrote. */
    private static final class Writer {
        final Set<Integer> values = new HashSet<>();
        int writes;
        int first;
        int last;
    }

    final Holder holder;
    final Shape shape;
    final int firstObject;
    private final Map<Integer, Integer> routines = new HashMap<>();
    private final Map<Integer, Writer> writers = new HashMap<>();
    private final Map<Integer, Integer> symbols = new HashMap<>();
    private int writes;
    private int firstErasure = Integer.MAX_VALUE;
    private int lastWrite;
    private int count;
    private int lowest = Integer.MAX_VALUE;
    private int highest;
    private int frontwards;
    private int copies;
    private int swaps;

    // Of the write before this one.
    private int displaced;
    private int lastWritten;
    private int lastIndex;
    private int lastCall;

    private boolean shrank;
    private int largestDigit;

    Suspect(Holder holder, Shape shape, int firstObject) {
        this.holder = holder;
        this.shape = shape;
        this.firstObject = firstObject;
    }

    int writes() {
        return writes;
    }

    /** Whether it is a list or a map from which nothing is ever taken out. */
    boolean isReplacedInPlace() {
        return !shrank && (shape == Shape.COLUMN_LIST || shape == Shape.PIECES);
    }

    /** The board was changed through {@code part}, or a new copy was passed down as that. */
    void saw(Thing board, Thing part, Replay replay) {
        writes++;
        lastWrite = replay.step();
        copies += replay.event() == Replay.Event.CALL ? 1 : 0;
        Set<Integer> callers = new HashSet<>();
        replay.stack().reversed().stream()
                .limit(CALLS_LOOKED_AT)
                .map(Call::routineNumber)
                .filter(callers::add)
                .forEach(routine -> routines.merge(routine, 1, Integer::sum));
        if (replay.event() == Replay.Event.CHANGE && replay.index() < part.count()) {
            sawWrite(board, part, replay);
        }
        measure(board, replay);
    }

    private void sawWrite(Thing board, Thing part, Replay replay) {
        int symbol = Lens.symbol(part.item(replay.index()), replay);
        Writer writer = writers.computeIfAbsent(replay.innermost().site(), _ -> new Writer());
        writer.first = writer.writes++ == 0 ? replay.step() : writer.first;
        writer.last = replay.step();
        writer.values.add(symbol);
        boolean swapped =
                symbol == displaced
                        && replay.previous() == lastWritten
                        && replay.innermost().calledAt() == lastCall;
        swaps += swapped && (replay.index() != lastIndex || symbol == lastWritten) ? 1 : 0;
        displaced = replay.previous();
        lastWritten = symbol;
        lastIndex = replay.index();
        lastCall = replay.innermost().calledAt();
        if (Lens.number(symbol) <= 0 && Lens.number(replay.previous()) > 0) {
            firstErasure = Math.min(firstErasure, replay.step());
        }
        if (shape == Shape.COLUMN_LIST && board.count() > count && count > 0) {
            frontwards += replay.index() == 0 ? 1 : -1;
        }
        if (shape == Shape.COLUMN_ARRAY && Lens.number(symbol) > 0) {
            reach(replay.index());
        }
    }

    void measure(Thing board, Replay replay) {
        shrank |= board.count() < count;
        count = board.count();
        if (shape == Shape.GRID) {
            measureGrid(board, replay);
        } else if (shape == Shape.COLUMN_LIST || shape == Shape.PIECES) {
            for (int at = 0; at < count; at++) {
                Thing cell = replay.thing(board.item(at));
                boolean isMapValue = board.kind() == Thing.Kind.MAP && at % 2 == 1;
                if (cell != null && Shape.isCell(cell)) {
                    reach(Lens.number(cell.item(0)));
                    reach(Lens.number(cell.item(1)));
                    largestDigit =
                            Math.max(
                                    largestDigit, cell.count() > 2 ? Lens.number(cell.item(2)) : 0);
                } else {
                    int number = Lens.number(board.item(at));
                    largestDigit = Math.max(largestDigit, isMapValue ? number : 0);
                    reach(
                            isMapValue && Shape.isCell(replay.thing(board.item(at - 1)))
                                    ? -1
                                    : number);
                }
            }
        }
    }

    private void measureGrid(Thing board, Replay replay) {

        for (int row = 0; row < count; row++) {
            Thing items = replay.thing(board.item(row));
            for (int column = 0; items != null && column < items.count(); column++) {
                symbols.merge(Lens.symbol(items.item(column), replay), 1, Integer::sum);
                if (items.item(column) != corner(board, replay)) {
                    reach(row);
                    reach(column);
                }
            }
        }
    }

    private static int corner(Thing grid, Replay replay) {
        Thing top = replay.thing(grid.item(0));
        return top == null ? Value.NULL : top.item(0);
    }

    private void reach(int coordinate) {
        if (coordinate >= 0) {
            lowest = Math.min(lowest, coordinate);
            highest = Math.max(highest, coordinate);
        }
    }

    /** The lenses that fit what was seen. */
    List<Lens> lenses(Set<Integer> recursive, Replay replay) {
        int search =
                routines.keySet().stream()
                        .filter(recursive::contains)
                        .max(
                                Comparator.comparing(
                                                (Integer it) ->
                                                        !replay.symbols().routine(it).isLambda())
                                        .thenComparing(it -> routines.getOrDefault(it, 0)))
                        .orElse(Lens.NO_ROUTINE);
        List<Lens> lenses = new ArrayList<>();
        for (int base = 0; base <= (lowest >= 1 && shape != Shape.FLAT ? 1 : 0); base++) {
            if (shape != Shape.FLAT && highest < Queens.MAX_SIZE + base) {
                lenses.add(lens(false, base, search));
            }
            boolean grid = shape == Shape.GRID && Shape.SUDOKU_ROWS.contains(count - base);
            if (shape == Shape.FLAT
                    || (grid && symbols.size() > 2)
                    || (shape == Shape.PIECES && largestDigit > 1)) {
                lenses.add(lens(true, base, search));
            }
        }
        return lenses;
    }

    private Lens lens(boolean sudoku, int base, int search) {
        int blank =
                symbols.entrySet().stream()
                        .filter(
                                it ->
                                        !QUEENS.contains(it.getKey())
                                                && it.getKey() != Value.ofCharacter(0)
                                                && it.getKey() != Value.NULL)
                        .max(Map.Entry.comparingByValue())
                        .map(Map.Entry::getKey)
                        .orElse(Value.NULL);
        int firstChoice =
                writers.values().stream()
                        .filter(writer -> writer.values.size() > 1)
                        .mapToInt(writer -> writer.first)
                        .min()
                        .orElse(Integer.MAX_VALUE);
        return new Lens(
                holder,
                shape,
                sudoku,
                base,
                frontwards > 0,
                false,
                style(),
                blank,
                search,
                sites(writer -> writer.last >= Math.min(firstErasure, lastWrite)),
                sites(
                        writer ->
                                writer.values.size() == 1
                                        && writer.last > firstChoice
                                        && Lens.number(writer.values.iterator().next()) <= 0),
                sudoku ? largestDigit : highest + 1 - base);
    }

    private Lens.Style style() {
        if (shape == Shape.COLUMN_ARRAY) {
            return swaps * 3 > writes ? Lens.Style.REPLACE : Lens.Style.OVERWRITE;
        }
        return copies > 0 ? Lens.Style.COPY : Lens.Style.UNDO;
    }

    private Set<Integer> sites(Predicate<Writer> test) {
        return writers.entrySet().stream()
                .filter(entry -> test.test(entry.getValue()))
                .map(Map.Entry::getKey)
                .collect(Collectors.toUnmodifiableSet());
    }
}
