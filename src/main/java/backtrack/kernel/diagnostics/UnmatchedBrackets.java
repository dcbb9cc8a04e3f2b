package backtrack.kernel.diagnostics;

import backtrack.kernel.protocol.CellProblem;
import backtrack.syntax.JavaLexer;
import backtrack.syntax.JavaToken;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * Finds a bracket with no partner, in time linear in the source. JShell takes a snippet with an
 * unclosed brace for one that is still being typed, and drops it without a word.
 */
public final class UnmatchedBrackets {
    private static final String OPENERS = "([{";
    private static final String CLOSERS = ")]}";

    private record Bracket(char symbol, int offset, int line, int indent, boolean startsLine) {
        int kind() {
            return Math.max(OPENERS.indexOf(symbol), CLOSERS.indexOf(symbol));
        }

        boolean opens() {
            return OPENERS.indexOf(symbol) >= 0;
        }

        char partner() {
            return (opens() ? CLOSERS : OPENERS).charAt(kind());
        }

        Bracket at(int newIndent) {
            return new Bracket(symbol, offset, line, newIndent, startsLine);
        }

        CellProblem problem(String message, String explanation) {
            return new CellProblem(message, explanation, line, offset, offset + 1, List.of());
        }
    }

    private record Pair(Bracket opener, Bracket closer) {}

    private UnmatchedBrackets() {}

    /** The first fault. An unclosed string or char is left to javac, which describes it better. */
    public static Optional<CellProblem> check(String source) {
        List<Bracket> brackets = new ArrayList<>();
        int indent = 0;
        int end = 0;
        for (JavaToken token : JavaLexer.tokens(source)) {
            if (!token.closed()) {
                return switch (token.kind()) {
                    case BLOCK_COMMENT -> Optional.of(unclosedText(source, token, "comment", "*/"));
                    case TEXT_BLOCK ->
                            Optional.of(unclosedText(source, token, "text block", "\"\"\""));
                    default -> Optional.empty();
                };
            }
            String gap = source.substring(end, token.start());
            boolean startsLine = end == 0 || gap.contains("\n");
            if (startsLine) {
                indent = gap.substring(gap.lastIndexOf('\n') + 1).replace("\t", "    ").length();
            }
            if (token.isSymbol(OPENERS + CLOSERS)) {
                char symbol = token.text().charAt(0);
                brackets.add(new Bracket(symbol, token.start(), token.line(), indent, startsLine));
            }
            end = token.end();
        }
        return pairUp(brackets);
    }

    private static CellProblem unclosedText(
            String source, JavaToken token, String what, String closer) {
        String advice =
                "The %s that starts on line %d never ends. End it with `%s`."
                        .formatted(what, token.line(), closer);
        return CellProblem.in(source, token.start(), token.start() + 1, "unclosed " + what, advice);
    }

    private static Optional<CellProblem> pairUp(List<Bracket> brackets) {
        int[] surplus = new int[OPENERS.length()];
        brackets.forEach(bracket -> surplus[bracket.kind()] += bracket.opens() ? 1 : -1);
        Deque<Bracket> open = new ArrayDeque<>();
        List<Pair> blocks = new ArrayList<>();
        // A header may wrap, so a block is as deep as the line on which its header began.
        int headerLine = 0;
        int headerIndent = 0;
        for (Bracket bracket : brackets) {
            if (bracket.opens()) {
                open.push(bracket.line() == headerLine ? bracket.at(headerIndent) : bracket);
                continue;
            }
            if (open.isEmpty()) {
                return Optional.of(stray(bracket, blocks));
            }
            Bracket opener = open.pop();
            if (opener.kind() != bracket.kind()) {
                boolean lacksCloser = surplus[opener.kind()] > 0;
                boolean lacksOpener = surplus[bracket.kind()] < 0;
                if (lacksCloser == lacksOpener) {
                    return Optional.of(mismatched(opener, bracket));
                }
                return Optional.of(lacksCloser ? unclosed(opener, blocks) : stray(bracket, blocks));
            }
            if (opener.symbol() == '{') {
                blocks.add(new Pair(opener, bracket));
            } else {
                headerLine = bracket.line();
                headerIndent = opener.indent();
            }
        }
        return Optional.ofNullable(open.peek()).map(opener -> unclosed(opener, blocks));
    }

    /** A block that has lost its end takes the end of the block around it, further to the left. */
    private static CellProblem unclosed(Bracket leftOver, List<Pair> blocks) {
        Bracket culprit =
                blocks.stream()
                        .filter(_ -> leftOver.symbol() == '{')
                        .filter(block -> block.opener().offset() > leftOver.offset())
                        .filter(block -> block.closer().startsLine())
                        .filter(block -> block.closer().indent() < block.opener().indent())
                        .map(Pair::opener)
                        .findFirst()
                        .orElse(leftOver);
        return culprit.problem(
                "unclosed '" + culprit.symbol() + "'",
                "The `%c` on line %d is never closed. Add a `%c` where %s should end."
                        .formatted(
                                culprit.symbol(),
                                culprit.line(),
                                culprit.partner(),
                                culprit.symbol() == '{' ? "its block" : "it"));
    }

    /** An end that has lost its start closes the block around it, from further to the right. */
    private static CellProblem stray(Bracket leftOver, List<Pair> blocks) {
        Bracket culprit =
                blocks.stream()
                        .filter(_ -> leftOver.symbol() == '}')
                        .filter(block -> block.closer().startsLine())
                        .filter(block -> block.closer().indent() > block.opener().indent())
                        .map(Pair::closer)
                        .findFirst()
                        .orElse(leftOver);
        return culprit.problem(
                "unmatched '" + culprit.symbol() + "'",
                "The `%c` on line %d has nothing to close. Remove it, or add the `%c` that it needs."
                        .formatted(culprit.symbol(), culprit.line(), culprit.partner()));
    }

    private static CellProblem mismatched(Bracket opener, Bracket closer) {
        return closer.problem(
                "'%c' expected, not '%c'".formatted(opener.partner(), closer.symbol()),
                "The `%c` on line %d is still open, and a `%c` cannot close it. Close it with `%c`."
                        .formatted(
                                opener.symbol(), opener.line(), closer.symbol(), opener.partner()));
    }
}
