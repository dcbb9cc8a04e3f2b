package backtrack.search.playback;

import backtrack.puzzle.Cell;
import backtrack.puzzle.PlacementConflict;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.run.Decision;
import backtrack.run.ElementRead;
import backtrack.search.SearchAnalysis;
import backtrack.search.explain.BoardCellsRead;
import backtrack.search.explain.MoveAncestry;
import backtrack.search.explain.RefusingTests;
import backtrack.search.explain.RulesTested;
import backtrack.search.moves.MoveList;
import backtrack.search.moves.Search;
import backtrack.search.moves.SearchMove;
import backtrack.search.playback.AnimationFrame.Caption;
import backtrack.search.playback.AnimationFrame.Caption.Tone;
import backtrack.search.rules.ConflictWording;
import backtrack.trace.RecordingCursor;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Tells a search in a puzzle's terms: queens, digits, and the rule that the code acted on. */
final class PuzzleNarrator implements SearchNarrator {
    private static final int MOST_CONFLICTS = 3;

    private final SearchAnalysis analysis;
    private final Search search;
    private final Puzzle puzzle;
    private final MoveList moves;
    private final RefusingTests refusals;
    private final RulesTested rulesTested;
    private final RecordingCursor cursor;

    PuzzleNarrator(
            Search search,
            Puzzle puzzle,
            SearchAnalysis analysis,
            RefusingTests refusals,
            RulesTested rulesTested) {
        this.search = search;
        this.puzzle = puzzle;
        this.refusals = refusals;
        this.rulesTested = rulesTested;
        moves = search.moves();
        this.analysis = analysis;
        cursor = analysis.recording().replay();
    }

    @Override
    public @Nullable SearchScene scene(
            int made, RecordingCursor at, List<ElementRead> reads, List<Cell> marks) {
        MoveList.Position position = moves.after(made).orElse(null);
        if (position == null) {
            return null;
        }
        SearchMove move = made == 0 ? null : moves.get(made - 1);
        return new PuzzleScene(
                position.puzzle(),
                position.board(),
                move,
                move == null ? List.of() : conflicts(made - 1, position),
                move == null
                        ? List.of()
                        : MoveAncestry.triedBefore(moves, made - 1).stream()
                                .map(moves::get)
                                .toList(),
                move != null && moves.solves(made - 1),
                moves.isByColumn(),
                position.counts(),
                cellsRead(reads, position, at),
                marks);
    }

    private List<Cell> cellsRead(
            List<ElementRead> reads, MoveList.Position position, RecordingCursor at) {
        return search.reading()
                .board()
                .filter(_ -> search.isOwnStep(at))
                .map(it -> new BoardCellsRead(it, at, position.board(), puzzle.size()).of(reads))
                .orElse(List.of());
    }

    /** The pieces in a move's way. For a rejection, only those that the code acted on. */
    List<PlacementConflict> conflicts(int number, MoveList.Position position) {
        SearchMove move = moves.get(number);
        if (move.kind() == SearchMove.Kind.MISPLACE) {
            return puzzle.conflicts(position.board(), move.cell(), move.piece()).stream()
                    .limit(puzzle instanceof Queens ? 1 : MOST_CONFLICTS)
                    .toList();
        } else if (move.kind() != SearchMove.Kind.REJECT) {
            return List.of();
        }
        List<Decision> tests = refusals.of(moves, number);
        List<Cell> read = List.of();
        if (!tests.isEmpty()) {
            cursor.seek(tests.getLast().step());
            read = cellsRead(tests.getLast().reads(), position, cursor);
        }
        return rulesTested.actedOn(position, move, tests, read).stream()
                .limit(MOST_CONFLICTS)
                .toList();
    }

    @Override
    public Caption caption(int number, SearchScene shown, List<Decision> refusal) {
        PuzzleScene scene = (PuzzleScene) shown;
        SearchMove move = moves.get(number);
        String where = "Row " + move.cell().row() + ", column " + move.cell().column() + ": ";
        String piece = puzzle instanceof Queens ? "a queen" : String.valueOf(move.piece());
        String why =
                search.rules().isPiece(move.piece())
                        ? reason(move.piece(), scene.conflicts())
                        : "it is too big for this grid";
        return switch (move.kind()) {
            case PLACE ->
                    new Caption(
                            where,
                            scene.solved()
                                    ? piece + " fits, and " + solved(number + 1)
                                    : "place " + piece + ".",
                            Tone.GOOD);
            case MISPLACE ->
                    search.rules().provesMistakes()
                            ? new Caption(where, piece + " is placed, but " + why + ".", Tone.BAD)
                            : new Caption(
                                    where,
                                    "place " + piece + ". Read as " + title() + ", " + why + ".",
                                    Tone.PLAIN);
            case REJECT -> refused(where, piece, move, scene, refusal);
            case UNDO -> new Caption(where, undone(number, move), Tone.BACK);
        };
    }

    private String solved(int made) {
        FoundSolutions found = solutionsAfter(made);
        return found.known() > 1 ? "that is " + found.place() + "." : "the puzzle is solved.";
    }

