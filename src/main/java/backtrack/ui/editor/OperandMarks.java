package backtrack.ui.editor;

import backtrack.run.Decision;
import backtrack.syntax.TextLineOffsets;

import javafx.geometry.Bounds;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Line;
import javafx.scene.shape.Rectangle;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Behind the code, what became of each operand of a test. Those that decided are boxed, those that
 * were only evaluated are underlined, and those that were skipped are struck through. A false one's
 * line is dashed, so that nothing depends on colour.
 */
final class OperandMarks extends Group {
    private static final double MARGIN = 2;

    private final SourceArea area;
    private List<Decision> decisions = List.of();

    OperandMarks(SourceArea area) {
        this.area = area;
        setManaged(false);
    }

    /** Gives whether that is a change. */
    boolean show(List<Decision> shown) {
        if (shown.equals(decisions)) {
            return false;
        }
        decisions = shown;
        draw();
        return true;
    }

    void draw() {
        List<Node> marks = new ArrayList<>();
        for (Decision decision : decisions) {
            for (Decision.Operand operand : decision.operands()) {
                String source = decision.source().text();
                String before = TextLineOffsets.withLineFeeds(source.substring(0, operand.start()));
                String code =
                        TextLineOffsets.withLineFeeds(
                                source.substring(operand.start(), operand.end()));
                // The text may have been edited since it ran.
                if (area.getWidth() > 0 && area.getText().startsWith(before + code)) {
                    area.boundsOf(before.length(), before.length() + code.length())
                            .forEach(box -> marks.add(mark(operand, box)));
                }
            }
        }
        getChildren().setAll(marks);
    }

    private static Node mark(Decision.Operand operand, Bounds box) {
        boolean skipped = operand.outcome() == Decision.Outcome.SKIPPED;
        double y = skipped ? Math.rint(box.getCenterY()) + 0.5 : Math.rint(box.getMaxY() + 1);
        Node mark =
                operand.decided()
                        ? new Rectangle(
                                Math.rint(box.getMinX() - MARGIN),
                                Math.rint(box.getMinY() - 1),
                                Math.rint(box.getWidth() + 2 * MARGIN),
                                Math.rint(box.getHeight() + 2))
                        : new Line(box.getMinX(), y, box.getMaxX(), y);
        String outcome = operand.outcome().name().toLowerCase(Locale.ROOT);
        mark.getStyleClass()
                .setAll("operand", "was-" + outcome, operand.decided() ? "decided" : "passed");
        return mark;
    }
}
