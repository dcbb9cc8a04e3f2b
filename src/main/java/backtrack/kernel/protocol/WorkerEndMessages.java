package backtrack.kernel.protocol;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;

/** What a cell is told when its worker ends under it. */
public final class WorkerEndMessages {
    private WorkerEndMessages() {}

    public static CellOutcome stopped() {
        return CellOutcome.stopped(CellProblem.of("Stopped.", ""));
    }

    public static CellOutcome tooLong(Duration limit) {
        String seconds =
                BigDecimal.valueOf(limit.toMillis(), 3).stripTrailingZeros().toPlainString();
        return CellOutcome.stopped(
                CellProblem.of(
                        "Stopped after " + seconds + " s, the time limit.",
                        "Look for a loop or a recursion that never ends. If the code only needs"
                                + " longer, raise `--timeout`."));
    }

    public static CellOutcome outOfMemory() {
        return CellOutcome.failed(
                "OutOfMemoryError: the cell filled all %d MB of its memory."
                        .formatted(WorkerSettings.HEAP_MEGABYTES),
                "Look for a loop that keeps adding to a collection or a string, or for a"
                        + " huge array.");
    }

    /** The same, for an answer under test. */
    public static CellProblem memoryFull() {
        return CellProblem.of(
                "OutOfMemoryError: the code filled all %d MB of its memory."
                        .formatted(WorkerSettings.HEAP_MEGABYTES),
                outOfMemory().problems().getFirst().explanation());
    }

    /** The status is "" if it is not known. */
    public static CellOutcome died(String status) {
        String how = status.isEmpty() ? "" : ", with exit status " + status;
        return CellOutcome.failed(
                "The Java that runs the cells ended" + how + ".", "The next run starts a new one.");
    }

    public static CellOutcome exited(String status, WorkerReply.Exiting where) {
        CellProblem problem =
                new CellProblem(
                        "System.exit(" + status + ") ended the program.",
                        "It throws away every variable. To leave a method, use `return`.",
                        where.line(),
                        -1,
                        -1,
                        where.calls());
        return CellOutcome.failed(List.of(problem));
    }
}
