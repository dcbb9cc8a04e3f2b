package backtrack.search.playback;

import backtrack.puzzle.Cell;
import backtrack.run.Decision;
import backtrack.run.ElementRead;
import backtrack.search.SearchAnalysis;
import backtrack.search.explain.MoveAncestry;
import backtrack.search.explain.MoveValues;
import backtrack.search.explain.PlainLayout;
import backtrack.search.explain.PlainMoveWording;
import backtrack.search.explain.RefusingTests;
import backtrack.search.explain.ShownResults;
import backtrack.search.moves.MoveList;
import backtrack.search.moves.Search;
import backtrack.search.moves.SearchMove;
import backtrack.search.moves.SearchVariable;
import backtrack.search.moves.VariableContents;
import backtrack.search.playback.AnimationFrame.Caption;
import backtrack.search.playback.AnimationFrame.Caption.Tone;
import backtrack.trace.RecordingCursor;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.Optional;

/** Tells a search that has no rules by what its code did, and claims no more than that. */
final class PlainNarrator implements SearchNarrator {
    private final SearchAnalysis analysis;
    private final Search search;
    private final MoveList moves;
    private final RefusingTests refusals;
    private final MoveValues values;
    private final RecordingCursor cursor;
    private final ShownResults results;
    private @Nullable PlainLayout layout;
    private int evidence;

    PlainNarrator(SearchAnalysis analysis, Search search, RefusingTests refusals) {
        this.analysis = analysis;
        this.search = search;
        this.refusals = refusals;
        moves = search.moves();
        values = new MoveValues(moves, analysis.recording().replay());
        cursor = analysis.recording().replay();
        results = new ShownResults(search, analysis.recording());
    }

    PlainLayout layout() {
        if (layout == null || evidence != PlainLayout.evidence(search)) {
            evidence = PlainLayout.evidence(search);
            layout = new PlainLayout(search, values, cursor);
        }
        return layout;
    }

    private ShownResults results() {
        results.readTo(analysis.steps());
        return results;
    }

    @Override
    public @Nullable PlainScene scene(
            int made, RecordingCursor at, List<ElementRead> reads, List<Cell> marks) {
        Optional<VariableContents> now =
                search.isOwnStep(at) && at.step() > 0 ? search.contents(at) : Optional.empty();
        List<Integer> path = path(made, at);
        boolean solved = isSolved(made, at.step());
        if (now.isPresent()) {
            return new PlainSceneBuilder(layout(), now.get(), at, made, path)
                    .build(solved, reads, marks);
        }
        // The variable is not there yet or any more, or this is another thread's step.
        PlainLayout looks = layout();
        cursor.seek(made > search.firstMove() ? moves.get(made - 1).step() : search.firstStep());
        return search.contents(cursor)
                .map(it -> new PlainSceneBuilder(looks, it, cursor, made, path))
                .map(it -> it.build(solved, List.of(), marks))
                .orElse(null);
    }

    private boolean isSolved(int made, int step) {
        Optional<ShownResults.Result> success = results().success();
        if (success.isPresent() && success.get().step() <= step) {
            return layout().walks || success.get().made() == made;
        }
        return made > search.firstMove()
                && moves.get(made - 1).kind() != SearchMove.Kind.REJECT
                && moves.get(made - 1).step() <= step
                && results.after(made).filter(it -> step <= it.step()).isPresent();
    }

    /** A way that was found stays a path while the calls return. Other marks are then no path. */
    private List<Integer> path(int made, RecordingCursor at) {
        Optional<ShownResults.Result> success = results().success().filter(it -> it.made() <= made);
        if (success.isPresent() && layout().walks) {
            return MoveAncestry.path(moves, success.get().made());
        }
        int routine = search.reading().routine();
        boolean over =
                made > 0
                        && success.isEmpty()
                        && routine != SearchVariable.NO_ROUTINE
                        && (search.isOwnStep(at) || at.step() >= analysis.steps())
                        && at.step() > moves.get(made - 1).step()
                        && (moves.get(made - 1).depth() > 0 || !moves.get(made - 1).places())
                        && at.stack().stream().noneMatch(it -> it.routineNumber() == routine);
        return over || made <= search.firstMove() ? List.of() : MoveAncestry.path(moves, made);
    }

    /** The picture after this many moves, as the placement that is to come will find it. */
    @Nullable PlainScene before(SearchMove placement, int made) {
        RecordingCursor at = analysis.recording().replay();
        int step = made > search.firstMove() ? moves.get(made - 1).step() : search.firstStep();
        at.seek(Math.min(step, placement.step() - 1));
        return scene(made, at, List.of(), List.of());
    }

    @Override
    public Caption caption(int number, SearchScene scene, List<Decision> refusal) {
        SearchMove move = moves.get(number);
        PlainMoveWording words = wording(move);
        String then = results().after(number + 1).map(it -> " " + it.sentence()).orElse("");
        if (move.kind() != SearchMove.Kind.REJECT) {
            return move.places()
                    ? new Caption(words.lead(), words.placed() + then, Tone.GOOD)
                    : new Caption(words.lead(), words.undone() + then, Tone.BACK);
        } else if (refusal.isEmpty()) {
            return new Caption("", words.refused() + "." + then, Tone.BAD);
        }
        return DecisionCaptions.refusal(words.refused(), refusal.getLast(), then);
    }

    PlainMoveWording wording(SearchMove move) {
        PlainLayout looks = layout();
        cursor.seek(move.step());
        return new PlainMoveWording(looks, move, cursor);
    }

    /** Why the code refused a try, to follow a colon, or "" if that is not recorded. */
    String reason(int rejection, String lead) {
        List<Decision> tests = refusals.of(moves, rejection);
        return tests.isEmpty() ? "" : DecisionCaptions.reason(tests.getLast(), lead);
    }

    @Override
    public Caption ending(SearchScene scene) {
        String what = "";
        if (results().covers(Math.min(analysis.steps(), search.lastStep()))) {
            what = results.returned().isEmpty() ? results.summary() : results.returned() + ".";
        }
        return new Caption(
                what.isEmpty() ? "The search is over." : "The search is over. ", what, Tone.PLAIN);
    }

    @Override
    public String label(SearchMove placement) {
        String choice = layout().choice(placement);
        return choice.length() > 7 ? choice.substring(0, 6) + "…" : choice;
    }

    @Override
    public boolean solvesAny(int from, int to) {
        return results().isOnAny(from, to);
    }

    /** A search that never shows a result, such as a flood fill, has no dead ends either. */
    @Override
    public boolean knowsDeadEnds(SearchMove placement) {
        return results().covers(placement.step()) && !results.isEmpty();
    }

    @Override
    public List<Integer> solutions() {
        return results().all().stream().map(ShownResults.Result::made).toList();
    }

    @Override
    public boolean knowsAllSolutions() {
        return analysis.done().isDone()
                && results().covers(Math.min(analysis.steps(), search.lastStep()));
    }

    @Override
    public FoundSolutions solutionsAfter(int made) {
        List<ShownResults.Result> all = results().all();
        return new FoundSolutions(
                "result",
                (int) all.stream().filter(it -> it.made() <= made).count(),
                all.size(),
                knowsAllSolutions() && analysis.recording().isWhole() && !results.hasGaps());
    }

    @Override
    public int depth() {
        return layout().depth;
    }

    @Override
    public NextMoveQuestion question(int number) {
        return new PlainQuestion(this, moves, number);
    }
}
