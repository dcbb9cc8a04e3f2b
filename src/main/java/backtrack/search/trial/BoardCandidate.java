package backtrack.search.trial;

import backtrack.puzzle.Queens;
import backtrack.search.moves.BoardReading;
import backtrack.search.moves.BoardSize;
import backtrack.search.moves.BoardVariableKind;
import backtrack.search.moves.CellMarks;
import backtrack.search.moves.SearchVariable;
import backtrack.search.moves.UndoStyle;
import backtrack.search.moves.VariablePath;
import backtrack.trace.PackedValue;
import backtrack.trace.RecordedCall;
import backtrack.trace.RecordedObject;
import backtrack.trace.RecordingCursor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A variable that may be the board, and what was seen of how the program writes to it. */
final class BoardCandidate {
    /** What one line of the program wrote. */
    private static final class Writer {
        final Set<Integer> values = new HashSet<>();
        int writes;
        boolean wroteFirstEntry;
        int first;
        int last;
    }

    private final VariablePath holder;
    private final BoardVariableKind shape;
    private final int search;
    private final BoardSizeFinder sizes = new BoardSizeFinder();
    private final Map<Integer, Writer> writers = new HashMap<>();
    private final GridSymbols symbols = new GridSymbols();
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
    private boolean hasLetters;
    private boolean countsFromZero;
    private int largestDigit;
    private int zerosChosen;
    private boolean changedInRecursion;
    private boolean hasCellObjects;

    /** The highest row or column in what was last measured. */
    private int highestNow;

    BoardCandidate(SearchVariable variable, BoardVariableKind shape) {
        holder = variable.holder();
        search = variable.routine();
        this.shape = shape;
    }

    boolean isChangedInRecursion() {
        return changedInRecursion;
    }

    int writes() {
        return writes;
    }

    /** Whether its cells are objects, whose piece is told from their other fields by its name. */
    boolean hasCellObjects() {
        return hasCellObjects;
    }

    /** Whether it is a list or a map from which nothing is ever taken out. */
    boolean isReplacedInPlace() {
        return !shrank
                && (shape == BoardVariableKind.COLUMN_LIST || shape == BoardVariableKind.PIECES);
    }

    /** The board was changed through {@code part}, or a new copy was passed down as that. */
    void saw(RecordedObject board, RecordedObject part, RecordingCursor replay) {
        writes++;
        lastWrite = replay.step();
        copies += replay.event() == RecordingCursor.Event.CALL ? 1 : 0;
        hasCellObjects |= part.kind() == RecordedObject.Kind.OBJECT;
        highestNow = -1;
        if (replay.event() == RecordingCursor.Event.CHANGE && replay.index() < part.count()) {
            sawWrite(board, part, replay);
        }
        measure(board, replay);
        int coordinate = coordinate(board, part, replay);
        int call =
                search == SearchVariable.NO_ROUTINE
                        ? board.id()
                        : replay.stack().stream()
                                .filter(it -> it.routineNumber() == search)
                                .map(RecordedCall::calledAt)
                                .findFirst()
                                .orElse(-1);
        if (coordinate == 0 && call >= 0 && search != SearchVariable.NO_ROUTINE) {
            reach(0);
        }
        changedInRecursion |=
                call >= 0
                        && search != SearchVariable.NO_ROUTINE
                        && replay.event() == RecordingCursor.Event.CHANGE
                        && replay.index() < part.count()
                        && part.item(replay.index()) != replay.previous();
        if (coordinate >= 0 && call >= 0) {
            sizes.saw(coordinate, call, replay);
        }
    }

    /** The highest row or column that a write has used, or -1 if it shows none. */
    private int coordinate(RecordedObject board, RecordedObject part, RecordingCursor replay) {
        boolean assigned = replay.event() == RecordingCursor.Event.CHANGE && replay.isAssignment();
        if (shape == BoardVariableKind.COLUMN_ARRAY) {
            return assigned && replay.index() < part.count()
                    ? Math.max(replay.index(), BoardReading.number(part.item(replay.index())))
                    : -1;
        } else if (shape != BoardVariableKind.GRID) {
            return highestNow;
        }
        for (int row = 0; assigned && row < board.count(); row++) {
            if (replay.thing(board.item(row)) == part) {
                return Math.max(row, replay.index());
            }
        }
        return -1;
    }

