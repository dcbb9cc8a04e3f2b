package backtrack.notebook;

import backtrack.kernel.protocol.BoardData;
import backtrack.kernel.protocol.CellOutcome;
import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.CellUpdate;
import backtrack.search.SearchAnalysis;
import backtrack.search.detect.SearchHints;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One run of a cell, filled in as it goes. */
public final class CellRun {
    /** A handler that fails on every mouse move must not bury the lesson. */
    private static final int MOST_FAILURES = 20;

    private record Shown(String text, List<BoardData> pictures) {}

    final String source;

    /** Where the model answer is, if this run stands in for the learner's. */
    final List<Integer> hidden;

    /** Whether the checks pass, if it is a task that is being checked. */
    volatile @Nullable CompletableFuture<Boolean> check;

    volatile boolean repeatable;

    private final List<CellUpdate> output = new ArrayList<>();
    private final List<String> input = new ArrayList<>();
    private final EventLog events = new EventLog();
    private List<CellInputs> basis;
    private final List<String> notes = new ArrayList<>();
    private @Nullable BlockedReplay blocked;

    /** All that it had shown when it ended well. What handlers add later is no part of it. */
    private @Nullable Shown shown;

    private @Nullable CellOutcome outcome;
    private @Nullable SearchAnalysis analysis;
    private String activity = "";
    private boolean wantsInput;
    private @Nullable CellRun awaited;
    private volatile boolean forAnother;
    private long overflow;
    private int failures;

    CellRun(String source, List<Integer> hidden, List<CellInputs> basis) {
        this.hidden = hidden;
        this.source = source;
        this.basis = basis;
    }

    /** Whether it ran to its end without files, clocks, chance or any effect outside Java. */
    public boolean isRepeatable() {
        return repeatable;
    }

    /** Whether it ran this very text. */
    public boolean isOf(String text) {
        return source.equals(text);
    }

    /** The steps that made the state it ran on. */
    synchronized List<CellInputs> basis() {
        return basis;
    }

    /** Whether another ran the same text, below the same cells. */
    boolean hasCodeOf(CellRun other) {
        return source.equals(other.source) && codeAbove().equals(other.codeAbove());
    }

    private List<String> codeAbove() {
        return basis().stream().map(CellInputs::source).toList();
    }

    boolean hasSearched() {
        return analysis().filter(it -> !it.choices().getNow(List.of()).isEmpty()).isPresent();
    }

    synchronized void start(List<CellInputs> on) {
        basis = on;
        activity = "";
    }

    synchronized void replaying(String name) {
        activity = name;
    }

    /** The cell above that is being replayed for this run, such as "cell 3", or "". */
    public synchronized String replaying() {
        return activity;
    }

    synchronized void add(CellUpdate event) {
        switch (event) {
            case CellUpdate.Overflowed more -> overflow = more.bytes();
            case CellUpdate.Dispatched news -> events.add(news);
            case CellUpdate.InputWanted _ -> wantsInput = true;
            case CellUpdate.CallMadeUp call -> {
                notes.add(call.note());
                analysis().ifPresent(it -> it.recording().noteMadeUpCall());
            }
            case CellUpdate.Failed _ -> {
                if (++failures <= MOST_FAILURES) {
                    output.add(event);
                }
            }
            default -> output.add(event);
        }
    }

    synchronized void typed(String line) {
        input.add(line);
        wantsInput = false;
    }

    synchronized List<String> input() {
        return List.copyOf(input);
    }

    synchronized void note(String note) {
        notes.add(note);
    }

    synchronized void end(CellOutcome how) {
        outcome = how;
        wantsInput = false;
        awaited = null;
        activity = "";
    }

    /** Ends it, and keeps what it showed for a replay to be compared with. */
    synchronized void finish(CellOutcome how) {
        end(how);
        StringBuilder text = new StringBuilder(printed());
        List<BoardData> pictures = new ArrayList<>();
        outputOf(CellUpdate.Shown.class).forEach(it -> pictures.add(it.picture()));
        Optional.ofNullable(how.value()).ifPresent(value -> text.append('\n').append(value));
        Optional.ofNullable(how.picture()).ifPresent(pictures::add);
        shown = how.status() == CellOutcome.Status.OK ? new Shown(text.toString(), pictures) : null;
    }

