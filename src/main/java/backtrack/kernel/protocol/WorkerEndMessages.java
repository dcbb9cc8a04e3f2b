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

    public static CellOutcome notReady(Duration limit) {
        return CellOutcome.stopped(
                CellProblem.of(
                        "Stopped after "
                                + limit.toSeconds()
                                + " s of compiling, starting Java or drawing a window.",
                        "The computer may be very busy. Close other programs, and run it again."));
    }

    public static CellOutcome outOfMemory() {
        return CellOutcome.failed(List.of(memoryFull()));
    }

    public static CellProblem memoryFull() {
        return CellProblem.of(
                "OutOfMemoryError: the code filled all %d MB of its memory."
                        .formatted(WorkerSettings.HEAP_MEGABYTES),
                "Look for a loop that keeps adding to a collection or a string, or for a"
                        + " huge array.");
    }

    /** The status is "" if it is not known. */
    public static CellOutcome died(String status, boolean whole) {
        String how = status.isEmpty() ? "" : ", with exit status " + status;
        return whole
                ? CellOutcome.failed("The Java that runs the program ended" + how + ".", "")
                : CellOutcome.failed(
                        "The Java that runs the cells ended" + how + ".",
                        "The next run starts a new one.");
    }

    public static CellOutcome exited(String status, WorkerReply.Exiting where, boolean whole) {
        CellProblem problem =
                new CellProblem(
                        "System.exit(" + status + ") ended the program.",
                        whole
                                ? "A status other than 0 says that the program failed."
                                : "It throws away every variable. To leave a method, use `return`.",
                        where.line(),
                        -1,
                        -1,
                        where.calls(),
                        where.file());
        return CellOutcome.failed(List.of(problem));
    }
}
