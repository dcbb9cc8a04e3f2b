package backtrack.search.moves;

import backtrack.puzzle.Board;
import backtrack.search.moves.SearchMove.Undo;
import backtrack.search.rules.Rules;
import backtrack.trace.PackedValue;
import backtrack.trace.RecordedCall;
import backtrack.trace.RecordedObject;
import backtrack.trace.RecordingCursor;

import org.jspecify.annotations.Nullable;

import java.util.Arrays;
import java.util.stream.Stream;

/** Reads a variable as a puzzle's board, and turns its changes into pieces that come and go. */
final class PuzzleMoves implements VariableReader {
    private final SearchThread thread;
    private final RecordingCursor replay;
    private final BoardReading reading;
    private final UndoStyle style;
    private final PuzzleDetector detector;
    private final CurrentCellVariables cursor;
    private final MoveListener listener;
    private final PuzzleTries tries;

    private @Nullable TrackedBoard tracked;

    /** The Sudoku as it was last set up, until its first move starts a search. */
    private @Nullable Rules setUp;

    private int[] watched = {};
    private boolean heldBack;

    /** The cell that last lost its queen, and the call of a helper in which it did, or 0. */
    private int emptied;

    private int emptiedIn;
    private boolean flickered;

    PuzzleMoves(SearchThread thread, PuzzleDetector detector, CurrentCellVariables cursor) {
        this.thread = thread;
        this.detector = detector;
        this.cursor = cursor;
        replay = thread.replay;
        reading = detector.reading();
        style = thread.reading.style();
        listener = thread.listener;
        tries = new PuzzleTries(thread, reading, cursor);
    }

    @Override
    public boolean isPart(int id) {
        for (int part : watched) {
            if (part == id) {
                return true;
            }
        }
        return false;
    }

    @Override
    public long stepped() {
        RecordingCursor.Event event = replay.event();
        RecordedCall call = replay.innermost();
        if (event == RecordingCursor.Event.LINE) {
            tries.lineBegan();
        } else if (event == RecordingCursor.Event.LOCAL
                && cursor.isTrigger(call, replay.subject())) {
            tried();
        }
        boolean minor = event == RecordingCursor.Event.LINE || event == RecordingCursor.Event.LOCAL;
        boolean full = tracked != null && tracked.isFull();
        if (!call.isLeaving() && (!minor || full)) {
            listener.stepped();
        }
        if (full || tries.isOpenHere()) {
            return EVERY_STEP;
        }
        CurrentCellVariables.Gauge trigger = cursor.trigger();
        return trigger != null && trigger.routine() == call.routineNumber()
                ? 1L << trigger.variable()
                : 0;
    }

    @Override
    public void showSetUp() {
        if (setUp != null) {
            tracked = start(setUp);
        }
    }

    @Override
    public void end() {
        // A try that the end of the run cuts short was never refused.
        tries.placed();
        tracked = null;
        thread.endSearch();
    }

    private void setUpAgain(RecordedObject now) {
        tries.refuse();
        end();
        setUp = reading.sudoku() ? detector.rules(now, replay) : null;
    }

    @Override
    public void entering() {
        settleEmptiedCell();
        RecordedObject now = thread.variable();
        if (now != null && thread.calls() == 0 && isAnotherPuzzle(now)) {
            setUpAgain(now);
        }
        if (now != null && style == UndoStyle.REPLACE) {
            compare(now);
        }
    }

    /** One list or large array may serve for Queens of every size in turn. */
    private boolean isAnotherPuzzle(RecordedObject now) {
        if (tracked == null || reading.sudoku() || tracked.newest() != null) {
            return false;
        }
        Rules rules = detector.rules(now, replay);
        return rules != null && rules.size() != tracked.rules().size();
    }

    @Override
    public void leaving(boolean isSearchCall) {
        if (replay.innermost().calledAt() == emptiedIn) {
            settleEmptiedCell();
        }
        tries.callEnding();
        listener.stepped();
        boolean solved = tracked != null && tracked.isSolved();
        if (isSearchCall && !solved) {
            dropOverwritable(replay.innermost().calledAt());
        }
        if (replay.innermost().routineNumber() == reading.holder().routine()) {
            heldBack = solved;
        }
    }

    /** A copy that solves the puzzle stays on show while it is handed back up. */
    @Override
    public boolean keepsCopy() {
        return heldBack;
    }

    @Override
    public void bound(RecordedObject now) {
        watch(now);
        if (thread.calls() == 0 || (reading.sudoku() && tracked == null && setUp == null)) {
            setUpAgain(now);
        } else if (reading.shape() != BoardVariableKind.COLUMN_ARRAY) {
            compare(now, style == UndoStyle.COPY ? Undo.COPY_DROPPED : Undo.TAKEN_BACK);
        }
    }

