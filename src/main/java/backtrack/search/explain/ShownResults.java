package backtrack.search.explain;

import backtrack.run.CallNames;
import backtrack.run.RecordedValueText;
import backtrack.run.RunOutput;
import backtrack.search.moves.MoveList;
import backtrack.search.moves.Search;
import backtrack.search.moves.SearchMove;
import backtrack.trace.PackedValue;
import backtrack.trace.RecordedCall;
import backtrack.trace.Recording;
import backtrack.trace.RecordingCursor;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * Where a plain search shows that it has found something. No rules say what a solution is, so this
 * is only what the code did: it kept a copy of the variable, or in a call that went no deeper it
 * printed, counted, stored something or returned true. What deeper-going calls do too, such as
 * counting every call, is routine and no result.
 */
public final class ShownResults {
    /** It is read on the viewer's thread, so later steps get no results. */
    private static final int MOST_STEPS = 3_000_000;

    private static final int ROOM = 40;

    /** The ways to show a result. Of two in one call, the earlier here is told. */
    public enum Way {
        COPIED,
        STORED,
        PRINTED,
        COUNTED,
        RETURNED
    }

    /**
     * One result.
     *
     * @param made how many moves had been made
     * @param site the line that did it
     */
    public record Result(Way way, int made, int step, int site, String sentence) {}

    private static final class OpenCall {
        final int calledAt;
        final List<Result> results = new ArrayList<>();
        boolean wentDeeper;

        OpenCall(int calledAt) {
            this.calledAt = calledAt;
        }
    }

    private final Search search;
    private final MoveList moves;
    private final Recording recording;
    private final RecordingCursor cursor;
    private final Deque<OpenCall> open = new ArrayDeque<>();
    private final List<List<Result>> found = new ArrayList<>();
    private final BitSet routineSites = new BitSet();
    private final ResultWrites writes;
    private final CallNames names;
    private boolean succeeded;
    private boolean hasGaps;

    /** How much the calls printed that is in no result. */
    private int untold;

    private boolean printsOnTheWay;
    private int outermostCalls;
    private String returned = "";
    private List<Result> results = List.of();
    private BitSet placements = new BitSet();

    public ShownResults(Search search, Recording recording) {
        this.search = search;
        this.recording = recording;
        moves = search.moves();
        cursor = recording.replay();
        cursor.seek(search.firstStep());
        // The outermost call may show a result, such as the empty subset, before its first move.
        int earliest = search.firstMove() == 0 ? 0 : moves.get(search.firstMove() - 1).step();
        cursor.stack().stream()
                .filter(it -> isSearchCall(it) && it.calledAt() > earliest)
                .map(RecordedCall::calledAt)
                .filter(it -> search.firstStep() - it < MOST_STEPS)
                .findFirst()
                .ifPresent(cursor::seek);
        writes = new ResultWrites(search, cursor, this::note);
        names = new CallNames(recording);
        for (RecordedCall call : cursor.stack()) {
            if (isSearchCall(call) && !call.isLeaving()) {
                called(call.calledAt());
            }
        }
    }

    /** Reads on, as far as the step up to which the moves are known. */
    public void readTo(int step) {
        int last = (int) Math.min(Math.min(step, search.lastStep()), limit());
        if (cursor.step() >= last) {
            return;
        }
        while (cursor.step() < last && cursor.next()) {
            if (search.isOwnStep(cursor)) {
                stepped();
            }
            cursor.skim(last, 0);
        }
        results =
                found.stream()
                        .flatMap(
                                call ->
                                        call.stream()
                                                .filter(it -> !isRoutine(it))
                                                .min(Comparator.comparing(Result::way))
                                                .stream())
                        .toList();
        placements = new BitSet();
        for (Result result : results) {
            List<Integer> path = MoveAncestry.path(moves, result.made());
            if (!path.isEmpty() && result.made() > search.firstMove()) {
                placements.set(path.getLast());
            }
        }
    }

    private long limit() {
        return (long) search.firstStep() + MOST_STEPS;
    }

    private boolean isRoutine(Result result) {
        return switch (result.way()) {
            case COPIED, RETURNED -> false;
            case PRINTED -> printsOnTheWay;
            case STORED, COUNTED -> routineSites.get(result.site());
        };
    }

    private boolean isSearchCall(RecordedCall call) {
        return call.routineNumber() == search.reading().routine();
    }

    private void stepped() {
        RecordedCall call = cursor.innermost();
        switch (cursor.event()) {
            case CALL -> {
                if (isSearchCall(call)) {
                    called(cursor.step());
                }
            }
            case RETURN, UNWIND -> {
                if (isSearchCall(call) && !open.isEmpty()) {
                    left(open.pop(), call);
                }
            }
            case GLOBAL -> writes.globalAssigned();
            case CHANGE -> writes.objectChanged();
            case START, LINE, LOCAL, THROW -> {}
        }
    }

