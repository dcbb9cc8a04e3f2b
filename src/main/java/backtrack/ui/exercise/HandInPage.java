package backtrack.ui.exercise;

import static backtrack.ui.theme.CommonControls.label;
import static backtrack.ui.theme.CommonControls.paragraph;
import static backtrack.ui.theme.CommonControls.styled;

import backtrack.exercise.AnswerChecker;
import backtrack.exercise.AnswerInEditor;
import backtrack.exercise.Assignment;
import backtrack.exercise.CheckVerdict;
import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseException;
import backtrack.exercise.LearnerExercises;
import backtrack.exercise.LearnerExercises.Status;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.DesktopServices;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Checks each of an assignment's answers afresh, says what the file will hold, and makes it. */
final class HandInPage extends VBox {
    /** Writes the file, and tells the page how that went. */
    interface Saver {
        void save(HandInPage page, Assignment signed, Path target);
    }

    record Intents(Function<Assignment, Optional<Path>> pickTarget, Saver saver) {}

    private final HandInContents contents;
    private final ExerciseBackgroundWork background;
    private final Intents intents;
    private final Label summary = paragraph("", "lead", "summary");
    private final TextField name = styled(new TextField(), "learner-name");
    private final Button save =
            CommonControls.button("Save the file…", this::save, "accent", "save-file");
    private final VBox outcome = CommonControls.vbox("saving-outcome");
    private int checked;
    private int passed;

    HandInPage(
            HandInContents contents,
            List<String> notices,
            ExerciseBackgroundWork background,
            Intents intents) {
        this.contents = contents;
        this.background = background;
        this.intents = intents;
        getStyleClass().addAll("list-column", "hand-in-page");
        add(
                CommonControls.vbox(
                        "titles",
                        label("HAND IN", "eyebrow"),
                        paragraph(
                                AssignmentPage.title(contents.assignment()), "assignment-title")));
        if (!notices.isEmpty()) {
            add(AssignmentPage.notices(notices));
        }
        VBox answers =
                CommonControls.vbox("answers", label("Your answers", "list-heading"), summary);
        contents.entries().forEach(entry -> answers.getChildren().add(row(entry)));
        VBox extras = CommonControls.vbox("extras", label("Also in the file", "list-heading"));
        contents.extras().forEach(it -> extras.getChildren().add(paragraph("•  " + it, "lead")));
        getChildren().addAll(answers, extras, nameAndSave(), outcome);
        summarise();
    }

    private Node nameAndSave() {
        Label asking = label("Your name", "lead");
        asking.setLabelFor(name);
        name.setText(contents.name());
        name.setOnAction(_ -> save());
        // A folder's assignment has its name from the roster.
        name.setEditable(contents.assignment().isPosted());
        (contents.name().isEmpty() ? name : save).getStyleClass().add("next-step");
        return styled(
                new HBox(CommonControls.rigid(asking), name, CommonControls.rigid(save)),
                "row",
                "signing");
    }

    private Node row(ExerciseList.Entry entry) {
        Exercise exercise = entry.exercise();
        Label result = label("checking…", "status");
        VBox words = new VBox(paragraph(entry.title().replace("`", ""), "lead"));
        if (exercise.hasHiddenTests()) {
            words.getChildren().add(paragraph(Exercise.HIDDEN_TESTS_NOTE, "muted"));
        }
        if (entry.status() == Status.NEW) {
            result.setText("not started");
            checked++;
        } else {
            background.ask(
                    work -> work,
                    work ->
                            background.check(
                                    checker -> check(checker, work, exercise),
                                    verdict -> report(verdict, result)));
        }
        HBox row = styled(new HBox(CommonControls.rigid(result), words), "row", "answer-row");
        row.setId(exercise.id());
        return row;
    }

    private static CheckVerdict check(
            AnswerChecker checker, LearnerExercises work, Exercise exercise) {
        try {
            AnswerInEditor answer = new AnswerInEditor(work, exercise);
            return checker.test(exercise, answer.text(), answer.helpers());
        } catch (ExerciseException | UncheckedIOException e) {
            return CheckVerdict.unread(exercise, String.valueOf(e.getMessage()));
        }
    }

    private void report(CheckVerdict verdict, Label result) {
        background.ask(
                work -> {
                    work.record(verdict);
                    return verdict;
                },
                _ -> {
                    result.setText(words(verdict));
                    result.getStyleClass().add(verdict.passed() ? "passed" : "started");
                    checked++;
                    passed += verdict.passed() ? 1 : 0;
                    summarise();
                });
    }

    private static String words(CheckVerdict verdict) {
        if (verdict.passed()) {
            return "passed";
        } else if (!verdict.conclusive()) {
            return "could not be checked";
        }
        return verdict.tests().isEmpty()
                ? "does not compile"
                : verdict.testsPassed() + " of " + verdict.tests().size() + " tests pass";
    }

    private void summarise() {
        int all = contents.assignment().exercises().size();
        if (checked < contents.entries().size()) {
            summary.setText("Running the tests…");
        } else if (passed == all) {
            summary.setText("Every answer passes the tests that you have.");
        } else {
            summary.setText(
                    passed
                            + " of "
                            + all
                            + " passed. You can save the file as it is, and again later.");
        }
    }

    private Assignment signed() {
        return contents.assignment().withLearner(name.getText());
    }

    private void save() {
        if (signed().learner().isEmpty() && name.isEditable()) {
            refuse("Type your name first, so that your teacher knows whose work this is.");
            name.requestFocus();
        } else {
            intents.pickTarget().apply(signed()).ifPresent(this::saveAs);
        }
    }

    void saveAs(Path target) {
        outcome.getChildren().setAll(paragraph("Saving…", "muted"));
        intents.saver().save(this, signed(), target);
    }

    void refuse(String why) {
        Label label = paragraph(why, "trouble");
        label.setMaxWidth(Double.MAX_VALUE);
        reveal(label);
    }

    void showSaved(Path file, List<String> notices) {
        Path folder = file.toAbsolutePath().resolveSibling("");
        Button show =
                CommonControls.button(
                        "Show the folder",
                        () ->
                                DesktopServices.browse(
                                        folder.toUri().toString(),
                                        _ ->
                                                outcome.getChildren()
                                                        .add(
                                                                paragraph(
                                                                        "The folder could not be"
                                                                            + " opened from here.",
                                                                        "muted"))));
        reveal(
                CommonControls.vbox(
                        "saved-file",
                        paragraph("Saved " + file.getFileName() + " in " + folder, "saved-name"),
                        paragraph(
                                "It has not been sent yet. Upload it where your teacher asked, or"
                                    + " drop it on backtrack's window at another computer to go on"
                                    + " there. If you change your work, save the file again."),
                        show));
        if (!notices.isEmpty()) {
            outcome.getChildren().add(AssignmentPage.notices(notices));
        }
    }

    private void reveal(Node news) {
        outcome.getChildren().setAll(news);
        CommonControls.lineage(this)
                .filter(ScrollPane.class::isInstance)
                .map(ScrollPane.class::cast)
                .forEach(
                        scroll -> {
                            scroll.applyCss();
                            scroll.layout();
                            scroll.setVvalue(1);
                        });
    }

    private void add(Node node) {
        getChildren().add(node);
    }
}
