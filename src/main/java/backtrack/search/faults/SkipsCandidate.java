package backtrack.search.faults;

import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.run.Decision;
import backtrack.run.Decisions;
import backtrack.run.ElementRead;
import backtrack.search.findings.Clue;
import backtrack.search.findings.Finding.Name;
import backtrack.search.findings.FindingWording;
import backtrack.search.findings.SearchCheck;
import backtrack.search.findings.SearchEvent;
import backtrack.search.findings.SearchEvent.Skipped;
import backtrack.search.findings.SearchOutcome;
import backtrack.search.findings.WatchedSearch;
import backtrack.search.moves.MoveList;
import backtrack.search.moves.VariableShape;
import backtrack.trace.PackedValue;
import backtrack.trace.RecordedObject;
import backtrack.trace.RecordingCursor;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A legal piece that leads to a solution is never placed. The program may have one more rule than
 * the kit knows of, so this is a mistake only if the rules are stated.
 */
public final class SkipsCandidate implements SearchCheck {
    private final WatchedSearch search;
    private @Nullable Skipped lost;
    private int triedAt;

    public SkipsCandidate(WatchedSearch search) {
        this.search = search;
    }

    @Override
    public boolean needsRules() {
        return true;
    }

    @Override
    public void hear(SearchEvent event) {
        if (event instanceof Skipped it && it.losesSolution()) {
            lost = it;
            triedAt = it.call().loopStep();
        }
    }

    @Override
    public Optional<Clue> conclude(SearchOutcome outcome) {
        Skipped it = lost;
        if (it == null || !outcome.wentWrong()) {
            return outcome.missed()
                    ? new NearestMiss(search)
                            .find(outcome)
                            .map(clue -> clue.mistakeIf(outcome.rulesAreStated()))
                    : Optional.empty();
        }
        String piece = FindingWording.aPiece(search.puzzle(), it.cell(), it.value());
        Clue plain =
                it.refusedAt() > 0
                        ? new Clue(
                                Name.SKIPS_CANDIDATE,
                                it.refusedAt(),
                                say ->
                                        "%s passes over %s at %s, though no rule forbids it. Look at the loop's bounds, and at what your check refuses."
                                                .formatted(say.caller(), piece, say.line()))
                        : new Clue(
                                Name.SKIPS_CANDIDATE,
                                triedAt,
                                say ->
                                        "%s never tries %s, though no rule forbids it. Does the choice at %s cover every one?"
                                                .formatted(say.caller(), piece, say.line()));
        // A check that also lets illegal pieces through has no extra rule: it looks in the wrong
        // place.
        boolean astray =
                outcome.rulesAreKnown()
                        && search.board().misplaced() > 0
                        && !outcome.fullBoards().checksAtTheEnd();
        Optional<Decision> test = refusingTest(it);
        return test.flatMap(refusal -> causeInTheCheck(it, refusal, piece))
                .map(
                        clue ->
                                clue.mistakeIf(outcome.rulesAreStated() || astray)
                                        .superseding(Name.ILLEGAL_PLACEMENT))
                .or(
                        () ->
                                test.flatMap(
                                                refusal ->
                                                        RefusalByLeftover.find(
                                                                search, refusal, piece))
                                        .map(
                                                clue ->
                                                        clue.marking(search.cell(it.cell()))
                                                                .mistakeIf(
                                                                        outcome.rulesAreKnown())))
                .or(
                        () ->
                                Optional.of(
                                        plain.marking(search.cell(it.cell()))
                                                .mistakeIf(outcome.rulesAreStated())));
    }

    private Optional<Decision> refusingTest(Skipped it) {
        if (it.refusedAt() == 0) {
            return Optional.empty();
        }
        RecordingCursor cursor =
                search.cursorAt(Math.max(it.call().calledAt(), it.refusedAt() - 3));
        List<Decision> made = new ArrayList<>();
        while (cursor.step() <= it.refusedAt() && Decisions.next(cursor, made::add)) {
            made.removeIf(
                    decision -> decision.reads().isEmpty() || decision.step() > it.refusedAt());
        }
        return made.reversed().stream().findFirst();
    }

    /** The refusing test found the same piece in a cell that has nothing to do with this one. */
    private Optional<Clue> causeInTheCheck(Skipped it, Decision test, String piece) {
        if (search.reading().shape() != VariableShape.GRID || test.reads().size() != 1) {
            return Optional.empty();
        }
        RecordingCursor cursor = search.cursorAt(test.step());
        Cell refused = search.cell(it.cell());
        MoveList moves = search.board().search().moves();
        Board board = moves.after(moves.madeBy(test.step())).orElseThrow().board();
        return cellRead(test.reads().getFirst(), cursor)
                .filter(
                        read ->
                                board.at(read) == it.value()
                                        && search.puzzle().ruleBetween(refused, read).isEmpty())
                .map(
                        read ->
                                new Clue(
                                                Name.SKIPS_CANDIDATE,
                                                test.step(),
                                                say ->
                                                        "The test at %s refuses %s because of the %s, though no rule ties those two cells. Which cells should that test look at?"
                                                                .formatted(
                                                                        say.line(),
                                                                        piece,
                                                                        FindingWording.piece(
                                                                                search.puzzle(),
                                                                                read.index(
                                                                                        board
                                                                                                .size()),
                                                                                it.value())))
                                        .marking(read, refused));
    }

    private Optional<Cell> cellRead(ElementRead read, RecordingCursor cursor) {
        RecordedObject grid = search.board().search().variableAt(cursor);
        int size = search.rules().size();
        int column = read.position(cursor);
        for (int row = 0; grid != null && grid.count() == size && row < size; row++) {
            if (grid.item(row) == PackedValue.ofThing(read.object())
                    && column >= 0
                    && column < size) {
                return Optional.of(new Cell(row, column));
            }
        }
        return Optional.empty();
    }
}
