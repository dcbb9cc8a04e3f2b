package backtrack.ui.theme;

import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

import org.jspecify.annotations.Nullable;

import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/** Small pieces that every screen is put together from. */
public final class CommonControls {
    private CommonControls() {}

    public static <T extends Node> T styled(T node, String... classes) {
        node.getStyleClass().addAll(classes);
        return node;
    }

    public static HBox hbox(String styleClass, Node... children) {
        return styled(new HBox(children), styleClass);
    }

    public static VBox vbox(String styleClass, Node... children) {
        return styled(new VBox(children), styleClass);
    }

    /** A full row squeezes its other children, and not this one. */
    public static <T extends Region> T rigid(T node) {
        node.setMinWidth(Region.USE_PREF_SIZE);
        return node;
    }

    public static Button button(String text, Runnable action, String... classes) {
        Button button = styled(new Button(text), classes);
        button.setOnAction(_ -> action.run());
        return button;
    }

    public static Label label(String text, String... classes) {
        return styled(new Label(text), classes);
    }

    /** A label that takes as many lines as it needs. */
    public static Label paragraph(String text, String... classes) {
        Label label = label(text, classes);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** An underscore in its text is shown, and marks no shortcut. */
    public static MenuItem item(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(_ -> action.run());
        return item;
    }

    /** Text in which backticks mark code. */
    public static TextFlow sentence(String text) {
        TextFlow flow = styled(new TextFlow(), "sentence");
        String[] parts = text.split("`", -1);
        for (int at = 0; at < parts.length; at++) {
            flow.getChildren().add(styled(new Text(parts[at]), at % 2 == 0 ? "plain" : "mono"));
        }
        return flow;
    }

    /** Takes up the slack in a row. */
    public static Region gap() {
        Region gap = new Region();
        HBox.setHgrow(gap, Priority.ALWAYS);
        return gap;
    }

    /** Scrolls up and down, never sideways. */
    public static ScrollPane scrolling(Node content) {
        ScrollPane scroll = new ScrollPane(content);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return scroll;
    }

    /** Scrolls the page that a node is on, just far enough to show it, or else its top. */
    public static void scrollIntoView(Node node) {
        if (lineage(node).filter(ScrollPane.class::isInstance).findFirst().orElse(null)
                instanceof ScrollPane pane) {
            pane.applyCss();
            pane.layout();
            double room = pane.getViewportBounds().getHeight();
            double hidden = pane.getContent().getLayoutBounds().getHeight() - room;
            Bounds place =
                    pane.getContent().sceneToLocal(node.localToScene(node.getLayoutBounds()));
            if (hidden > 0) {
                double top = Math.max(pane.getVvalue() * hidden, place.getMaxY() + 8 - room);
                pane.setVvalue(Math.clamp(Math.min(top, place.getMinY() - 8) / hidden, 0, 1));
            }
        }
    }

    /** JavaFX's own {@code isFocusWithin} can stay true once a focused node has been removed. */
    public static boolean hasKeyboard(Node node) {
        return node.getScene() != null
                && lineage(node.getScene().getFocusOwner()).anyMatch(node::equals);
    }

    /** A node, its parent, and so on up to the root. */
    public static Stream<Node> lineage(@Nullable Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent);
    }

    /** A hidden node takes no room. */
    public static void showIf(boolean shown, Node... nodes) {
        for (Node node : nodes) {
            node.setVisible(shown);
            node.setManaged(shown);
        }
    }

    public static void markIf(boolean marked, Node node, String styleClass) {
        if (!marked) {
            node.getStyleClass().remove(styleClass);
        } else if (!node.getStyleClass().contains(styleClass)) {
            node.getStyleClass().add(styleClass);
        }
    }

    /** The style class for a constant. */
    public static String styleOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    public static String number(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    /** A number with its noun, in the plural if need be. */
    public static String count(long value, String noun) {
        return number(value) + " " + noun + (value == 1 ? "" : "s");
    }
}
