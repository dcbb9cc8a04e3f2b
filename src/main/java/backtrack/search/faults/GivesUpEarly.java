package backtrack.search.faults;

import backtrack.run.Decision;
import backtrack.run.Decisions;
import backtrack.search.findings.Clue;
import backtrack.search.findings.Finding.Name;
import backtrack.search.findings.FindingWording;
import backtrack.search.findings.PathSigns;
import backtrack.search.findings.SearchCall;
import backtrack.search.findings.SearchCheck;
import backtrack.search.findings.SearchEvent;
import backtrack.search.findings.SearchEvent.Returned;
import backtrack.search.findings.SearchEvent.Skipped;
import backtrack.search.findings.SearchOutcome;
import backtrack.search.findings.SourceStatements;
import backtrack.search.findings.WatchedSearch;
import backtrack.search.moves.Search;
import backtrack.search.moves.TrackedBoard;
import backtrack.trace.PackedValue;
import backtrack.trace.RecordedCall;
import backtrack.trace.RecordedObject;
import backtrack.trace.RecordingCursor;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.Optional;

/** A call leaves its loop with choices untried. */
public final class GivesUpEarly implements SearchCheck {
    private static final String QUESTION = "When is it certain that nothing works?";

    private final WatchedSearch search;
    private @Nullable Clue clue;
    private boolean lostASolution;
    private boolean lostByLeaving;

    // Of a plain search.
    private SourceStatements.@Nullable Loop loop;
    private boolean goesOnAfterFailure;
    private boolean givesNumbers;
    private int leftAfterFailureAt;
    private int leftAfterRefusalAt;

    public GivesUpEarly(WatchedSearch search) {
        this.search = search;
    }

    @Override
    public void hear(SearchEvent event) {
        if (event instanceof Skipped it) {
            skipped(it);
        } else if (event instanceof Returned it && !search.isPuzzle()) {
            returned(it.call(), it.frame());
        }
    }

    private void skipped(Skipped it) {
        boolean cutShort = it.refusedAt() == 0 && (it.insideLoop() || it.call().placedLastTry());
        lostASolution = it.losesSolution();
        lostByLeaving = lostASolution && cutShort && it.insideLoop();
        if (cutShort && clue == null) {
            String piece = FindingWording.aPiece(search.puzzle(), it.cell(), it.value());
            clue =
                    new Clue(
                                    Name.GIVES_UP_EARLY,
                                    search.step(),
                                    say ->
                                            "%s gives up at %s with choices left: it never tried %s. %s"
                                                    .formatted(
                                                            say.caller(),
                                                            say.line(),
                                                            piece,
                                                            QUESTION))
                            .marking(search.cell(it.cell()));
        }
    }

    private void returned(SearchCall call, RecordedCall frame) {
        List<RecordedCall> stack = search.replay().stack();
        RecordedCall caller = stack.get(Math.max(0, stack.size() - 2));
        if (loop == null && call.parent() != null && caller.routineNumber() == search.routine()) {
            loop = search.source().loopsRound(caller).stream().findFirst().orElse(null);
        }
        goesOnAfterFailure |= call.deeperCalls() > 1;
        boolean saysNo = SearchCall.mayMeanNo(frame.result());
        givesNumbers |= !saysNo && PackedValue.isInteger(frame.result());
        if ((saysNo || frame.result() == PackedValue.NONE)
                && loop != null
                && search.source().loopsRound(frame).contains(loop)) {
            boolean failed = saysNo && call.deeperCalls() > 0 && call.toldYes() == 0;
            leftAfterFailureAt =
                    leftAfterFailureAt == 0 && failed ? search.step() : leftAfterFailureAt;
            leftAfterRefusalAt =
                    leftAfterRefusalAt == 0 && call.deeperCalls() == 0
                            ? search.step()
                            : leftAfterRefusalAt;
        }
    }

