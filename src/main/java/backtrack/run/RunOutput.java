package backtrack.run;

import backtrack.trace.PrintedText;
import backtrack.trace.Recording;

import java.util.List;
import java.util.stream.Collectors;

/**
 * What a run had printed by any step. A step that starts a line comes before the line's work, so
 * the text of a {@code println} appears at the step after it.
 */
public record RunOutput(Recording recording) {
    /** Whether nothing has been printed so far, at any step. */
    public boolean isEmpty() {
        return recording.printed().lengthBefore(Integer.MAX_VALUE) == 0;
    }

    /** All that is on the screen at a step. */
    public List<PrintedText> at(int step) {
        return recording.printed().between(0, bound(step));
    }

    /** How many characters that is. */
    public int lengthAt(int step) {
        return recording.printed().lengthBefore(bound(step));
    }

    /** What the program printed after it took step {@code from}, and before step {@code to}. */
    public String between(int from, int to) {
        return recording.printed().between(from, to).stream()
                .filter(it -> it.kind() != PrintedText.Kind.TYPED)
                .filter(it -> it.kind() != PrintedText.Kind.NOTE)
                .map(PrintedText::text)
                .collect(Collectors.joining());
    }

    /** A run that exits or is stopped takes no step after its last words. */
    private int bound(int step) {
        return step > 0 && recording.hasEnded() && step >= recording.steps()
                ? Integer.MAX_VALUE
                : step;
    }
}
