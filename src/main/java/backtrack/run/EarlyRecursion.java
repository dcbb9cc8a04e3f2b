package backtrack.run;

import backtrack.trace.RecordedCall;
import backtrack.trace.Recording;
import backtrack.trace.RecordingCursor;

import java.util.List;

/** Looks for recursion at the start of a run, quickly enough to choose the view it opens with. */
public final class EarlyRecursion {
    private static final int STEPS_READ = 50_000;

    private EarlyRecursion() {}

    /** Whether a method is called while an earlier call of it is still in progress. */
    public static boolean isIn(Recording recording) {
        RecordingCursor cursor = recording.replay();
        while (cursor.step() < STEPS_READ && cursor.next()) {
            if (cursor.event() == RecordingCursor.Event.CALL) {
                List<RecordedCall> stack = cursor.stack();
                int called = cursor.innermost().routineNumber();
                for (RecordedCall caller : stack.subList(0, stack.size() - 1)) {
                    if (caller.routineNumber() == called) {
                        return true;
                    }
                }
            }
            cursor.skim(STEPS_READ, 0);
        }
        return false;
    }
}