    @Override
    public Optional<Clue> conclude(SearchOutcome outcome) {
        if (!search.isPuzzle()) {
            return inPlainSearch(outcome);
        }
        // A search that never made a second choice anywhere did not just miss one.
        boolean neverRetries = lostASolution && !search.retries();
        return Optional.ofNullable(clue)
                .filter(_ -> outcome.missed() && (lostByLeaving || neverRetries))
                .map(it -> it.mistakeIf(search.mustBeThorough(outcome)))
                .map(
                        it ->
                                search.isGreedy()
                                        ? it.superseding(Name.NEVER_BACKTRACKS, Name.FORGOTTEN_UNDO)
                                        : it.superseding(Name.NEVER_BACKTRACKS))
                .or(() -> loopStopsShort(outcome));
    }

    /**
     * A loop that took pieces back, but not all of them, though no solution has those that stay.
     */
    private Optional<Clue> loopStopsShort(SearchOutcome outcome) {
        TrackedBoard board = search.board();
        if (search.recurses()
                || !outcome.missed()
                || outcome.solutions() > 0
                || board.misplaced() > 0
                || !search.takesBack()
                || board.pieces().stream().noneMatch(board::isFromSearch)) {
            return Optional.empty();
        }
        Search all = board.search();
        return Optional.of(
                new Clue(
                                Name.GIVES_UP_EARLY,
                                all.moves().get(all.endMove() - 1).step(),
                                say ->
                                        "After %s the search stops with pieces on the board and choices left for them. %s"
                                                .formatted(say.line(), QUESTION))
                        .mistakeIf(outcome.rulesAreKnown()));
    }

    /**
     * A search in which every call must succeed, such as a test for two colours, does so rightly.
     */
    private Optional<Clue> inPlainSearch(SearchOutcome outcome) {
        int step =
                leftAfterFailureAt > 0 && !goesOnAfterFailure
                        ? leftAfterFailureAt
                        : leftAfterRefusalAt;
        SourceStatements.Loop left = loop;
        boolean answers = outcome.result() != PackedValue.NONE;
        if (step == 0
                || left == null
                || givesNumbers
                || (answers && !SearchCall.mayMeanNo(outcome.result()))) {
            return Optional.empty();
        }
        RecordingCursor cursor = search.cursorAt(step);
        PathSigns signs = search.signsAround(step);
        RecordedObject variable = search.board().search().variableAt(cursor);
        boolean ofPaths =
                signs.countsDepth()
                        || search.takesBack()
                        || (variable != null
                                && signs.treatsAsPath(variable.id(), search.reading().variable()));
        // A line that holds the whole loop does not show whether the loop had ended.
        boolean unclear =
                search.source().line(cursor.innermost().site()).matches("(?s).*\\bfor\\b.*");
        if (!ofPaths
                || unclear
                || signs.hasSeenASuccess()
                || (step == leftAfterRefusalAt && mayPrune(step, answers, signs))) {
            return Optional.empty();
        }
        String name = cursor.innermost().routine().variables().get(left.variable());
        int value = cursor.innermost().value(left.variable());
        return Optional.of(
                new Clue(
                                Name.GIVES_UP_EARLY,
                                step,
                                say ->
                                        "%s gives up at %s, inside its loop, while `%s` is %s. It tries no later value. %s"
                                                .formatted(
                                                        say.caller(),
                                                        say.line(),
                                                        name,
                                                        say.value(value),
                                                        QUESTION))
                        .superseding(Name.FORGOTTEN_UNDO, Name.PARTIAL_UNDO));
    }

    /**
     * Among choices that are in order, the first that is too large rules out the rest. With no
     * answer to go by, the refusal must be for an earlier choice, which says nothing of the next.
     */
    private boolean mayPrune(int step, boolean answers, PathSigns signs) {
        List<Decision> tests = new Decisions(search.recording()).leadingTo(step);
        return tests.stream()
                        .flatMap(it -> it.deciding().stream().map(it::code))
                        .anyMatch(it -> it.matches(".*[<>].*"))
                || (!answers
                        && tests.stream()
                                .flatMap(it -> it.reads().stream())
                                .noneMatch(read -> signs.changesBeforeRecursing(read.object())));
    }
}
