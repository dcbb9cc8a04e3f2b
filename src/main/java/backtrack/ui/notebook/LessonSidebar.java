package backtrack.ui.notebook;

import static backtrack.ui.theme.CommonControls.button;
import static backtrack.ui.theme.CommonControls.hbox;
import static backtrack.ui.theme.CommonControls.label;
import static backtrack.ui.theme.CommonControls.styled;
import static backtrack.ui.theme.CommonControls.vbox;

import backtrack.lesson.Course;
import backtrack.notebook.LessonScore;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Icon;
import backtrack.ui.theme.SettingsMenu;
import backtrack.workspace.Settings;

import javafx.application.Platform;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The left-hand pane: the lessons in their parts, with their progress, recent notebooks, the tools,
 * the settings, and whether work is saved. Its rows close up in a low window, before they have to
 * scroll.
 */
final class LessonSidebar extends VBox {
    /** What its buttons ask of the window. */
    record Intents(
            Consumer<Path> open,
            Runnable newNotebook,
            Runnable browse,
            Runnable search,
            Runnable checkComputer,
            Consumer<Settings> change) {}

    private static final String ROUTE =
            "The short route is for when time is short: take only the lessons with a star. They"
                    + " need nothing from the others.";

    /** The File menu has more. */
    private static final int RECENT_ROWS = 3;

    private final Map<Path, Button> buttons = new HashMap<>();
    private final Map<Path, Button> recent = new HashMap<>();
    private final HBox notebooks = heading("NOTEBOOKS");
    private final FlowPane tools = styled(new FlowPane(), "tool-list");
    private final VBox rows = vbox("entries");
    private final ScrollPane scroll = CommonControls.scrolling(rows);
    private final Label saved = label("", "muted", "saved");
    private final Consumer<Path> open;

    LessonSidebar(ShownCourse shownCourse, Settings settings, Intents intents) {
        this.open = intents.open();
        getStyleClass().add("sidebar");
        addLessons(shownCourse.entries());
        for (Course.Entry page : shownCourse.course().pages()) {
            add(page.title(), page.file(), hbox("page-mark", Icon.BOOK.node()));
        }
        notebooks
                .getChildren()
                .addAll(
                        CommonControls.gap(),
                        Icon.PLUS.labelled("New", intents.newNotebook(), "quiet", "new-notebook"),
                        Icon.FOLDER.button(
                                "Open an assignment, a notebook or a lesson",
                                intents.browse(),
                                "open-notebook"));
        notebooks.lookup(".new-notebook").setAccessibleText("New notebook");
        rows.getChildren().add(notebooks);
        scroll.setFitToHeight(true);
        VBox.setVgrow(scroll, Priority.ALWAYS);
        Button find = Icon.SEARCH.button("Search the lessons", intents.search(), "find");
        getChildren()
                .addAll(
                        hbox("masthead", label("backtrack", "brand"), CommonControls.gap(), find),
                        scroll,
                        tools,
                        hbox("foot", menu(settings, intents), CommonControls.gap(), saved));
    }

    private void addLessons(List<Course.Entry> lessons) {
        if (lessons.stream().anyMatch(it -> it.place().shortRoute())) {
            Label key = label("marks the short route", "muted", "route-key");
            key.setGraphic(styled(new Region(), "route-mark"));
            key.setTooltip(new Tooltip(ROUTE));
            key.setAccessibleText(ROUTE);
            rows.getChildren().add(key);
        }
        String above = "";
        for (Course.Entry entry : lessons) {
            String named = entry.place().part();
            String part = named.isEmpty() ? "LESSONS" : named.toUpperCase(Locale.ROOT);
            if (!part.equals(above) && (above.isEmpty() || !named.isEmpty())) {
                above = part;
                rows.getChildren().add(heading(part));
            }
            ProgressRing ring = new ProgressRing(entry.number(), entry.place().shortRoute());
            add(entry.title(), entry.file(), ring);
        }
    }

