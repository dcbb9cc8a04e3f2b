package backtrack.run;

import backtrack.trace.Recording;
import backtrack.trace.RecordingCursor;
import backtrack.trace.RecordingCursor.Event;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.List;

/**
 * The steps round a stop, each with the tests that ended just before it. It remembers the last few,
 * so that playing forwards never makes its cursor go back to a checkpoint.
 */
final class DecisionTrail {
    private static final int REMEMBERED = 256;

    /**
     * @param calledAt the step that made the call that took this one
     * @param continuesCondition whether it is a line in the middle of a condition
     */
    record Step(
            Event event,
            int calledAt,
            String thread,
            boolean continuesCondition,
            List<Decision> before) {}

    private final RecordingCursor scout;

    /** The last is the scout's. */
    private final List<Step> steps = new ArrayList<>();

    DecisionTrail(Recording recording) {
        scout = recording.replay();
    }

    /** Null if the recording has no such step so far. */
    @Nullable Step at(int step) {
        if (step < 1) {
            return null;
        } else if (step <= scout.step() - steps.size() || step > scout.step() + 1) {
            steps.clear();
            scout.seek(step - 1);
        }
        if (step == scout.step() + 1) {
            takeStep();
        }
        return step > scout.step() ? null : steps.get(steps.size() - 1 - (scout.step() - step));
    }

    private void takeStep() {
        List<Decision> made = new ArrayList<>();
        if (Decisions.next(scout, made::add)) {
            int calledAt = scout.innermost().calledAt();
            boolean continues =
                    scout.event() == Event.LINE
                            && scout.symbols().continuesCondition(scout.innermost().site());
            steps.add(new Step(scout.event(), calledAt, scout.thread(), continues, made));
        }
        if (steps.size() > REMEMBERED) {
            steps.removeFirst();
        }
    }
}