    private void called(int step) {
        OpenCall caller = open.peek();
        if (caller == null) {
            outermostCalls++;
            succeeded = false;
            returned = "";
        } else if (!caller.wentDeeper) {
            caller.wentDeeper = true;
            printsOnTheWay |= !printed(caller.calledAt, step).isEmpty();
            caller.results.forEach(it -> routineSites.set(it.site()));
        }
        open.push(new OpenCall(step));
    }

    private void left(OpenCall ended, RecordedCall call) {
        if (open.isEmpty()) {
            untold += length(ended.calledAt, cursor.step());
            succeeded = call.result() == PackedValue.TRUE;
            returned =
                    call.result() == PackedValue.NONE || (outermostCalls > 1 && !succeeded)
                            ? ""
                            : names.of(call, cursor)
                                    + " returned "
                                    + RecordedValueText.unlinked(call.result(), cursor, ROOM);
        }
        if (ended.wentDeeper || ended.results.stream().anyMatch(it -> it.way() == Way.COPIED)) {
            return;
        }
        // What a call does after it has refused a try is about a dead end.
        int first = moves.madeBy(ended.calledAt);
        int last = moves.madeBy(cursor.step());
        int refusal = first;
        while (refusal < last && moves.get(refusal).kind() != SearchMove.Kind.REJECT) {
            refusal++;
        }
        int until = refusal < last ? moves.get(refusal).step() : cursor.step();
        hasGaps |= ended.results.removeIf(it -> it.step() > until);
        // A call may place the last piece itself, and take it back before it returns.
        int made = last > first && moves.get(first).places() ? first + 1 : first;
        String printed = printed(ended.calledAt, until);
        if (!printed.isEmpty()) {
            untold -= length(ended.calledAt, until);
            long lines = printed.lines().count();
            String what =
                    lines > 1
                            ? lines + " lines"
                            : printed.length() > ROOM ? "a line" : "“" + printed + "”";
            ended.results.add(
                    new Result(Way.PRINTED, made, until, 0, "The code then prints " + what + "."));
        }
        if (refusal == last
                && (call.result() == PackedValue.TRUE
                        || call.result() == PackedValue.ofInteger(1))) {
            String words = "Then a call returns " + RecordedValueText.scalar(call.result()) + ".";
            ended.results.add(new Result(Way.RETURNED, made, until, 0, words));
        }
        if (!ended.results.isEmpty()) {
            found.add(ended.results);
        }
    }

    private int length(int from, int to) {
        return recording.printed().lengthBefore(to) - recording.printed().lengthBefore(from);
    }

    private String printed(int from, int to) {
        return new RunOutput(recording).between(from, to).strip();
    }

    private void note(Way way, String words) {
        OpenCall call = open.peek();
        int site = Math.max(0, cursor.innermost().site());
        if (call == null) {
            return;
        }
        Result result =
                new Result(
                        way,
                        moves.madeBy(cursor.step()),
                        cursor.step(),
                        site,
                        "The code then " + words + ".");
        if (way == Way.COPIED) {
            found.add(List.of(result));
        }
        if (call.wentDeeper) {
            routineSites.set(site);
        } else {
            call.results.add(result);
        }
    }

    /** The first result that comes straight after this many moves. */
    public Optional<Result> after(int made) {
        return results.stream().filter(it -> it.made() == made).findFirst();
    }

    public List<Result> all() {
        return results;
    }

    /** Whether something was left out that may have been a result. */
    public boolean hasGaps() {
        return hasGaps;
    }

    /** Whether there is a result on top of a placement whose number is in this range. */
    public boolean isOnAny(int from, int to) {
        int next = placements.nextSetBit(from);
        return next >= 0 && next < to;
    }

    /** Whether results are known at this step. */
    public boolean covers(int step) {
        return step <= limit();
    }

    /** The result that the outermost call's "true" stands for, if that is how it ended. */
    public Optional<Result> success() {
        return succeeded && !results.isEmpty() ? Optional.of(results.getLast()) : Optional.empty();
    }

    public boolean isEmpty() {
        return results.isEmpty();
    }

    /** How the search showed its results and how often, or "" unless that is known exactly. */
    public String summary() {
        Way way = results.isEmpty() ? Way.RETURNED : results.getFirst().way();
        if (hasGaps || results.stream().anyMatch(it -> it.way() != way)) {
            return "";
        }
        String times = results.size() == 1 ? " once." : " " + results.size() + " times.";
        return switch (way) {
            case COPIED -> "It kept a copy of " + search.variable() + times;
            case STORED -> "It stored a result" + times;
            case PRINTED -> untold == 0 ? "It printed a result" + times : "";
            case COUNTED -> "It counted a result" + times;
            case RETURNED -> "";
        };
    }

    /** Such as "solve(0) returned true", or "" unless its last outermost call says it all. */
    public String returned() {
        return returned;
    }
}
