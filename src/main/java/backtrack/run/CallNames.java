package backtrack.run;

import backtrack.trace.RecordedCall;
import backtrack.trace.Recording;
import backtrack.trace.RecordingCursor;

/**
 * Names a call by its arguments as they were when it was made. Its parameters may have been changed
 * since, and would then spell a call that never happened. A name costs one seek.
 */
public final class CallNames {
    private final RecordingCursor cursor;

    public CallNames(Recording recording) {
        cursor = recording.replay();
    }

    /** Takes a call that is in progress at the other cursor's step. */
    public String of(RecordedCall call, RecordingCursor now) {
        if (call.calledAt() == now.step() || call.routine().parameters() == 0) {
            return RecordedValueText.of(call, now);
        }
        cursor.seek(call.calledAt());
        return RecordedValueText.of(cursor.innermost(), cursor);
    }
}
