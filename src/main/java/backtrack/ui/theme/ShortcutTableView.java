package backtrack.ui.theme;

import static backtrack.ui.theme.CommonControls.label;
import static backtrack.ui.theme.CommonControls.paragraph;

import javafx.geometry.VPos;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

import java.util.List;

/** What F1 shows: shortcuts under their headings, in as many columns as there is room for. */
public final class ShortcutTableView extends ScrollPane {
    private static final double COLUMN = 400;
    private static final double KEYS = 165;

    private final List<Shortcut> rows;
    private final HBox columns = CommonControls.hbox("key-tables");

    /** It scrolls rather than pass this height. */
    public ShortcutTableView(List<Shortcut> rows, double height) {
        this.rows = rows.stream().distinct().sorted().toList();
        getStyleClass().addAll("key-list", "reachable");
        setContent(columns);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setFocusTraversable(true);
        setAccessibleText("The keys");
        setMaxHeight(height);
        HBox.setHgrow(this, Priority.ALWAYS);
        widthProperty().subscribe(width -> fill(Math.max(1, (int) (width.doubleValue() / COLUMN))));
    }

    private void fill(int count) {
        if (count == columns.getChildren().size()) {
            return;
        }
        columns.getChildren().clear();
        for (int column = 0; column < count; column++) {
            List<Shortcut> part =
                    rows.subList(rows.size() * column / count, rows.size() * (column + 1) / count);
            columns.getChildren().add(table(part));
        }
    }

    private static GridPane table(List<Shortcut> rows) {
        GridPane table = CommonControls.styled(new GridPane(), "keys");
        table.getColumnConstraints().add(new ColumnConstraints(KEYS));
        table.setPrefWidth(COLUMN);
        HBox.setHgrow(table, Priority.ALWAYS);
        ShortcutGroup heading = null;
        for (Shortcut row : rows) {
            if (row.group() != heading) {
                heading = row.group();
                table.add(label(heading.title(), "key-heading"), 0, table.getRowCount(), 2, 1);
            }
            table.addRow(
                    table.getRowCount(),
                    paragraph(row.keys(ShortcutInput.ON_MAC), "key"),
                    paragraph(row.purpose()));
        }
        table.getChildren().forEach(it -> GridPane.setValignment(it, VPos.TOP));
        return table;
    }
}
