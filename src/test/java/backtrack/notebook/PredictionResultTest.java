package backtrack.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.lesson.Prediction;
import backtrack.lesson.Prediction.Subject;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

import java.util.List;

class PredictionResultTest {
    @ParameterizedTest
    @CsvFileSource(resources = "guesses.txt", delimiter = '¦', quoteCharacter = '§')
    void aGuessIsForgivenItsSpellingButNotItsMeaning(
            String answer, String typed, PredictionResult.Mark mark) {
        assertThat(
                        PredictionResult.against(
                                        orEmpty(answer).replace('~', '\n'),
                                        orEmpty(typed),
                                        List.of())
                                .mark())
                .isEqualTo(mark);
    }

    private static String orEmpty(String column) {
        return column == null ? "" : column;
    }

    @Test
    void noChoiceIsWrongWhereNoneIsRight() {
        assertThat(PredictionResult.against("63373", "59809", List.of("217", "59809")).mark())
                .isEqualTo(PredictionResult.Mark.UNOFFERED);
    }

    @Test
    void choicesThatDifferOnlyInBracketsAreToldApart() {
        List<String> choices = List.of("[1]", "1");
        assertThat(PredictionResult.against("1", "[1]", choices).mark())
                .isEqualTo(PredictionResult.Mark.WRONG);
        assertThat(PredictionResult.against("1", "1", choices).mark())
                .isEqualTo(PredictionResult.Mark.RIGHT);
    }

    @ParameterizedTest
    @CsvSource({
        "An error, true, true",
        "no error, false, false",
        "It won't compile, true, false",
        "A compile error, true, false",
        "It will compile and print 3, false, false",
        "It compiles but throws, false, true",
        "It doesn't throw, false, false",
        "It won't fail, false, false",
        "no NullPointerException, false, false",
        "syntax error, true, false",
        "An exception, false, true",
        "null pointer, false, true",
        "ArithmeticException, false, false",
        "null, false, false"
    })
    void aGuessOfAFailureMustNotNameTheWrongKind(String typed, boolean compile, boolean thrown) {
        assertThat(PredictionResult.foresees(typed, "a compile error")).isEqualTo(compile);
        assertThat(PredictionResult.foresees(typed, "NullPointerException")).isEqualTo(thrown);
    }

    @Test
    void theAnswerIsWhatTheRunDid() {
        try (NotebookUser learner = new NotebookUser("IO.println(1); IO.println(2); 3")) {
            CellRun run = learner.run(1);
            assertThat(actual(Subject.OUTPUT, run)).isEqualTo("1 / 2 / 3");
            assertThat(actual(Subject.LINE, run)).isEqualTo("2");
            assertThat(actual(Subject.VALUE, run)).isEqualTo("3");
            assertThat(actual(Subject.VALUE, learner.run(1, "1 / 0")))
                    .isEqualTo("ArithmeticException");
            assertThat(actual(Subject.VALUE, learner.run(1, "int n = true;")))
                    .isEqualTo("a compile error");
        }
    }

    private static String actual(Subject subject, CellRun run) {
        Prediction prediction = new Prediction(subject, 2, List.of(), List.of(), List.of());
        return PredictionResult.of(prediction, "", run).orElseThrow().actual();
    }
}
