package backtrack.kernel.worker;

import backtrack.kernel.diagnostics.LearnerStackTraces;
import backtrack.kernel.protocol.CellOutcome;
import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.SideEffect;
import backtrack.kernel.protocol.WorkerReply;
import backtrack.trace.Recorder;

import org.jspecify.annotations.Nullable;

import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/**
 * Ends a program's run at an effect that it may not have. An exception would let its catch and
 * finally blocks run, and the recording would then show something that the program never does.
 */
record StopAtEffect(
        String firstFile,
        @Nullable Recorder recorder,
        LearnerStackTraces traces,
        Consumer<WorkerReply> replies)
        implements Consumer<SideEffect.Kind> {
    /** Never returns: the client ends this worker. */
    @Override
    public void accept(SideEffect.Kind effect) {
        if (recorder != null) {
            recorder.flush();
            recorder.discard();
        }
        StackTraceElement[] stack = new Throwable().getStackTrace();
        String file = traces.innermostFile(stack, firstFile);
        CellProblem problem =
                traces.problem(
                        "Stopped just before it would " + effect.phrase() + ".",
                        "A save never lets a program do that. To let it, press Run again.",
                        stack,
                        file);
        replies.accept(new WorkerReply.Finished(CellOutcome.stopped(problem.inFile(file)), false));
        while (true) {
            LockSupport.park();
        }
    }
}
