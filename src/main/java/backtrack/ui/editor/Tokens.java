package backtrack.ui.editor;

import backtrack.ui.editor.Token.Kind;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Cuts Java into tokens in one pass. It accepts anything, since code being typed is rarely whole.
 */
final class Tokens {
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

    private static final Pattern WORD =
            Pattern.compile(
                    "non-sealed\\b|@?\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*");
    private static final Pattern NUMBER =
            Pattern.compile(
                    "0[xXbB][\\p{XDigit}_]*[lL]?|(?:\\d[\\d_]*\\.?|\\.\\d)[\\d_]*(?:[eE][-+]?\\d+)?[lLfFdD]?");
    private static final Pattern THEN_BRACKET = Pattern.compile(" *\\(");
    private static final Pattern CALLOUT =
            Pattern.compile("<\\d{1,2}>(?=(?: *<\\d{1,2}>){0,9} *$)");

    private Tokens() {}

    static List<Token> of(String text) {
        List<Token> tokens = new ArrayList<>();
        int at = 0;
        while (at < text.length()) {
            if (Character.isWhitespace(text.charAt(at))) {
                at++;
                continue;
            }
            Token token = next(text, at);
            if (text.startsWith("//", at)) {
                splitCallouts(text, token, tokens);
            } else {
                tokens.add(token);
            }
            at = token.end();
        }
        return tokens;
    }

    /** Whether the character at this offset is code: not in a comment, a literal or a number. */
    static boolean isSymbol(String text, int offset) {
        return of(text).contains(new Token(Kind.SYMBOL, offset, offset + 1));
    }

    private static Token next(String text, int at) {
        if (text.startsWith("//", at)) {
            return new Token(Kind.COMMENT, at, Lines.end(text, at));
        }
        if (text.startsWith("/*", at)) {
            int close = text.indexOf("*/", at + 2);
            return new Token(Kind.COMMENT, at, close < 0 ? text.length() : close + 2);
        }
        if (text.startsWith("\"\"\"", at)) {
            return quoted(text, at, "\"\"\"", text.length());
        }
        char first = text.charAt(at);
        if (first == '"' || first == '\'') {
            return quoted(text, at, String.valueOf(first), Lines.end(text, at));
        }
        Matcher number = from(NUMBER, text, at);
        if (number.lookingAt()) {
            return new Token(Kind.NUMBER, at, number.end());
        }
        Matcher word = from(WORD, text, at);
        if (word.lookingAt()) {
            return new Token(kindOf(word.group(), text, word.end()), at, word.end());
        }
        return new Token(Kind.SYMBOL, at, text.offsetByCodePoints(at, 1));
    }

    private static Token quoted(String text, int start, String quote, int limit) {
        int at = start + quote.length();
        while (at < limit && !text.startsWith(quote, at)) {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        return new Token(Kind.STRING, start, Math.min(at + quote.length(), limit));
    }

    private static Kind kindOf(String word, String text, int end) {
        if (word.startsWith("@")) {
            return Kind.ANNOTATION;
        }
        Pattern context = CONTEXTUAL.get(word);
        if (KEYWORDS.contains(word) || (context != null && from(context, text, end).lookingAt())) {
            return Kind.KEYWORD;
        }
        return from(THEN_BRACKET, text, end).lookingAt() ? Kind.CALL : Kind.NAME;
    }

    private static void splitCallouts(String text, Token comment, List<Token> tokens) {
        int at = comment.start();
        Matcher callout = CALLOUT.matcher(text).region(at, comment.end());
        while (callout.find()) {
            if (callout.start() > at) {
                tokens.add(new Token(Kind.COMMENT, at, callout.start()));
            }
            at = callout.end();
            tokens.add(new Token(Kind.CALLOUT, callout.start(), at));
        }
        if (at < comment.end()) {
            tokens.add(new Token(Kind.COMMENT, at, comment.end()));
        }
    }

    private static Matcher from(Pattern pattern, String text, int at) {
        return pattern.matcher(text).region(at, text.length());
    }
}
