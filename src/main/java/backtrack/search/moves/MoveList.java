package backtrack.search.moves;

import backtrack.puzzle.Board;
import backtrack.puzzle.Puzzle;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The moves of one thread's searches, one search after another. One thread adds while others read.
 * Moves past the first few million are counted but not kept.
 */
public final class MoveList {
    private static final int SOLUTIONS = SearchMove.Kind.values().length;

    /** How many of each thing has happened. */
    public record Counts(int placed, int undone, int rejected, int solutions) {
        public static final Counts NONE = new Counts(0, 0, 0, 0);

        public Counts plus(Counts more) {
            return new Counts(
                    placed + more.placed,
                    undone + more.undone,
                    rejected + more.rejected,
                    solutions + more.solutions);
        }

        public Counts minus(Counts some) {
            return new Counts(
                    placed - some.placed,
                    undone - some.undone,
                    rejected - some.rejected,
                    solutions - some.solutions);
        }
    }

    /** A puzzle's board after some moves, with the counts for the whole list up to there. */
    public record Position(Puzzle puzzle, Board board, Counts counts) {}

    /** A plain search has no board here, since its picture is read from its variable. */
    private record Snapshot(int moves, Search search, Counts counts, @Nullable Board board) {}

    private final PackedMoves kept;
    private final List<Search> searches = new ArrayList<>();
    private final List<Snapshot> snapshots = new ArrayList<>();
    private final int[] totals = new int[SOLUTIONS + 1];
    private boolean latestIsKept;
    private volatile boolean byColumn;

    public MoveList() {
        kept = new PackedMoves();
    }

    /** For a further thread of the same run. */
    MoveList(MoveList first) {
        kept = new PackedMoves(first.kept);
    }

    synchronized void start(Search search) {
        searches.add(search);
        if (!kept.isFull()) {
            Board givens = search.puzzle().map(Puzzle::givens).orElse(null);
            snapshots.add(new Snapshot(size(), search, total(), givens));
        }
    }

    /** Adds a move, and gives its number, or -1 if it is not kept. */
    synchronized int add(SearchMove move) {
        totals[move.kind().ordinal()]++;
        latestIsKept = !kept.isFull();
        if (!latestIsKept) {
            return -1;
        }
        int size = kept.size();
        if (size % PackedMoves.CHUNK == 0) {
            Snapshot last = snapshots.getLast();
            snapshots.add(
                    new Snapshot(
                            size, last.search(), countsAfter(size, last), boardAfter(size, last)));
        }
        kept.add(move);
        return size;
    }

    /** The latest move completed a solution. */
    synchronized void solved() {
        totals[SOLUTIONS]++;
        if (latestIsKept) {
            kept.flagLatest(PackedMoves.SOLVES);
        }
    }

    void goByColumn() {
        byColumn = true;
    }

    /** Whether it is a Queens search that fills the board a column at a time. */
    public boolean isByColumn() {
        return byColumn;
    }

    public synchronized int size() {
        return kept.size();
    }

    /** The move with this number, from 0. */
    public synchronized SearchMove get(int move) {
        return kept.get(move);
    }

    /** Whether a move completed a solution. */
    public synchronized boolean solves(int move) {
        return kept.has(move, PackedMoves.SOLVES);
    }

    /** The searches so far, in order. */
    public synchronized List<Search> searches() {
        return List.copyOf(searches);
    }

    /** The search that a move is in, unless none has started yet. */
    public synchronized Optional<Search> searchAt(int move) {
        return snapshots.isEmpty() ? Optional.empty() : Optional.of(snapshotAt(move).search());
    }

    /** The number of the first move of the search that a move is in. */
    public synchronized int roundStart(int move) {
        return snapshotAt(move).search().firstMove();
    }

    /** The counts for the whole list so far. */
    public synchronized Counts total() {
        return counts(totals);
    }

    private static Counts counts(int[] added) {
        return new Counts(
                added[SearchMove.Kind.PLACE.ordinal()] + added[SearchMove.Kind.MISPLACE.ordinal()],
                added[SearchMove.Kind.UNDO.ordinal()],
                added[SearchMove.Kind.REJECT.ordinal()],
                added[SOLUTIONS]);
    }

    /** How many moves had been made by the end of a step. */
    public synchronized int madeBy(int step) {
        int low = 0;
        int high = size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (kept.step(middle) <= step) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** How many moves had been made when this many placements had, or all if there are fewer. */
    public synchronized int madeByPlacement(int placements) {
        int at = snapshots.size() - 1;
        while (at > 0 && snapshots.get(at).counts().placed() >= placements) {
            at--;
        }
        int move = at < 0 ? 0 : snapshots.get(at).moves();
        for (int placed = countsAfter(move).placed();
                placed < placements && move < size();
                move++) {
            placed += get(move).places() ? 1 : 0;
        }
        return move;
    }

    /** The first full board that kept the rules. */
    public synchronized Optional<Position> firstSolution() {
        return searches.stream().flatMap(it -> it.firstSolution().stream()).findFirst();
    }

    /** The puzzle's position after this many moves. A plain search has none. */
    public synchronized Optional<Position> after(int moves) {
        if (snapshots.isEmpty()) {
            return Optional.empty();
        }
        Snapshot from = snapshotAt(Math.max(0, moves - 1));
        Board board = boardAfter(moves, from);
        return board == null
                ? Optional.empty()
                : from.search()
                        .puzzle()
                        .map(it -> new Position(it, board, countsAfter(moves, from)));
    }

    public synchronized Counts countsAfter(int moves) {
        return snapshots.isEmpty()
                ? Counts.NONE
                : countsAfter(moves, snapshotAt(Math.max(0, moves - 1)));
    }

    /** The counts for the moves from one number up to another. */
    public synchronized Counts countsBetween(int from, int to) {
        return to - from > PackedMoves.CHUNK
                ? countsAfter(to).minus(countsAfter(from))
                : tally(from, to);
    }

    private Counts countsAfter(int moves, Snapshot from) {
        return from.counts().plus(tally(from.moves(), moves));
    }

    private Counts tally(int from, int to) {
        int[] added = new int[totals.length];
        for (int move = from; move < to; move++) {
            added[kept.kind(move).ordinal()]++;
            added[SOLUTIONS] += kept.has(move, PackedMoves.SOLVES) ? 1 : 0;
        }
        return counts(added);
    }

    private @Nullable Board boardAfter(int moves, Snapshot from) {
        Board before = from.board();
        if (before == null) {
            return null;
        }
        int[] cells = before.values();
        for (int at = from.moves(); at < moves; at++) {
            if (kept.kind(at) != SearchMove.Kind.REJECT) {
                SearchMove move = kept.get(at);
                cells[move.cell().index(before.size())] =
                        move.places() ? move.piece() : Board.EMPTY;
            }
        }
        return Board.of(cells);
    }

    private Snapshot snapshotAt(int move) {
        int low = 0;
        int high = snapshots.size() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (snapshots.get(middle).moves() <= move) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return snapshots.get(low);
    }
}
