package backtrack.run;

import backtrack.trace.Recorder;
import backtrack.trace.Recording;
import backtrack.trace.RecordingCursor;

import java.util.OptionalInt;

/** Finds where the exception was thrown that ended a run. */
public final class FatalThrow {
    private FatalThrow() {}

    /** Only the leaving of calls comes after it, so it is no further back than a stack is deep. */
    public static OptionalInt stepIn(Recording recording) {
        RecordingCursor cursor = recording.replay();
        cursor.seek(Math.max(0, recording.steps() - Recorder.MOST_DEPTH - 2));
        OptionalInt thrown = OptionalInt.empty();
        while (cursor.next()) {
            if (cursor.event() == RecordingCursor.Event.THROW) {
                thrown = OptionalInt.of(cursor.step());
            } else if (cursor.event() != RecordingCursor.Event.UNWIND) {
                thrown = OptionalInt.empty();
            }
        }
        return thrown;
    }
}
