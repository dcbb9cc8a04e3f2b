package backtrack.syntax;

import backtrack.syntax.JavaToken.Kind;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds the boolean expressions of a file or a cell that compile to branches: the tests of
 * statements and of {@code ?:}, and any comparison, {@code !}, {@code &&} or {@code ||}. It knows
 * only brackets and the precedence of operators, so it reads a cell's loose statements too.
 */
public final class ConditionFinder {
    private static final Set<String> SEPARATORS =
            Set.of(
                    ";", ",", "?", ":", "->", "{", "=", "+=", "-=", "*=", "/=", "%=", "&=", "|=",
                    "^=", "<<=", ">>=", ">>>=", "return", "throw", "case", "assert", "else", "do",
                    "if", "while", "for");
    private static final Set<String> HEADERS = Set.of("if", "while", "for");
    private static final Set<String> BITWISE = Set.of("&", "|", "^");
    private static final Set<String> EQUALITY = Set.of("==", "!=");
    private static final Set<String> ORDER = Set.of("<", "<=", ">", ">=");

    private final String source;
    private final List<SourceCondition> found = new ArrayList<>();

    private ConditionFinder(String source) {
        this.source = source;
    }

    /** A condition that is inside another comes before it. */
    public static List<SourceCondition> in(String source) {
        ConditionFinder finder = new ConditionFinder(source);
        finder.scan(BracketTree.of(source), "");
        return finder.found;
    }

    /** Cuts code into expressions. The header is the keyword that it is the brackets of, or "". */
    private void scan(List<BracketTree> code, String header) {
        String before = header;
        int semicolons = 0;
        int from = 0;
        for (int at = 0; at <= code.size(); at++) {
            if (at < code.size() && !isSeparator(code, from, at)) {
                continue;
            }
            String after = at == code.size() ? "" : code.get(at).text();
            boolean tested =
                    after.equals("?")
                            || before.equals("when")
                            || before.equals("assert")
                            || (header.equals("for")
                                    ? semicolons == 1
                                    : !header.isEmpty() && at - from == code.size());
            expression(code.subList(from, at), tested);
            if (after.equals("{")) {
                scan(code.get(at).inside(), "");
            } else if (HEADERS.contains(after) && at + 1 < code.size()) {
                scan(code.get(++at).inside(), after);
            }
            semicolons += after.equals(";") ? 1 : 0;
            before = after;
            from = at + 1;
        }
    }

    /** {@code when} and {@code yield} are also good names for variables. */
    private static boolean isSeparator(List<BracketTree> code, int from, int at) {
        BracketTree tree = code.get(at);
        return SEPARATORS.contains(tree.text())
                || (tree.is("when") && at > from && !code.get(at - 1).isPunctuation())
                || (tree.is("yield") && at == from);
    }

    private void expression(List<BracketTree> code, boolean tested) {
        if (code.isEmpty()) {
            return;
        } else if (isParenthesised(code)) {
            expression(code.getFirst().inside(), tested);
        } else if (tested || branches(code)) {
            List<SourceCondition.Part> parts = new ArrayList<>();
            addParts(code, SourceCondition.TRUE, SourceCondition.FALSE, parts);
            BracketTree first = code.getFirst();
            found.add(
                    new SourceCondition(
                            first.start(),
                            code.getLast().end(),
                            first.statementLine(),
                            first.line(),
                            code.getLast().lastLine(),
                            List.copyOf(parts)));
        } else {
            lookInside(code);
        }
    }

    private static boolean branches(List<BracketTree> code) {
        return isCompound(code)
                || (lastOf(code, BITWISE) < 0 && (comparisonIn(code) >= 0 || isNegation(code)));
    }

    private void lookInside(List<BracketTree> code) {
        int operator = lastOf(code, BITWISE) >= 0 ? lastOf(code, BITWISE) : comparisonIn(code);
        if (operator >= 0) {
            expression(code.subList(0, operator), false);
            expression(code.subList(operator + 1, code.size()), false);
        } else {
            code.forEach(it -> scan(it.inside(), ""));
        }
    }

