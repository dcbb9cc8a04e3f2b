package backtrack.classroom.export;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.lesson.Block;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonException;
import backtrack.lesson.LessonReader;

import org.junit.jupiter.api.Test;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Who sees what, read from the text that goes to the converter, which is slow to run. */
class LessonAdocTest {
    private static String printed(boolean worksheet, boolean teacher) throws LessonException {
        Lesson lesson = LessonReader.read(Path.of("src/test/resources/export/01-tiny.adoc"));
        Map<String, ExportedCellResult> results = new HashMap<>();
        for (var cell : lesson.cells()) {
            String value = "result of " + cell.id();
            results.put(
                    cell.id(),
                    new ExportedCellResult(
                            1,
                            List.of(new ExportedCellResult.Value(value)),
                            Optional.empty(),
                            value,
                            List.of()));
        }
        var order =
                new LessonExporter.Order(
                        Optional.empty(), Optional.empty(), PaperSize.A4, worksheet, teacher);
        return String.join(
                "\n",
                new LessonAdoc(
                                new PdfBuilder(),
                                new ExportedLessons(List.of(lesson)),
                                lesson,
                                results,
                                order)
                        .write());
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
    void aWorksheetLeavesOutTheDiagramThatAnswersAPrediction() throws LessonException {
        Lesson lesson = LessonReader.read(Path.of("src/test/resources/export/01-tiny.adoc"));
        assertThat(lesson.blocks()).filteredOn(Block.Diagram.class::isInstance).hasSize(3);
        assertThat(Worksheet.of(lesson, false))
                .filteredOn(Block.Diagram.class::isInstance)
                .hasSize(2);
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
                .contains(
                        "Name ___",
                        "isSafe",
                        "A column or a diagonal.",
                        "What value will this cell give?",
                        "Try a larger board")
                .doesNotContain(
                        "queens go?",
                        "result of",
                        "Reasons follow",
                        "Write eights",
                        "eleven minutes");
    }
}