    private void sawWrite(RecordedObject board, RecordedObject part, RecordingCursor replay) {
        int symbol = BoardReading.symbol(part.item(replay.index()), replay);
        Writer writer = writers.computeIfAbsent(replay.innermost().site(), _ -> new Writer());
        writer.first = writer.writes++ == 0 ? replay.step() : writer.first;
        writer.last = replay.step();
        writer.values.add(symbol);
        zerosChosen +=
                BoardReading.number(symbol) == 0
                                && BoardReading.number(replay.previous()) < 0
                                && !CellMarks.isUnset(replay.previous())
                        ? 1
                        : 0;
        writer.wroteFirstEntry |= replay.index() == 0;
        if (shape == BoardVariableKind.COLUMN_ARRAY
                && writer.wroteFirstEntry
                && writer.values.size() > 1
                && writer.writes > count) {
            // The line that makes the choices has used entry 0, if only ever for column 0.
            reach(0);
        }
        boolean swapped =
                symbol == displaced
                        && replay.previous() == lastWritten
                        && replay.innermost().calledAt() == lastCall;
        swaps += swapped && (replay.index() != lastIndex || symbol == lastWritten) ? 1 : 0;
        displaced = replay.previous();
        lastWritten = symbol;
        lastIndex = replay.index();
        lastCall = replay.innermost().calledAt();
        if (BoardReading.number(symbol) <= 0 && BoardReading.number(replay.previous()) > 0) {
            firstErasure = Math.min(firstErasure, replay.step());
        }
        if ((shape == BoardVariableKind.COLUMN_LIST || shape == BoardVariableKind.GROWING_ROWS)
                && board.count() > count
                && count > 0) {
            frontwards += replay.index() == 0 ? 1 : -1;
        }
        if (shape == BoardVariableKind.COLUMN_ARRAY && BoardReading.number(symbol) > 0) {
            reach(replay.index());
        }
    }

    void measure(RecordedObject board, RecordingCursor replay) {
        shrank |= board.count() < count;
        count = board.count();
        switch (shape) {
            case GRID -> measureGrid(board, replay);
            case GROWING_ROWS -> measureRows(board, replay);
            case CELL_NUMBERS -> measureCellNumbers(board);
            case COLUMN_LIST, PIECES -> measureItems(board, replay);
            case FLAT, COLUMN_ARRAY -> {}
        }
    }

    private void measureItems(RecordedObject board, RecordingCursor replay) {
        for (int at = 0; at < count; at++) {
            RecordedObject cell = replay.thing(board.item(at));
            boolean isMapValue = board.kind() == RecordedObject.Kind.MAP && at % 2 == 1;
            if (cell != null && BoardVariableKind.isCell(cell)) {
                reach(BoardReading.number(cell.item(0)));
                reach(BoardReading.number(cell.item(1)));
                largestDigit =
                        Math.max(
                                largestDigit,
                                cell.count() > 2 ? BoardReading.number(cell.item(2)) : 0);
            } else {
                int number = BoardReading.number(board.item(at));
                hasLetters |=
                        number < 0
                                && PackedValue.isCharacter(board.item(at))
                                && Character.isLetter(PackedValue.content(board.item(at)));
                largestDigit = Math.max(largestDigit, isMapValue ? number : 0);
                reach(
                        isMapValue && BoardVariableKind.isCell(replay.thing(board.item(at - 1)))
                                ? -1
                                : number);
            }
        }
    }

    private void measureRows(RecordedObject board, RecordingCursor replay) {
        for (int row = 0; row < count; row++) {
            RecordedObject items = replay.thing(board.item(row));
            for (int column = 0; items != null && column < items.count(); column++) {
                symbols.saw(BoardReading.symbol(items.item(column), replay));
                reach(column);
            }
        }
    }

    private void measureCellNumbers(RecordedObject board) {
        for (int at = 0; at < count; at++) {
            int number = BoardReading.number(board.item(at));
            // The last row of the smallest board that has such a cell, whichever way they count.
            reach(number <= 0 ? number : (int) Math.sqrt(number - 1));
            countsFromZero |= number == 0;
            hasLetters |= PackedValue.isCharacter(board.item(at));
        }
    }

    private void measureGrid(RecordedObject board, RecordingCursor replay) {
        for (int row = 0; row < count; row++) {
            RecordedObject items = replay.thing(board.item(row));
            for (int column = 0; items != null && column < items.count(); column++) {
                symbols.saw(BoardReading.symbol(items.item(column), replay));
                if (items.item(column) != corner(board, replay)) {
                    reach(row);
                    reach(column);
                }
            }
        }
    }

    private static int corner(RecordedObject grid, RecordingCursor replay) {
        RecordedObject top = replay.thing(grid.item(0));
        return top == null ? PackedValue.NULL : top.item(0);
    }

    private void reach(int coordinate) {
        if (coordinate >= 0) {
            lowest = Math.min(lowest, coordinate);
            highest = Math.max(highest, coordinate);
            highestNow = Math.max(highestNow, coordinate);
        }
    }

