package backtrack.syntax;

import backtrack.syntax.StyledToken.Kind;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Decides the colour of each token of Java. */
public final class TokenStyler {
    private static final Set<String> KEYWORDS =
            Set.of(
                    """
                    abstract assert boolean break byte case catch char class const continue default do
                    double else enum extends false final finally float for goto if implements import
                    instanceof int interface long native new null package private protected public return
                    short static strictfp super switch synchronized this throw throws transient true try
                    void volatile while
                    """
                            .split("\\s+"));

    private static final Pattern THEN_NAME = Pattern.compile("\\s+(?!instanceof\\b)[\\p{L}_$]");
    private static final Pattern THEN_VALUE =
            Pattern.compile("\\s+(?:[\\p{L}\\d_$(\"']|[-!~][^\\s=])");

    /** These words are also legal names, so what follows them decides. */
    private static final Map<String, Pattern> CONTEXTUAL =
            Map.of(
                    "var",
                    THEN_NAME,
                    "record",
                    THEN_NAME,
                    "sealed",
                    THEN_NAME,
                    "non-sealed",
                    THEN_NAME,
                    "permits",
                    THEN_NAME,
                    "module",
                    THEN_NAME,
                    "when",
                    THEN_VALUE,
                    "yield",
                    THEN_VALUE);

    private static final Pattern THEN_BRACKET = Pattern.compile(" *\\(");
    private static final Pattern CALLOUT =
            Pattern.compile("<\\d{1,2}>(?=(?: *<\\d{1,2}>){0,9} *$)");

    private TokenStyler() {}

    public static List<StyledToken> of(String text) {
        List<StyledToken> tokens = new ArrayList<>();
        for (JavaToken token : JavaLexer.tokens(text)) {
            if (token.kind() == JavaToken.Kind.LINE_COMMENT) {
                splitCallouts(text, token, tokens);
            } else if (token.kind() == JavaToken.Kind.WORD
                    && text.startsWith("@", token.start() - 1)) {
                tokens.add(
                        new StyledToken(Kind.ANNOTATION, tokens.removeLast().start(), token.end()));
            } else {
                tokens.add(new StyledToken(kindOf(token, text), token.start(), token.end()));
            }
        }
        return tokens;
    }

    private static Kind kindOf(JavaToken token, String text) {
        return switch (token.kind()) {
            case LINE_COMMENT, BLOCK_COMMENT -> Kind.COMMENT;
            case TEXT_BLOCK, STRING, CHARACTER -> Kind.STRING;
            case NUMBER -> Kind.NUMBER;
            case WORD -> kindOfWord(token.text(), text, token.end());
            case SYMBOL -> Kind.SYMBOL;
        };
    }

    private static Kind kindOfWord(String word, String text, int end) {
        Pattern context = CONTEXTUAL.get(word);
        if (KEYWORDS.contains(word) || (context != null && from(context, text, end).lookingAt())) {
            return Kind.KEYWORD;
        }
        return from(THEN_BRACKET, text, end).lookingAt() ? Kind.CALL : Kind.NAME;
    }

    private static void splitCallouts(String text, JavaToken comment, List<StyledToken> tokens) {
        int at = comment.start();
        Matcher callout = CALLOUT.matcher(text).region(at, comment.end());
        while (callout.find()) {
            if (callout.start() > at) {
                tokens.add(new StyledToken(Kind.COMMENT, at, callout.start()));
            }
            at = callout.end();
            tokens.add(new StyledToken(Kind.CALLOUT, callout.start(), at));
        }
        if (at < comment.end()) {
            tokens.add(new StyledToken(Kind.COMMENT, at, comment.end()));
        }
    }

    private static Matcher from(Pattern pattern, String text, int at) {
        return pattern.matcher(text).region(at, text.length());
    }
}
