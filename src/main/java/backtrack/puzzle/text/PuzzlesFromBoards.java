package backtrack.puzzle.text;

import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Layout;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.PuzzleReader.Entry;
import backtrack.puzzle.PuzzleReader.Found;
import backtrack.puzzle.PuzzleReader.Problem;
import backtrack.puzzle.PuzzleText.Kind;
import backtrack.puzzle.PuzzleText.Options;
import backtrack.puzzle.PuzzleText.Unreadable;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;
import backtrack.puzzle.Variant;
import backtrack.puzzle.text.TextRow.Notes;

import org.jspecify.annotations.Nullable;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.ObjIntConsumer;
import java.util.regex.Pattern;

/**
 * Makes puzzles of a file's boards, in order. Some boards are no puzzle of their own: the solution
 * of the one before, a jigsaw's boxes, or one grid of a Samurai.
 */
public final class PuzzlesFromBoards {
    private static final Pattern SOLUTION =
            Pattern.compile("(?i)\\W*+(solution|answer)s?[\\W\\d]*+");

    private final Options options;
    private final boolean skipsSolutions;
    private final ProgramLines program;
    private final Queue<Entry> entries = new ArrayDeque<>();

    /** The grids so far of a puzzle that takes several, and the first row of the first. */
    private final List<Board> parts = new ArrayList<>();

    private @Nullable TextRow start;
    private @Nullable Board previous;
    private ObjIntConsumer<String> notices = (_, _) -> {};
    private int lastCutLine;
    private int usedTitle;
    private long count;

    public PuzzlesFromBoards(Options options, boolean skipsSolutions, ProgramLines program) {
        this.program = program;
        this.options = options;
        this.skipsSolutions = skipsSolutions;
    }

    public void onNotice(ObjIntConsumer<String> listener) {
        notices = listener;
    }

    public @Nullable Entry poll() {
        return entries.poll();
    }

    public int waiting() {
        return entries.size();
    }

    public boolean isEmpty() {
        return count == 0;
    }

    /** Whether a line of 81 digits and dots can only be a classic Sudoku. */
    boolean expectsClassic(Notes notes) {
        return start == null
                && options.kind().orElse(Kind.SUDOKU) == Kind.SUDOKU
                && (options.variant().isEmpty()
                        ? notes.variant().isEmpty()
                        : options.variant().get() == Variant.CLASSIC);
    }

    boolean expectsBoxes(Notes notes) {
        return options.variant().or(() -> Variant.named(notes.variant())).orElse(null)
                == Variant.JIGSAW;
    }

    /** Takes cells that can only be meant as a whole puzzle, or several. */
    void whole(TextRow row) {
        int width = row.width();
        int side = (int) Math.sqrt(width);
        boolean square = side * side == width && side >= 4 && side <= Queens.MAX_SIZE;
        if ((width == 369 || width == 225)
                && row.isSudokuLike()
                && !(square && isQueens(row, new TextBoard(GridShapes.fold(row))))) {
            board(OverlappingGrids.unpack(row));
        } else if (OneLineSudokus.areJoined(row.cells())) {
            if (row.line() != lastCutLine) {
                lastCutLine = row.line();
                notices.accept(
                        "nothing separates the puzzles of this line, so it was cut every 81 digits."
                            + " If a digit was lost in one place and added in another, the puzzles"
                            + " between are not the ones that were meant.",
                        row.line());
            }
            GridShapes.cut(row.cells(), 81).forEach(it -> board(GridShapes.fold(row.with(it))));
        } else if (square
                && (row.couldBeWhole() || Sudoku.SIZES.contains(side) || !row.isSudokuLike())) {
            board(GridShapes.fold(row));
        } else {
            problem(
                    row.line(),
                    ("this line has %s cells. A Sudoku on one line has 81 (or 16, 36, 256 or 625),"
                                    + " and a board has as many rows as columns, at most 32.")
                            .formatted(width));
        }
    }

    private boolean isQueens(TextRow first, TextBoard board) {
        Variant variant =
                options.variant().or(() -> Variant.named(first.notes().variant())).orElse(null);
        return options.kind()
                .map(it -> it == Kind.QUEENS)
                .orElseGet(
                        () ->
                                variant == Variant.REGIONS
                                        || ((variant == null
                                                        || variant == Variant.CLASSIC
                                                        || !first.isSudokuLike())
                                                && board.looksLikeQueens()));
    }

