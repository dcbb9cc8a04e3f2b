package backtrack.search.playback;

import backtrack.puzzle.Cell;
import backtrack.run.Decisions;
import backtrack.run.RunView;
import backtrack.run.calls.CallIndex;
import backtrack.run.calls.CallTree;
import backtrack.run.memory.RunMemory;
import backtrack.search.SearchAnalysis;
import backtrack.search.findings.Finding;
import backtrack.search.moves.MoveList;
import backtrack.search.moves.Search;
import backtrack.trace.RecordingCursor;

import org.jspecify.annotations.Nullable;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * A viewer's place in a run. It is a step and a number of moves, because one step can make two
 * moves: overwriting a digit takes one back and places another.
 */
public final class Playback {
    /** How far one press of "next" goes. */
    public enum Stride {
        LINE,
        /** To where a call begins or ends. */
        CALL,
        MOVE,
        ROW
    }

    /** Where a jump started. */
    private record Departure(MoveList moves, int step, int made, int since) {}

    private static final int MOST_COUNTED = 500;

    private final SearchAnalysis analysis;
    private final UnaryOperator<String> shown;
    private final RecordingCursor scout;
    private final Deque<Departure> jumps = new ArrayDeque<>();
    private SearchNarrators narrators;
    private PlaybackFrames frames;
    private MoveList firstMoves;
    private @Nullable Finding asked;
    private int step;
    private int made;
    private int since;
    private boolean showsHelpers;
    private @Nullable RunView view;
    private RunBackground background = RunBackground.NONE;

    public Playback(SearchAnalysis analysis) {
        this(analysis, UnaryOperator.identity());
    }

    /** Every text in its frames that a run can have made goes through {@code shown}. */
    public Playback(SearchAnalysis analysis, UnaryOperator<String> shown) {
        this.analysis = analysis;
        this.shown = shown;
        firstMoves = analysis.moves();
        narrators = new SearchNarrators(analysis, firstMoves);
        frames = new PlaybackFrames(analysis, narrators);
        scout = analysis.recording().replay();
    }

    public SearchAnalysis analysis() {
        return analysis;
    }

    /** The moves on show, which are those of one thread. */
    public MoveList moves() {
        // A run that was read in haste while it ran may be read again when it has ended.
        if (analysis.moves() != firstMoves) {
            firstMoves = analysis.moves();
            jumps.clear();
            use(firstMoves);
        }
        return narrators.moves();
    }

    private void use(MoveList moves) {
        if (moves != narrators.moves()) {
            narrators = new SearchNarrators(analysis, moves);
            frames = new PlaybackFrames(analysis, narrators);
            made = moves.madeBy(step);
        }
    }

    private SearchNarrators narrators() {
        use(moves());
        return narrators;
    }

    /** The index of the search on show among {@link SearchAnalysis#searches}, or -1. */
    public int searchIndex() {
        return narrators().searchAfter(made).map(analysis.searches()::indexOf).orElse(-1);
    }

    /** Goes to the first move of the search with that index, whichever thread it is on. */
    public void showSearch(int index) {
        Search search = analysis.searches().get(index);
        firstMoves = analysis.moves();
        use(search.moves());
        seekMove(Math.min(search.firstMove() + 1, search.endMove()));
    }

    /** The search on show. */
    public Optional<Search> search() {
        return narrators().searchAfter(made);
    }

    /** How far the search on show is through its solutions. */
    public FoundSolutions found() {
        return narrators()
                .after(made)
                .map(it -> it.solutionsAfter(made))
                .orElse(FoundSolutions.NONE);
    }

    /** How many moves have been made at each solution of the search on show. */
    public List<Integer> solutions() {
        return narrators().after(made).map(SearchNarrator::solutions).orElse(List.of());
    }

    public EarlierTries earlierTries() {
        return new EarlierTries(narrators(), made, frame(), this::frameAfter);
    }

    /** The frame of another move, without going there. */
    public AnimationFrame frameAfter(int count) {
        int at = count == 0 ? 0 : moves().get(count - 1).step();
        int before = count < 2 ? 0 : moves().get(count - 2).step();
        return frames.at(at, count, before, false, null).withTexts(shown);
    }

    public RunBackground background() {
        return background;
    }

