package backtrack.ui.exercise;

import static backtrack.ui.theme.CommonControls.styled;
import static backtrack.ui.theme.CommonControls.vbox;

import backtrack.exercise.Exercise;
import backtrack.exercise.LearnerExercises;
import backtrack.lesson.Course;
import backtrack.ui.theme.CommonControls;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

import java.util.List;
import java.util.function.Consumer;

/** A lesson's exercises under a heading, and then its review, with how far the learner has got. */
final class ExerciseList extends VBox {
    /** An exercise, with what had to be read from the disk. */
    record Entry(Exercise exercise, String title, LearnerExercises.Status status) {
        String lesson() {
            return exercise.lesson();
        }
    }

    /** A whole course's exercises, and why any were left out. */
    record Everything(List<Course.Entry> lessons, List<Entry> entries, List<String> faults) {
        Node column(Consumer<Exercise> open) {
            long passed =
                    entries.stream()
                            .filter(it -> it.status() == LearnerExercises.Status.PASSED)
                            .count();
            String score =
                    entries.isEmpty()
                            ? "This course has none."
                            : passed + " of " + entries.size() + " passed";
            VBox column =
                    vbox(
                            "list-column",
                            CommonControls.label("Exercises", "exercise-title"),
                            CommonControls.label(score, "muted"));
            faults.forEach(
                    fault -> column.getChildren().add(CommonControls.paragraph(fault, "trouble")));
            for (String lesson : entries.stream().map(Entry::lesson).distinct().toList()) {
                List<Entry> its =
                        entries.stream().filter(it -> it.lesson().equals(lesson)).toList();
                column.getChildren().add(new ExerciseList(title(lesson), its, open));
            }
            return column;
        }

        private String title(String lesson) {
            return lessons.stream()
                    .filter(it -> it.id().equals(lesson))
                    .map(Course.Entry::title)
                    .findFirst()
                    .orElse(lesson);
        }
    }

    ExerciseList(String heading, List<Entry> entries, Consumer<Exercise> open) {
        getStyleClass().add("exercise-list");
        String above = "";
        for (Entry entry : entries) {
            String group = entry.exercise().notes().review() ? "Mixed review" : heading;
            if (!group.equals(above)) {
                above = group;
                Label label = CommonControls.label(group, "list-heading");
                CommonControls.markIf(!getChildren().isEmpty(), label, "further");
                getChildren().add(label);
            }
            Label status =
                    CommonControls.label(
                            entry.status().toString(),
                            "status",
                            CommonControls.styleOf(entry.status()));
            Button button =
                    styled(
                            new Button(entry.title().replace("`", ""), status),
                            "quiet",
                            "exercise-entry");
            button.setId(entry.exercise().id());
            button.setAccessibleText(button.getText() + " " + entry.status());
            button.setMnemonicParsing(false);
            button.setWrapText(true);
            button.setMinHeight(USE_PREF_SIZE);
            button.setMaxWidth(Double.MAX_VALUE);
            button.setOnAction(_ -> open.accept(entry.exercise()));
            getChildren().add(button);
        }
    }

    static List<Entry> entries(LearnerExercises work, List<Exercise> exercises) {
        return exercises.stream().map(it -> new Entry(it, it.title(), work.status(it))).toList();
    }
}
