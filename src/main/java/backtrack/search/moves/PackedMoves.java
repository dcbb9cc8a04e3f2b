package backtrack.search.moves;

import backtrack.puzzle.Cell;
import backtrack.trace.PackedValue;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Moves in flat arrays. One on a small board takes three words. A chunk gets five more for each of
 * its moves once any of them needs them.
 */
final class PackedMoves {
    static final int CHUNK = 1 << 11;

    /** Ten million moves of three words, which is 120 MB. */
    private static final int MOST_WORDS = 30_000_000;

    private static final int NARROW = 3;
    private static final int STEP = 0;
    private static final int LINK = 1;

    /**
     * From the lowest bit: kind 2, how 3, flags 4 (one is spare), row 5, column 5, piece 5, depth
     * 8. A wide move has its length in place of those four.
     */
    private static final int CODE = 2;

    static final int SOLVES = 1 << 5;

    private static final int IS_WIDE = 1 << 7;
    private static final int IS_SWAP = 1 << 8;

    /** Row, column, piece, depth, and a key or a swap's other cell. */
    private static final int WIDE = 5;

    private static final int[] NOT_WIDE = {};
    private static final SearchMove.Kind[] KINDS = SearchMove.Kind.values();
    private static final SearchMove.Undo[] UNDOS = SearchMove.Undo.values();

    private final List<int[]> narrow = new ArrayList<>();
    private final List<int[]> wide = new ArrayList<>();
    private int[] filling = {};
    private int size;
    private int lastStep;

    /** How many words are taken, by these and by the other threads' moves. */
    private final AtomicInteger words;

    PackedMoves() {
        words = new AtomicInteger();
    }

    /** Another thread's moves, which share the limit with the first's. */
    PackedMoves(PackedMoves first) {
        words = first.words;
    }

    int size() {
        return size;
    }

    boolean isFull() {
        return size > 0 && words.get() > MOST_WORDS && size % CHUNK == 0;
    }

    /** Adds a move, no earlier than the one before it, and links its placement to it. */
    void add(SearchMove move) {
        if (size % CHUNK == 0) {
            filling = new int[CHUNK * NARROW];
            narrow.add(filling);
            wide.add(NOT_WIDE);
            words.addAndGet(CHUNK * NARROW);
        }
        int code = move.kind().ordinal() | move.how().ordinal() << 2;
        Cell cell = move.cell();
        if ((cell.row() | cell.column() | move.piece() | move.depth() >> 3) >>> 5 == 0
                && move.key() == PackedValue.NONE
                && move.swappedWith() == null
                && move.length() == 1) {
            code |= cell.row() << 9 | cell.column() << 14 | move.piece() << 19 | move.depth() << 24;
        } else {
            code |= IS_WIDE | (move.swappedWith() == null ? 0 : IS_SWAP) | move.length() << 9;
            addWide(move);
        }
        lastStep = Math.max(lastStep, move.step());
        int at = size % CHUNK * NARROW;
        filling[at + STEP] = lastStep;
        filling[at + CODE] = code;
        filling[at + LINK] = move.link();
        if (move.link() >= 0) {
            set(move.link(), LINK, size);
        }
        size++;
    }

    private void addWide(SearchMove move) {
        if (wide.getLast().length == 0) {
            wide.set(wide.size() - 1, new int[CHUNK * WIDE]);
            words.addAndGet(CHUNK * WIDE);
        }
        int[] chunk = wide.getLast();
        int at = size % CHUNK * WIDE;
        Cell other = move.swappedWith();
        chunk[at] = move.cell().row();
        chunk[at + 1] = move.cell().column();
        chunk[at + 2] = move.piece();
        chunk[at + 3] = move.depth();
        // No recorded array has as many as 2^17 items.
        chunk[at + 4] = other == null ? move.key() : other.row() << 17 | other.column();
    }

    SearchMove get(int move) {
        int code = word(move, CODE);
        SearchMove.Undo how = UNDOS[code >> 2 & 7];
        if ((code & IS_WIDE) == 0) {
            Cell cell = new Cell(code >> 9 & 31, code >> 14 & 31);
            return new SearchMove(
                    kind(move),
                    step(move),
                    cell,
                    code >> 19 & 31,
                    code >>> 24,
                    link(move),
                    how,
                    null,
                    PackedValue.NONE);
        }
        int[] chunk = wide.get(move / CHUNK);
        int at = move % CHUNK * WIDE;
        int last = chunk[at + 4];
        boolean swap = (code & IS_SWAP) != 0;
        return new SearchMove(
                kind(move),
                step(move),
                new Cell(chunk[at], chunk[at + 1]),
                chunk[at + 2],
                chunk[at + 3],
                link(move),
                how,
                swap ? new Cell(last >>> 17, last & 0x1FFFF) : null,
                swap ? PackedValue.NONE : last,
                code >>> 9);
    }

    SearchMove.Kind kind(int move) {
        return KINDS[word(move, CODE) & 3];
    }

    int step(int move) {
        return word(move, STEP);
    }

    int link(int move) {
        return word(move, LINK);
    }

    boolean has(int move, int flag) {
        return (word(move, CODE) & flag) != 0;
    }

    void flagLatest(int flag) {
        set(size - 1, CODE, word(size - 1, CODE) | flag);
    }

    private int word(int move, int field) {
        return narrow.get(move / CHUNK)[move % CHUNK * NARROW + field];
    }

    private void set(int move, int field, int value) {
        narrow.get(move / CHUNK)[move % CHUNK * NARROW + field] = value;
    }
}