    public void setBackground(RunBackground known) {
        background = known;
    }

    /** Goes where the action says, in a way that {@link #undoJump} can take back. */
    public void jump(Consumer<Playback> action) {
        Departure from = new Departure(moves(), step, made, since);
        action.accept(this);
        if (from.moves() != moves() || from.step() != step || from.made() != made) {
            jumps.push(from);
        }
    }

    /** Where the latest jump that is not yet undone started. */
    public Optional<JumpTarget.Place> beforeJump() {
        return Optional.ofNullable(jumps.peek())
                .map(it -> new JumpTarget.Place(it.step(), it.made()));
    }

    public void undoJump() {
        Departure from = jumps.poll();
        if (from != null) {
            use(from.moves());
            go(from.step(), from.made(), from.since());
        }
    }

    /** The placements so far, folded to fit so many leaves and levels. */
    public SearchTree tree(int mostLeaves, int mostLevels) {
        return new SearchTree(narrators(), made, mostLeaves, mostLevels);
    }

    /** How deep the search on show goes, as far as is known. */
    public int treeDepth() {
        return narrators().after(made).map(SearchNarrator::depth).orElse(0);
    }

    /** The question that asks for the placement with this number. */
    NextMoveQuestion question(int number) {
        return narrators().after(number + 1).orElseThrow().question(number);
    }

    /** Goes to the step that shows a finding. Its words and marks stay until the next move. */
    public void show(Finding finding) {
        firstMoves = analysis.moves();
        scout.seek(finding.step());
        analysis.searches().stream()
                .filter(it -> it.isOwnStep(scout))
                .findFirst()
                .ifPresentOrElse(it -> use(it.moves()), () -> use(firstMoves));
        seek(finding.step());
        asked = finding;
    }

    /** Looks for a place after this one. That may mean reading to the end, on any thread. */
    public Supplier<Optional<JumpTarget.Place>> finderOf(JumpTarget target) {
        JumpTarget wanted =
                target instanceof JumpTarget.NextChangeOf(Cell cell)
                                && frame().scene() instanceof PlainScene scene
                        ? new JumpTarget.NextChangeOf(
                                new Cell(cell.row() + scene.top(), cell.column() + scene.left()))
                        : target;
        JumpFinder finder = new JumpFinder(analysis, moves(), place());
        return () -> finder.find(wanted);
    }

    /** What every text that the run made goes through before it is shown. */
    public UnaryOperator<String> shown() {
        return shown;
    }

    /** The view that was chosen, if the run has it, or else the one that suits the run. */
    public RunView view() {
        return view == null || view == RunView.BOARD ? analysis.openingView() : view;
    }

    public Optional<RunView> chosenView() {
        return Optional.ofNullable(view);
    }

    public void setView(RunView chosen) {
        view = chosen;
    }

    /** Whether the call tree of a run that recurses also has the calls that lead to none. */
    public void showHelpers(boolean wanted) {
        showsHelpers = wanted;
    }

    /** The strides that the run has so far. */
    public List<Stride> strides() {
        return Arrays.stream(Stride.values()).filter(this::has).toList();
    }

    private boolean has(Stride stride) {
        return switch (stride) {
            case LINE -> true;
            case CALL -> analysis.calls().hasCalls() && !analysis.calls().isPastLimit(step + 1);
            case MOVE -> moves().size() > 0;
            case ROW -> moves().size() > 0 && analysis.boardReading().isPresent();
        };
    }

    /** The stride that is taken when this one is asked for: itself, if the run has it. */
    public Stride stride(Stride wanted) {
        if (has(wanted)) {
            return wanted;
        }
        if (wanted == Stride.ROW && has(Stride.MOVE)) {
            return Stride.MOVE;
        }
        return view() == RunView.CALLS && has(Stride.CALL) ? Stride.CALL : Stride.LINE;
    }

    /** The stride in which an export shows a view that is not the board. It may have to wait. */
    public Stride strideOfView() {
        boolean byCall = view() == RunView.CALLS && analysis.calls().whole().hasCalls();
        return byCall ? Stride.CALL : Stride.LINE;
    }

    public int step() {
        return step;
    }

    /** How many moves have been made at this place. */
    public int made() {
        return made;
    }

