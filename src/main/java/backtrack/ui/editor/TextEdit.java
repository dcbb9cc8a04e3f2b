package backtrack.ui.editor;

import backtrack.syntax.TextLineOffsets;

import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Puts text in place of start to end, and then selects from anchor to caret in the result. */
record TextEdit(int start, int end, String text, int anchor, int caret) {
    /** An edit that leaves the caret after the new text, as typing does. */
    static TextEdit typing(int start, int end, String text) {
        return new TextEdit(start, end, text, start + text.length(), start + text.length());
    }

    /** Changes the start of each selected line. A bare caret stays with the text after it. */
    static TextEdit ofLines(String text, int from, int to, UnaryOperator<String> change) {
        int start = TextLineOffsets.start(text, from);
        int end = TextLineOffsets.lastEnd(text, from, to);
        String lines =
                TextLineOffsets.selected(text, from, to)
                        .map(change)
                        .collect(Collectors.joining("\n"));
        int newEnd = start + lines.length();
        int caret = Math.max(start, from + newEnd - end);
        return from == to
                ? new TextEdit(start, end, lines, caret, caret)
                : new TextEdit(start, end, lines, start, newEnd);
    }
}
