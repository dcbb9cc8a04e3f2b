package backtrack.search;

import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Puzzle;
import backtrack.trace.Call;
import backtrack.trace.Replay;
import backtrack.trace.Thing;
import backtrack.trace.Value;

import org.jspecify.annotations.Nullable;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.stream.Stream;

/**
 * Follows a replay through a lens and lists the moves. A piece belongs to the call that placed it,
 * which makes the three correct styles look alike: undoing, overwriting and copying.
 */
final class Tracker {
    private final Replay replay;
    private final Lens lens;
    private final Rules rules;
    private final Cursor cursor;
    private final Moves moves;
    private final Witness witness;
    private final Deque<Integer> searchCalls = new ArrayDeque<>();

    private @Nullable Table table;

    /** The puzzle as it was last set up, until its first move starts a round. */
    private @Nullable Puzzle setUp;

    private int board = -1;
    private int[] watched = {};
    private int unreadable;
    private boolean heldBack;

    private int triedCell = -1;
    private int triedValue;
    private int triedStep;
    private int triedLevel;
    private int triedLine;

    Tracker(Replay replay, Rules rules, Cursor cursor, Moves moves, Witness witness) {
        this.replay = replay;
        this.lens = rules.lens();
        this.rules = rules;
        this.cursor = cursor;
        this.moves = moves;
        this.witness = witness;
    }

    /** How often the variable held something that is no board. */
    int unreadable() {
        return unreadable;
    }

    /** Whether an object is the board, or one of its rows. */
    boolean isBoard(int id) {
        for (int part : watched) {
            if (part == id) {
                return true;
            }
        }
        return false;
    }

    /** Takes steps until one has this number, or there are no more so far. */
    void advanceTo(int step) {
        while (replay.step() < step && replay.next()) {
            switch (replay.event()) {
                case LINE -> line();
                case LOCAL -> local();
                case CHANGE -> changed();
                case CALL -> called();
                case RETURN, UNWIND -> left();
                case GLOBAL -> rebind();
                case START, THROW -> {}
            }
            boolean minor =
                    replay.event() == Replay.Event.LINE || replay.event() == Replay.Event.LOCAL;
            if (!replay.innermost().isLeaving() && (!minor || (table != null && table.isFull()))) {
                witness.stepped();
            }
            if (replay.event() != Replay.Event.LINE
                    && (table == null || !table.isFull())
                    && (triedCell < 0 || replay.stack().size() != triedLevel)) {
                replay.skim(step, watchedVariables());
            }
        }
    }

    private long watchedVariables() {
        int routine = replay.innermost().routineNumber();
        Cursor.Gauge trigger = cursor.trigger();
        return (trigger != null && trigger.routine() == routine ? 1L << trigger.variable() : 0)
                | (lens.holder().routine() == routine ? 1L << lens.holder().variable() : 0);
    }

    /** The run is over. */
    void finish() {
        if (table == null && setUp != null && moves.after(0).isEmpty()) {
            // A Sudoku on which no move was ever made is still worth showing.
            table = new Table(setUp, moves);
        }
        settle();
    }

    private void settle() {
        if (table != null) {
            table.settle();
        }
    }

    private void line() {
        if (triedCell >= 0
                && replay.stack().size() == triedLevel
                && currentLine() != triedLine
                && cursor.isInLoop(replay.innermost(), replay)) {
            triedStep = replay.step();
        }
    }

    private int currentLine() {
        int site = replay.innermost().site();
        return site < 0 ? 0 : replay.symbols().site(site).line();
    }

    private void local() {
        int routine = replay.innermost().routineNumber();

        if (routine == lens.holder().routine() && replay.subject() == lens.holder().variable()) {
            rebind();
        } else if (cursor.isTrigger(replay.innermost(), replay.subject())) {
            tried();
        }
    }

    private void called() {
        int routine = replay.innermost().routineNumber();
        if (routine == lens.holder().routine() || board < 0) {
            rebind();
        }
        if (routine == lens.search()) {
            Thing now = lens.style() == Lens.Style.REPLACE ? replay.thingWithId(board) : null;
            if (now != null) {
                compare(now);
            }
            searchCalls.push(replay.step());
        }
    }

    private void left() {
        Call call = replay.innermost();
        if (triedCell >= 0 && replay.stack().size() == triedLevel + 1) {
            // The check has just given its answer, which is the step worth stopping at.
            triedStep = replay.step();
        } else if (triedCell >= 0 && replay.stack().size() == triedLevel) {
            endTry();
        }
        witness.stepped();
        boolean solved = table != null && table.isSolved();
        if (call.routineNumber() == lens.search()) {
            searchCalls.poll();
            if (!solved) {
                dropOverwritable(call.calledAt());
            }
        }
        // A copy that solves the puzzle stays on show while it is handed back up.
        if (call.routineNumber() == lens.holder().routine()) {
            heldBack = solved;
            if (!solved) {
                rebind();
            }
        }
    }

