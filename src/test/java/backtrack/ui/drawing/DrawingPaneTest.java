package backtrack.ui.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.drawing.Area;
import backtrack.drawing.Colour;
import backtrack.drawing.Drawing;
import backtrack.drawing.DrawingBuilder;
import backtrack.drawing.Shape;
import backtrack.drawing.ShapeStyle;
import backtrack.drawing.TextStyle;
import backtrack.ui.theme.Theme;

import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import javafx.stage.Stage;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.testfx.api.FxRobot;
import org.testfx.framework.junit5.ApplicationExtension;
import org.testfx.framework.junit5.Start;
import org.testfx.robot.Motion;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;

@ExtendWith(ApplicationExtension.class)
class DrawingPaneTest {
    private static final TextStyle CODE = TextStyle.code(13, Colour.TEXT).centred();

    private final FxRobot robot = new FxRobot();
    private DrawingPane pane;

    @Start
    void start(Stage stage) {
        pane = new DrawingPane();
        pane.setPrefSize(200, 200);
        Scene scene = new Scene(new Pane(pane), 200, 200);
        Theme.LIGHT.apply(scene);
        stage.setScene(scene);
        stage.show();
    }

    private static Area row(int number) {
        return new Area(0, number * 30, 100, 30);
    }

    /** A column of numbers, each of which is a target. */
    private static Drawing rows(int count) {
        DrawingBuilder rows = new DrawingBuilder();
        for (int number = 0; number < count; number++) {
            rows.text("" + number, 50, row(number).centreY(), CODE).target(row(number), number, "");
        }
        return rows.build(100, count * 30, count + " rows");
    }

    private void change(Runnable change) {
        robot.interact(
                () -> {
                    change.run();
                    pane.getParent().applyCss();
                    pane.getParent().layout();
                });
    }

    private List<Text> texts() {
        return ((ShapePainter) pane.lookup(".shape-painter"))
                .getChildren().stream().map(Text.class::cast).toList();
    }

    @Test
    void onlyWhatIsInViewIsPaintedAndAClickFindsItsTarget() {
        List<Long> clicked = new CopyOnWriteArrayList<>();
        pane.onClick((target, _) -> clicked.add(target.id()));
        change(() -> pane.show(rows(10_000), row(5000)));

        assertThat(pane.getAccessibleText()).isEqualTo("10000 rows");
        assertThat(texts()).hasSizeLessThan(15);
        Node wanted =
                texts().stream()
                        .filter(it -> it.getText().equals("5000"))
                        .findFirst()
                        .orElseThrow();
        robot.clickOn(wanted, Motion.DIRECT);
        assertThat(clicked).containsExactly(5000L);
    }

    @Test
    void theKeysZoomScrollAndFit() {
        change(() -> pane.show(rows(6)));
        change(pane::requestFocus);
        robot.type(KeyCode.EQUALS, 2);
        change(() -> {});
        assertThat(pane.scale()).isEqualTo(1.25 * 1.25);

        double top = pane.visibleArea().y();
        robot.push(KeyCode.SHIFT, KeyCode.DOWN);
        change(() -> {});
        assertThat(pane.visibleArea().y()).isGreaterThan(top);

        robot.type(KeyCode.DIGIT0);
        change(() -> {});
        assertThat(pane.scale()).isOne();
    }

    @Test
    void shapesThatStayKeepTheirNodesAndFollowTheTheme() {
        change(() -> pane.show(rows(3)));
        List<Text> before = texts();
        change(() -> pane.show(rows(4)));
        assertThat(texts()).hasSize(4).startsWith(before.toArray(Text[]::new));

        change(() -> Theme.DARK.apply(pane.getScene()));
        assertThat(texts())
                .extracting(Text::getFill)
                .containsOnly(Color.web(Colour.TEXT.css(true)));
        change(() -> Theme.LIGHT.apply(pane.getScene()));
        assertThat(texts())
                .extracting(Text::getFill)
                .containsOnly(Color.web(Colour.TEXT.css(false)));
    }

    @Test
    void aNodeThatIsTakenOverKeepsNothingOfItsLastShape() {
        ShapeStyle solid = ShapeStyle.stroked(Colour.TEXT, 1);
        ShapePainter painter = new ShapePainter();
        painter.paint(List.of(new Shape.Box(row(0), 4, solid.dashed(3, 3))));
        Rectangle box = (Rectangle) painter.getChildren().getFirst();
        painter.paint(List.of(new Shape.Box(row(1), 0, solid)));

        assertThat(painter.getChildren()).containsExactly(box);
        assertThat(box.getY()).isEqualTo(30);
        assertThat(box.getArcWidth()).isZero();
        assertThat(box.getStrokeDashArray()).isEmpty();
    }

    @Test
    void afterAnyChangeTheNodesAreTheShapesInOrder() {
        Random random = new Random(1);
        ShapePainter painter = new ShapePainter();
        List<String> words = new ArrayList<>();
        for (int change = 0; change < 500; change++) {
            if (!words.isEmpty() && random.nextBoolean()) {
                words.remove(random.nextInt(words.size()));
            }
            if (words.size() < 12) {
                words.add(random.nextInt(words.size() + 1), "" + random.nextInt(6));
            }
            painter.paint(words.stream().<Shape>map(it -> new Shape.Text(it, 0, 0, CODE)).toList());

            assertThat(painter.getChildren())
                    .extracting(it -> ((Text) it).getText())
                    .isEqualTo(words);
        }
    }
}
