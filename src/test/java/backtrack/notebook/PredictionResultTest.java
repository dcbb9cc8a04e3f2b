package backtrack.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.lesson.Prediction;
import backtrack.lesson.Prediction.Subject;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import java.util.List;

class PredictionResultTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    [2, 3, 4]       | 2 3 4           | RIGHT
                    [2, 3, 4]       | {2,3,4}.        | RIGHT
                    [2, 3, 4]       | 4, 3, 2         | SHUFFLED
                    [2, 3, 4]       | 234             | WRONG
                    2               | Two.            | RIGHT
                    -1              | 1               | WRONG
                    2.5             | 25              | WRONG
                    4208            | 4,208           | RIGHT
                    true            | Yes              | RIGHT
                    {A=3}           | a: 3            | RIGHT
                    enter 0~leave 0 | Enter 0, leave0 | RIGHT
                    .Q..            | Q...            | SHUFFLED
                    []              | empty           | RIGHT
                    ''              | Nothing at all  | RIGHT
                    0               | nothing         | WRONG
                    7               | ' '             | SKIPPED
                    """)
    void aGuessIsForgivenItsSpellingButNotItsMeaning(
            String answer, String typed, PredictionResult.Mark mark) {
        assertThat(PredictionResult.against(answer.replace('~', '\n'), typed, List.of()).mark())
                .isEqualTo(mark);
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
