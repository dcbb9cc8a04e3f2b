package backtrack.syntax;

/**
 * A piece of Java source. White space belongs to no token.
 *
 * @param line where it starts, from 1
 * @param closed false for a comment or a literal that lacks its end
 */
public record JavaToken(Kind kind, String text, int start, int line, boolean closed) {
    /** A word is a name or a keyword. A symbol is any other single character. */
    public enum Kind {
        LINE_COMMENT,
        BLOCK_COMMENT,
        TEXT_BLOCK,
        STRING,
        CHARACTER,
        NUMBER,
        WORD,
        SYMBOL
    }

    public int end() {
        return start + text.length();
    }

    public boolean isComment() {
        return kind == Kind.LINE_COMMENT || kind == Kind.BLOCK_COMMENT;
    }

    /** Whether it is one of these characters. */
    public boolean isSymbol(String symbols) {
        return kind == Kind.SYMBOL && symbols.contains(text);
    }
}
