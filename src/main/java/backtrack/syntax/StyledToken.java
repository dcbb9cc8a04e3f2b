package backtrack.syntax;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** A piece of source, from start up to end. White space belongs to no token. */
public record StyledToken(Kind kind, int start, int end) {
    /** The style class of the angle brackets around a callout's number. */
    public static final String CALLOUT_EDGE = "callout-edge";

    public enum Kind {
        KEYWORD,
        NAME,
        CALL,
        NUMBER,
        STRING,
        COMMENT,
        ANNOTATION,
        SYMBOL,
        /** A lesson's marker at the end of a comment, such as {@code <1>}. */
        CALLOUT;

        public String styleClass() {
            return "token-" + name().toLowerCase(Locale.ROOT);
        }
    }

    /** The style class of each character; "" for a plain one. */
    public static String[] stylesByCharacter(List<StyledToken> tokens, int length) {
        String[] styles = new String[length];
        Arrays.fill(styles, "");
        for (StyledToken token : tokens) {
            if (token.kind() != Kind.NAME && token.kind() != Kind.SYMBOL) {
                Arrays.fill(styles, token.start(), token.end(), token.kind().styleClass());
            }
            if (token.kind() == Kind.CALLOUT) {
                styles[token.start()] = CALLOUT_EDGE;
                styles[token.end() - 1] = CALLOUT_EDGE;
            }
        }
        return styles;
    }
}