    /** Whether this is the end of the run, and no more of it will come. */
    public boolean isAtEnd() {
        return analysis.done().isDone() && step >= analysis.steps() && made >= moves().size();
    }

    public void seek(int target) {
        int to = Math.clamp(target, 0, analysis.steps());
        go(to, moves().madeBy(to), Math.max(0, to - 1));
    }

    /** Goes to where this many moves have been made. Past the last move is the end of the run. */
    public void seekMove(int count) {
        if (count <= 0) {
            go(0, 0, 0);
        } else if (count <= moves().size()) {
            go(
                    moves().get(count - 1).step(),
                    count,
                    count == 1 ? 0 : moves().get(count - 2).step());
        } else if (analysis.done().isDone()) {
            seek(analysis.steps());
        } else if (moves().size() > 0) {
            seekMove(moves().size());
        }
    }

    public JumpTarget.Place place() {
        return new JumpTarget.Place(step, made);
    }

    public void seek(JumpTarget.Place place) {
        go(place.step(), place.made(), Math.max(0, place.step() - 1));
    }

    private void go(int toStep, int toMade, int changesSince) {
        asked = null;
        step = toStep;
        made = toMade;
        since = changesSince;
    }

    /** Goes on by a number of strides. */
    public void forward(Stride wanted, int times) {
        Stride stride = stride(wanted);
        if (times > MOST_COUNTED && stride != Stride.MOVE) {
            // Nobody can tell at this speed, so it leaps by a share of the run without counting.
            seek(
                    (int)
                            Math.min(
                                    Integer.MAX_VALUE,
                                    step
                                            + (long) times
                                                    * analysis.steps()
                                                    / Math.max(1, length(stride))));
        } else if (stride == Stride.CALL) {
            forwardByCall(times);
        } else if (stride == Stride.LINE) {
            int to = new StrideStops(moves(), scout).linesAfter(step, times, analysis.steps());
            go(to, moves().madeBy(to), step);
        } else if (stride == Stride.MOVE) {
            seekMove((int) Math.min(Integer.MAX_VALUE, (long) made + times));
        } else {
            seekMove(new StrideStops(moves(), scout).rowsAfter(made, times));
        }
    }

    /** It waits where it is, if the index has not yet read as far as the next call. */
    private void forwardByCall(int times) {
        CallIndex calls = analysis.calls();
        boolean whole = calls.done().isDone();
        int known = calls.lastStep();
        int to = step;
        // After the last call, the only stop left is the end of the run.
        for (int left = times; left > 0 && to < known; left--) {
            int next = stops(to).nextChange();
            to = next <= known ? next : whole ? known : to;
        }
        to = Math.min(to, analysis.steps());
        if (to > step || whole) {
            go(to, moves().madeBy(to), step);
        }
    }

    /** With the call tree on show, a call that it leaves out is no stop. */
    private CallTree stops(int at) {
        return analysis.calls().at(at, showsHelpers || view() != RunView.CALLS);
    }

    /** About how many strides the run takes so far. */
    public int length(Stride wanted) {
        return switch (stride(wanted)) {
            case LINE -> analysis.steps() / 2;
            case CALL -> {
                CallTree all = stops(Integer.MAX_VALUE);
                yield 2 * all.callsInside(all.root());
            }
            case MOVE -> moves().size();
            case ROW -> moves().size() / 3;
        };
    }

    public void back(Stride wanted) {
        Stride stride = stride(wanted);
        if (stride == Stride.CALL) {
            if (analysis.calls().steps() >= step) {
                seek(stops(step).previousChange());
            }
        } else if (stride == Stride.LINE) {
            seek(new StrideStops(moves(), scout).lineBefore(step));
        } else {
            int count = made > 0 && moves().get(made - 1).step() < step ? made : made - 1;
            seekMove(
                    stride == Stride.ROW ? new StrideStops(moves(), scout).rowEndBy(count) : count);
        }
    }

    /** A new reader of the run's memory, for the thread that uses this playback. */
    public RunMemory memory() {
        return new RunMemory(
                analysis.recording(),
                new Decisions(analysis.recording()),
                analysis::globalsUsed,
                shown);
    }

    public AnimationFrame frame() {
        use(moves());
        return frames.at(step, made, since, isAtEnd(), asked).withTexts(shown);
    }
}
