package backtrack.syntax;

import backtrack.syntax.JavaToken.Kind;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/**
 * A word, a literal, a whole operator such as {@code <=}, or a pair of brackets with what is
 * between them. Comments and type arguments are left out, so a {@code <} is always a comparison.
 *
 * @param text for brackets, the opening one
 * @param statementLine the line of the first token since a semicolon or a brace
 */
record BracketTree(
        Kind kind,
        String text,
        int start,
        int end,
        int statementLine,
        int line,
        int lastLine,
        List<BracketTree> inside) {
    private static final Set<String> OPERATORS =
            Set.of(
                    "&&", "||", "==", "!=", "<=", ">=", "->", "::", "++", "--", "<<", ">>", ">>>",
                    "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=", ">>>=");

    private static final Set<String> BEFORE_TYPES =
            Set.of(".", ";", "{", "}", "static", "public", "private", "protected", "final");

    static List<BracketTree> of(String source) {
        List<JavaToken> tokens = new ArrayList<>(JavaLexer.tokens(source));
        tokens.removeIf(JavaToken::isComment);
        Deque<List<BracketTree>> outer = new ArrayDeque<>();
        List<BracketTree> trees = new ArrayList<>();
        int statementLine = 0;
        for (int at = 0; at < tokens.size(); at = skipTypeArguments(tokens, at)) {
            JavaToken token = tokens.get(at++);
            String text = token.text();
            while (at < tokens.size()
                    && token.kind() == Kind.SYMBOL
                    && tokens.get(at).start() == token.start() + text.length()
                    && OPERATORS.contains(text + tokens.get(at).text())) {
                text += tokens.get(at++).text();
            }
            statementLine = statementLine == 0 ? token.line() : statementLine;
            if (token.isSymbol(")]}") && !outer.isEmpty()) {
                List<BracketTree> inside = trees;
                trees = outer.pop();
                trees.add(trees.removeLast().closed(token, inside));
            } else {
                trees.add(single(token, text, statementLine));
            }
            if (token.isSymbol("([{")) {
                outer.push(trees);
                trees = new ArrayList<>();
            }
            statementLine = token.isSymbol(";{}") ? 0 : statementLine;
        }
        return outer.isEmpty() ? trees : outer.getLast();
    }

    private static BracketTree single(JavaToken first, String text, int statementLine) {
        int end = first.start() + text.length();
        int line = first.line();
        return new BracketTree(
                first.kind(), text, first.start(), end, statementLine, line, line, List.of());
    }

    private BracketTree closed(JavaToken closer, List<BracketTree> between) {
        return new BracketTree(
                kind, text, start, closer.end(), statementLine, line, closer.line(), between);
    }

    /**
     * They follow a type's name, a dot or what comes before a method's result, and hold nothing but
     * more types.
     */
    private static int skipTypeArguments(List<JavaToken> tokens, int from) {
        String before = tokens.get(from - 1).text();
        if (from == tokens.size()
                || !tokens.get(from).isSymbol("<")
                || !(BEFORE_TYPES.contains(before) || Character.isUpperCase(before.charAt(0)))) {
            return from;
        }
        int depth = 0;
        for (int at = from; at < tokens.size(); at++) {
            JavaToken token = tokens.get(at);
            depth += token.isSymbol("<") ? 1 : token.isSymbol(">") ? -1 : 0;
            if (depth == 0) {
                return at + 1;
            } else if (token.kind() != Kind.WORD && !token.isSymbol("<>,.?[]@")) {
                break;
            }
        }
        return from;
    }

    static List<List<BracketTree>> atCommas(List<BracketTree> trees) {
        List<List<BracketTree>> parts = new ArrayList<>();
        int from = 0;
        for (int at = 0; at <= trees.size() && !trees.isEmpty(); at++) {
            if (at == trees.size() || trees.get(at).is(",")) {
                parts.add(trees.subList(from, at));
                from = at + 1;
            }
        }
        return parts;
    }

    /** It is "" beyond either end. */
    static String textAt(List<BracketTree> trees, int at) {
        return at >= 0 && at < trees.size() ? trees.get(at).text() : "";
    }

    static boolean isWordAt(List<BracketTree> trees, int at) {
        return at >= 0 && at < trees.size() && trees.get(at).kind() == Kind.WORD;
    }

    boolean is(String token) {
        return text.equals(token);
    }

    /** Whether it is an operator, a dot or a separator. */
    boolean isPunctuation() {
        return kind == Kind.SYMBOL && !"([{".contains(text);
    }
}
