package backtrack.ui.notebook;

import static backtrack.ui.theme.Parts.label;
import static backtrack.ui.theme.Parts.styled;

import backtrack.lesson.Course;
import backtrack.ui.theme.Parts;
import backtrack.workspace.Settings;

import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Arc;
import javafx.scene.shape.ArcType;
import javafx.scene.shape.Circle;
import javafx.scene.shape.SVGPath;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The left-hand pane: the lessons with their progress, the settings, and whether work is saved. */
final class Sidebar extends VBox {
    private final Map<Path, Button> buttons = new HashMap<>();
    private final VBox lessons = styled(new VBox(), "entries");
    private final VBox actions = styled(new VBox(), "entries", "actions");
    private final Label saved = label("", "muted", "saved");
    private final Consumer<Path> open;

    Sidebar(
            List<Course.Entry> entries,
            Settings settings,
            Consumer<Path> open,
            Consumer<Settings> change) {
        this.open = open;
        getStyleClass().add("sidebar");
        entries.forEach(entry -> add(entry.title(), entry.file()));
        CheckBox dark = option("Dark theme", settings.dark());
        CheckBox still = option("Reduce motion", settings.reducedMotion());
        CheckBox letters = option("Region letters", settings.regionLetters());
        for (CheckBox box : List.of(dark, still, letters)) {
            box.setOnAction(
                    _ ->
                            change.accept(
                                    new Settings(
                                            dark.isSelected(),
                                            still.isSelected(),
                                            letters.isSelected(),
                                            "")));
        }
        ScrollPane scroll = Parts.scrolling(new VBox(lessons, actions));
        VBox.setVgrow(scroll, Priority.ALWAYS);
        getChildren()
                .addAll(
                        label("backtrack", "brand"),
                        scroll,
                        styled(new VBox(dark, still, letters), "options"),
                        saved);
    }

    private static CheckBox option(String name, boolean on) {
        CheckBox box = new CheckBox(name);
        box.setSelected(on);
        return box;
    }

    private Button add(String title, Path file) {
        Button button = entry(title, () -> open.accept(file));
        button.setGraphic(ring(0));
        buttons.put(identity(file), button);
        lessons.getChildren().add(button);
        return button;
    }

    void addAction(String name, Runnable action) {
        actions.getChildren().add(entry(name, action));
    }

    private static Button entry(String text, Runnable action) {
        Button button = styled(new Button(text), "quiet", "entry");
        button.setMnemonicParsing(false);
        button.setWrapText(true);
        button.setMinHeight(USE_PREF_SIZE);
        button.setMaxWidth(Double.MAX_VALUE);
        button.setOnAction(_ -> action.run());
        return button;
    }

    private static Path identity(Path file) {
        return file.toAbsolutePath().normalize();
    }

    /** Marks the open lesson, and lists it if it is not one of the course's. */
    void select(String title, Path file) {
        Button chosen =
                buttons.containsKey(identity(file))
                        ? buttons.get(identity(file))
                        : add(title, file);
        buttons.values().forEach(button -> Parts.markIf(button.equals(chosen), button, "current"));
    }

    void showProgress(Path file, long ran, int cells) {
        Button button = buttons.get(identity(file));
        if (button != null) {
            button.setGraphic(ring(cells == 0 ? 0 : (double) ran / cells));
            button.setAccessibleText(
                    button.getText() + ", " + ran + " of " + Parts.count(cells, "cell") + " run");
        }
    }

    private static Node ring(double share) {
        if (share < 1) {
            Arc slice = styled(new Arc(0, 0, 4.5, 4.5, 90, -360 * share), "slice");
            slice.setType(ArcType.ROUND);
            return new Group(styled(new Circle(7), "ring"), slice);
        }
        SVGPath tick = styled(new SVGPath(), "tick");
        tick.setContent("M-3.2 0.2-1 2.5 3.3-2.3");
        return new Group(styled(new Circle(7), "ring", "complete"), tick);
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
