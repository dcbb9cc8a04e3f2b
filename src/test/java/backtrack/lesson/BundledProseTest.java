package backtrack.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BundledProseTest {
    /** AsciiDoc needs two backticks where code touches a letter, a quote or an underscore. */
    @Test
    void noBacktickIsLeftShowing() throws LessonException {
        assertThat(Course.bundled().entries()).isNotEmpty();
        for (Course.Entry entry : Course.bundled().entries()) {
            assertThat(Block.walk(LessonReader.read(entry.file()).blocks()))
                    .filteredOn(Block.Paragraph.class::isInstance)
                    .map(it -> TextSpan.textOf(((Block.Paragraph) it).text()))
                    .as(entry.file().toString())
                    .isNotEmpty()
                    .noneMatch(text -> text.contains("`"));
        }
    }
}