    /** Takes the rows of a square. */
    void board(List<TextRow> rows) {
        TextRow first = start == null ? rows.getFirst() : start;
        try {
            TextBoard board = new TextBoard(rows);
            Optional<Variant> variant = variant(first.notes());
            if (start != null && variant.equals(Optional.of(Variant.JIGSAW))) {
                start = null;
                found(new Sudoku(Layout.jigsaw(board.letters()), parts.removeLast()), first);
            } else if (isQueens(first, board)) {
                queens(board, variant.orElse(Variant.REGIONS), first);
            } else {
                sudoku(board, variant, first);
            }
        } catch (Unreadable e) {
            problem(e);
        } catch (IllegalArgumentException e) {
            problem(rows.getFirst().line(), e.getMessage() + ".");
        }
    }

    private Optional<Variant> variant(Notes notes) {
        Optional<Variant> variant = options.variant().or(() -> Variant.named(notes.variant()));
        if (variant.isEmpty() && !notes.variant().isEmpty()) {
            throw new IllegalArgumentException(
                    "there is no variant called %s. There are %s"
                            .formatted(
                                    CellSymbols.quote(notes.variant()), List.of(Variant.values())));
        }
        return variant;
    }

    private void queens(TextBoard board, Variant variant, TextRow first) throws Unreadable {
        switch (variant) {
            case CLASSIC -> found(Queens.classic(board.size()), first);
            case REGIONS -> found(board.queens(), first);
            default ->
                    throw new Unreadable(
                            first.line(),
                            "this is a Queens board, and " + variant + " is a variant of Sudoku.");
        }
    }

    private void sudoku(TextBoard board, Optional<Variant> said, TextRow first) throws Unreadable {
        Variant variant = said.orElse(Variant.CLASSIC);
        boolean overlapping = variant == Variant.SAMURAI || variant == Variant.TRIPLE_X;
        if (board.size() == Layout.OVERLAPPING_SIZE) {
            Layout drawn = OverlappingGrids.layout(board.cells());
            Layout layout = overlapping ? Layout.of(variant, 9) : drawn;
            if ((said.isPresent() && !overlapping)
                    || (!layout.equals(drawn) && board.cells().contains(OverlappingGrids.GAP))) {
                throw new Unreadable(
                        first.line(),
                        "this has the shape of a "
                                + drawn
                                + ", not of the variant "
                                + variant
                                + ".");
            }
            found(new Sudoku(layout, board.givens(layout)), first);
        } else if (variant == Variant.JIGSAW) {
            parts.add(board.givens(Layout.classic(board.size())));
            start = first;
        } else if (overlapping) {
            Layout layout = Layout.of(variant, board.size());
            parts.add(board.givens(Layout.classic(layout.symbols())));
            start = first;
            if (parts.size() == (variant == Variant.SAMURAI ? 5 : 3)) {
                found(OverlappingGrids.join(parts, first.line()), first);
            }
        } else {
            Layout layout = Layout.of(variant, board.size());
            found(new Sudoku(layout, board.givens(layout)), first);
        }
    }

    private void found(Puzzle puzzle, TextRow first) {
        found(puzzle, first.line(), first.notes());
    }

    void found(Puzzle puzzle, int line, Notes notes) {
        start = null;
        parts.clear();
        String title = notes.titleLine() == usedTitle ? "" : notes.title();
        usedTitle = notes.titleLine();
        boolean solution = skipsSolutions && isSolution(puzzle, title);
        previous = solution || puzzle instanceof Queens ? null : puzzle.givens();
        if (!solution) {
            entries.add(new Found(puzzle, line, title));
            count++;
        }
    }

    private boolean isSolution(Puzzle puzzle, String title) {
        if (!(puzzle instanceof Sudoku(Layout layout, Board board)) || count == 0) {
            return false;
        }
        for (Cell cell : layout.cells()) {
            if (board.at(cell) == Board.EMPTY) {
                return false;
            }
        }
        Board givens = previous;
        return SOLUTION.matcher(title).matches()
                || (givens != null
                        && givens.size() == board.size()
                        && !givens.equals(board)
                        && !givens.filled().isEmpty()
                        && givens.filled().stream().allMatch(it -> givens.at(it) == board.at(it)));
    }

    void problem(Unreadable fault) {
        problem(fault.line(), String.valueOf(fault.getMessage()));
    }

    public void problem(int line, String message) {
        if (program.holds(line)) {
            return;
        }
        start = null;
        parts.clear();
        previous = null;
        entries.add(new Problem(line, message));
        count++;
    }

    /** Ends the file. */
    public void finish() {
        if (start != null) {
            problem(
                    start.line(),
                    expectsBoxes(start.notes())
                            ? "a jigsaw needs its boxes after its givens, a letter for each cell."
                            : "a samurai is five grids and a triple-x three, and this has only "
                                    + parts.size()
                                    + ".");
        } else if (isEmpty()) {
            problem(
                    0,
                    "there is no puzzle here. A Sudoku is a grid of digits with a dot for each"
                            + " empty cell, and a Queens board has a letter for each cell.");
        }
    }
}
