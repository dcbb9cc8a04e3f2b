package backtrack.kernel.junit;

import backtrack.kernel.protocol.TestResult.Cause;
import backtrack.trace.Bytecode;

import org.jspecify.annotations.Nullable;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.Label;
import java.lang.classfile.instruction.BranchInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LabelTarget;
import java.lang.classfile.instruction.LineNumber;
import java.util.HashSet;
import java.util.Set;

/**
 * Stops an answer under test without killing its warm worker. The answer is rewritten to call
 * {@link #tick} at every call and every turn of a loop, and {@link #exit} before it would end the
 * JVM. It is public only so that rewritten code can reach it.
 */
@SuppressWarnings("StaticAssignmentOfThrowable") // Its stack says where the answer was stopped.
public final class RunawayGuard {
    /** Thrown through the answer. Catching it does not help: the test has failed already. */
    static final class Stopped extends Error {
        final Cause why;

        /** The message is what was refused, or "". */
        Stopped(Cause why, String what) {
            super(what);
            this.why = why;
        }
    }

    private static final Set<String> EXITS =
            Set.of(
                    "java/lang/System.exit",
                    "java/lang/Runtime.exit",
                    "java/lang/Runtime.halt",
                    "javafx/application/Platform.exit");

    /** Each loading of an answer has a number, so that a thread left by an old one ends too. */
    private static volatile int current;

    private static volatile int allowed;
    private static volatile Cause reason = Cause.ENDLESS;
    private static volatile @Nullable Stopped first;
    private static long ticksLeft;

    private RunawayGuard() {}

    public static void tick(int loading) {
        if (--ticksLeft < 0 || loading != allowed) {
            throw stop(loading, reason, "");
        }
    }

    @SuppressWarnings("DoNotCallSuggester") // Only rewritten code calls it.
    public static void exit(int loading) {
        throw stop(loading, Cause.EXIT, "");
    }

    /** {@link ForbiddenCalls} puts this before each use of what an answer may not use. */
    @SuppressWarnings("DoNotCallSuggester")
    public static void refuse(String what) {
        throw stop(current, Cause.REFUSED, what);
    }

    private static synchronized Stopped stop(int loading, Cause why, String what) {
        if (loading != current) {
            return new Stopped(why, what);
        }
        allowed = 0;
        first = first == null ? new Stopped(why, what) : first;
        return first;
    }

    /** Retires the code that was loaded before, and gives the number for the next. */
    static synchronized int nextLoading() {
        allowed = 0;
        current = current + 1;
        return current;
    }

    /** Lets the answer run, for this many ticks. */
    static synchronized void allow(long ticks) {
        first = null;
        reason = Cause.ENDLESS;
        ticksLeft = ticks;
        allowed = current;
    }

    /** Stops the answer at its next tick. */
    static synchronized void forbid(Cause why) {
        if (allowed != 0) {
            reason = why;
            allowed = 0;
        }
    }

    /** Stops the answer now, from inside a call that it made. */
    static Stopped stopNow(Cause why) {
        return stop(current, why, "");
    }

    /** What stopped the answer since it was last allowed to run, if anything did. */
    static @Nullable Stopped stopped() {
        return first;
    }

    /** Puts the calls into one method. */
    static final class Weaving implements CodeTransform {
        private final int loading;
        private final Set<Label> passed = new HashSet<>();
        private boolean entered;

        Weaving(int loading) {
            this.loading = loading;
        }

        @Override
        public void accept(CodeBuilder out, CodeElement element) {
            switch (element) {
                case LabelTarget target -> passed.add(target.label());
                case BranchInstruction jump when passed.contains(jump.target()) ->
                        call(out, "tick");
                case InvokeInstruction call
                        when EXITS.contains(call.owner().asInternalName() + "." + call.name()) ->
                        call(out, "exit");
                default -> {}
            }
            out.with(element);
            // After the first line's number, so that a stack trace has a line for it.
            if (!entered && element instanceof LineNumber) {
                entered = true;
                call(out, "tick");
            }
        }

        private void call(CodeBuilder out, String method) {
            Bytecode.call(
                    out.loadConstant(loading), RunawayGuard.class, method, void.class, int.class);
        }
    }
}
