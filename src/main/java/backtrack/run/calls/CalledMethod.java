package backtrack.run.calls;

import backtrack.trace.PackedValue;
import backtrack.trace.Symbol;

/** What is known so far of a method, constructor or lambda that the run has called. */
final class CalledMethod {
    /** Counts from 0, in order of first call. */
    final int number;

    final Symbol.Routine routine;
    final boolean isTopLevel;
    final boolean isLambda;

    /** Whether its first value is the object that it is called on, and is no argument. */
    final boolean hasThis;

    int calls;
    int firstReceiver = PackedValue.NONE;
    volatile boolean hasSeveralReceivers;
    volatile boolean recurses;

    CalledMethod(int number, Symbol.Routine routine) {
        this.number = number;
        this.routine = routine;
        isTopLevel = routine.isTopLevel();
        isLambda = routine.isLambda();
        hasThis = routine.hasThis();
    }

    /** Whether Java itself calls it to start a program. */
    boolean startsProgram() {
        return switch (routine.name()) {
            case "main", "<clinit>" -> true;
            case "<init>" -> routine.parameters() == 1;
            default -> false;
        };
    }

    void calledOn(int receiver) {
        if (calls == 0) {
            firstReceiver = receiver;
        } else if (receiver != firstReceiver && !hasSeveralReceivers) {
            hasSeveralReceivers = true;
        }
    }
}
