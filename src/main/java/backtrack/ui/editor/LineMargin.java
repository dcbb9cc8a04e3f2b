package backtrack.ui.editor;

import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.text.Text;

/**
 * What stands left of a line: its number and, if the line wraps, its indent.
 *
 * <p>A TextFlow has no hanging indent. So the indent moves out of the flow and in here, and every
 * row of the line then starts under its first word.
 */
final class LineMargin extends HBox {
    /** The style class of the spaces in the editor's text, which shrink to nothing. */
    static final String INDENT = "indent";

    /** A deeper indent would leave the rows too little room. */
    private static final int DEEPEST = 20;

    private static final PseudoClass HANGING = PseudoClass.getPseudoClass("hanging");

    private final Text indent = new Text();

    LineMargin(Node... number) {
        super(number);
        setMinWidth(USE_PREF_SIZE);
        indent.setManaged(false);
        // Visible, it would reach over the number of the line above, and take its clicks.
        indent.setVisible(false);
        getChildren().add(indent);
    }

    /** How many of a line's spaces may move into the margin. */
    static int depthOf(String line) {
        long spaces = line.chars().limit(DEEPEST).takeWhile(it -> it == ' ').count();
        return line.isBlank() ? 0 : (int) spaces;
    }

    void hold(int spaces) {
        indent.setText(" ".repeat(spaces));
        indent.setManaged(spaces > 0);
    }

    /**
     * For the editor, where only a line that is too long gives up its indent. It keeps that until
     * it is edited, so that two widths cannot take turns at changing the page's height.
     */
    void fit(String line, double room) {
        int depth = depthOf(line);
        if (!indent.isManaged()) {
            indent.setText(" ".repeat(depth));
        }
        boolean wraps = indent.isManaged() || prefWidth(-1) + width(line.length() + 1) > room;
        boolean hangs = depth > 0 && wraps;
        if (hangs || indent.isManaged()) {
            hold(depth);
            if (hangs != getParent().getPseudoClassStates().contains(HANGING)) {
                getParent().pseudoClassStateChanged(HANGING, hangs);
                getParent().applyCss();
            }
        }
    }

    /** How far left of the text a caret in this column belongs. */
    double overhang(int column) {
        return indent.isManaged() ? width(Math.max(0, indent.getText().length() - column)) : 0;
    }

    private double width(int characters) {
        return characters
                * indent.getLayoutBounds().getWidth()
                / Math.max(1, indent.getText().length());
    }
}
