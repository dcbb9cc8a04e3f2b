package backtrack.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

import java.nio.file.Path;
import java.util.List;

class CourseTextSearchTest {
    @Test
    void aSearchQuotesNothingThatWaitsAndFindsNoHintOrAnswer() throws LessonException {
        Course course = Course.in(Path.of("src/test/resources/backtrack/ui/cell"));
        CourseTextSearch index = new CourseTextSearch(course, List.of());
        assertThat(index.search("double"))
                .extracting(hit -> TextSpan.textOf(hit.snippet()))
                .containsExactly("In a passage that waits for a prediction.");
        assertThat(index.search("blanks"))
                .extracting(hit -> TextSpan.textOf(hit.snippet()))
                .containsExactly("Fill the blanks.");
        assertThat(index.search("Multiply")).isEmpty();
        assertThat(index.search("return 2 * n")).isEmpty();
    }
}