    @Override
    public void catchUp(RecordedObject now) {
        if (tracked != null && style == UndoStyle.UNDO) {
            compare(now);
        }
    }

    private void watch(RecordedObject now) {
        Stream<RecordedObject> parts = Stream.of(now);
        if (reading.shape() == BoardVariableKind.GRID) {
            parts =
                    Stream.concat(
                            parts,
                            Stream.concat(
                                    BoardVariableKind.partsOf(now, replay, false),
                                    BoardVariableKind.partsOf(now, replay, true)));
        }
        watched = parts.mapToInt(RecordedObject::id).toArray();
    }

    @Override
    public void changed() {
        RecordedObject now = isPart(replay.subject()) ? thread.variable() : null;
        if (now == null) {
            return;
        }
        if (reading.shape() == BoardVariableKind.GRID
                && replay.index() < replay.changed().count()
                && PackedValue.isThing(replay.changed().item(replay.index()))) {
            watch(now);
        }
        boolean searching =
                reading.search() == BoardReading.NO_ROUTINE
                        ? reading.moveSites().contains(replay.innermost().site())
                        : thread.calls() > 0;
        if (reading.sudoku() && !searching) {
            end();
            setUp = detector.rules(now, replay);
        } else if (reading.shape() == BoardVariableKind.COLUMN_ARRAY) {
            if (style == UndoStyle.OVERWRITE) {
                columnWritten(now);
            }
        } else if (tracked == null || !assigned(tracked)) {
            compare(now);
        }
    }

    /** The common case of one cell of a grid being assigned, without reading the rest. */
    private boolean assigned(TrackedBoard board) {
        int size = board.rules().size();
        int row = 0;
        while (row + 1 < watched.length && watched[row + 1] != replay.subject()) {
            row++;
        }
        int cell = reading.cell(row, replay.index(), size);
        if (reading.shape() != BoardVariableKind.GRID
                || watched.length != size + reading.base() + 1
                || cell < 0
                || !replay.isAssignment()) {
            return false;
        }
        int value =
                reading.piece(
                        BoardReading.symbol(replay.changed().item(replay.index()), replay), size);
        if (value == Board.EMPTY && board.cells[cell] != Board.EMPTY) {
            board.remove(cell, replay.step(), Undo.TAKEN_BACK);
            emptied = cell;
            emptiedIn = reading.sudoku() ? 0 : helperCall();
        } else if (value != board.cells[cell] && cell == emptied && emptiedIn > 0) {
            // A count of attacks may pass through the queen's mark while she is being removed.
            flickered = true;
        } else if (value != board.cells[cell]) {
            put(board, cell, value, true);
        }
        return true;
    }

    /** The step at which the search's innermost call made the call that it is waiting for, or 0. */
    private int helperCall() {
        int helper = 0;
        for (RecordedCall call : replay.stack().reversed()) {
            if (call.calledAt() == thread.owner()) {
                return thread.calls() == 0 ? 0 : helper;
            }
            helper = call.calledAt();
        }
        return 0;
    }

    /** Whatever the helper has left in the cell that it emptied is really there. */
    private void settleEmptiedCell() {
        RecordedObject now = flickered ? thread.variable() : null;
        emptiedIn = 0;
        flickered = false;
        if (now != null) {
            compare(now);
        }
    }

    private @Nullable TrackedBoard started(RecordedObject now) {
        if (tracked == null) {
            Rules rules =
                    setUp == null
                            ? detector.rules(now, replay)
                            : detector.rules(Board.of(setUp.givens()), now, replay);
            tracked = rules == null ? null : start(rules);
        }
        return tracked;
    }

    private TrackedBoard start(Rules rules) {
        if (!rules.choosesValues() && cursor.order() == CurrentCellVariables.Order.COLUMNS) {
            thread.moves().goByColumn();
        }
        return thread.start(rules, rules.size(), rules.size(), replay.step());
    }

    private void compare(RecordedObject now) {
        compare(now, style == UndoStyle.REPLACE ? Undo.WRITTEN_OVER : Undo.TAKEN_BACK);
    }