    synchronized boolean differsFrom(CellRun replay) {
        return shown != null && !shown.equals(replay.shown);
    }

    /** What it printed, and then its value. */
    synchronized String shownText() {
        return shown == null ? "" : shown.text();
    }

    synchronized void block(BlockedReplay at) {
        blocked = at;
    }

    /** The effect above that kept it from starting, if one did. */
    public synchronized Optional<BlockedReplay> blockedAt() {
        return Optional.ofNullable(blocked);
    }

    /** What was printed, shown or thrown by a handler, in order, from this index on. */
    public synchronized List<CellUpdate> output(int from) {
        return List.copyOf(output.subList(from, output.size()));
    }

    /** All that it printed. */
    public synchronized String printed() {
        return outputOf(CellUpdate.Printed.class)
                .map(CellUpdate.Printed::text)
                .collect(Collectors.joining());
    }

    private <T extends CellUpdate> Stream<T> outputOf(Class<T> kind) {
        return output.stream().filter(kind::isInstance).map(kind::cast);
    }

    /** Its own, then those of its handlers and threads. */
    public synchronized List<CellProblem> problems() {
        List<CellProblem> problems =
                new ArrayList<>(outcome().map(CellOutcome::problems).orElse(List.of()));
        outputOf(CellUpdate.Failed.class).forEach(it -> problems.add(it.problem()));
        return problems;
    }

    public EventLog events() {
        return events;
    }

    /** How many bytes were printed past the limit, and so not kept. */
    public synchronized long overflow() {
        return overflow;
    }

    public synchronized boolean wantsInput() {
        return wantsInput;
    }

    /** A cell above must run in view before this one can, and this one asks for its input. */
    synchronized void waitFor(CellRun above) {
        awaited = above;
        above.forAnother = true;
    }

    /** Whether it runs only because a cell below needs it. */
    public boolean isForAnother() {
        return forAnother;
    }

    /**
     * The run that waits for a line: this one, or that of the cell which is being replayed for it.
     */
    public synchronized Optional<CellRun> reader() {
        return wantsInput
                ? Optional.of(this)
                : Optional.ofNullable(awaited).flatMap(CellRun::reader);
    }

    /** Empty until it has ended. */
    public synchronized Optional<CellOutcome> outcome() {
        return Optional.ofNullable(outcome);
    }

    public synchronized boolean endedAs(CellOutcome.Status status) {
        return outcome != null && outcome.status() == status;
    }

    /** Things worth knowing that are not failures. */
    public synchronized List<String> notes() {
        List<String> all = new ArrayList<>(outcome == null ? List.of() : outcome.notes());
        all.addAll(notes);
        if (analysis != null
                && analysis.recording().beganWithMadeUpCall()
                && !problems().isEmpty()) {
            all.add(CellUpdate.CallMadeUp.NOT_BLAMED);
        }
        return all;
    }

    /** The recording of the run, or of the latest search that one of its handlers made. */
    public synchronized Optional<SearchAnalysis> analysis() {
        return Optional.ofNullable(analysis);
    }

    /** Reads its recording, or a handler's, in another way. Empty if that recording is gone. */
    public synchronized Optional<SearchAnalysis> readAgain(SearchAnalysis old, SearchHints hints) {
        if (!old.equals(analysis)) {
            return events.readAgain(old, hints);
        }
        old.cancel();
        analysis = SearchAnalysis.start(old.recording(), hints);
        return Optional.of(analysis);
    }

    synchronized void watch(@Nullable SearchAnalysis next) {
        if (analysis != null) {
            discard(analysis);
        }
        analysis = next;
    }

    /** Deletes its recordings. */
    void close() {
        watch(null);
        events.close();
    }

    static void discard(SearchAnalysis unwanted) {
        unwanted.cancel();
        unwanted.recording().close();
    }
}
