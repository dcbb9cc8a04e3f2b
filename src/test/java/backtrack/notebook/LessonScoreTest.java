package backtrack.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.lesson.Lesson;
import backtrack.lesson.LessonException;
import backtrack.lesson.LessonReader;
import backtrack.workspace.LessonEdits;
import backtrack.workspace.LessonResults;

import org.junit.jupiter.api.Test;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;

class LessonScoreTest {
    private static final LessonEdits ALL_RUN =
            new LessonEdits(Map.of(), List.of(), Set.of("sum", "twice", "both", "later"));

    private static Lesson lesson() throws LessonException {
        return LessonReader.read(Path.of("src/test/resources/backtrack/ui/cell/tasks.adoc"));
    }

    @Test
    void runningAndSkippingCountForNothing() throws LessonException {
        LessonResults skipped = LessonResults.NONE.withGuess("both", "").withPass("gone", "");
        assertThat(LessonScore.of(lesson(), ALL_RUN.with(skipped)).share()).isZero();
    }

    @Test
    void eachPassAndEachGuessCountsOnce() throws LessonException {
        LessonResults some = LessonResults.NONE.withGuess("both", "wrong").withPass("sum", "");
        assertThat(LessonScore.of(lesson(), LessonEdits.NONE.with(some)).words())
                .isEqualTo("1 of 2 tasks passed, 1 of 1 prediction made.");
        LessonEdits all = LessonEdits.NONE.with(some.withPass("twice", ""));
        assertThat(LessonScore.of(lesson(), all).share()).isEqualTo(1);
    }

    @Test
    void aLessonThatAsksNothingCountsItsCells() throws LessonException {
        Lesson plain = lesson().with("Plain", List.of(lesson().cells().getLast()));
        assertThat(LessonScore.of(plain, ALL_RUN).words()).isEqualTo("1 of 1 cell run.");
    }
}
