package backtrack.kernel.protocol;

import org.jspecify.annotations.Nullable;

import java.io.Serializable;
import java.util.List;
import java.util.Map;

/**
 * What a run of a cell took from the world outside its code. A replay is given the same again.
 *
 * @param seed the seed of its random numbers, or 0 if it drew none
 * @param readings what each call of a clock, or of a generator that takes no seed, returned
 * @param effects what each call with an {@link SideEffect} returned, by its statement and its name
 */
public record ReplayJournal(
        long seed, Map<String, List<String>> readings, Map<String, List<Result>> effects)
        implements Serializable {
    public static final ReplayJournal EMPTY = new ReplayJournal(0, Map.of(), Map.of());

    /** It has no text if the call threw, or returned something live, such as an open file. */
    public record Result(@Nullable String text) implements Serializable {}

    public ReplayJournal withEffectsOf(ReplayJournal other) {
        return new ReplayJournal(seed, readings, other.effects);
    }

    /** Whether a replay would have to stop at one of its effects. */
    public boolean stopsReplay() {
        return effects.values().stream().flatMap(List::stream).anyMatch(it -> it.text == null);
    }
}
