package backtrack.ui.prose;

import static backtrack.ui.theme.CommonControls.hbox;
import static backtrack.ui.theme.CommonControls.label;
import static backtrack.ui.theme.CommonControls.rigid;
import static backtrack.ui.theme.CommonControls.styled;

import backtrack.lesson.Block;
import backtrack.lesson.Block.Items.Item;

import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** A list: each item's blocks hang beside its bullet, number, check box or callout badge. */
final class ListItemsView extends VBox {
    private static final double NARROWEST_GUTTER = 20;
    private static final double DIGIT_WIDTH = 8.5;

    ListItemsView(Block.Items list, ProseView prose) {
        getStyleClass().add("items");
        int longest =
                list.items().stream().mapToInt(item -> item.marker().length()).max().orElse(0);
        double width =
                Math.max(
                        NARROWEST_GUTTER,
                        list.kind() == Block.Items.Kind.NUMBERS ? longest * DIGIT_WIDTH : 0);
        for (Item item : list.items()) {
            StackPane gutter = new StackPane(marker(list.kind(), item.marker()));
            gutter.setAlignment(
                    list.kind() == Block.Items.Kind.NUMBERS ? Pos.TOP_RIGHT : Pos.TOP_CENTER);
            gutter.setMinWidth(width);
            gutter.setPrefWidth(width);
            VBox body = prose.column(item.blocks());
            HBox.setHgrow(body, Priority.ALWAYS);
            getChildren().add(hbox("item", gutter, body));
        }
    }

    private static Node marker(Block.Items.Kind kind, String marker) {
        if (marker.equals(Item.CHECKED) || marker.equals(Item.UNCHECKED)) {
            boolean done = marker.equals(Item.CHECKED);
            StackPane check =
                    styled(
                            new StackPane(styled(new Region(), "tick")),
                            "check",
                            done ? "done" : "open");
            check.setAccessibleRole(AccessibleRole.TEXT);
            check.setAccessibleText(done ? "Done" : "Not done");
            return check;
        }
        return rigid(label(marker, kind == Block.Items.Kind.CALLOUTS ? "callout" : "marker"));
    }
}