    private Caption refused(
            String where, String piece, SearchMove move, PuzzleScene scene, List<Decision> tests) {
        if (!scene.conflicts().isEmpty()) {
            return new Caption(where, reason(move.piece(), scene.conflicts()) + ".", Tone.BAD);
        } else if (!search.rules().isPiece(move.piece())) {
            return new Caption(where, piece + " is too big for this grid.", Tone.BAD);
        } else if (puzzle instanceof Queens && scene.board().filled().contains(move.cell())) {
            return new Caption(where, "a queen is on this cell already.", Tone.BAD);
        } else if (tests.isEmpty()
                || puzzle.conflicts(scene.board(), move.cell(), move.piece()).isEmpty()) {
            return new Caption(
                    where, "no rule forbids " + piece + ", but the code moves on.", Tone.BACK);
        }
        // A rule does forbid it, but not the one that this test is for.
        return DecisionCaptions.refusal(where + "the code refuses " + piece, tests.getLast(), "");
    }

    /** Each of the conflicts in words, to follow a colon. */
    String reason(int piece, List<PlacementConflict> conflicts) {
        if (puzzle instanceof Queens
                && conflicts.size() > 1
                && conflicts.stream()
                        .allMatch(it -> it.rule() == PlacementConflict.Rule.DIAGONAL)) {
            return "there is already a queen on a diagonal through this cell";
        }
        return puzzle instanceof Queens
                ? conflicts.stream()
                        .map(it -> ConflictWording.reason(puzzle, piece, List.of(it)))
                        .distinct()
                        .collect(Collectors.joining(", and "))
                : ConflictWording.reason(puzzle, piece, conflicts);
    }

    private String undone(int number, SearchMove move) {
        String piece = puzzle instanceof Queens ? "the queen" : "the " + move.piece();
        if (move.link() < 0) {
            return "the code "
                    + (move.how() == SearchMove.Undo.WRITTEN_OVER ? "writes over " : "removes ")
                    + piece
                    + ", which the search did not place.";
        }
        boolean deadEnd = !solvesAny(move.link(), number) && !isOutOfTurn(move, number);
        String variable = search.variable();
        String what =
                switch (move.how()) {
                    case NONE, TAKEN_BACK -> "take back " + piece;
                    case WRITTEN_OVER -> "the next choice replaces " + piece;
                    case COPY_DROPPED -> "drop the copy of " + variable + " that has " + piece;
                    case LEFT ->
                            "give up "
                                    + piece
                                    + ". Its entry stays in "
                                    + variable
                                    + ", as nothing removes it";
                };
        return (deadEnd ? "a dead end, so " : "") + what + ".";
    }

    /** Whether newer pieces still stand, so that the search has not come back to this one. */
    private boolean isOutOfTurn(SearchMove undo, int number) {
        List<Integer> path = MoveAncestry.path(moves, number);
        return !path.isEmpty() && path.getLast() != undo.link();
    }

    private String title() {
        return puzzle instanceof Queens ? "Queens" : "Sudoku";
    }

    @Override
    public Caption ending(SearchScene scene) {
        int solutions = search.counts().solutions();
        if (solutions == 0) {
            return search.rules().provesMistakes()
                    ? new Caption("The search is over, and ", "it found no solution.", Tone.BAD)
                    : new Caption(
                            "The search is over. ",
                            "Read as " + title() + ", it found no solution.",
                            Tone.PLAIN);
        }
        String found =
                solutions == 1 && scene.solved()
                        ? "the puzzle is solved."
                        : "it reached " + RunEndings.count(solutions, "solution") + ".";
        return new Caption("The search is over, and ", found, Tone.GOOD);
    }

    @Override
    public String label(SearchMove placement) {
        Cell cell = placement.cell();
        return String.valueOf(
                !(puzzle instanceof Queens)
                        ? placement.piece()
                        : moves.isByColumn() ? cell.row() : cell.column());
    }

    @Override
    public boolean solvesAny(int from, int to) {
        return to == from + 1 ? moves.solves(from) : moves.countsBetween(from, to).solutions() > 0;
    }

    @Override
    public boolean knowsDeadEnds(SearchMove placement) {
        return true;
    }

    @Override
    public List<Integer> solutions() {
        return IntStream.range(search.firstMove(), search.endMove())
                .filter(moves::solves)
                .mapToObj(it -> it + 1)
                .toList();
    }

    @Override
    public boolean knowsAllSolutions() {
        return analysis.done().isDone();
    }

    @Override
    public FoundSolutions solutionsAfter(int made) {
        return new FoundSolutions(
                "solution",
                moves.countsBetween(search.firstMove(), made).solutions(),
                search.counts().solutions(),
                knowsAllSolutions() && analysis.recording().isWhole());
    }

    @Override
    public int depth() {
        return puzzle.pieces() - puzzle.givens().filled().size();
    }

    @Override
    public NextMoveQuestion question(int number) {
        return new PuzzleQuestion(this, moves, number);
    }
}
