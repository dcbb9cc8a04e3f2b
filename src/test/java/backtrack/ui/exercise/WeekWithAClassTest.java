package backtrack.ui.exercise;

import static backtrack.ui.notebook.NotebookWindowUser.fx;
import static backtrack.ui.notebook.NotebookWindowUser.soon;

import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.TAB;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.classroom.coursework.PlatformImports;
import backtrack.classroom.coursework.TestZips;
import backtrack.cli.CommandResult;
import backtrack.exercise.ExerciseCatalogue;
import backtrack.kernel.client.Isolation;
import backtrack.ui.notebook.NotebookWindowUser;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationExtension;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The week in the teacher's guide: its own commands, and a learner who has only the window. */
@ExtendWith(ApplicationExtension.class)
@Tag(Tiers.RELEASE)
class WeekWithAClassTest {
    private static final Path LESSON = Path.of("src/test/resources/backtrack/ui/cell/tasks.adoc");
    private static final String TASK = "#cell-twice";
    private static final String WORKSHEET =
            """
            Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade),Feedback comments
            Participant 71,Ann Lee,Submitted for grading,,30.00,Yes,-,
            Participant 72,Ben Ode,Submitted for grading,,30.00,Yes,-,
            Participant 73,Cy Fox,No submission,,30.00,Yes,-,
            """;

    @TempDir private Path top;

    /** Types the guide's first command that starts so, with its files in the teacher's folder. */
    private CommandResult teacherTypes(String start, String... more) throws IOException {
        String line =
                Files.readAllLines(Path.of("docs/teaching.adoc")).stream()
                        .filter(it -> it.startsWith("backtrack " + start))
                        .findFirst()
                        .orElseThrow();
        List<Object> words = new ArrayList<>();
        for (String word : line.substring("backtrack ".length()).split(" ", -1)) {
            words.add(word.contains(".") ? top.resolve(word) : word);
        }
        words.addAll(List.of("--workspace", top.resolve("teacher")));
        words.addAll(List.of(more));
        return CommandResult.of(words.toArray());
    }

    private static void answers(NotebookWindowUser learner, String id) throws IOException {
        Path model = ExerciseCatalogue.bundled().find(id).orElseThrow().solution();
        learner.activates(".assignment-page #" + id);
        learner.sees(".exercises", String.valueOf(model.getFileName()));
        learner.pastesOver(".exercises .source", Files.readString(model));
        learner.activates(".to-assignment");
        learner.sees(".assignment-page #" + id, "");
    }

    private static void handsIn(NotebookWindowUser learner, String verdict) {
        learner.activates(".assignment-page .hand-in");
        learner.sees(".hand-in-page .summary", verdict);
    }

    private static void savesAs(NotebookWindowUser learner, Path file) {
        HandInPage page = (HandInPage) learner.find(".hand-in-page");
        fx(
                () -> {
                    page.saveAs(file);
                    return page;
                });
    }

    @Test
    void workGoesFromThePostedFileToHomeAndBackAndItsMarkIntoMoodlesWorksheet() throws Exception {
        assertThat(teacherTypes("assign").status()).isZero();
        Path posted = top.resolve("week-8.backtrack");
        Path stick = top.resolve("week-8-Ann-Lee.backtrack");
        try (NotebookWindowUser school = new NotebookWindowUser(LESSON, top.resolve("school"))) {
            school.drops(Files.copy(posted, top.resolve("week-8 (1).backtrack")));
            school.sees(".assignment-page", "0 of 3 passed");
            answers(school, "classic-queens");
            handsIn(school, "1 of 3 passed");
            school.activates(".save-file");
            school.sees(".hand-in-page", "Type your name first");
            school.types("Ann Lee");
            savesAs(school, stick);
            school.sees(".saved-file", "It has not been sent");
            school.activates(".leave");

            try (NotebookWindowUser home = new NotebookWindowUser(LESSON, top.resolve("home"))) {
                home.goesTo(TASK);
                for (String blank : List.of("n", "2")) {
                    home.presses(TAB);
                    home.types(blank);
                }
                home.presses(SHIFT, ENTER);
                home.sees(TASK + " .task-verdict", "Passed");
                home.drops(posted);
                home.sees(".assignment-page", "0 of 3 passed");
                home.drops(stick);
                home.sees(".exercises", "was made by Ann Lee");
                home.activates(".mine");
                home.sees(".assignment-page", "1 of 3 passed");
                answers(home, "fill-sudoku");
                handsIn(home, "2 of 3 passed");
                assertThat(home.reads(".extras")).contains("in 1 lesson: tasks.");
                savesAs(home, stick);
                home.sees(".saved-file", stick.getFileName().toString());
            }

            school.drops(stick);
            school.sees(".assignment-page", "2 of 3 passed");
            soon(() -> assertThat(school.code(TASK)).contains("return n * 2;"));
        }

        Files.writeString(top.resolve("worksheet.csv"), WORKSHEET);
        Files.write(
                top.resolve("submissions.zip"),
                TestZips.of(
                        "Ann Lee_71_assignsubmission_file/" + stick.getFileName(),
                        Files.readAllBytes(stick),
                        "Ben Ode_72_assignsubmission_file/week-8.backtrack",
                        Files.readAllBytes(posted)));
        CommandResult graded =
                Isolation.SANDBOXED.obstacle().isEmpty()
                        ? teacherTypes("grade")
                        : teacherTypes("grade", "--no-sandbox");
        assertThat(graded.out() + graded.err()).contains("as it was posted");
        assertThat(PlatformImports.moodle(top.resolve("marks.csv"), "Grade"))
                .isEqualTo(Map.of("71", "20", "73", "0"));
        assertThat(PlatformImports.moodleFeedback(top.resolve("feedback.zip"))).containsKey("71");
    }
}
