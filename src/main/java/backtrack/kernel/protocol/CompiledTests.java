package backtrack.kernel.protocol;

import org.jspecify.annotations.Nullable;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Tests that one worker compiled, for other workers to use. Compiling them costs more than running
 * them, and a class's answers nearly all have the model answer's signatures.
 */
public final class CompiledTests {
    /** Adds nothing and has nothing. */
    public static final CompiledTests NONE = new CompiledTests().readOnly();

    /** A suite's classes but for the answer's, and the signatures of the answers that they fit. */
    public record Classes(
            Map<String, byte[]> support, Map<String, byte[]> tests, List<String> outline)
            implements Serializable {
        public boolean fitsInAMessage() {
            return Stream.concat(support.values().stream(), tests.values().stream())
                    .allMatch(bytes -> bytes.length <= MessageChannel.LONGEST_ARRAY);
        }
    }

    private record Sources(AnswerWithTests.Source tests, List<AnswerWithTests.Source> support) {}

    private final Map<Sources, Classes> kept;
    private final boolean learns;

    /** It keeps whatever a test worker compiles, so give it only to one that runs your code. */
    public CompiledTests() {
        this(new ConcurrentHashMap<>(), true);
    }

    private CompiledTests(Map<Sources, Classes> kept, boolean learns) {
        this.kept = kept;
        this.learns = learns;
    }

    /** A view for workers that test other people's code, which can add nothing. */
    public CompiledTests readOnly() {
        return new CompiledTests(kept, false);
    }

    public boolean learns() {
        return learns;
    }

    public @Nullable Classes of(AnswerWithTests suite) {
        return kept.get(new Sources(suite.tests(), suite.support()));
    }

    public void keep(AnswerWithTests suite, Classes classes) {
        if (learns) {
            kept.put(new Sources(suite.tests(), suite.support()), classes);
        }
    }
}
