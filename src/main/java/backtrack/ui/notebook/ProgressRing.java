package backtrack.ui.notebook;

import static backtrack.ui.theme.CommonControls.styled;

import backtrack.ui.theme.CommonControls;

import javafx.scene.Group;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Arc;
import javafx.scene.shape.Circle;
import javafx.scene.text.Text;

/** A lesson's number, in a ring that closes as its work is done, and is solid when all of it is. */
final class ProgressRing extends StackPane {
    private static final double RADIUS = 9;

    private final Arc done = styled(new Arc(0, 0, RADIUS, RADIUS, 90, 0), "slice");

    private final Region star = styled(new Region(), "route-mark");

    /** Number 0 is not shown. A lesson of the short route has a star before its ring. */
    ProgressRing(int number, boolean onShortRoute) {
        getStyleClass().add("progress-ring");
        Text digits = styled(new Text(number == 0 ? "" : String.valueOf(number)), "ring-number");
        getChildren().addAll(new Group(styled(new Circle(RADIUS), "ring"), done), digits, star);
        star.setVisible(onShortRoute);
        fill(0);
    }

    boolean isOnShortRoute() {
        return star.isVisible();
    }

    void fill(double share) {
        done.setLength(-360 * share);
        done.setOpacity(share > 0 ? 1 : 0);
        CommonControls.markIf(share >= 1, this, "complete");
    }
}