    private void rebind() {
        Thing now = lens.holder().resolve(replay);
        if (now == null || now.id() == board) {
            return;
        }
        board = now.id();
        watch(now);
        if (searchCalls.isEmpty() || (lens.sudoku() && table == null && setUp == null)) {
            endTry();
            settle();
            table = null;
            setUp = lens.sudoku() ? rules.puzzle(now, replay) : null;
        } else if (lens.shape() != Shape.COLUMN_ARRAY) {
            compare(now);
        }
    }

    private void watch(Thing now) {
        Stream<Thing> parts = Stream.of(now);
        if (lens.shape() == Shape.GRID) {
            parts =
                    Stream.concat(
                            parts,
                            Stream.concat(
                                    Shape.partsOf(now, replay, false),
                                    Shape.partsOf(now, replay, true)));
        }
        watched = parts.mapToInt(Thing::id).toArray();
    }

    private void changed() {
        if (lens.holder().field() != Holder.ITSELF
                && replay.changed().kind() == Thing.Kind.OBJECT
                && !isBoard(replay.subject())) {
            rebind();
            return;
        }
        Thing now = isBoard(replay.subject()) ? replay.thingWithId(board) : null;
        if (now != null) {
            if (lens.shape() == Shape.GRID
                    && replay.index() < replay.changed().count()
                    && Value.isThing(replay.changed().item(replay.index()))) {
                watch(now);
            }
            written(now);
        }
    }

    private void written(Thing now) {
        boolean searching =
                lens.search() == Lens.NO_ROUTINE
                        ? lens.moveSites().contains(replay.innermost().site())
                        : !searchCalls.isEmpty();
        if (lens.sudoku() && !searching) {
            settle();
            table = null;
            setUp = rules.puzzle(now, replay);
        } else if (lens.shape() == Shape.COLUMN_ARRAY) {
            if (lens.style() == Lens.Style.OVERWRITE) {
                columnWritten(now);
            }
        } else if (table == null || !assigned(table)) {
            compare(now);
        }
    }

    /** The common case of one cell of a grid being assigned, without reading the rest. */
    private boolean assigned(Table round) {
        int size = round.puzzle.size();
        int row = 0;
        while (row + 1 < watched.length && watched[row + 1] != replay.subject()) {
            row++;
        }
        int cell = lens.cell(row, replay.index(), size);
        if (lens.shape() != Shape.GRID
                || watched.length != size + lens.base() + 1
                || cell < 0
                || !replay.isAssignment()) {
            return false;
        }
        int value = lens.piece(Lens.symbol(replay.changed().item(replay.index()), replay), size);
        if (value == Board.EMPTY && round.cells[cell] != Board.EMPTY) {
            round.remove(cell, replay.step());
        } else if (value != round.cells[cell]) {
            put(round, cell, value, true);
        }
        return true;
    }

    private @Nullable Table round(Thing now) {
        if (table == null) {
            Puzzle puzzle =
                    setUp == null
                            ? rules.puzzle(now, replay)
                            : rules.sudoku(setUp.givens(), now, replay);
            table = puzzle == null ? null : new Table(puzzle, moves);
            if (table != null) {
                witness.started(table);
            }
        }
        return table;
    }

    private void compare(Thing now) {
        if (table == null && !lens.sudoku() && searchCalls.isEmpty() && isBlank(now)) {
            return;
        }
        Table round = round(now);
        int[] cells = round == null ? null : lens.read(now, round.puzzle.size(), replay);
        if (round == null || cells == null) {
            unreadable++;
            return;
        }
        if (lens.style()
                == Lens.Style.REPLACE) { // Each call in progress has one row. The rows below hold
            // leftovers.
            Arrays.fill(
                    cells,
                    Math.min(cells.length, searchCalls.size() * round.puzzle.size()),
                    cells.length,
                    Board.EMPTY);
        } else if (lens.shape() == Shape.PIECES && lens.sudoku()) {
            int[] givens = round.puzzle.givens().values();
            Arrays.setAll(cells, cell -> cells[cell] == Board.EMPTY ? givens[cell] : cells[cell]);
        }
        for (Table.Piece piece = round.newest();
                piece != null && cells[piece.cell()] != piece.value();
                piece = round.newest()) {
            round.remove(piece.cell(), replay.step());
        }
        int changes = 0;
        for (int cell = 0; cell < cells.length; cell++) {
            changes += cells[cell] == round.cells[cell] ? 0 : 1;
            if (cells[cell] == Board.EMPTY && round.cells[cell] != Board.EMPTY) {
                round.remove(cell, replay.step());
            }
        }
        for (int cell = 0; cell < cells.length; cell++) {
            if (cells[cell] != round.cells[cell]) {
                put(round, cell, cells[cell], changes == 1);
            }
        }
    }

