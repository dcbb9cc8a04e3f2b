package backtrack.trace;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * One evaluation of a condition.
 *
 * @param path a bit for each operand that was true
 * @param kept the {@link PackedValue} of each term that has a slot
 */
public record RecordedTest(Symbol.Condition condition, int path, List<Integer> kept) {
    static RecordedTest read(SymbolTable symbols, int[] words, int at) {
        return new RecordedTest(
                symbols.condition(words[at] >>> 4),
                words[at + 1] >>> 8,
                Arrays.stream(words, at + 2, at + Opcodes.length(words, at)).boxed().toList());
    }

    /** The test that is proved by one line following another, with nothing between them. */
    static Optional<RecordedTest> implied(SymbolTable symbols, int site, int nextSite) {
        Symbol.Condition condition = symbols.conditionAt(site);
        return condition == null
                ? Optional.empty()
                : Optional.ofNullable(condition.implied().get(nextSite))
                        .map(path -> new RecordedTest(condition, path, List.of()));
    }

    /** Means nothing for an operand that was skipped. */
    public boolean wasTrue(int operand) {
        return (path >>> operand & 1) != 0;
    }
}
