package backtrack.classroom.export;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.lesson.LearnerView;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonException;
import backtrack.lesson.LessonReader;
import backtrack.lesson.Medium;

import org.jsoup.parser.Parser;
import org.junit.jupiter.api.Test;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Who sees what, read from the text that goes to the converter, which is slow to run. */
class LessonAdocTest {
    private static String printed(boolean worksheet, boolean teacher) throws LessonException {
        return printed("01-tiny.adoc", worksheet, teacher);
    }

    private static String printed(String name, boolean worksheet, boolean teacher)
            throws LessonException {
        Lesson read = LessonReader.read(Path.of("src/test/resources/export", name));
        Lesson lesson =
                teacher
                        ? LearnerView.withNotes(read, Medium.PAPER)
                        : LearnerView.of(read, Medium.PAPER);
        Map<String, ExportedCellResult> results = new HashMap<>();
        for (var cell : lesson.cells()) {
            String value = "result of " + cell.id();
            results.put(
                    cell.id(),
                    new ExportedCellResult(
                            1,
                            List.of(new ExportedCellResult.Value(value)),
                            new ExportedCellResult.Answer(value, value, false, List.of()),
                            null,
                            null,
                            null));
        }
        var paper =
                new LessonAdoc(
                        new PdfBuilder(worksheet, ""),
                        new ExportedLessons(List.of(lesson)),
                        lesson,
                        results,
                        teacher);
        String text =
                String.join("\n", worksheet ? new WorksheetAdoc(paper).write() : paper.write());
        return Parser.unescapeEntities(text.replaceAll("<[^<>]*>", ""), false);
    }

    @Test
    void aTeachersCopyHasAnswersAndNotes() throws LessonException {
        for (boolean worksheet : List.of(false, true)) {
            assertThat(printed(worksheet, true))
                    .contains(
                            "result of product",
                            "Reasons follow",
                            "Write eights",
                            "eleven minutes");
        }
    }

    @Test
    void modelAnswersAndWhatWaitsForAPredictionAreOnlyInTheKey() throws LessonException {
        List<String> secrets = List.of("ways += count", "0 * 7", "Each way ends", "Find the pear");
        for (boolean worksheet : List.of(false, true)) {
            assertThat(printed("03-tasks.adoc", worksheet, true)).contains(secrets);
            assertThat(printed("03-tasks.adoc", worksheet, false))
                    .contains("[  ] int sum = 0;", "_".repeat(40), "Try each column.")
                    .doesNotContain(secrets)
                    .doesNotContain("The pear comes before", "Drag the speed");
        }
    }

    @Test
    void aWorksheetAndItsKeyNumberTheirQuestionsAlike() throws LessonException {
        List<String> questions = List.of("1 · Predict", "2 · Add them up", "3 · Count them");
        assertThat(printed("03-tasks.adoc", true, false))
                .containsSubsequence(questions)
                .doesNotContain("KEY", "Question 4");
        assertThat(printed("03-tasks.adoc", true, true))
                .containsSubsequence(questions)
                .contains("KEY", "4 · Task");
    }

    @Test
    void aWorksheetHasOnlyTheCodeThatItsQuestionsNeed() throws LessonException {
        assertThat(printed("03-tasks.adoc", true, false))
                .contains("\"fig\"")
                .doesNotContain("int aside");
    }

    @Test
    void aPredictionSharesAPageWithItsCode() throws LessonException {
        assertThat(printed(false, false).split("(?m)^--$", -1)[1])
                .contains("product", "What value will this cell give?");
    }

    @Test
    void aWorksheetHasCodeAndQuestionsButNoProseOrAnswers() throws LessonException {
        assertThat(printed(false, false)).contains("queens go?", "result of");
        assertThat(printed(true, false))
                .contains("Name ___", "What value will this cell give?", "Try a larger board")
                .doesNotContain(
                        "queens go?",
                        "result of",
                        "Reasons follow",
                        "Write eights",
                        "eleven minutes");
    }
}
