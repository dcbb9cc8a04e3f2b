package backtrack.run.calls;

import backtrack.trace.PackedValue;
import backtrack.trace.Symbol;

/** What is known so far of a method, constructor or lambda that the run has called. */
final class CalledMethod {
    /** Counts from 0, in order of first call. */
    final int number;

    final Symbol.Routine routine;
    final boolean isLambda;

    /** Where the fingerprint of each of its calls starts. */
    final long seed;

    /** Whether its first value is the object that it is called on, and is no argument. */
    final boolean hasThis;

    int calls;
    boolean usesMoreThanArguments;
    int firstReceiver = PackedValue.NONE;
    volatile boolean hasSeveralReceivers;
    volatile boolean recurses;

    CalledMethod(int number, Symbol.Routine routine) {
        this.number = number;
        this.routine = routine;
        seed = ArgumentFingerprints.mix(0, number);
        isLambda = routine.isLambda();
        hasThis = routine.hasThis();
    }

    /** Whether, as a thread's outermost call, it only prepares for {@code main} or runs a cell. */
    boolean isScaffolding() {
        return routine.isTopLevel()
                || routine.name().equals("<clinit>")
                || (routine.name().equals("<init>") && routine.parameters() == 1);
    }

    boolean isMain() {
        return routine.name().equals("main");
    }

    void calledOn(int receiver) {
        if (calls == 0) {
            firstReceiver = receiver;
        } else if (receiver != firstReceiver && !hasSeveralReceivers) {
            hasSeveralReceivers = true;
        }
    }
}
