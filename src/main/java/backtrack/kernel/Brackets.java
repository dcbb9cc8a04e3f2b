package backtrack.kernel;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * Finds a bracket with no partner, in time linear in the source. JShell takes a snippet with an
 * unclosed brace for one that is still being typed, and drops it without a word.
 */
final class Brackets {
    private static final String OPENERS = "([{";
    private static final String CLOSERS = ")]}";

    /** What is wrong at an offset in the cell, and what to try. */
    record Fault(int offset, String message, String explanation) {}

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
    }

    private record Pair(Bracket opener, Bracket closer) {}

    private Brackets() {}

    /** The first fault. An unclosed string or char is left to javac, which describes it better. */
    static Optional<Fault> check(String source) {
        List<Bracket> brackets = new ArrayList<>();
        int line = 1;
        int indent = 0;
        boolean startsLine = true;
        int at = 0;
        while (at < source.length()) {
            char c = source.charAt(at);
            int next = endOfToken(source, at);
            if (next < 0) {
                return unclosedText(source, at, line);
            }
            if (OPENERS.indexOf(c) >= 0 || CLOSERS.indexOf(c) >= 0) {
                brackets.add(new Bracket(c, at, line, indent, startsLine));
            }
            for (; at < next; at++) {
                line += source.charAt(at) == '\n' ? 1 : 0;
            }
            if (c == '\n') {
                indent = 0;
                startsLine = true;
            } else if (startsLine && Character.isWhitespace(c)) {
                indent += c == '\t' ? 4 : 1;
            } else {
                startsLine = false;
            }
        }
        return pairUp(brackets);
    }

    /** The end of the comment, literal or single character here; -1 if it is never closed. */
    private static int endOfToken(String source, int at) {
        if (source.startsWith("//", at)) {
            int end = source.indexOf('\n', at);
            return end < 0 ? source.length() : end;
        }
        if (source.startsWith("/*", at)) {
            int end = source.indexOf("*/", at + 2);
            return end < 0 ? -1 : end + 2;
        }
        char c = source.charAt(at);
        if (c != '"' && c != '\'') {
            return at + 1;
        }
        String quote = source.startsWith("\"\"\"", at) ? "\"\"\"" : String.valueOf(c);
        int i = at + quote.length();
        while (i < source.length() && (quote.length() == 3 || source.charAt(i) != '\n')) {
            if (source.startsWith(quote, i)) {
                return i + quote.length();
            }
            i += source.charAt(i) == '\\' ? 2 : 1;
        }
        return -1;
    }

    private static Optional<Fault> unclosedText(String source, int at, int line) {
        boolean comment = source.startsWith("/*", at);
        if (!comment && !source.startsWith("\"\"\"", at)) {
            return Optional.empty();
        }
        String what = comment ? "comment" : "text block";
        return Optional.of(
                new Fault(
                        at,
                        "unclosed " + what,
                        "The %s that starts on line %d runs to the end of the cell. End it with `%s`."
                                .formatted(what, line, comment ? "*/" : "\"\"\"")));
    }

    private static Optional<Fault> pairUp(List<Bracket> brackets) {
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
    private static Fault unclosed(Bracket leftOver, List<Pair> blocks) {
        Bracket culprit =
                blocks.stream()
                        .filter(_ -> leftOver.symbol() == '{')
                        .filter(block -> block.opener().offset() > leftOver.offset())
                        .filter(block -> block.closer().startsLine())
                        .filter(block -> block.closer().indent() < block.opener().indent())
                        .map(Pair::opener)
                        .findFirst()
                        .orElse(leftOver);
        return new Fault(
                culprit.offset(),
                "unclosed '" + culprit.symbol() + "'",
                "The `%c` on line %d is never closed. Add a `%c` where %s should end."
                        .formatted(
                                culprit.symbol(),
                                culprit.line(),
                                culprit.partner(),
                                culprit.symbol() == '{' ? "its block" : "it"));
    }

    /** An end that has lost its start closes the block around it, from further to the right. */
    private static Fault stray(Bracket leftOver, List<Pair> blocks) {
        Bracket culprit =
                blocks.stream()
                        .filter(_ -> leftOver.symbol() == '}')
                        .filter(block -> block.closer().startsLine())
                        .filter(block -> block.closer().indent() > block.opener().indent())
                        .map(Pair::closer)
                        .findFirst()
                        .orElse(leftOver);
        return new Fault(
                culprit.offset(),
                "unmatched '" + culprit.symbol() + "'",
                "The `%c` on line %d has nothing to close. Remove it, or add the `%c` that it needs."
                        .formatted(culprit.symbol(), culprit.line(), culprit.partner()));
    }

    private static Fault mismatched(Bracket opener, Bracket closer) {
        return new Fault(
                closer.offset(),
                "'%c' expected, not '%c'".formatted(opener.partner(), closer.symbol()),
                "The `%c` on line %d is still open, and a `%c` cannot close it. Close it with `%c`."
                        .formatted(
                                opener.symbol(), opener.line(), closer.symbol(), opener.partner()));
    }
}
