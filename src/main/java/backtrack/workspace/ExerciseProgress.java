package backtrack.workspace;

import java.util.HashMap;
import java.util.Map;

/**
 * How far a learner is with the exercises, by their ids.
 *
 * @param passed the digest of each answer that passed
 * @param hints how many hints have been shown
 */
public record ExerciseProgress(Map<String, String> passed, Map<String, Integer> hints) {
    static final ExerciseProgress NONE = new ExerciseProgress(Map.of(), Map.of());

    public ExerciseProgress {
        passed = Map.copyOf(passed);
        hints = Map.copyOf(hints);
    }

    public ExerciseProgress withPass(String id, String digest) {
        Map<String, String> changed = new HashMap<>(passed);
        changed.put(id, digest);
        return new ExerciseProgress(changed, hints);
    }

    public ExerciseProgress withoutPass(String id) {
        Map<String, String> changed = new HashMap<>(passed);
        changed.remove(id);
        return new ExerciseProgress(changed, hints);
    }

    public ExerciseProgress withHints(String id, int count) {
        Map<String, Integer> changed = new HashMap<>(hints);
        changed.put(id, count);
        return new ExerciseProgress(passed, changed);
    }
}
