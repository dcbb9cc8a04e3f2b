package backtrack.ui.editor;

import backtrack.syntax.JavaLexer;
import backtrack.syntax.JavaToken;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Which bracket closes which. Each kind is paired alone, so a missing ) leaves the braces right.
 */
final class BracketPairs {
    private static final String OPENERS = "([{";
    private static final String CLOSERS = ")]}";

    private final List<JavaToken> brackets;
    private final Map<Integer, Integer> partners = new HashMap<>();

    BracketPairs(String text) {

        brackets =
                JavaLexer.tokens(text).stream()
                        .filter(it -> it.isSymbol(OPENERS + CLOSERS))
                        .toList();
        for (int kind = 0; kind < OPENERS.length(); kind++) {
            Deque<Integer> open = new ArrayDeque<>();
            for (JavaToken bracket : brackets) {
                char c = bracket.text().charAt(0);
                if (c == OPENERS.charAt(kind)) {
                    open.push(bracket.start());
                } else if (c == CLOSERS.charAt(kind) && !open.isEmpty()) {
                    partners.put(bracket.start(), open.peek());
                    partners.put(open.pop(), bracket.start());
                }
            }
        }
    }

    Optional<Integer> partner(int offset) {
        return Optional.ofNullable(partners.get(offset));
    }

    /**
     * The offsets of the pair that the caret touches, preferring the bracket just typed; or none.
     */
    List<Integer> at(int caret) {
        int bracket = partners.containsKey(caret - 1) ? caret - 1 : caret;
        return partner(bracket).map(other -> List.of(bracket, other)).orElse(List.of());
    }

    /** The innermost opener of this kind that is still open at the caret. */
    Optional<Integer> around(int caret, char opener) {
        return brackets.reversed().stream()
                .filter(it -> it.start() < caret && it.text().charAt(0) == opener)
                .map(JavaToken::start)
                .filter(at -> partners.getOrDefault(at, caret) >= caret)
                .findFirst();
    }
}
