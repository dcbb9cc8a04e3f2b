package backtrack.ui.editor;

import backtrack.syntax.TextLineOffsets;

import java.util.List;

/** Turns lines into comments and back. */
final class LineComments {
    private LineComments() {}

    /**
     * Uncomments if every line is a comment. Otherwise comments all, so a second toggle undoes it.
     */
    static TextEdit toggle(String text, int from, int to) {
        List<String> lines =
                TextLineOffsets.selected(text, from, to).filter(line -> !line.isBlank()).toList();
        if (lines.isEmpty()) {
            return TextEdit.ofLines(text, from, to, line -> line + "// ");
        }
        if (lines.stream().allMatch(line -> line.stripLeading().startsWith("//"))) {
            return TextEdit.ofLines(text, from, to, line -> line.replaceFirst("// ?", ""));
        }
        int column =
                lines.stream()
                        .mapToInt(line -> TextLineOffsets.skipBlanks(line, 0))
                        .min()
                        .orElse(0);
        return TextEdit.ofLines(
                text,
                from,
                to,
                line ->
                        line.isBlank()
                                ? line
                                : line.substring(0, column) + "// " + line.substring(column));
    }
}
