package backtrack.ui.notebook;

import static backtrack.ui.theme.CommonControls.button;
import static backtrack.ui.theme.CommonControls.hbox;
import static backtrack.ui.theme.CommonControls.label;
import static backtrack.ui.theme.CommonControls.styled;
import static backtrack.ui.theme.CommonControls.vbox;

import backtrack.lesson.Course;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Icon;
import backtrack.ui.theme.SettingsMenu;
import backtrack.workspace.Settings;

import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/**
 * The left-hand pane: the lessons with their progress, the actions, the settings, and whether work
 * is saved. Its rows close up in a low window, before they have to scroll.
 */
final class LessonSidebar extends VBox {
    private final Map<Path, Button> buttons = new HashMap<>();
    private final Region divider = styled(new Region(), "divider");
    private final VBox rows = vbox("entries", divider);
    private final ScrollPane scroll = CommonControls.scrolling(rows);
    private final Label saved = label("", "muted", "saved");
    private final Consumer<Path> open;

    LessonSidebar(
            ShownCourse shownCourse,
            Settings settings,
            Consumer<Path> open,
            Runnable search,
            Consumer<Settings> change) {
        this.open = open;
        getStyleClass().add("sidebar");
        for (Course.Entry entry : shownCourse.entries()) {
            add(entry.title(), entry.file(), new ProgressRing(entry.number()));
        }
        for (Course.Entry page : shownCourse.course().pages()) {
            add(page.title(), page.file(), hbox("page-mark", Icon.BOOK.node()));
        }
        scroll.setFitToHeight(true);
        VBox.setVgrow(scroll, Priority.ALWAYS);
        Button find = Icon.SEARCH.button("Search the lessons", search, "find");
        getChildren()
                .addAll(
                        hbox("masthead", label("backtrack", "brand"), CommonControls.gap(), find),
                        scroll,
                        hbox("foot", menu(settings, change), CommonControls.gap(), saved));
    }

    private static MenuButton menu(Settings settings, Consumer<Settings> change) {
        MenuButton menu = styled(new MenuButton("Settings"), "quiet", "settings");
        menu.getItems().addAll(SettingsMenu.items(settings, change));
        menu.setPopupSide(Side.TOP);
        return CommonControls.rigid(menu);
    }

    private Button add(String title, Path file, Node mark) {
        Button button = entry(title, () -> open.accept(file));
        button.setGraphic(mark);
        Tooltip whole = new Tooltip();
        whole.textProperty().bind(button.textProperty());
        button.setTooltip(whole);
        buttons.put(identity(file), button);
        rows.getChildren().add(rows.getChildren().indexOf(divider), button);
        return button;
    }

    void addAction(String name, Runnable action) {
        rows.getChildren().add(styled(entry(name, action), "action"));
    }

    private Button entry(String text, Runnable action) {
        Button button = button(text, action, "quiet", "entry");
        button.setMnemonicParsing(false);
        button.setMaxWidth(Double.MAX_VALUE);
        button.focusVisibleProperty()
                .subscribe(
                        (_, seen) -> {
                            if (seen) {
                                double last = Math.max(1, rows.getHeight() - button.getHeight());
                                scroll.setVvalue(button.getLayoutY() / last);
                            }
                        });
        return button;
    }

    private static Path identity(Path file) {
        return file.toAbsolutePath().normalize();
    }

    /** Marks the open lesson, and lists it if it is not one of the course's. */
    void select(String title, Path file) {
        Button listed = buttons.get(identity(file));
        Button chosen = listed != null ? listed : add(title, file, new ProgressRing(0));
        chosen.setText(title);
        buttons.values()
                .forEach(button -> CommonControls.markIf(button.equals(chosen), button, "current"));
    }

    void showProgress(Path file, long ran, int cells) {
        Button button = buttons.get(identity(file));
        if (button != null && button.getGraphic() instanceof ProgressRing ring) {
            ring.fill(cells == 0 ? 0 : (double) ran / cells);
            button.setAccessibleText(
                    button.getText()
                            + ", "
                            + ran
                            + " of "
                            + CommonControls.count(cells, "cell")
                            + " run");
        }
    }

    void showSaved(String status) {
        saved.setText(status);
    }

    void focusCurrent() {
        buttons.values().stream()
                .filter(it -> it.getStyleClass().contains("current"))
                .forEach(Node::requestFocus);
    }
}
