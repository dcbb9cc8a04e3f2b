package backtrack.ui.editor;

import backtrack.syntax.JavaLexer;
import backtrack.syntax.JavaToken;
import backtrack.syntax.TextLineOffsets;

import java.util.Optional;

/** What Enter, Tab, Backspace and a closing brace do to the spaces that start a line. */
final class Indentation {
    private static final int WIDTH = 4;
    private static final String STEP = " ".repeat(WIDTH);

    private Indentation() {}

    static TextEdit newLine(String text, int from, int to) {
        int lineStart = TextLineOffsets.start(text, from);
        String indent = TextLineOffsets.indent(text, from);
        int rest = TextLineOffsets.skipBlanks(text, to);
        int last =
                JavaLexer.tokens(text.substring(0, from)).reversed().stream()
                        .filter(token -> !token.isComment())
                        .findFirst()
                        .filter(token -> token.isSymbol("{([") && token.start() >= lineStart)
                        .map(JavaToken::start)
                        .orElse(-1);
        var pairs = new BracketPairs(text);
        if (last >= 0) {
            String outer = blockIndent(text, pairs, last);
            String inside = "\n" + outer + STEP;
            String closing = pairs.partner(last).equals(Optional.of(rest)) ? "\n" + outer : "";
            int caret = from + inside.length();
            return new TextEdit(from, rest, inside + closing, caret, caret);
        }
        if (text.startsWith("}", rest)) {
            indent =
                    pairs.partner(rest)
                            .map(opener -> blockIndent(text, pairs, opener))
                            .orElse(indent);
        }
        boolean leavesBlankLine = text.substring(lineStart, from).isBlank();
        return TextEdit.typing(leavesBlankLine ? lineStart : from, rest, "\n" + indent);
    }

    /** Types a closing brace, under the start of its block if it is the first thing on its line. */
    static TextEdit closeBrace(String text, int from, int to) {
        int lineStart = TextLineOffsets.start(text, from);
        String typed = text.substring(0, from) + "}";
        var pairs = new BracketPairs(typed);
        return pairs.partner(from)
                .filter(_ -> text.substring(lineStart, from).isBlank())
                .map(
                        opener ->
                                TextEdit.typing(
                                        lineStart, to, blockIndent(typed, pairs, opener) + "}"))
                .orElse(TextEdit.typing(from, to, "}"));
    }

    static TextEdit indent(String text, int from, int to) {
        if (from == to) {
            return TextEdit.typing(
                    from, to, STEP.substring((from - TextLineOffsets.start(text, from)) % WIDTH));
        }
        return TextEdit.ofLines(text, from, to, line -> line.isEmpty() ? line : STEP + line);
    }

    static TextEdit dedent(String text, int from, int to) {
        return TextEdit.ofLines(
                text, from, to, line -> line.replaceFirst("^(\t| {1," + WIDTH + "})", ""));
    }

    /** Takes back one step when only spaces come before the caret. */
    static Optional<TextEdit> backspace(String text, int caret) {
        String before = text.substring(TextLineOffsets.start(text, caret), caret);
        return before.matches(" +")
                ? Optional.of(TextEdit.typing(caret - 1 - (before.length() - 1) % WIDTH, caret, ""))
                : Optional.empty();
    }

    /** A header may wrap, so a block is as deep as the line on which its header's ( opened. */
    private static String blockIndent(String text, BracketPairs pairs, int opener) {
        int before = text.substring(0, opener).stripTrailing().length() - 1;
        boolean afterHeader =
                text.startsWith(")", before) && before >= TextLineOffsets.start(text, opener);
        return TextLineOffsets.indent(
                text, afterHeader ? pairs.partner(before).orElse(opener) : opener);
    }
}