    /** Filling a board with blanks starts no round, since its size may not be in reach yet. */
    private boolean isBlank(Thing now) {
        int[] cells = lens.read(now, Math.max(lens.extent(), lens.capacity(now)), replay);
        return cells == null || Arrays.stream(cells).allMatch(cell -> cell == Board.EMPTY);
    }

    /** Only writes tell which entries are queens: a leftover looks just the same. */
    private void columnWritten(Thing array) {
        int index = replay.index();
        int column = index < array.count() ? Lens.number(array.item(index)) : -1;
        boolean erases =
                !replay.isAssignment() || lens.eraserSites().contains(replay.innermost().site());
        Table round = erases || column < lens.base() ? table : round(array);
        if (round == null) {
            return;
        }
        int size = round.puzzle.size();
        int row = index - lens.base();
        while (hasQueen(round, row) || (!replay.isAssignment() && round.newest() != null)) {
            Table.Piece newest = round.newest();
            round.remove(newest == null ? 0 : newest.cell(), replay.step());
        }
        int cell =
                erases
                        ? -1
                        : lens.transposed()
                                ? lens.cell(column, index, size)
                                : lens.cell(index, column, size);
        if (cell >= 0) {
            put(round, cell, Board.QUEEN, true);
        } else if (!erases && column > size + lens.base()) {
            unreadable++;
        }
    }

    private boolean hasQueen(Table round, int row) {
        int size = round.puzzle.size();
        for (int column = 0; row >= 0 && row < size && column < size; column++) {
            if (round.cells[lens.transposed() ? column * size + row : row * size + column]
                    != Board.EMPTY) {
                return true;
            }
        }
        return false;
    }

    /** A search that overwrites never takes a queen back: she is gone when her call moves on. */
    private void dropOverwritable(int call) {
        if (table != null
                && (lens.style() == Lens.Style.OVERWRITE || lens.style() == Lens.Style.REPLACE)) {
            for (Table.Piece piece = table.newest();
                    piece != null && piece.owner() >= call;
                    piece = table.newest()) {
                table.remove(piece.cell(), replay.step());
            }
        }
    }

    private void put(Table round, int cell, int value, boolean alone) {
        triedCell = -1;
        round.put(
                cell,
                value,
                replay.step(),
                searchCalls.isEmpty() ? 0 : searchCalls.getFirst(),
                replay.innermost().site());
        witness.written(round, cell, value, alone);
    }

    private void tried() {
        endTry();
        if (!searchCalls.isEmpty()) {
            dropOverwritable(searchCalls.getFirst());
            if (heldBack) {
                rebind();
            }
        }
        Thing now = table == null ? replay.thingWithId(board) : null;
        Table round = now == null ? table : round(now);
        if (round == null) {
            return;
        }
        if (now != null && lens.shape() != Shape.COLUMN_ARRAY) {
            // Queens that were there before the search began.
            compare(now);
        }
        Table.Piece doubtful = round.doubtful();
        if (doubtful != null
                && !searchCalls.isEmpty()
                && doubtful.owner() < searchCalls.getFirst()) {
            round.settle();
        }
        int size = round.puzzle.size();
        int next = round.pieces().size() + lens.base();
        triedValue = lens.sudoku() ? read(cursor.digit(), size, -1) : Board.QUEEN;
        triedCell =
                triedValue < 1 || triedValue > round.choices
                        ? -1
                        : lens.cell(
                                read(cursor.row(), size, next),
                                read(cursor.column(), size, next),
                                size);
        if (triedCell >= 0 && !round.puzzle.has(Cell.at(triedCell, size))) {
            triedCell = -1;
        }
        triedStep = replay.step();
        triedLevel = replay.stack().size();
        triedLine = currentLine();
        if (triedCell >= 0) {
            witness.tried(triedCell, triedValue);
        }
    }

    private int read(Cursor.@Nullable Gauge gauge, int size, int otherwise) {
        return gauge == null ? otherwise : gauge.read(replay, size);
    }

    private void endTry() {
        if (triedCell >= 0 && table != null) {
            table.reject(triedCell, triedValue, triedStep);
            witness.refused(triedCell, triedValue, triedStep);
        }
        triedCell = -1;
    }
}
