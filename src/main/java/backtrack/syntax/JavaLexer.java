package backtrack.syntax;

import backtrack.syntax.JavaToken.Kind;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Cuts Java into tokens, in time linear in its length. It accepts any text, since code that is
 * being typed is rarely whole: an unclosed string or char ends with its line, and an unclosed
 * comment or text block with the text. Unlike javac, it does not translate Unicode escapes first.
 */
public final class JavaLexer {
    /**
     * The pattern matches as far as the closer. Its loops are possessive, so they need no stack.
     */
    private record Rule(Kind kind, String pattern, String closer) {}

    /** The first that fits is taken. */
    private static final List<Rule> RULES =
            List.of(
                    new Rule(Kind.LINE_COMMENT, "//.*+", ""),
                    new Rule(Kind.BLOCK_COMMENT, "/\\*(?:[^*]|\\*(?!/))*+", "*/"),
                    new Rule(Kind.TEXT_BLOCK, "\"{3}(?:\\\\.?|[^\"]|\"(?!\"\"))*+", "\"\"\""),
                    new Rule(Kind.STRING, "\"(?:\\\\.?|[^\"\\n])*+", "\""),
                    new Rule(Kind.CHARACTER, "'(?:\\\\.?|[^'\\n])*+", "'"),
                    new Rule(Kind.NUMBER, "0[xXbB][\\p{XDigit}_]*+[lL]?", ""),
                    new Rule(
                            Kind.NUMBER,
                            "(?:\\d[\\d_]*+\\.?|\\.\\d)[\\d_]*+(?:[eE][-+]?\\d++)?[lLfFdD]?",
                            ""),
                    new Rule(
                            Kind.WORD,
                            "non-sealed\\b|\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*+",
                            ""),
                    new Rule(Kind.SYMBOL, ".", ""));

    private static final Pattern ANY_RULE =
            Pattern.compile(
                    RULES.stream()
                            .map(Rule::pattern)
                            .collect(
                                    Collectors.joining(")|(", "(?!\\p{javaWhitespace})(?:(", "))")),
                    Pattern.UNIX_LINES);

    private JavaLexer() {}

    public static List<JavaToken> tokens(String source) {
        List<JavaToken> tokens = new ArrayList<>();
        // A carriage return ends a comment or a string, as a line feed does.
        Matcher found = ANY_RULE.matcher(source.replace('\r', '\n'));
        int line = 1;
        int counted = 0;
        for (int end = 0; found.find(end); end = tokens.getLast().end()) {
            int index = 0;
            while (found.start(index + 1) < 0) {
                index++;
            }
            for (; counted < found.start(); counted++) {
                line += source.charAt(counted) == '\n' ? 1 : 0;
            }
            Rule rule = RULES.get(index);
            boolean closed = source.startsWith(rule.closer(), found.end());
            String text =
                    source.substring(found.start(), found.end()) + (closed ? rule.closer() : "");
            tokens.add(new JavaToken(rule.kind(), text, found.start(), line, closed));
        }
        return tokens;
    }

    /** The names and keywords, in order. */
    public static List<String> words(String source) {
        return tokens(source).stream()
                .filter(token -> token.kind() == Kind.WORD)
                .map(JavaToken::text)
                .toList();
    }

    /**
     * The source with spaces for its comments and {@code '} for what it quotes, so that a search
     * finds only code. Every place and line stays put.
     */
    public static String code(String source) {
        char[] code = source.toCharArray();
        for (JavaToken token : tokens(source)) {
            switch (token.kind()) {
                case LINE_COMMENT, BLOCK_COMMENT -> cover(code, token, ' ');
                case TEXT_BLOCK, STRING, CHARACTER -> cover(code, token, '\'');
                case NUMBER, WORD, SYMBOL -> {}
            }
        }
        return new String(code);
    }

    /** The source with spaces for each match in its {@link #code}. Comments are kept. */
    public static String erase(Pattern unwanted, String source) {
        char[] rest = source.toCharArray();
        String code = code(source);
        for (Matcher found = unwanted.matcher(code); found.find(); ) {
            for (int at = found.start(); at < found.end(); at++) {
                rest[at] = Character.isWhitespace(code.charAt(at)) ? rest[at] : ' ';
            }
        }
        return new String(rest);
    }

    private static void cover(char[] code, JavaToken token, char filler) {
        for (int at = token.start(); at < token.end(); at++) {
            code[at] = code[at] == '\n' || code[at] == '\r' ? code[at] : filler;
        }
    }
}
