package backtrack.run.calls;

import backtrack.run.RecordedValueText;
import backtrack.trace.Recording;

import org.jspecify.annotations.Nullable;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;

/**
 * Every call of a recording. It is read on a thread of its own, which keeps up while the program
 * runs, and it answers from any thread without waiting.
 */
public final class CallIndex {
    /** Later calls are counted, but are not in the tree. This many take about 100 MB. */
    public static final int MOST_CALLS = 4_000_000;

    private static final int HELD_FOR_COUNTING = 50_000;
    private static final int STRIDE = 20_000;
    private static final Duration POLL = Duration.ofMillis(5);

    final CallLabels labels = new CallLabels();

    /** Stands for the whole run, above its threads. */
    final Call run = new Call(new ThreadCalls(-1, "", 0), 0);

    private final Recording recording;
    private final List<ThreadCalls> threads = new CopyOnWriteArrayList<>();

    /** Rows of a step, and the number of the thread that takes the steps from there on. */
    private final IntPages switches = new IntPages();

    private final List<String> recursing = new CopyOnWriteArrayList<>();
    private final CompletableFuture<CallCounts> done = new CompletableFuture<>();
    private volatile int switchCount;
    private volatile int stepsRead;
    private volatile int lastStepHeld = Integer.MAX_VALUE;
    private volatile boolean hasCalls;

    private CallIndex(Recording recording) {
        this.recording = recording;
    }

    /** Starts reading. It stops at the recording's end, or when the recording is closed. */
    public static CallIndex start(Recording recording) {
        return start(recording, MOST_CALLS);
    }

    /**
     * Only counts, which takes half the time. It holds just the first calls, for the methods that
     * will prove to recurse, and reads again in full if one proves to only later.
     */
    public static CompletableFuture<CallCounts> count(Recording recording) {
        return start(recording, HELD_FOR_COUNTING)
                .done
                .thenCompose(
                        counts ->
                                counts.depth().isPresent()
                                        ? CompletableFuture.completedFuture(counts)
                                        : start(recording).done);
    }

    static CallIndex start(Recording recording, int mostCalls) {
        CallIndex index = new CallIndex(recording);
        // Arguments are compared by recursion, which may be as deep as they are long.
        Thread.ofPlatform()
                .name("call index")
                .daemon()
                .stackSize(4 << 20)
                .start(() -> index.read(mostCalls));
        return index;
    }

    private void read(int mostCalls) {
        try {
            CallReader reader = new CallReader(this, mostCalls);
            while (true) {
                recording.refresh();
                boolean ended = recording.hasEnded();
                int before = stepsRead;
                stepsRead = reader.readTo(Math.min(recording.steps(), before + STRIDE));
                if (stepsRead == before && ended) {
                    done.complete(reader.counts());
                    return;
                } else if (stepsRead == before) {
                    LockSupport.parkNanos(POLL.toNanos());
                }
            }
        } catch (RuntimeException | Error e) {
            done.completeExceptionally(e);
        }
    }

    /** Completes when the whole recording has been read, and fails if it could not be. */
    public CompletableFuture<CallCounts> done() {
        return done;
    }

    /** Waits until reading has ended, in whichever way. */
    public CallIndex whole() {
        done.handle((_, _) -> this).join();
        return this;
    }

    /** How many steps have been read so far. */
    public int steps() {
        return stepsRead;
    }

    /** The last step for which there is a tree so far. */
    public int lastStep() {
        return Math.min(stepsRead, lastStepHeld);
    }

    /** Whether a step comes after the calls that the index has room for. */
    public boolean isPastLimit(int step) {
        return step > lastStepHeld;
    }

    /** Whether any method has been seen to recurse so far. */
    public boolean recurses() {
        return !recursing.isEmpty();
    }

    /** The names of the methods that have been seen to recurse so far. */
    public List<String> recursing() {
        return List.copyOf(recursing);
    }

    /** Whether the program has called any of its own code so far, apart from its start. */
    public boolean hasCalls() {
        return hasCalls;
    }

    /**
     * The tree at a step, or at {@link #lastStep} if that is sooner.
     *
     * @param withHelpers whether a run that recurses also shows the calls that lead to no recursion
     */
    public CallTree at(int step, boolean withHelpers) {
        return new CallTree(this, Math.min(step, lastStep()), withHelpers || !recurses());
    }

    /** Whether the run recurses, and also has calls that lead to no recursion. */
    public boolean hasHelpers() {
        return recurses()
                && threads.stream()
                        .anyMatch(
                                thread -> {
                                    int last = thread.size() - 1;
                                    return thread.leading.count(1, last) < last;
                                });
    }

    /** How many calls it holds so far. */
    public int size() {
        return threads.stream().mapToInt(thread -> thread.size() - 1).sum();
    }

    Recording recording() {
        return recording;
    }

    List<ThreadCalls> threads() {
        return threads;
    }

    /** The thread that takes a step, which must have been read. */
    ThreadCalls threadAt(int step) {
        return threads.get(switches.get(switches.lastRowUpTo(step, switchCount, 2) * 2 + 1));
    }

    Call call(long id) {
        return new Call(threads.get((int) (id >> 32)), (int) id);
    }

    @Nullable Call original(ThreadCalls thread, int call) {
        int kept = thread.repeated.has(call) ? thread.original(call) : 0;
        if (kept >= 0) {
            return kept == 0 ? null : new Call(thread, kept);
        }
        ThreadCalls other = threadAt(-kept);
        return new Call(other, other.lastBegunBy(-kept));
    }

    boolean isFull() {
        return lastStepHeld < Integer.MAX_VALUE;
    }

    ThreadCalls addThread(String name, int step) {
        ThreadCalls thread = new ThreadCalls(threads.size(), name, step);
        threads.add(thread);
        return thread;
    }

    void switchTo(ThreadCalls thread, int step) {
        switches.add(step);
        switches.add(thread.number);
        switchCount = switches.size() / 2;
        if (switches.size() >= 2 * MOST_CALLS) {
            stopBefore(step);
        }
    }

    void stopBefore(int step) {
        lastStepHeld = step - 1;
    }

    void noteRecursion(List<CalledMethod> methods) {
        methods.forEach(method -> recursing.add(RecordedValueText.name(method.routine)));
    }

    void noteCall() {
        hasCalls = true;
    }
}
