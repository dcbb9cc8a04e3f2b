package backtrack.ui.notebook;

import static backtrack.ui.theme.CommonControls.button;
import static backtrack.ui.theme.CommonControls.hbox;
import static backtrack.ui.theme.CommonControls.label;
import static backtrack.ui.theme.CommonControls.paragraph;
import static backtrack.ui.theme.CommonControls.vbox;

import backtrack.classroom.authoring.NewCourseFiles;
import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseCatalogue;
import backtrack.exercise.ExerciseException;
import backtrack.lesson.Course;
import backtrack.lesson.LessonException;
import backtrack.platform.OutputException;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.FocusRing;
import backtrack.ui.theme.SegmentedChoice;
import backtrack.ui.theme.Theme;
import backtrack.workspace.Settings;

import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.DirectoryChooser;
import javafx.stage.Modality;
import javafx.stage.Stage;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The window's form for {@code backtrack new}. */
final class NewCourseFilesForm {
    private static final String LESSON = "Lesson";
    private static final String SKELETON = "A working skeleton";

    private final Stage stage = new Stage();
    private final ComboBox<String> from = new ComboBox<>();
    private final TextField name = new TextField();
    private final ComboBox<String> lesson = new ComboBox<>();
    private final Node lessonRow = row("Goes with the lesson", lesson, lesson);
    private final TextField folder = new TextField();
    private final Label problem = paragraph("", "problem");
    private final Button create = button("Create", this::create, "accent", "create");
    private final Consumer<CourseOpening> open;
    private boolean isLesson = true;

    private NewCourseFilesForm(Consumer<CourseOpening> open) {
        this.open = open;
    }

    /** Opens over the notebook, whose course and lesson it suggests. */
    static void open(
            Stage owner,
            Course course,
            String lessonId,
            Settings settings,
            Consumer<CourseOpening> open) {
        new NewCourseFilesForm(open).show(owner, course, lessonId, settings);
    }

    private void show(Stage owner, Course course, String lessonId, Settings settings) {
        var kinds = new SegmentedChoice<>(List.of(LESSON, "Exercise"), it -> it, this::choose);
        from.setMaxWidth(Double.MAX_VALUE);
        from.valueProperty()
                .subscribe((_, id) -> name.setText(id == null || id.equals(SKELETON) ? "" : id));
        lesson.setMaxWidth(Double.MAX_VALUE);
        lesson.getItems().setAll(course.entries().stream().map(Course.Entry::id).toList());
        lesson.setValue(lesson.getItems().contains(lessonId) ? lessonId : "");
        Path home = Path.of(System.getProperty("user.home", ""), "my-course");
        folder.setText((course.isBundled() ? home : course.folder()).toString());
        HBox.setHgrow(folder, Priority.ALWAYS);
        Button cancel = button("Cancel", stage::close);
        cancel.setCancelButton(true);
        create.setDefaultButton(true);
        VBox root =
                vbox(
                        "new-course-files",
                        kinds,
                        row("Start from", from, from),
                        row("Name", name, name),
                        paragraph(
                                "Keep the name of one of the kit's, and your copy takes its place.",
                                "muted"),
                        lessonRow,
                        row(
                                "Your course's folder",
                                folder,
                                hbox("line", folder, button("Choose…", this::browse))),
                        paragraph(
                                "A new folder builds on the kit's course. No file is overwritten.",
                                "muted"),
                        problem,
                        hbox("line", CommonControls.gap(), cancel, create));
        Theme.style(root, NewCourseFilesForm.class, "new-course-files.css");
        stage.initOwner(owner);
        stage.initModality(Modality.WINDOW_MODAL);
        stage.setTitle("New lesson or exercise");
        stage.setScene(new Scene(root));
        Theme.of(settings).apply(stage.getScene());
        FocusRing.follow(stage);
        kinds.select(LESSON);
        choose(LESSON);
        stage.show();
        name.requestFocus();
    }

    private static Node row(String words, Node field, Node content) {
        Label label = label(words);
        label.setLabelFor(field);
        return vbox("field", label, content);
    }

    private void choose(String kind) {
        isLesson = kind.equals(LESSON);
        from.getItems().setAll(SKELETON);
        from.getItems()
                .addAll(
                        isLesson
                                ? Course.bundled().ids()
                                : ExerciseCatalogue.bundled().exercises().stream()
                                        .map(Exercise::id)
                                        .toList());
        from.setValue(SKELETON);
        name.setPromptText(isLesson ? "Magic squares" : "MagicSum");
        CommonControls.showIf(!isLesson, lessonRow);
        say("");
    }

    private void browse() {
        Optional.ofNullable(new DirectoryChooser().showDialog(stage))
                .ifPresent(chosen -> folder.setText(chosen.toString()));
    }

    /** Off the window's thread, since reading the new lesson takes seconds. */
    private void create() {
        String model =
                from.getValue().equals(SKELETON) || from.getValue().equals(name.getText())
                        ? ""
                        : from.getValue();
        // A copy that takes the place of one of the kit's stays with its lesson.
        String home = from.getValue().equals(name.getText()) ? "" : lesson.getValue();
        Order order = new Order(folder.getText().strip(), isLesson, name.getText(), model, home);
        if (order.folder().isEmpty()) {
            say("Choose a folder for your course.");
            return;
        }
        say("");
        create.setDisable(true);
        create.setText("Creating…");
        Thread.ofPlatform().daemon().start(() -> make(order));
    }

    private record Order(
            String folder, boolean isLesson, String name, String from, String lesson) {}

    private void make(Order order) {
        try {
            Path root = Path.of(order.folder()).toAbsolutePath();
            NewCourseFiles files = new NewCourseFiles(root);
            NewCourseFiles.Made made =
                    order.isLesson()
                            ? files.lesson(order.name(), order.from())
                            : files.exercise(order.name(), order.from(), order.lesson());
            Course course = Course.in(root);
            course.entries();
            List<String> names =
                    made.files().stream().map(it -> root.relativize(it).toString()).toList();
            String news =
                    "Made %s in %s, to change in a text editor. To come back here, start backtrack with --course and that folder."
                            .formatted(String.join(", ", names), root);
            CourseOpening opening = new CourseOpening(course, course.read(made.lesson()), news);
            Platform.runLater(
                    () -> {
                        stage.close();
                        open.accept(opening);
                    });
        } catch (LessonException | OutputException | ExerciseException | InvalidPathException e) {
            Platform.runLater(() -> say(String.valueOf(e.getMessage())));
        }
    }

    private void say(String why) {
        problem.setText(why);
        CommonControls.showIf(!why.isEmpty(), problem);
        create.setDisable(false);
        create.setText("Create");
        stage.sizeToScene();
    }
}
