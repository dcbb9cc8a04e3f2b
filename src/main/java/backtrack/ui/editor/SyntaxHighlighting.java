package backtrack.ui.editor;

import backtrack.syntax.StyledToken;
import backtrack.syntax.TextLineOffsets;
import backtrack.syntax.TokenStyler;

import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/** Gives each token its style class. */
final class SyntaxHighlighting {
    private SyntaxHighlighting() {}

    /**
     * Touches only lines whose colours changed, because RichTextFX rebuilds every line it styles.
     */
    static void apply(CodeArea area) {
        String text = area.getText();
        String[] styles = StyledToken.stylesByCharacter(TokenStyler.of(text), text.length());
        int line = 0;
        for (int start = 0; start < text.length(); line++) {
            int end = TextLineOffsets.end(text, start);
            if (start < end) {
                Arrays.fill(
                        styles,
                        start,
                        start + LineMargin.depthOf(text.substring(start, end)),
                        LineMargin.INDENT);
                StyleSpans<Collection<String>> spans = spans(styles, start, end);
                if (!spans.equals(area.getStyleSpans(line))) {
                    area.setStyleSpans(start, spans);
                }
            }
            start = end + 1;
        }
    }

    private static StyleSpans<Collection<String>> spans(String[] styles, int start, int end) {
        var spans = new StyleSpansBuilder<Collection<String>>();
        for (int at = start; at < end; at++) {
            // The builder joins neighbours that have the same style.
            spans.add(styles[at].isEmpty() ? List.of() : List.of(styles[at]), 1);
        }
        return spans.create();
    }
}
