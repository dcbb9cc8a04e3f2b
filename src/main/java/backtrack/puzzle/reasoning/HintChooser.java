package backtrack.puzzle.reasoning;

import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.ClashingPair;
import backtrack.puzzle.Hint;
import backtrack.puzzle.Hint.Kind;
import backtrack.puzzle.PlacementConflict;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;
import backtrack.puzzle.reasoning.Reasoning.Choice;
import backtrack.puzzle.solving.Solutions;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Decides what a player needs to hear first: of a mistake, a reasoned step, or a trial. */
public final class HintChooser {
    private final Puzzle puzzle;
    private final Board position;
    private final List<Cell> crosses;

    public HintChooser(Puzzle puzzle, Board position, Set<Cell> crossedOut) {
        int size = puzzle.size();
        if (position.size() != size) {
            throw new IllegalArgumentException(
                    "the puzzle has " + size + " rows, and the position has " + position.size());
        }
        Board givens = puzzle.givens();
        int largest = puzzle instanceof Sudoku sudoku ? sudoku.symbols() : Board.QUEEN;
        List<Cell> squares =
                IntStream.range(0, size * size).mapToObj(it -> Cell.at(it, size)).toList();
        for (Cell cell : squares) {
            int piece = position.at(cell);
            if (givens.at(cell) != Board.EMPTY && piece != givens.at(cell)) {
                throw new IllegalArgumentException("the position lacks the given on " + cell);
            } else if (piece < 0 || piece > (puzzle.has(cell) ? largest : Board.EMPTY)) {
                throw new IllegalArgumentException(cell + " cannot hold " + piece);
            }
        }
        this.puzzle = puzzle;
        this.position = position;
        crosses =
                squares.stream()
                        .filter(cell -> puzzle instanceof Queens && crossedOut.contains(cell))
                        .filter(cell -> position.at(cell) == Board.EMPTY)
                        .toList();
    }

    public Optional<Hint> next() {
        if (puzzle instanceof Queens queens
                && !queens.isClassic()
                && queens.letters().length() != queens.size()) {
            return Optional.of(
                    hopeless(
                            "it has %s rows, and needs as many regions.".formatted(queens.size()),
                            List.of()));
        } else if (puzzle.isSolvedBy(position)) {
            return Optional.empty();
        }
        List<Board> endings = endings(position, crosses, 2);
        if (endings.isEmpty()) {
            return Optional.of(mistake());
        }
        return Optional.of(
                switch (puzzle) {
                    case Queens queens -> {
                        QueensReasoning marks = marks(queens, position, crosses);
                        yield new QueensHints(queens, marks)
                                .next()
                                .orElseGet(() -> trial(marks, endings));
                    }
                    case Sudoku sudoku -> {
                        SudokuReasoning marks = SudokuReasoning.of(sudoku, position);
                        yield new SudokuHints(sudoku, marks)
                                .next()
                                .orElseGet(() -> trial(marks, endings));
                    }
                });
    }

    private static QueensReasoning marks(Queens queens, Board board, List<Cell> crossed) {
        QueensReasoning marks = QueensReasoning.of(queens);
        board.filled().forEach(it -> marks.place(new Choice(it.index(board.size()), Board.QUEEN)));
        crossed.forEach(it -> marks.cross(it.index(board.size())));
        return marks;
    }

    /** Solutions that keep a board's pieces and avoid some cells. */
    private List<Board> endings(Board board, List<Cell> crossed, int limit) {
        // The tuned search knows no crosses, but most positions have no solution to spare anyway.
        List<Board> found = Solutions.from(puzzle, board, limit);
        List<Board> clear =
                found.stream()
                        .filter(it -> crossed.stream().noneMatch(it.filled()::contains))
                        .toList();
        return puzzle instanceof Queens queens && found.size() == limit && clear.size() < limit
                ? GuessingSearch.solutions(marks(queens, board, crossed), limit)
                : clear;
    }

    private Hint mistake() {
        List<ClashingPair> clashes = puzzle.clashes(puzzle.givens());
        if (!clashes.isEmpty()) {
            ClashingPair clash = clashes.getFirst();
            return hopeless(
                    "%s is given on %s and on %s, which %s."
                            .formatted(
                                    position.at(clash.one()),
                                    clash.one(),
                                    clash.other(),
                                    clash.rule().phrase()),
                    List.of(clash.one(), clash.other()));
        }
        List<Board> solutions = Solutions.of(puzzle, 2);
        if (solutions.isEmpty()) {
            return hopeless("every way to fill it in breaks a rule.", List.of());
        }
        return wrongPiece(solutions).orElseGet(() -> wrongCross(solutions));
    }

