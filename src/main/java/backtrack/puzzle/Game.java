package backtrack.puzzle;

import backtrack.puzzle.PlacementConflict.Rule;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A puzzle part of the way through. Each move gives a new game, and a move that is not allowed
 * gives the same one. {@link History} adds undo and redo.
 *
 * {@snippet :
 * History<Game> history = History.of(Game.of(Queens.classic(8)));
 * history = history.push(history.current().click(new Cell(0, 3)));
 * }
 */
public record Game(Puzzle puzzle, Board board, PencilMarks notes) {
    /** A new queen takes the place of any that is tied to her in one of these ways. */
    private static final Set<Rule> DISPLACING = Set.of(Rule.ROW, Rule.COLUMN, Rule.REGION);

    /** A game before its first move. */
    public static Game of(Puzzle puzzle) {
        return new Game(puzzle, puzzle.givens(), PencilMarks.none(puzzle.size()));
    }

    /** Whether the game is won. */
    public boolean isSolved() {
        return puzzle.isSolvedBy(board);
    }

    /** Whether the player may change a cell: it is neither a given nor a gap. */
    public boolean isOpen(Cell cell) {
        if (Math.min(cell.row(), cell.column()) < 0
                || Math.max(cell.row(), cell.column()) >= puzzle.size()) {
            throw new IllegalArgumentException(cell + " is off the board");
        }
        return puzzle.has(cell) && puzzle.givens().at(cell) == Board.EMPTY;
    }

    /**
     * Queens: takes away the queen on a cell, or else places one there and takes away any other in
     * her row, column or region. Nothing changes if there is a {@link #refusal}.
     */
    public Game click(Cell cell) {
        require(Queens.class, "click");
        if (refusal(cell).isPresent()) {
            return this;
        } else if (board.at(cell) == Board.QUEEN) {
            return erase(cell);
        }
        Board next = board.with(cell, Board.QUEEN);
        for (PlacementConflict rival : puzzle.conflicts(board, cell, Board.QUEEN)) {
            next = next.with(rival.with(), Board.EMPTY);
        }
        return new Game(puzzle, next, notes.with(cell, List.of()));
    }

    /** Queens: the queen who forbids a click on a cell, and whom the click would not take away. */
    public Optional<PlacementConflict> refusal(Cell cell) {
        require(Queens.class, "refusal");
        return !isOpen(cell) || board.at(cell) == Board.QUEEN
                ? Optional.empty()
                : puzzle.conflicts(board, cell, Board.QUEEN).stream()
                        .filter(conflict -> !DISPLACING.contains(conflict.rule()))
                        .findFirst();
    }

    /** Queens: puts a cross on an empty cell, or rubs it out. */
    public Game cross(Cell cell, boolean crossed) {
        require(Queens.class, "cross");
        return note(cell, Board.QUEEN, crossed);
    }

    /** Queens: whether a cell has a cross. */
    public boolean isCrossed(Cell cell) {
        return puzzle instanceof Queens && notes.has(cell, Board.QUEEN);
    }

    /**
     * Sudoku: writes a digit, even one that clashes, and rubs out its pencil marks in the same
     * units.
     */
    public Game enter(Cell cell, int digit) {
        Layout layout = layoutWith(digit, "enter");
        if (!isOpen(cell)) {
            return this;
        }
        PencilMarks left = notes.with(cell, List.of());
        for (Unit unit : layout.unitsOf(cell)) {
            for (Cell peer : unit.cells()) {
                left = left.with(peer, digit, false);
            }
        }
        return new Game(puzzle, board.with(cell, digit), left);
    }

    /** Sudoku: pencils a digit on an empty cell, or rubs it out if it is there. */
    public Game pencil(Cell cell, int digit) {
        layoutWith(digit, "pencil");
        return isOpen(cell) ? note(cell, digit, !notes.has(cell, digit)) : this;
    }

    /** Sudoku: pencils on each empty cell exactly the digits that would not clash there. */
    public Game pencilAll() {
        Layout layout = require(Sudoku.class, "pencilAll").layout();
        PencilMarks all = PencilMarks.none(puzzle.size());
        for (Cell cell : layout.cells()) {
            if (board.at(cell) == Board.EMPTY) {
                all = all.with(cell, candidates(layout, cell));
            }
        }
        return new Game(puzzle, board, all);
    }

    /** Takes the player's piece and notes off a cell. */
    public Game erase(Cell cell) {
        return isOpen(cell)
                ? new Game(puzzle, board.with(cell, Board.EMPTY), notes.with(cell, List.of()))
                : this;
    }

    /** The easiest next step, or none if the game is won. It may take a search. */
    public Optional<Hint> hint() {
        return Hint.next(
                puzzle, board, puzzle instanceof Queens ? Set.copyOf(notes.cells()) : Set.of());
    }

    /** Does what a hint says. */
    public Game follow(Hint hint) {
        Game next = this;
        for (Cell cell : hint.cells()) {
            next =
                    switch (hint.kind()) {
                        case PLACE ->
                                puzzle instanceof Queens
                                        ? next.click(cell)
                                        : next.enter(cell, hint.piece());
                        case RULE_OUT -> next.cross(cell, true);
                        case REMOVE, UNCROSS -> next.erase(cell);
                        case NO_SOLUTION -> next;
                    };
        }
        return next;
    }

    private List<Integer> candidates(Layout layout, Cell cell) {
        boolean[] taken = new boolean[layout.symbols() + 1];
        layout.unitsOf(cell)
                .forEach(unit -> unit.cells().forEach(peer -> taken[board.at(peer)] = true));
        return IntStream.range(1, taken.length).filter(digit -> !taken[digit]).boxed().toList();
    }

    private Game note(Cell cell, int piece, boolean noted) {
        return isOpen(cell) && board.at(cell) == Board.EMPTY
                ? new Game(puzzle, board, notes.with(cell, piece, noted))
                : this;
    }

    private Layout layoutWith(int digit, String move) {
        Layout layout = require(Sudoku.class, move).layout();
        if (digit < 1 || digit > layout.symbols()) {
            throw new IllegalArgumentException(
                    "this Sudoku's digits run from 1 to " + layout.symbols() + ", not " + digit);
        }
        return layout;
    }

    private <T extends Puzzle> T require(Class<T> kind, String move) {
        if (!kind.isInstance(puzzle)) {
            throw new IllegalStateException(
                    move + " is for " + kind.getSimpleName() + ", and this is " + puzzle.name());
        }
        return kind.cast(puzzle);
    }
}
