package backtrack.ui.prose;

import static backtrack.ui.theme.CommonControls.styled;

import javafx.geometry.VPos;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** The text in diagrams. Its fonts are set here, because shapes are sized to it before any CSS. */
final class DiagramText {
    private DiagramText() {}

    static Text code(String words, double size, String style) {
        return text(words, Font.font("DejaVu Sans Mono", size), style);
    }

    static Text aside(String words, String style) {
        return text(words, Font.font("Inter", 12), style);
    }

    private static Text text(String words, Font font, String style) {
        Text text = styled(new Text(words), style);
        text.setFont(font);
        text.setTextOrigin(VPos.CENTER);
        return text;
    }

    static double width(Text text) {
        return text.getLayoutBounds().getWidth();
    }

    /** Puts a text's left end at a point. */
    static Text startingAt(Text text, double x, double y) {
        text.setX(x);
        text.setY(y);
        return text;
    }

    static Text centred(Text text, double x, double y) {
        return startingAt(text, x - width(text) / 2, y);
    }
}
