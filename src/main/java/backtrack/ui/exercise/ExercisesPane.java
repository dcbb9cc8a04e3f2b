package backtrack.ui.exercise;

import static backtrack.ui.theme.CommonControls.hbox;
import static backtrack.ui.theme.CommonControls.styled;

import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseCatalogue;
import backtrack.exercise.LearnerExercises;
import backtrack.lesson.Course;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Icon;
import backtrack.ui.theme.KeyboardShortcuts;
import backtrack.ui.theme.MessageBanner;
import backtrack.ui.theme.Shortcut;
import backtrack.ui.theme.ShortcutGroup.Place;
import backtrack.ui.theme.Theme;
import backtrack.workspace.Settings;
import backtrack.workspace.Workspace;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.Optional;

/** Takes the place of the lesson while the learner is at the exercises, and is hidden otherwise. */
public final class ExercisesPane extends BorderPane implements AutoCloseable {
    private final MessageBanner banner = new MessageBanner();
    private final KeyboardShortcuts keys = new KeyboardShortcuts();
    private final Course course;
    private final ExerciseBackgroundWork background;
    private final Button assignment =
            Icon.PENCIL.labelled("Your assignment", () -> {}, "quiet", "to-assignment");
    private final VBox footer = new VBox();
    private Runnable listLesson = () -> {};
    private Settings settings = Settings.DEFAULT;
    private @Nullable ExercisePage page;

    public ExercisesPane(Course course, Workspace workspace) {
        this.course = course;
        background =
                new ExerciseBackgroundWork(
                        notices ->
                                new LearnerExercises(
                                        ExerciseCatalogue.of(course)
                                                .withCarried(workspace.folder()),
                                        workspace,
                                        notices),
                        banner::warn);
        getStyleClass().add("exercises");
        Theme.style(this, ExercisesPane.class, "exercise.css");
        Theme.style(footer, ExercisesPane.class, "exercise.css");
        HBox bar =
                hbox(
                        "exercise-bar",
                        Icon.BACK.labelled("Back to the lesson", this::leave, "quiet", "leave"),
                        assignment,
                        CommonControls.gap(),
                        Icon.BOOK.labelled("Keys", this::showKeys, "quiet"),
                        Icon.TICK.labelled("All exercises", this::openList, "quiet"));
        setTop(new VBox(bar, banner));
        CommonControls.showIf(false, assignment);
        setVisible(false);
        keys.bind(Shortcut.BACK_TO_LESSON, this::leave);
        keys.bind(Shortcut.KEYS, this::showKeys);
    }

    /** Tries to save what was typed, and gives why it could not. */
    public Optional<String> unsaved() {
        return background.save();
    }

    public void warn(String message) {
        banner.warn(message);
    }

    ExerciseBackgroundWork background() {
        return background;
    }

    MessageBanner banner() {
        return banner;
    }

    /** Puts a way to the learner's assignment in the bar. */
    void offerAssignment(Runnable show) {
        assignment.setOnAction(_ -> show.run());
        CommonControls.showIf(true, assignment);
    }

    /** Shows a column that is no exercise, and gives the keyboard to the first thing that fits. */
    void showColumn(Node column, String focused) {
        put(null);
        setCenter(CommonControls.scrolling(styled(new StackPane(column), "list-page")));
        applyCss();
        Optional.ofNullable(column.lookup(focused)).orElse(column).requestFocus();
    }

    /** Whether that column is still on show. */
    boolean shows(Node column) {
        return isVisible() && CommonControls.lineage(column).anyMatch(this::equals);
    }

    private void showKeys() {
        banner.toggleKeys(Shortcut.in(Place.EXERCISE));
    }

    /** The list to put under a lesson. It stays up to date, until the next lesson asks for it. */
    public Node under(String lesson) {
        footer.getChildren().clear();
        listLesson =
                () ->
                        background.ask(
                                work ->
                                        ExerciseList.entries(
                                                work, work.catalogue().ofLesson(lesson)),
                                this::fillFooter);
        listLesson.run();
        return footer;
    }

    private void fillFooter(List<ExerciseList.Entry> entries) {
        footer.getChildren().clear();
        if (!entries.isEmpty()) {
            footer.getChildren().add(new ExerciseList("Exercises", entries, this::open));
        }
    }

    /** Shows every exercise, lesson by lesson. */
    public void openList() {
        put(null);
        background.ask(
                work ->
                        new ExerciseList.Everything(
                                course.entries(),
                                ExerciseList.entries(work, work.catalogue().exercises()),
                                work.catalogue().faults()),
                everything -> {
                    if (page == null) {
                        showColumn(everything.column(this::open), ".exercise-entry");
                    }
                });
    }

    void open(Exercise exercise) {
        put(null);
        background.open(
                exercise,
                draft -> {
                    if (isVisible()) {
                        put(
                                new ExercisePage(
                                        draft, background, settings, this::open, assignment::fire));
                    }
                });
    }

    private void put(@Nullable ExercisePage next) {
        if (page != null) {
            page.close();
        }
        page = next;
        setCenter(next);
        setVisible(true);
        if (next != null) {
            // A SplitPane's items join the scene only once it has its skin.
            applyCss();
            layout();
            next.start();
        }
    }

    /** Gives the window back to the lesson. */
    public void leave() {
        if (isVisible()) {
            put(null);
            setVisible(false);
            listLesson.run();
        }
    }

    /** Gives whether the key was one of the exercises' own. */
    public boolean shortcut(KeyEvent key) {
        if (key.getCode() == KeyCode.ESCAPE) {
            banner.dismissKeys();
        }
        return keys.handle(key) || (page != null && page.shortcut(key));
    }

    public void apply(Settings chosen) {
        settings = chosen;
        if (page != null) {
            page.apply(chosen);
        }
    }

    /** Returns once what was typed is on the disk, if the disk takes it. */
    @Override
    public void close() {
        put(null);
        background.close();
    }
}
