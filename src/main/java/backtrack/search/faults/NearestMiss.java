package backtrack.search.faults;

import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.solving.Solutions;
import backtrack.search.findings.Clue;
import backtrack.search.findings.Finding.Name;
import backtrack.search.findings.FindingWording;
import backtrack.search.findings.SearchOutcome;
import backtrack.search.findings.WatchedSearch;
import backtrack.search.moves.MoveList;
import backtrack.search.moves.SearchMove;
import backtrack.trace.RecordingCursor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The last resort for a search that backtracked, kept the rules and missed a solution. It needs
 * only the moves, so it serves loops and any order of cells: the place to look is where the search
 * came nearest to that solution and turned back.
 */
final class NearestMiss {
    private static final int SOLUTIONS_TRIED = 8;
    private static final int MOST_MOVES = 2_000_000;

    /** How many of a solution's pieces were down, with no others, after so many moves. */
    private record Nearest(Board solution, int pieces, int made) {}

    private final WatchedSearch search;
    private final MoveList moves;
    private final int start;
    private final int end;
    private final int size;

    NearestMiss(WatchedSearch search) {
        this.search = search;
        moves = search.board().search().moves();
        start = search.board().search().firstMove();
        end = search.board().search().endMove();
        size = search.rules().size();
    }

    Optional<Clue> find(SearchOutcome outcome) {
        if (search.board().misplaced() > 0
                || search.board().search().counts().undone() == 0
                || end - start > MOST_MOVES) {
            return Optional.empty();
        }
        List<int[]> wanted =
                outcome.solutions() == 0 ? search.solutions() : missedThoughSomeWereFound();
        Optional<Nearest> nearest =
                wanted.stream()
                        .limit(SOLUTIONS_TRIED)
                        .map(this::nearest)
                        .max(Comparator.comparingInt(Nearest::pieces));
        if (!outcome.rulesAreStated() && nearest.filter(this::isAllItWants).isPresent()) {
            return Optional.empty();
        }
        return nearest.flatMap(this::turnsBack)
                .or(() -> outcome.solutions() == 0 ? fixedFirstPiece() : Optional.empty());
    }

    /** A program that never has more than so many queens down may be meant to place just those. */
    private boolean isAllItWants(Nearest nearest) {
        return !search.rules().choosesValues()
                && nearest.pieces() < size - 1
                && IntStream.range(start, end)
                        .mapToObj(moves::get)
                        .noneMatch(move -> move.places() && move.depth() >= nearest.pieces());
    }

    /** Leaves out what a search may miss on purpose: mirror images, and all after it had enough. */
    private List<int[]> missedThoughSomeWereFound() {
        Set<Board> found = new HashSet<>();
        boolean wentOn = false;
        for (int move = start; move < end && found.size() < search.solutions().size() * 8; move++) {
            wentOn = !moves.solves(move) && (wentOn || moves.get(move).places());
            if (moves.solves(move)) {
                found.addAll(images(moves.after(move + 1).orElseThrow().board()));
            }
        }
        return wentOn && !search.rules().choosesValues()
                ? search.solutions().stream().filter(it -> !found.contains(Board.of(it))).toList()
                : List.of();
    }

    private List<Board> images(Board board) {
        List<Board> all = new ArrayList<>();
        for (int way = 0; way < 8; way++) {
            int[] cells = new int[size * size];
            for (Cell cell : board.filled()) {
                int row = (way & 1) == 0 ? cell.row() : size - 1 - cell.row();
                int column = (way & 2) == 0 ? cell.column() : size - 1 - cell.column();
                cells[(way & 4) == 0 ? row * size + column : column * size + row] = board.at(cell);
            }
            all.add(Board.of(cells));
        }
        return all;
    }

    private Nearest nearest(int[] solution) {
        Nearest best = new Nearest(Board.of(solution), 0, start);
        int right = 0;
        int wrong = 0;
        for (int at = start; at < end; at++) {
            SearchMove move = moves.get(at);
            int change = move.places() ? 1 : move.kind() == SearchMove.Kind.UNDO ? -1 : 0;
            int index = move.cell().index(size);
            if (solution[index] == move.piece() && solution[index] != Board.EMPTY) {
                right += change;
            } else {
                wrong += change;
            }
            if (change > 0 && wrong == 0 && right > best.pieces()) {
                best = new Nearest(best.solution(), right, at + 1);
            }
        }
        return best;
    }

    private Optional<Clue> turnsBack(Nearest nearest) {
        int undo = nearest.pieces() == 0 ? -1 : moves.get(nearest.made() - 1).link();
        int cell =
                undo < 0
                        ? -1
                        : Arrays.mismatch(
                                moves.after(nearest.made()).orElseThrow().board().values(),
                                nearest.solution().values());
        if (cell < 0 || !isInTheSearch(moves.get(undo).step())) {
            return Optional.empty();
        }
        String next =
                FindingWording.aPiece(search.puzzle(), cell, nearest.solution().values()[cell]);
        return Optional.of(
                new Clue(
                                Name.SKIPS_CANDIDATE,
                                moves.get(undo).step(),
                                say ->
                                        "%s turns back at %s, but this board leads to a solution, with %s. Which choice does the search never make?"
                                                .formatted(say.caller(), say.line(), next))
                        .marking(search.cell(cell)));
    }

    /** To clear the board once the recursion is over is not to turn back. */
    private boolean isInTheSearch(int step) {
        return !search.recurses()
                || search.cursorAt(step).stack().stream()
                        .anyMatch(call -> call.routineNumber() == search.routine());
    }

    /** A piece that is put down before the search, and that no solution has. */
    private Optional<Clue> fixedFirstPiece() {
        return search.board().pieces().stream()
                .findFirst()
                .filter(first -> !search.board().isFromSearch(first))
                // One that no step of this run wrote is a player's, or an earlier cell's.
                .filter(
                        first ->
                                search.cursorAt(first.step()).event()
                                        == RecordingCursor.Event.CHANGE)
                .filter(
                        first ->
                                Solutions.from(
                                                search.puzzle(),
                                                search.puzzle()
                                                        .givens()
                                                        .with(
                                                                search.cell(first.cell()),
                                                                first.value()),
                                                1)
                                        .isEmpty())
                .map(
                        first -> {
                            String piece =
                                    FindingWording.piece(
                                            search.puzzle(), first.cell(), first.value());
                            return new Clue(
                                            Name.SKIPS_CANDIDATE,
                                            first.step(),
                                            say ->
                                                    "The %s is there from %s to the end. This board has a solution, but none with that piece. Should the search try other places for it?"
                                                            .formatted(piece, say.line()))
                                    .marking(search.cell(first.cell()));
                        });
    }
}