    private void compare(RecordedObject now, Undo how) {
        if (tracked == null && !reading.sudoku() && thread.calls() == 0 && isBlank(now)) {
            return;
        }
        TrackedBoard board = started(now);
        int[] cells = board == null ? null : reading.read(now, board.rules().size(), replay);
        if (board != null && (cells == null || hasOutgrown(now, board))) {
            board.couldNotRead(replay.step());
        }
        if (board == null || cells == null) {
            thread.tracker.couldNotRead();
            return;
        }
        if (style == UndoStyle.REPLACE) {
            // Each call in progress has one row. The rows below hold leftovers.
            int used = Math.min(cells.length, thread.calls() * board.rules().size());
            Arrays.fill(cells, used, cells.length, Board.EMPTY);
        } else if (reading.shape() == BoardVariableKind.PIECES && reading.sudoku()) {
            int[] givens = board.rules().givens();
            Arrays.setAll(cells, cell -> cells[cell] == Board.EMPTY ? givens[cell] : cells[cell]);
        }
        for (TrackedBoard.Piece piece = board.newest();
                piece != null && cells[piece.cell()] != piece.value();
                piece = board.newest()) {
            boolean covered = how == Undo.TAKEN_BACK && cells[piece.cell()] != Board.EMPTY;
            board.remove(piece.cell(), replay.step(), covered ? Undo.WRITTEN_OVER : how);
        }
        int changes = 0;
        for (int cell = 0; cell < cells.length; cell++) {
            changes += cells[cell] == board.cells[cell] ? 0 : 1;
            if (cells[cell] == Board.EMPTY && board.cells[cell] != Board.EMPTY) {
                board.remove(cell, replay.step(), how);
            }
        }
        for (int cell = 0; cell < cells.length; cell++) {
            if (cells[cell] != board.cells[cell]) {
                put(board, cell, cells[cell], changes == 1);
            }
        }
    }

    private boolean hasOutgrown(RecordedObject now, TrackedBoard board) {
        return reading.shape() == BoardVariableKind.COLUMN_LIST
                && now.count() > board.rules().size();
    }

    /** Filling a board with blanks starts no search, since its size may not be in reach yet. */
    private boolean isBlank(RecordedObject now) {
        int[] cells = reading.read(now, Math.max(reading.extent(), reading.capacity(now)), replay);
        return cells == null || Arrays.stream(cells).allMatch(cell -> cell == Board.EMPTY);
    }

    /** Only writes tell which entries are queens: a leftover looks just the same. */
    private void columnWritten(RecordedObject array) {
        int index = replay.index();
        int column = index < array.count() ? BoardReading.number(array.item(index)) : -1;
        boolean erases =
                !replay.isAssignment() || reading.eraserSites().contains(replay.innermost().site());
        TrackedBoard board = erases || column < reading.valueBase() ? tracked : started(array);
        if (board == null) {
            return;
        }
        int size = board.rules().size();
        int row = index - reading.base();
        Undo how = erases || column < reading.valueBase() ? Undo.TAKEN_BACK : Undo.WRITTEN_OVER;
        while (hasQueen(board, row) || (!replay.isAssignment() && board.newest() != null)) {
            TrackedBoard.Piece newest = board.newest();
            int cell = newest == null ? 0 : newest.cell();
            boolean written =
                    !replay.isAssignment()
                            || (reading.transposed() ? cell % size : cell / size) == row;
            board.remove(cell, replay.step(), written ? how : Undo.LEFT);
        }
        int cell =
                erases
                        ? -1
                        : reading.transposed()
                                ? reading.cell(column, index, size)
                                : reading.cell(index, column, size);
        if (cell >= 0) {
            put(board, cell, Board.QUEEN, true);
        } else if (!erases && column > size + reading.valueBase()) {
            thread.tracker.couldNotRead();
        }
    }

    private boolean hasQueen(TrackedBoard board, int row) {
        int size = board.rules().size();
        for (int column = 0; row >= 0 && row < size && column < size; column++) {
            if (board.cells[reading.transposed() ? column * size + row : row * size + column]
                    != Board.EMPTY) {
                return true;
            }
        }
        return false;
    }

    /** A search that overwrites never takes a queen back: she is gone when her call moves on. */
    private void dropOverwritable(int call) {
        if (tracked != null && (style == UndoStyle.OVERWRITE || style == UndoStyle.REPLACE)) {
            for (TrackedBoard.Piece piece = tracked.newest();
                    piece != null && piece.owner() >= call;
                    piece = tracked.newest()) {
                tracked.remove(piece.cell(), replay.step(), Undo.LEFT);
            }
        }
    }

    private void put(TrackedBoard board, int cell, int value, boolean alone) {
        tries.placed();
        board.put(cell, value, replay.step(), thread.owner(), replay.innermost().site());
        listener.written(board, cell, value, alone);
    }

    private void tried() {
        tries.refuse();
        if (thread.calls() > 0) {
            dropOverwritable(thread.owner());
            if (heldBack) {
                thread.rebind();
            }
        }
        RecordedObject now = tracked == null ? thread.variable() : null;
        TrackedBoard board = now == null ? tracked : started(now);
        if (board == null) {
            return;
        }
        if (now != null && reading.shape() != BoardVariableKind.COLUMN_ARRAY) {
            // Queens that were there before the search began.
            compare(now);
        }
        TrackedBoard.Piece doubtful = board.doubtful();
        if (doubtful != null && doubtful.owner() < thread.owner()) {
            board.settle();
        }
        tries.begin(board);
    }
}
