package backtrack.kernel.protocol;

import org.jspecify.annotations.Nullable;

import java.io.Serializable;
import java.util.List;

/**
 * An answer to an exercise, and the JUnit tests to run on it.
 *
 * @param helpers other files of the learner's. One is compiled only if the answer needs it.
 * @param starter the text that the learner was given
 * @param support the package {@code support}, which the tests can see and the answer cannot
 * @param task the cells that make up the answer, if it is to a lesson's task
 */
public record AnswerWithTests(
        Source answer,
        List<Source> helpers,
        String starter,
        Source tests,
        List<Source> support,
        @Nullable TaskCells task)
        implements Serializable {
    /** For an exercise. */
    public AnswerWithTests(
            Source answer,
            List<Source> helpers,
            String starter,
            Source tests,
            List<Source> support) {
        this(answer, helpers, starter, tests, support, null);
    }

    /** Whether its tests have JavaFX's thread to run on. */
    public boolean usesScreen() {
        return support.stream().anyMatch(file -> file.name().equals("Screen.java"));
    }

    /** A Java file. Its name ends in {@code .java}, and has no folder. */
    public record Source(String name, String text) implements Serializable {
        public String className() {
            return name.substring(0, name.length() - ".java".length());
        }
    }
}
