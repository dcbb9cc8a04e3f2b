package backtrack.search.moves;

import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Puzzle;
import backtrack.search.rules.Rules;
import backtrack.trace.PackedValue;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The pieces of one search, in the order they came. It turns them into moves. In a puzzle, a piece
 * written against the rules is in doubt: if it is gone before the search builds on it, the program
 * was only checking it, and that is a rejection.
 */
public final class TrackedBoard {
    /**
     * A piece on the board.
     *
     * @param owner the step that began the search's call which placed it
     */
    public record Piece(
            int cell, int value, int step, int owner, int site, int move, boolean legal) {}

    /** A puzzle's board in reading order. A plain search has none: its variable is read instead. */
    public final int[] cells;

    /** How many columns a queen can take, or how many digits a cell can. */
    public final int choices;

    private final Search search;
    private final Rules rules;
    private final SearchThread thread;
    private final int size;
    private final MoveList moves;
    private final List<Piece> pieces = new ArrayList<>();
    private @Nullable Piece doubtful;
    private int filled;
    private boolean solved;
    private int solutions;
    private int misplaced;
    private int lastWrite;
    private int givenErasedAt;
    private final int capacity;
    private final Set<Integer> searchSites = new HashSet<>();
    private int outOfTurnAt;
    private int unreadAt;

    TrackedBoard(SearchThread thread, Search search) {
        this.thread = thread;
        this.search = search;
        rules = search.rules();
        size = Math.max(1, search.columns());
        moves = search.moves();
        cells = rules.givens();
        filled = (int) Arrays.stream(cells).filter(it -> it != Board.EMPTY).count();
        capacity = rules.pieces();
        choices = rules.choices();
    }

    public Search search() {
        return search;
    }

    public Rules rules() {
        return rules;
    }

    /** Only for a search that has one. */
    public Puzzle puzzle() {
        return search.puzzle().orElseThrow();
    }

    /** A cell's place in reading order, which outside a grid is its column. */
    public int indexOf(Cell cell) {
        return cell.index(size);
    }

    /** Whether an object is the variable, or a row or a cell of it. */
    public boolean isPart(int id) {
        return thread.reader.isPart(id);
    }

    /** The search's pieces, oldest first, without one that is in doubt. Not a copy. */
    public List<Piece> pieces() {
        return pieces;
    }

    public @Nullable Piece doubtful() {
        return doubtful;
    }

    public boolean isSolved() {
        return solved;
    }

    public boolean allows(int cell, int value) {
        return rules.allows(cells, cell, value);
    }

    /** The same on another board of this puzzle. */
    public boolean allows(int[] board, int cell, int value) {
        return rules.allows(board, cell, value);
    }

    public boolean isFull() {
        return capacity > 0 && filled >= capacity;
    }

    /** Whether a piece is still where it was put, and has not been written over. */
    public boolean holds(Piece piece) {
        return cells[piece.cell()] == piece.value()
                && ((doubtful != null && doubtful.step() == piece.step())
                        || pieces.stream()
                                .anyMatch(
                                        it ->
                                                it.step() == piece.step()
                                                        && it.cell() == piece.cell()));
    }

    public int solutions() {
        return solutions;
    }

    public int misplaced() {
        return misplaced;
    }

    /** The step at which a piece was last put down. */
    public int lastWrite() {
        return lastWrite;
    }

    /** The step at which a given was last taken off, or 0. */
    public int givenErasedAt() {
        return givenErasedAt;
    }

    /** The last step at which the variable held what is no board, such as a row too many, or 0. */
    public int unreadAt() {
        return unreadAt;
    }

    void couldNotRead(int step) {
        unreadAt = step;
    }

    /** The first step at which a piece was taken from under newer ones, or 0. */
    public int outOfTurnAt() {
        return outOfTurnAt;
    }

    /** Whether a piece was put down by a line whose pieces have also been taken back. */
    public boolean isFromSearch(Piece piece) {
        return searchSites.contains(piece.site());
    }

    /** The number of this round's first move. */
    public int firstMove() {
        return search.firstMove();
    }

