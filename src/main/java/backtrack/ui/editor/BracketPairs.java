package backtrack.ui.editor;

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

    private final String text;
    private final List<Token> symbols;
    private final Map<Integer, Integer> partners = new HashMap<>();

    BracketPairs(String text) {
        this.text = text;
        symbols =
                Tokens.of(text).stream()
                        .filter(token -> token.kind() == Token.Kind.SYMBOL)
                        .toList();
        for (int kind = 0; kind < OPENERS.length(); kind++) {
            Deque<Integer> open = new ArrayDeque<>();
            for (Token symbol : symbols) {
                char c = text.charAt(symbol.start());
                if (c == OPENERS.charAt(kind)) {
                    open.push(symbol.start());
                } else if (c == CLOSERS.charAt(kind) && !open.isEmpty()) {
                    partners.put(symbol.start(), open.peek());
                    partners.put(open.pop(), symbol.start());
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
        return symbols.reversed().stream()
                .map(Token::start)
                .filter(at -> at < caret && text.charAt(at) == opener)
                .filter(at -> partners.getOrDefault(at, caret) >= caret)
                .findFirst();
    }
}
