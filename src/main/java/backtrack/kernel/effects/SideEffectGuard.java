package backtrack.kernel.effects;

import backtrack.kernel.diagnostics.LearnerStackTraces;
import backtrack.kernel.protocol.CellJob;
import backtrack.kernel.protocol.JobReport;
import backtrack.kernel.protocol.ReplayJournal;
import backtrack.kernel.protocol.SideEffect;

import org.jspecify.annotations.Nullable;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Lets an {@link SideEffect} happen only for a cell that the user ran. Any other cell is given the
 * result from its {@link ReplayJournal}, or else is stopped just before the call.
 */
public final class SideEffectGuard {
    /** Results kept for each call of a statement. A replay stops at the one after. */
    static final int MOST_RESULTS = 10_000;

    private static final ReplayJournal.Result NO_RESULT = new ReplayJournal.Result(null);
    private static final Pattern TIMER =
            Pattern.compile(
                    "java\\.util\\.TimerThread|.*\\$ScheduledFutureTask|.*DelayScheduler.*"
                            + "|javafx\\.animation\\..*|com\\.sun\\.scenario\\..*");

    /** An Error, so that the learner's {@code catch (Exception e)} lets it by. */
    public static final class EffectRefused extends Error {
        public EffectRefused(String message) {
            super(message);
        }
    }

    private final LearnerStackTraces traces;
    private final Set<String> ranByUser = new HashSet<>();
    private final Map<String, Deque<ReplayJournal.Result>> standIns = new HashMap<>();
    private final Map<String, List<ReplayJournal.Result>> performed = new HashMap<>();
    private final List<SideEffect> refused = new ArrayList<>();
    private @Nullable CellJob job;
    private Consumer<SideEffect.Kind> refusing = _ -> {};
    private int statement;
    private volatile boolean readFiles;

    /** Whether a cell may hold an open file, a process or a connection. */
    private volatile boolean opened;

    private volatile boolean ownPrintStream;

    public SideEffectGuard(LearnerStackTraces traces) {
        this.traces = traces;
    }

    public synchronized void begin(CellJob started) {
        job = started;
        readFiles = false;
        if (started.atEffect() == CellJob.AtEffect.PERFORM) {
            ranByUser.add(started.cell());
        } else {
            ranByUser.remove(started.cell());
        }
        started.journal().effects().forEach((key, all) -> standIns.put(key, new ArrayDeque<>(all)));
    }

    /** Tells of each effect that is refused, on the thread that came to it. */
    public synchronized void onRefusal(Consumer<SideEffect.Kind> listener) {
        refusing = listener;
    }

    public synchronized void startStatement(int number) {
        statement = number;
    }

    public synchronized int refusals() {
        return refused.size();
    }

    public synchronized JobReport end(ReplayJournal chance, JobReport.State state) {
        Map<String, List<ReplayJournal.Result>> effects =
                performed.entrySet().stream()
                        .collect(
                                Collectors.toUnmodifiableMap(
                                        Map.Entry::getKey, it -> List.copyOf(it.getValue())));
        ReplayJournal journal = new ReplayJournal(chance.seed(), chance.readings(), effects);
        JobReport report = new JobReport(journal, List.copyOf(refused), readFiles, state);
        job = null;
        standIns.clear();
        performed.clear();
        refused.clear();
        return report;
    }

    /** Gives the text of the result to use in place of the call, or null if it may be made. */
    public synchronized @Nullable String beforeChange(String call) {
        SideEffect.Kind kind = UnrepeatableCall.effect(call, new Object[0]).orElseThrow();
        if (!checkTimer(kind) && isReplaying()) {
            ReplayJournal.Result result =
                    standIns.getOrDefault(key(call), new ArrayDeque<>()).poll();
            if (result == null || result.text() == null) {
                throw refuse(kind);
            }
            return result.text();
        }
        note(call);
        return null;
    }

    public synchronized void afterChange(String call, String result) {
        List<ReplayJournal.Result> results = performed.getOrDefault(key(call), List.of());
        if (!results.isEmpty() && results.size() <= MOST_RESULTS) {
            results.set(results.size() - 1, new ReplayJournal.Result(result));
        }
    }

    public synchronized void beforeOpen(String call, SideEffect.Kind kind) {
        check(kind);
        note(call);
        opened = true;
        ownPrintStream |= call.contains("PrintStream");
    }

    public void beforeUse() {
        if (opened) {
            check(SideEffect.Kind.OUTPUT);
        }
    }

    public void beforePrint() {
        if (ownPrintStream) {
            beforeUse();
        }
    }

    public void notePrintStream() {
        ownPrintStream = true;
    }

    public void noteRead() {
        readFiles = true;
    }

    private synchronized void check(SideEffect.Kind kind) {
        if (!checkTimer(kind) && isReplaying()) {
            throw refuse(kind);
        }
    }

    /**
     * Between cells the caller is a handler, which only a cell that the user ran can have shown.
     */
    private boolean isReplaying() {
        return job == null ? ranByUser.isEmpty() : job.atEffect() != CellJob.AtEffect.PERFORM;
    }

    /**
     * A timer acts for its own cell, whichever is running. Says whether the caller is such a one.
     */
    private boolean checkTimer(SideEffect.Kind kind) {
        StackTraceElement[] stack = new Throwable().getStackTrace();
        Optional<String> cell = traces.outermostCell(stack);
        if (cell.isEmpty()
                || (job != null && (job.program().isWhole() || job.cell().equals(cell.get())))
                || Arrays.stream(stack)
                        .noneMatch(it -> TIMER.matcher(it.getClassName()).matches())) {
            return false;
        } else if (ranByUser.contains(cell.get())) {
            return true;
        }
        throw new EffectRefused(
                "this cell was only replayed, so its timer may not %s. Run the cell to allow it."
                        .formatted(kind.phrase()));
    }

    private EffectRefused refuse(SideEffect.Kind kind) {
        refusing.accept(kind);
        if (job != null && refused.size() < MOST_RESULTS) {
            refused.add(
                    new SideEffect(
                            kind, traces.lineIn(new Throwable().getStackTrace(), job.cell())));
        }
        return new EffectRefused("a replay may not " + kind.phrase());
    }

    private void note(String call) {
        if (job != null) {
            List<ReplayJournal.Result> results =
                    performed.computeIfAbsent(key(call), _ -> new ArrayList<>());
            if (results.size() <= MOST_RESULTS) {
                results.add(NO_RESULT);
            }
        }
    }

    private String key(String call) {
        return statement + " " + call;
    }
}
