package backtrack.ui.exercise;

import static backtrack.ui.theme.CommonControls.label;
import static backtrack.ui.theme.CommonControls.paragraph;
import static backtrack.ui.theme.CommonControls.styled;

import backtrack.exercise.Assignment;
import backtrack.exercise.Exercise;
import backtrack.exercise.LearnerExercises;
import backtrack.exercise.LearnerExercises.Status;
import backtrack.exercise.LessonStorageKeys;
import backtrack.lesson.Course;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonException;
import backtrack.notebook.LessonScore;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Icon;
import backtrack.workspace.Workspace;

import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.VBox;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** One assignment: how far the learner has got, its exercises, its lessons, and Hand in. */
final class AssignmentPage extends VBox {
    record Intents(
            Consumer<Exercise> openExercise,
            Consumer<Path> openLesson,
            Runnable handIn,
            Consumer<Assignment> show) {}

    /**
     * What had to be read from the disk.
     *
     * @param missing the ids of its exercises that this kit does not have
     * @param notices what opening its file did to work that was here
     */
    record Overview(
            Assignment assignment,
            List<ExerciseList.Entry> entries,
            List<String> missing,
            List<Path> lessons,
            List<Assignment> others,
            List<String> notices) {
        static Overview of(LearnerExercises work, Assignment assignment, List<String> notices) {
            List<Exercise> exercises = assignment.within(work.catalogue());
            return new Overview(
                    assignment,
                    ExerciseList.entries(work, exercises),
                    assignment.exercises().stream()
                            .filter(id -> work.catalogue().find(id).isEmpty())
                            .toList(),
                    exercises.stream()
                            .flatMap(it -> lessonsOf(it, work).stream())
                            .distinct()
                            .toList(),
                    work.assignments().stream().filter(it -> !it.isSameAs(assignment)).toList(),
                    notices);
        }

        /** All of a teacher's, since the sidebar has none of them. */
        private static List<Path> lessonsOf(Exercise exercise, LearnerExercises work) {
            return work.catalogue().isKitsOwn(exercise)
                    ? Course.bundled().files().stream()
                            .filter(it -> Course.idOf(it).equalsIgnoreCase(exercise.lesson()))
                            .toList()
                    : Course.around(exercise.course().resolve("any")).files().stream()
                            .filter(it -> !Course.isPage(it))
                            .toList();
        }
    }

    AssignmentPage(Overview overview, Workspace workspace, Intents intents) {
        getStyleClass().addAll("list-column", "assignment-page");
        Assignment assignment = overview.assignment();
        long passed =
                overview.entries().stream().filter(it -> it.status() == Status.PASSED).count();
        int all = overview.entries().size() + overview.missing().size();
        ProgressBar bar = new ProgressBar(all == 0 ? 0 : (double) passed / all);
        Label score = label(passed + " of " + all + " passed", "passed-count");
        bar.setAccessibleText(score.getText());
        Button handIn = CommonControls.button("Hand in", intents.handIn(), "accent", "hand-in");
        String whose = assignment.learner().isEmpty() ? "" : " FOR " + assignment.learner();
        add(
                styled(
                        new VBox(
                                label("ASSIGNMENT" + whose.toUpperCase(Locale.ROOT), "eyebrow"),
                                paragraph(title(assignment), "assignment-title")),
                        "titles"));
        add(
                CommonControls.hbox(
                        "row", bar, score, CommonControls.gap(), CommonControls.rigid(handIn)));
        add(
                paragraph(
                        "Your work is saved as you type. Hand in makes one file, which is for your"
                                + " teacher or for taking your work to another computer.",
                        "muted"));
        if (!overview.notices().isEmpty()) {
            add(notices(overview.notices()));
        }
        if (!overview.missing().isEmpty()) {
            add(
                    paragraph(
                            "This copy of backtrack does not have "
                                    + String.join(", ", overview.missing())
                                    + ". Ask your teacher which version the assignment is for.",
                            "trouble"));
        }
        ExerciseList list =
                new ExerciseList("Exercises", overview.entries(), intents.openExercise());
        add(list);
        Node next =
                overview.entries().stream()
                        .filter(it -> it.status() != Status.PASSED)
                        .findFirst()
                        .map(it -> list.lookup("#" + it.exercise().id()))
                        .orElse(handIn);
        next.getStyleClass().add("next-step");
        addLessons(overview.lessons(), workspace, intents.openLesson());
        addSection(
                "Other assignments",
                overview.others().stream()
                        .map(it -> row(title(it), Icon.PENCIL, () -> intents.show().accept(it)))
                        .toList());
    }

    /** A folder's has no title. */
    static String title(Assignment assignment) {
        return assignment.isPosted()
                ? assignment.title()
                : "Assigned: "
                        + String.join(", ", assignment.exercises().stream().limit(3).toList())
                        + (assignment.exercises().size() > 3 ? "…" : "");
    }

    static Label notices(List<String> notices) {
        String more = notices.size() > 8 ? "\nAnd " + (notices.size() - 8) + " more." : "";
        Label label =
                paragraph(String.join("\n", notices.stream().limit(8).toList()) + more, "notice");
        label.setMaxWidth(Double.MAX_VALUE);
        return label;
    }

    /** A teacher's lesson takes seconds to read, so its title and progress come later. */
    private void addLessons(List<Path> files, Workspace workspace, Consumer<Path> open) {
        List<Button> rows =
                files.stream()
                        .map(
                                it ->
                                        styled(
                                                row(
                                                        Course.idOf(it),
                                                        Icon.BOOK,
                                                        () -> open.accept(it)),
                                                "lesson-entry"))
                        .toList();
        addSection("Lessons", rows);
        LessonStorageKeys keys = new LessonStorageKeys(workspace);
        Thread.ofPlatform()
                .name("assignment's lessons")
                .daemon()
                .start(
                        () -> {
                            for (int at = 0; at < files.size(); at++) {
                                describe(files.get(at), rows.get(at), keys, workspace);
                            }
                        });
    }

    private static void describe(
            Path file, Button row, LessonStorageKeys keys, Workspace workspace) {
        try {
            Lesson lesson = Course.around(file).read(file);
            String score = LessonScore.of(lesson, workspace.saved(keys.of(lesson))).words();
            Platform.runLater(() -> row.setText(lesson.title() + ": " + score));
        } catch (LessonException _) {
            // Opening it will say what is wrong.
        }
    }

    private static Button row(String text, Icon icon, Runnable action) {
        Button button = icon.labelled(text, action, "quiet", "other-entry");
        button.setMnemonicParsing(false);
        button.setMaxWidth(Double.MAX_VALUE);
        return button;
    }

    private void addSection(String heading, List<Button> rows) {
        if (!rows.isEmpty()) {
            VBox section = new VBox(label(heading, "list-heading"));
            section.getChildren().addAll(rows);
            add(section);
        }
    }

    private void add(Node node) {
        getChildren().add(node);
    }
}
