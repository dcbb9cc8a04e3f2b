package backtrack.ui.visualiser;

import static backtrack.ui.theme.CommonControls.styled;

import javafx.geometry.VPos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.SVGPath;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import javafx.scene.transform.Scale;

/** The pieces and marks of a board, each centred on the origin and sized for a cell. */
public record PieceShapes(double side) {
    // Drawn for a cell 100 wide.
    private static final String CROWN = "M-29-16-14-2 0-26 14-2 29-16 23 15H-23ZM-23 20H23V26H-23Z";
    private static final String CROSS = "M-10-10 10 10M10-10-10 10";
    private static final String SLASH = "M-32 32 32-32";
    private static final String TURN_BACK = "M-3-16-12-8-3 0M-12-8H3A10.5 10.5 0 0 1 3 13H-8";

    public Node crown(String style) {
        return path(CROWN, "crown", style);
    }

    public Node cross() {
        return path(CROSS, "mark", "tried");
    }

    public Node slash() {
        return path(SLASH, "mark", "slash");
    }

    Node turnBack(String style) {
        return path(TURN_BACK, "mark", style);
    }

    public Text digit(int digit, String style) {
        Text text = styled(new Text(String.valueOf(digit)), "digit", style);
        FontWeight weight = style.equals("given") ? FontWeight.BOLD : FontWeight.NORMAL;
        text.setFont(Font.font("Inter", weight, Math.min(side * 0.58, 22 + side * 0.28)));
        return centred(text, 0, 0);
    }

    public static Text centred(Text text, double x, double y) {
        text.setTextOrigin(VPos.CENTER);
        text.setX(x - text.getLayoutBounds().getWidth() / 2);
        text.setY(y);
        return text;
    }

    private Node path(String content, String... styles) {
        SVGPath path = styled(new SVGPath(), styles);
        path.setContent(content);
        path.getTransforms().add(new Scale(side / 100, side / 100));
        return new Group(path);
    }
}