    void put(int cell, int value, int step, int owner, int site) {
        lastWrite = step;
        if (cells[cell] != Board.EMPTY) {
            remove(cell, step, SearchMove.Undo.WRITTEN_OVER);
        }
        settle();
        boolean legal = allows(cell, value);
        cells[cell] = value;
        filled++;
        if (legal) {
            add(new Piece(cell, value, step, owner, site, -1, true));
        } else {
            doubtful = new Piece(cell, value, step, owner, site, -1, false);
        }
    }

    /** The search has gone on from the piece in doubt, so it was placed. */
    void settle() {
        Piece piece = doubtful;
        doubtful = null;
        if (piece != null) {
            add(piece);
        }
    }

    private void add(Piece piece) {
        SearchMove.Kind kind = piece.legal() ? SearchMove.Kind.PLACE : SearchMove.Kind.MISPLACE;
        int move =
                moves.add(
                        new SearchMove(
                                kind,
                                piece.step(),
                                Cell.at(piece.cell(), size),
                                piece.value(),
                                pieces.size(),
                                -1));
        pieces.add(
                new Piece(
                        piece.cell(),
                        piece.value(),
                        piece.step(),
                        piece.owner(),
                        piece.site(),
                        move,
                        piece.legal()));
        solved = filled == capacity && rules.isSolvedBy(cells);
        misplaced += piece.legal() ? 0 : 1;
        if (solved) {
            solutions++;
            search.solved(cells);
        }
    }

    void remove(int cell, int step, SearchMove.Undo how) {
        int value = cells[cell];
        Piece checked = doubtful;
        Piece removed = null;
        if (checked != null && checked.cell() == cell) {
            doubtful = null;
            reject(cell, value, checked.step());
        } else {
            settle();
            int at = pieces.size() - 1;
            while (at >= 0 && pieces.get(at).cell() != cell) {
                at--;
            }
            removed = at < 0 ? null : pieces.get(at);
            if (at >= 0) {
                takeOut(at, step);
            }
            givenErasedAt = removed == null ? step : givenErasedAt;
            int placement = removed == null ? -1 : removed.move();
            int depth = at < 0 ? pieces.size() : at;
            moves.add(
                    new SearchMove(
                            SearchMove.Kind.UNDO,
                            step,
                            Cell.at(cell, size),
                            value,
                            depth,
                            placement,
                            how,
                            null,
                            PackedValue.NONE));
        }
        cells[cell] = Board.EMPTY;
        filled--;
        solved = false;
        if (removed != null) {
            thread.listener.undone(this, removed, how);
        }
    }

    /** Makes a plain search's placement, which no rule can put in doubt. */
    public Piece place(SearchMove move, int owner, int site, boolean alone) {
        Piece piece =
                new Piece(
                        indexOf(move.cell()),
                        move.piece(),
                        move.step(),
                        owner,
                        site,
                        moves.add(move),
                        true);
        pieces.add(piece);
        lastWrite = move.step();
        thread.listener.written(this, piece.cell(), piece.value(), alone);
        return piece;
    }

    /** Makes a plain search's undo, of a piece or else of something that was there at the start. */
    public void undo(@Nullable Piece piece, SearchMove move) {
        moves.add(move);
        if (piece != null) {
            takeOut(pieces.lastIndexOf(piece), move.step());
            thread.listener.undone(this, piece, move.how());
        }
    }

    /** Makes a plain search's rejection. */
    public void refuse(SearchMove move) {
        moves.add(move);
        thread.listener.refused(indexOf(move.cell()), move.piece(), move.step());
    }

    private void takeOut(int at, int step) {
        searchSites.add(pieces.remove(at).site());
        outOfTurnAt = outOfTurnAt == 0 && at < pieces.size() ? step : outOfTurnAt;
    }

    void reject(int cell, int value, int step) {
        moves.add(
                new SearchMove(
                        SearchMove.Kind.REJECT,
                        step,
                        Cell.at(cell, size),
                        value,
                        pieces.size(),
                        -1));
    }

    /** The newest piece, in doubt or not. */
    public @Nullable Piece newest() {
        return doubtful != null ? doubtful : pieces.isEmpty() ? null : pieces.getLast();
    }
}