    /** The readings that fit what was seen. */
    List<BoardReading> readings() {
        List<BoardReading> readings = new ArrayList<>();
        if (hasLetters && shape == BoardVariableKind.COLUMN_LIST) {
            return readings;
        } else if (shape == BoardVariableKind.CELL_NUMBERS) {
            return hasLetters || highest < 3 || highest >= Queens.MAX_SIZE
                    ? List.of()
                    : IntStream.rangeClosed(0, countsFromZero ? 0 : 1)
                            .mapToObj(base -> reading(false, base, base))
                            .toList();
        } else if (shape == BoardVariableKind.COLUMN_ARRAY && count <= Queens.MAX_SIZE) {
            // The entries may count from 0 and the values from 1, or the other way round.
            if (chooses(0, 1, count)) {
                return List.of(reading(false, 0, 1));
            } else if (chooses(1, 0, count - 2)) {
                return List.of(reading(false, 1, 0));
            }
        }
        for (int base = 0;
                base <= (lowest >= 1 && shape != BoardVariableKind.FLAT ? 1 : 0);
                base++) {
            if (shape != BoardVariableKind.FLAT && highest < Queens.MAX_SIZE + base) {
                readings.add(reading(false, base, base));
            }
            boolean grid =
                    shape == BoardVariableKind.GRID
                            && BoardVariableKind.SUDOKU_ROWS.contains(count - base);
            boolean hasDigits =
                    shape == BoardVariableKind.FLAT
                            || (grid && symbols.count() > 2)
                            || (shape == BoardVariableKind.PIECES && largestDigit > 1);
            if (hasDigits && !choosesZero()) {
                readings.add(reading(true, base, base));
            }
        }
        return readings;
    }

    /** Whether every line that chooses starts at this entry, and has just this range of values. */
    private boolean chooses(int firstEntry, int least, int most) {
        List<Writer> choosers =
                writers.values().stream()
                        .filter(it -> it.values.size() > 1 && it.writes >= count - firstEntry)
                        .toList();
        IntSummaryStatistics values =
                choosers.stream()
                        .flatMap(it -> it.values.stream())
                        .mapToInt(BoardReading::number)
                        .summaryStatistics();
        return values.getMin() == least
                && values.getMax() == most
                && choosers.stream().allMatch(it -> it.wroteFirstEntry == (firstEntry == 0));
    }

    /**
     * Whether 0 is a digit like the others, with some other mark for a blank. No Sudoku has that.
     */
    private boolean choosesZero() {
        return zerosChosen > 1 && !symbols.hasNumber(count);
    }

    GridSymbols symbols() {
        return symbols;
    }

    List<CellMarks> queenMarks() {
        return shape != BoardVariableKind.GRID
                ? List.of()
                : symbols.queenMarks(
                        writers.values().stream()
                                .filter(writer -> writer.values.size() == 1)
                                .map(writer -> writer.values.iterator().next()),
                        count);
    }

    private BoardReading reading(boolean sudoku, int base, int valueBase) {
        // Numbered cells have been measured as rows from 0 already.
        int firstRow = shape == BoardVariableKind.CELL_NUMBERS ? 0 : Math.max(base, valueBase);
        boolean hasRoom =
                shape == BoardVariableKind.GRID || shape == BoardVariableKind.COLUMN_ARRAY;
        int firstChoice =
                writers.values().stream()
                        .filter(writer -> writer.values.size() > 1)
                        .mapToInt(writer -> writer.first)
                        .min()
                        .orElse(Integer.MAX_VALUE);
        return new BoardReading(
                holder,
                shape,
                sudoku,
                base,
                valueBase,
                frontwards > 0,
                false,
                style(),
                CellMarks.allBut(symbols.blank()),
                search,
                sites(writer -> writer.last >= Math.min(firstErasure, lastWrite)),
                sites(
                        writer ->
                                writer.values.size() == 1
                                        && writer.last > firstChoice
                                        && BoardReading.number(writer.values.iterator().next())
                                                <= 0),
                sudoku ? largestDigit : highest + 1 - firstRow,
                sudoku ? BoardSize.WHOLE : sizes.size(firstRow, hasRoom ? count - base : 0));
    }

    private UndoStyle style() {
        if (shape == BoardVariableKind.COLUMN_ARRAY) {
            return swaps * 3 > writes ? UndoStyle.REPLACE : UndoStyle.OVERWRITE;
        }
        return copies > 0 ? UndoStyle.COPY : UndoStyle.UNDO;
    }

    private Set<Integer> sites(Predicate<Writer> test) {
        return writers.entrySet().stream()
                .filter(entry -> test.test(entry.getValue()))
                .map(Map.Entry::getKey)
                .collect(Collectors.toUnmodifiableSet());
    }
}