    private static MenuButton menu(Settings settings, Intents intents) {
        MenuButton menu = styled(new MenuButton("Settings"), "quiet", "settings");
        menu.getItems().addAll(SettingsMenu.items(settings, intents.change()));
        menu.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        CommonControls.item("Check this computer…", intents.checkComputer()));
        menu.setPopupSide(Side.TOP);
        return CommonControls.rigid(menu);
    }

    private static HBox heading(String name) {
        return hbox("group", label(name, "eyebrow"));
    }

    private void add(String title, Path file, Node mark) {
        Button button = opener(title, file, mark);
        buttons.put(identity(file), button);
        rows.getChildren().add(button);
    }

    private Button opener(String title, Path file, Node mark) {
        Button button = entry(title, () -> open.accept(file));
        button.setGraphic(mark);
        button.setTooltip(new Tooltip(title));
        return button;
    }

    /** Puts it above the lessons, where it cannot scroll away, in place of any other. */
    void showAssignment(String title, Runnable show) {
        Button button = button(title, show, "quiet", "entry", "assignment");
        button.setMnemonicParsing(false);
        button.setMaxWidth(Double.MAX_VALUE);
        button.setGraphic(hbox("page-mark", Icon.PENCIL.node()));
        button.setTooltip(new Tooltip("Your assignment: " + title));
        button.setAccessibleText(button.getTooltip().getText());
        getChildren().removeIf(row -> row.getStyleClass().contains("assignment"));
        getChildren().add(getChildren().indexOf(scroll), button);
    }

    void addAction(String name, Runnable action) {
        tools.getChildren().add(button(name, action, "quiet", "entry", "action"));
    }

    private Button entry(String text, Runnable action) {
        Button button = button(text, action, "quiet", "entry");
        button.setMnemonicParsing(false);
        button.setMaxWidth(Double.MAX_VALUE);
        button.focusVisibleProperty()
                .subscribe(
                        (_, seen) -> {
                            if (seen) {
                                scrollTo(button);
                            }
                        });
        return button;
    }

    private void scrollTo(Button button) {
        double room = scroll.getViewportBounds().getHeight();
        double travel = Math.max(1, rows.getHeight() - room);
        // No further than it takes to bring it into sight.
        double top =
                Math.min(
                        button.getLayoutY(),
                        Math.max(
                                scroll.getVvalue() * travel,
                                button.getLayoutY() + button.getHeight() - room));
        scroll.setVvalue(top / travel);
    }

    private static Path identity(Path file) {
        return file.toAbsolutePath().normalize();
    }

    boolean isOfCourse(Path file) {
        return buttons.containsKey(identity(file));
    }

    /** Lists the first few of these files. Those that are listed already keep their order. */
    void showRecent(List<Path> files) {
        List<Path> shown =
                files.stream()
                        .filter(file -> !isOfCourse(file))
                        .limit(RECENT_ROWS)
                        .map(LessonSidebar::identity)
                        .toList();
        for (Path file : List.copyOf(recent.keySet())) {
            if (!shown.contains(file)) {
                rows.getChildren().remove(recent.remove(file));
            }
        }
        for (Path file : shown.reversed()) {
            if (!recent.containsKey(file)) {
                Button button =
                        opener(
                                String.valueOf(file.getFileName()),
                                file,
                                hbox("page-mark", Icon.PENCIL.node()));
                button.setTooltip(new Tooltip(file.toString()));
                recent.put(file, styled(button, "recent"));
                rows.getChildren().add(rows.getChildren().indexOf(notebooks) + 1, button);
            }
        }
    }

    /** Marks the open lesson or notebook. */
    void select(String title, Path file) {
        Button listed = buttons.get(identity(file));
        if (listed != null) {
            listed.setText(title);
        }
        Button chosen = listed != null ? listed : recent.get(identity(file));
        if (chosen != null && !chosen.isHover() && !chosen.getStyleClass().contains("current")) {
            // In a low window the list scrolls, and a late lesson would be out of sight.
            Platform.runLater(
                    () -> {
                        if (getScene() != null) {
                            getScene().getRoot().layout();
                            scrollTo(chosen);
                        }
                    });
        }
        openers()
                .forEach(button -> CommonControls.markIf(button.equals(chosen), button, "current"));
    }

    private Stream<Button> openers() {
        return Stream.concat(buttons.values().stream(), recent.values().stream());
    }

    void showProgress(Path file, LessonScore score) {
        Button button = buttons.get(identity(file));
        if (button != null && button.getGraphic() instanceof ProgressRing ring) {
            ring.fill(score.share());
            String route = ring.isOnShortRoute() ? " On the short route." : "";
            button.setAccessibleText(button.getText() + ". " + score.words() + route);
            button.getTooltip().setText(button.getText() + "\n" + score.words() + route);
        }
    }

    void showSaved(String status) {
        saved.setText(status);
    }

    void focusCurrent() {
        openers().filter(it -> it.getStyleClass().contains("current")).forEach(Node::requestFocus);
    }
}
