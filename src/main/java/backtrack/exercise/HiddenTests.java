package backtrack.exercise;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The tests of an exercise that only its teacher has. No learner may see their verdict. */
public record HiddenTests(Exercise exercise) implements CheckSubject {
    /** Empty if it has none, or this is a learner's copy of it. */
    public static Optional<HiddenTests> of(Exercise exercise) {
        // Beside an exercise FindHidden, FindHiddenTest is that one's, and not hidden.
        Path namesake = exercise.tests().resolveSibling(exercise.name() + "Hidden.txt");
        return Files.exists(exercise.hiddenTests()) && !Files.exists(namesake)
                ? Optional.of(new HiddenTests(exercise))
                : Optional.empty();
    }

    @Override
    public String id() {
        return exercise.id();
    }
}
