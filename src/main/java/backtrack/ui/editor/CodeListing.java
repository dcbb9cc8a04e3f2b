package backtrack.ui.editor;

import backtrack.syntax.StyledToken;
import backtrack.syntax.TextLineOffsets;

import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

import java.util.Arrays;
import java.util.List;

/** Code that is only shown. It wraps as the editor does, at the cost of a few text nodes. */
final class CodeListing extends VBox {
    CodeListing(String text, List<StyledToken> tokens, boolean numbered) {
        getStyleClass().add("code-listing");
        setAccessibleRole(AccessibleRole.TEXT);
        setAccessibleText(text);
        String[] styles = StyledToken.stylesByCharacter(tokens, text.length());
        if (!tokens.isEmpty()) {
            Blanks.in(text)
                    .all()
                    .forEach(it -> Arrays.fill(styles, it.start(), it.end(), Blanks.STYLE));
        }
        for (int start = 0; start <= text.length(); start = TextLineOffsets.end(text, start) + 1) {
            int end = TextLineOffsets.end(text, start);
            int depth = LineMargin.depthOf(text.substring(start, end));
            LineMargin margin =
                    numbered
                            ? new LineMargin(new LineNumberView(getChildren().size() + 1))
                            : new LineMargin();
            margin.hold(depth);
            TextFlow line = line(text, styles, start + depth, end);
            HBox.setHgrow(line, Priority.ALWAYS);
            getChildren().add(new HBox(margin, line));
        }
    }

    private static TextFlow line(String text, String[] styles, int start, int end) {
        var line = new TextFlow();
        line.getStyleClass().add("listing-line");
        int from = start;
        // An empty line still needs one piece, to give it a height.
        do {
            int to = from;
            while (to < end && styles[to].equals(styles[from])) {
                to++;
            }
            String style = from < end ? styles[from] : "";
            if (!style.equals(StyledToken.CALLOUT_EDGE)) {
                line.getChildren().add(piece(text.substring(from, to), style));
            }
            from = to;
        } while (from < end);
        return line;
    }

    private static Node piece(String text, String style) {
        boolean blank = style.equals(Blanks.STYLE);
        if (blank || style.equals(StyledToken.Kind.CALLOUT.styleClass())) {
            var badge = new Label(text);
            badge.getStyleClass().setAll(blank ? Blanks.STYLE : "callout-badge");
            return badge;
        }
        var piece = new Text(text);
        piece.getStyleClass().setAll(style.isEmpty() ? List.of("text") : List.of("text", style));
        return piece;
    }
}