    private void addParts(
            List<BracketTree> code, int ifTrue, int ifFalse, List<SourceCondition.Part> parts) {
        int split = splitOf(code);
        if (split >= 0) {
            List<BracketTree> left = code.subList(0, split);
            int right = parts.size() + countParts(left);
            boolean or = code.get(split).is("||");
            addParts(left, or ? ifTrue : right, or ? right : ifFalse, parts);
            addParts(code.subList(split + 1, code.size()), ifTrue, ifFalse, parts);
        } else if (isParenthesised(code)) {
            addParts(code.getFirst().inside(), ifTrue, ifFalse, parts);
        } else if (isNegation(code) && countParts(code) > 1) {
            addParts(code.subList(1, code.size()), ifFalse, ifTrue, parts);
        } else {
            parts.add(part(code, ifTrue, ifFalse));
        }
    }

    private static int countParts(List<BracketTree> code) {
        int split = splitOf(code);
        if (split >= 0) {
            return countParts(code.subList(0, split))
                    + countParts(code.subList(split + 1, code.size()));
        } else if (isParenthesised(code)) {
            return countParts(code.getFirst().inside());
        }
        return isNegation(code) ? countParts(code.subList(1, code.size())) : 1;
    }

    private SourceCondition.Part part(List<BracketTree> whole, int ifTrue, int ifFalse) {
        List<BracketTree> code = whole;
        boolean negated = false;
        while (isNegation(code) || isParenthesised(code)) {
            negated ^= isNegation(code);
            code = isNegation(code) ? code.subList(1, code.size()) : code.getFirst().inside();
        }
        lookInside(code);
        int operator = lastOf(code, BITWISE) < 0 ? comparisonIn(code) : -1;
        List<String> sides =
                operator < 0
                        ? List.of(textOf(code))
                        : List.of(
                                textOf(code.subList(0, operator)),
                                textOf(code.subList(operator + 1, code.size())));
        Set<String> words = new HashSet<>();
        addWords(code, words);
        Set<String> calls = new HashSet<>();
        for (int at = 1; at < code.size(); at++) {
            if (code.get(at).is("(") && code.get(at - 1).kind() == Kind.WORD) {
                calls.add(code.get(at - 1).text());
            }
        }
        return new SourceCondition.Part(
                whole.isEmpty() ? 0 : whole.getFirst().start(),
                whole.isEmpty() ? 0 : whole.getLast().end(),
                negated,
                operator < 0 ? "" : code.get(operator).text(),
                sides,
                words,
                calls,
                !sides.contains("") && isOneTest(code),
                ifTrue,
                ifFalse);
    }

    private static boolean isOneTest(List<BracketTree> code) {
        boolean choice = code.size() == 1 && lastOf(code.getFirst().inside(), Set.of("?")) >= 0;
        boolean recordPattern = lastOf(code, Set.of("instanceof")) >= 0 && code.getLast().is("(");
        return !choice && !recordPattern && lastOf(code, Set.of("switch")) < 0;
    }

    private static void addWords(List<BracketTree> code, Set<String> words) {
        for (BracketTree tree : code) {
            if (tree.kind() == Kind.WORD) {
                words.add(tree.text());
            }
            addWords(tree.inside(), words);
        }
    }

    private String textOf(List<BracketTree> code) {
        return code.isEmpty()
                ? ""
                : source.substring(code.getFirst().start(), code.getLast().end());
    }

    private static boolean isParenthesised(List<BracketTree> code) {
        return code.size() == 1
                && code.getFirst().is("(")
                && lastOf(code.getFirst().inside(), SEPARATORS) < 0;
    }

    private static boolean isNegation(List<BracketTree> code) {
        return !code.isEmpty()
                && code.getFirst().is("!")
                && !isCompound(code)
                && lastOf(code, BITWISE) < 0
                && comparisonIn(code) < 0;
    }

    private static boolean isCompound(List<BracketTree> code) {
        return splitOf(code) >= 0;
    }

    private static int splitOf(List<BracketTree> code) {
        int or = lastOf(code, Set.of("||"));
        return or >= 0 ? or : lastOf(code, Set.of("&&"));
    }

    private static int comparisonIn(List<BracketTree> code) {
        int equality = lastOf(code, EQUALITY);
        return equality >= 0 ? equality : lastOf(code, ORDER);
    }

    private static int lastOf(List<BracketTree> code, Set<String> tokens) {
        int at = code.size() - 1;
        while (at >= 0 && !tokens.contains(code.get(at).text())) {
            at--;
        }
        return at;
    }
}