    private static Hint hopeless(String why, List<Cell> because) {
        return new Hint(
                Kind.NO_SOLUTION,
                List.of(),
                Board.EMPTY,
                "This puzzle has no solution: " + why,
                because);
    }

    /** Puts the player's pieces back one by one, until one leaves no solution. */
    private Optional<Hint> wrongPiece(List<Board> solutions) {
        Board kept = puzzle.givens();
        Board witness = solutions.getFirst();
        for (Cell cell : position.filled()) {
            kept = kept.with(cell, position.at(cell));
            if (witness.at(cell) != position.at(cell)) {
                List<Board> others =
                        solutions.size() == 1 ? List.of() : endings(kept, List.of(), 1);
                if (others.isEmpty()) {
                    return Optional.of(remove(cell, solutions.size() == 1));
                }
                witness = others.getFirst();
            }
        }
        return Optional.empty();
    }

    private Hint remove(Cell cell, boolean unique) {
        int piece = position.at(cell);
        List<PlacementConflict> conflicts = puzzle.conflicts(position, cell, piece);
        String why;
        if (!conflicts.isEmpty()) {
            PlacementConflict first = conflicts.getFirst();
            why = "clashes with the one on " + first.with() + ": they " + first.rule().phrase();
        } else if (unique) {
            why = "breaks no rule yet, but the puzzle cannot be finished with it there";
        } else {
            why = "breaks no rule yet, but no solution has it together with your other moves";
        }
        return new Hint(
                Kind.REMOVE,
                List.of(cell),
                piece,
                "The %s on %s %s. Take it off."
                        .formatted(HintPhrases.piece(puzzle, piece), cell, why),
                conflicts.stream().limit(1).map(PlacementConflict::with).toList());
    }

    /** The pieces are right, so one of the crosses takes the last solution away. */
    private Hint wrongCross(List<Board> solutions) {
        List<Cell> kept = new ArrayList<>();
        Board witness = endings(position, kept, 1).getFirst();
        for (Cell cell : crosses) {
            kept.add(cell);
            if (witness.at(cell) == Board.QUEEN) {
                List<Board> others = solutions.size() == 1 ? List.of() : endings(position, kept, 1);
                if (others.isEmpty()) {
                    break;
                }
                witness = others.getFirst();
            }
        }
        String reason =
                solutions.size() == 1
                        ? "The puzzle cannot be finished with %s crossed out. Take that cross off."
                        : "With your other marks, the cross on %s leaves no solution. Take it off.";
        return new Hint(
                Kind.UNCROSS,
                List.of(kept.getLast()),
                Board.EMPTY,
                reason.formatted(kept.getLast()),
                List.of());
    }

    /** Where reasoning ends, the search has to tell. */
    private Hint trial(Reasoning<?> marks, List<Board> endings) {
        Board ending = endings.getFirst();
        if (endings.size() > 1) {
            Cell cell =
                    ending.filled().stream()
                            .filter(it -> ending.at(it) != endings.getLast().at(it))
                            .findFirst()
                            .orElseThrow();
            return Hint.place(
                    cell,
                    ending.at(cell),
                    "There is more than one solution from here, so you have to choose. One of them has %s on %s."
                            .formatted(
                                    puzzle instanceof Queens ? "a queen" : ending.at(cell), cell),
                    List.of());
        }
        List<Choice> choices = marks.fewest();
        List<Cell> cells = choices.stream().map(it -> Cell.at(it.cell(), puzzle.size())).toList();
        Cell cell =
                cells.stream().filter(it -> ending.at(it) != Board.EMPTY).findFirst().orElseThrow();
        String reason =
                puzzle instanceof Queens
                        ? "One of these %s cells needs a queen. Try each in turn: all but %s lead to a dead end."
                                .formatted(cells.size(), cell)
                        : "%s can hold %s. Try each in turn: only %s does not lead to a dead end."
                                .formatted(
                                        HintPhrases.capital(cell.toString()),
                                        HintPhrases.list(
                                                choices.stream().map(Choice::piece).toList(), "or"),
                                        ending.at(cell));
        return Hint.place(cell, ending.at(cell), "It is time for a trial. " + reason, cells);
    }
}
