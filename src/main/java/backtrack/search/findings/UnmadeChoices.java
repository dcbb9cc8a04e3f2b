package backtrack.search.findings;

import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.search.findings.SearchEvent.Began;
import backtrack.search.findings.SearchEvent.Skipped;
import backtrack.search.moves.CurrentCellVariables;
import backtrack.search.moves.TrackedBoard;
import backtrack.search.moves.TrackedBoard.Piece;
import backtrack.trace.RecordedCall;

import java.util.HashMap;
import java.util.List;

/**
 * Follows each call's tries in a puzzle, and notices the legal choices that a failing call has not
 * made. A good search passes over some too, when it can see that they lead nowhere.
 */
final class UnmadeChoices {
    private final WatchedSearch search;
    private final TrackedBoard board;
    private final CurrentCellVariables tries;
    private final boolean ofValues;
    private final boolean byColumn;
    private final int size;
    private boolean lostASolution;

    UnmadeChoices(WatchedSearch search) {
        this.search = search;
        board = search.board();
        tries = search.tries();
        ofValues = search.rules().choosesValues();
        byColumn = tries.order() == CurrentCellVariables.Order.COLUMNS;
        size = search.rules().size();
    }

    private int choiceOf(int cell, int value) {
        return ofValues ? value - 1 : byColumn ? cell / size : cell % size;
    }

    private int cellOf(int slot, int choice) {
        return ofValues ? slot : byColumn ? choice * size + slot : slot * size + choice;
    }

    private void enter(SearchCall call, int cell) {
        int slot = ofValues ? cell : byColumn ? cell % size : cell / size;
        boolean ordered = ofValues || tries.order() != CurrentCellVariables.Order.FREE;
        boolean first = call.slot == SearchCall.NO_SLOT;
        call.slot = ordered && (first || call.slot == slot) ? slot : SearchCall.MANY_SLOTS;
        call.firstCell = first ? cell : call.firstCell;
    }

    void tried(SearchCall call, int cell, int value) {
        boolean first = call.slot == SearchCall.NO_SLOT;
        enter(call, cell);
        call.lastTry = choiceOf(cell, value);
        call.loopStep = search.step();
        call.placedLastTry = false;
        call.checkedLastTry = false;
        call.tries++;
        if (first) {
            search.emit(new Began(call, cell));
        }
    }

    void refused(SearchCall call, int cell, int value, int step) {
        call.checkedLastTry = step > call.loopStep;
        if (board.allows(cell, value)) {
            call.refusals = call.refusals == null ? new HashMap<>() : call.refusals;
            call.refusals.put(choiceOf(cell, value), step);
        }
    }

    void placed(SearchCall call, int cell, int value) {
        enter(call, cell);
        call.placed |= search.rules().isPiece(value) ? 1L << choiceOf(cell, value) : 0;
        call.placedLastTry = true;
        call.loopStep = call.lastTry < 0 ? search.step() : call.loopStep;
    }

    void failing(SearchCall call, RecordedCall frame) {
        // What a call wrote while the board could not be read may be the very choice in question.
        if (call.slot < 0 || lostASolution || board.unreadAt() > call.calledAt()) {
            return;
        }
        int[] cells = boardBefore(call);
        int choices = search.rules().choices();
        // A counting loop that ends by itself has counted on to a value that it does not look at.
        boolean broke =
                (call.checkedLastTry || call.placedLastTry)
                        && call.tries > 0
                        && call.tries == call.lastTry + 1
                        && call.tries < choices - 1
                        && tries.counts();
        boolean insideLoop = broke || tries.isInLoop(frame, search.replay());
        for (int choice = 0; choice < choices && !lostASolution; choice++) {
            int cell = cellOf(call.slot, choice);
            int value = ofValues ? choice + 1 : Board.QUEEN;
            if ((call.placed >> choice & 1) == 0
                    && cells[cell] == Board.EMPTY
                    && board.allows(cells, cell, value)) {
                // A count by symmetry leaves out half of the first rows on purpose.
                boolean mirrored = !ofValues && board.solutions() > 0 && isOnTheAxis(cells);
                lostASolution =
                        !mirrored
                                && search.solutions().stream()
                                        .anyMatch(it -> it[cell] == value && extendsTo(cells, it));
                int refusedAt = call.refusals == null ? 0 : call.refusals.getOrDefault(choice, 0);
                search.emit(new Skipped(call, cell, value, refusedAt, insideLoop, lostASolution));
            }
        }
    }

    private int[] boardBefore(SearchCall call) {
        int[] cells = board.cells.clone();
        List<Piece> pieces = board.pieces();
        for (int at = pieces.size() - 1;
                at >= 0 && pieces.get(at).owner() >= call.calledAt();
                at--) {
            cells[pieces.get(at).cell()] = Board.EMPTY;
        }
        Piece doubtful = board.doubtful();
        if (doubtful != null && doubtful.owner() >= call.calledAt()) {
            cells[doubtful.cell()] = Board.EMPTY;
        }
        return cells;
    }

    /** Whether the board is its own mirror image: empty, or with one queen in the very middle. */
    private boolean isOnTheAxis(int[] cells) {
        List<Cell> queens = Board.of(cells).filled();
        return queens.isEmpty()
                || (queens.size() == 1
                        && (byColumn ? queens.getFirst().row() : queens.getFirst().column()) * 2 + 1
                                == size);
    }

    private static boolean extendsTo(int[] cells, int[] solution) {
        for (int cell = 0; cell < cells.length; cell++) {
            if (cells[cell] != Board.EMPTY && cells[cell] != solution[cell]) {
                return false;
            }
        }
        return true;
    }
}
