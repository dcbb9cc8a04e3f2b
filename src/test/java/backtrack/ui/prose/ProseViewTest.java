package backtrack.ui.prose;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import backtrack.Tiers;
import backtrack.lesson.Block;
import backtrack.lesson.LessonReader;
import backtrack.lesson.SourceLocation;
import backtrack.lesson.TextSpan;
import backtrack.ui.theme.Theme;

import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.stage.Stage;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.testfx.api.FxRobot;
import org.testfx.framework.junit5.ApplicationExtension;
import org.testfx.framework.junit5.Start;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;

import javax.imageio.ImageIO;

@ExtendWith(ApplicationExtension.class)
class ProseViewTest {
    private static final Block LISTING = new Block.Listing("hidden", "", Map.of());

    private final FxRobot robot = new FxRobot();
    private final List<String> asked = new CopyOnWriteArrayList<>();
    private ScrollPane pane;
    private ProseView view;

    @Start
    void start(Stage stage) {
        pane = new ScrollPane();
        pane.setFitToWidth(true);
        Scene scene = new Scene(pane, 820, 600);
        Theme.LIGHT.apply(scene);
        // The stage keeps whatever size an earlier class of tests gave it.
        stage.setWidth(820);
        stage.setHeight(600);
        stage.setScene(scene);
        stage.show();
    }

    @ParameterizedTest
    @ValueSource(ints = {380, 800})
    @Tag(Tiers.RELEASE)
    void noTextLeavesThePageOrRunsIntoOtherText(int width) throws Exception {
        show(
                LessonReader.read(Path.of(LessonReader.class.getResource("tour.adoc").toURI()))
                        .blocks(),
                width);
        List<Bounds> flows =
                view.lookupAll(".flow").stream()
                        .map(flow -> flow.localToScene(flow.getLayoutBounds()))
                        .toList();
        Bounds page = view.localToScene(view.getLayoutBounds());
        assertThat(page.getWidth()).isEqualTo(width);
        assertThat(flows)
                .hasSizeGreaterThan(30)
                .allSatisfy(
                        flow -> {
                            assertThat(flow.getMaxX()).isLessThanOrEqualTo(page.getMaxX() + 5);
                            assertThat(flow.getMaxY()).isLessThanOrEqualTo(page.getMaxY() + 2);
                            assertThat(flows).filteredOn(flow::intersects).hasSize(1);
                        });
    }

    @Test
    void inlineCodeWrapsAndIsTintedOnEachLine() {
        show(
                List.of(
                        new Block.Paragraph(
                                List.of(
                                        TextSpan.of(
                                                "row < n && ".repeat(6), TextSpan.Style.CODE)))),
                380);
        assertThat(view.lookupAll(".code-tint")).hasSize(2);
    }

    @Test
    void linksAnswerToTheMouseAndTheKeyboard() {
        show(
                List.of(
                        new Block.Paragraph(
                                List.of(
                                        new TextSpan("first", Set.of(), "#a", null),
                                        TextSpan.of(" and "),
                                        new TextSpan("second", Set.of(), "#b", null)))),
                380);
        robot.clickOn(view.lookup(".link"));
        robot.interact(() -> view.lookup(".link").requestFocus());
        robot.type(KeyCode.TAB, KeyCode.ENTER);
        assertThat(asked).containsExactly("#a", "#b");
    }

    @Test
    void aFoldedBoxIsBuiltOnceWhenFirstOpened() {
        show(List.of(folded(LISTING)), 380);
        assertThat(asked).isEmpty();
        double closed = view.getHeight();
        robot.clickOn(".reveal");
        robot.interact(pane::layout);
        assertThat(view.getHeight()).isGreaterThan(closed);
        robot.type(KeyCode.ENTER);
        assertThat(view.lookup(".blocks").isVisible()).isFalse();
        robot.type(KeyCode.SPACE);
        assertThat(view.lookup(".blocks").isVisible()).isTrue();
        assertThat(asked).containsExactly("hidden");
    }

    @Test
    void aCellInAFoldedBoxIsBuiltAtOnce() {
        show(
                List.of(
                        folded(
                                folded(
                                        new Block.Cell(
                                                "a",
                                                "1 + 1",
                                                "",
                                                false,
                                                false,
                                                Map.of(),
                                                new SourceLocation("", 1))))),
                380);
        assertThat(asked).containsExactly("1 + 1");
    }

    @Test
    void findingAnAnchorOpensTheBoxesAroundIt() {
        show(List.of(folded(folded(new Block.Anchor("deep"), LISTING))), 380);
        robot.interact(
                () -> {
                    assertThat(view.anchor("none")).isEmpty();
                    assertThat(view.anchor("deep"))
                            .get()
                            .extracting(node -> ((Label) node).getText())
                            .isEqualTo("hidden");
                });
        assertThat(view.lookupAll(".blocks")).hasSize(2).allMatch(Node::isVisible);
    }

    @Test
    void aWidePictureShrinksAndAnUnreadableOneSaysWhy(@TempDir Path folder) throws Exception {
        Path wide = folder.resolve("wide board.png");
        ImageIO.write(
                new BufferedImage(1000, 500, BufferedImage.TYPE_INT_RGB), "png", wide.toFile());
        Path vector = Files.writeString(folder.resolve("tree.svg"), "<svg");
        show(
                List.of(
                        new Block.Image(wide, "A board", 0, ""),
                        new Block.Image(vector, "A tree", 0, "")),
                400);
        Node picture = view.lookup(".image-view");
        assertThat(picture.getAccessibleText()).isEqualTo("A board");
        assertThat(picture.getLayoutBounds().getHeight()).isCloseTo(200, within(1.0));
        assertThat(((Label) view.lookup(".placeholder")).getText())
                .contains("A tree", "tree.svg", "PNG");
    }

    private static Block folded(Block... blocks) {
        return new Block.Box(
                Block.Box.Kind.REVEAL, List.of(TextSpan.of("Answer")), true, List.of(blocks));
    }

    private Region code(String source) {
        asked.add(source);
        return new Label(source);
    }

    private void show(List<Block> blocks, int width) {
        robot.interact(
                () -> {
                    view =
                            new ProseView(
                                    blocks,
                                    cell -> code(cell.source()),
                                    listing -> code(listing.source()),
                                    asked::add);
                    view.setMaxWidth(width);
                    pane.setContent(view);
                    pane.applyCss();
                    pane.layout();
                });
    }
}
