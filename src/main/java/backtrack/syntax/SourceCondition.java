package backtrack.syntax;

import java.util.List;
import java.util.Set;

/**
 * A boolean expression in a source text, cut at its {@code &&} and {@code ||}.
 *
 * @param statementLine where its statement starts, which is the earliest line that javac gives it
 */
public record SourceCondition(
        int start, int end, int statementLine, int line, int lastLine, List<Part> parts) {
    /** In place of a next part: the whole condition is true. */
    public static final int TRUE = -1;

    /** In place of a next part: the whole condition is false. */
    public static final int FALSE = -2;

    /**
     * One operand.
     *
     * @param start where it starts, with any {@code !} that is its alone
     * @param negated whether that {@code !} makes it the opposite of its comparison or its value
     * @param comparison such as {@code <=}, or "" if it compares nothing
     * @param sides the text on either side of the comparison, or else all of it after the {@code !}
     * @param words the names and keywords in it
     * @param calls the methods that it calls outside any brackets
     * @param simple whether it is one test, and not a {@code ?:}, a switch or a record pattern
     * @param ifTrue the part that comes next if it is true
     */
    public record Part(
            int start,
            int end,
            boolean negated,
            String comparison,
            List<String> sides,
            Set<String> words,
            Set<String> calls,
            boolean simple,
            int ifTrue,
            int ifFalse) {
        public int next(boolean outcome) {
            return outcome ? ifTrue : ifFalse;
        }
    }
}
