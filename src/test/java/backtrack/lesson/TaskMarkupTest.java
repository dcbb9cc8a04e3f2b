package backtrack.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

class TaskMarkupTest {
    private static final String BOX =
            """
            [.task]
            ====
            Prose.

            [.hint]
            A nudge.

            [.why]
            Because.

            [source.checks,java]
            ----
            @Test void works() {}
            ----
            ====

            """;

    private static Lesson read(String text) throws LessonException {
        return LessonReader.readAs(Path.of("test.adoc"), text);
    }

    /** A tilde is a line break. */
    private static String cell(String attributes, String code) {
        return "[source#it,java"
                + attributes
                + "]\n----\n"
                + code.replace('~', '\n')
                + "\n----\n\n";
    }

    private static Task task(String kind, String code) throws LessonException {
        Lesson lesson = read(BOX + cell(",task=" + kind, code));
        assertThat(lesson.warnings()).isEmpty();
        return lesson.cells().getFirst().task().orElseThrow();
    }

    private static String text(List<Block> blocks) {
        return blocks.stream()
                .map(block -> BlockPlainText.of(block, 80).replace("│", "").strip())
                .collect(Collectors.joining(" "))
                .replaceAll("\\s+", " ");
    }

    @Test
    void aTaskShowsOnlyItsProseAndItsStarter() throws Exception {
        Lesson lesson = read(BOX + cell(",task=write", "int f() {~    [|~    return 7;~    |]~}"));
        Task task = lesson.tasks().getFirst().task().orElseThrow();
        assertThat(text(lesson.blocks()))
                .isEqualTo("TASK Prose. int f() { // Write your code here. }");
        assertThat(task.starter()).isEqualTo("int f() {\n    // Write your code here.\n}");
        assertThat(task.model()).isEqualTo("int f() {\n    return 7;\n}");
        assertThat(text(task.hints().getFirst()) + text(task.why())).isEqualTo("A nudge.Because.");
        assertThat(task.checks().source()).isEqualTo("@Test void works() {}");
        assertThat(task.shuffledLines()).as("one line is the answer itself").isEmpty();
    }

    @Test
    void marksInStringsAndCommentsAreText() throws Exception {
        Task task = task("blanks", "int f() { return a[[|i|]] + \"[|___|]\".length(); } // |]");
        assertThat(task.starter())
                .isEqualTo("int f() { return a[___] + \"[|___|]\".length(); } // |]");
        assertThat(task.blankIn(task.starter())).isPresent();
        assertThat(task.blankIn(task.model())).isEmpty();
    }

    @Test
    void linesThatAreMovedBackIntoOrderAreIndentedAsTheModelIs() throws Exception {
        Task task =
                task(
                        "order",
                        "void f() {~    [|~    if (a) {~        b();~    }~    c();~    |]~}");
        TaskLineOrder order = TaskLineOrder.of(task, task.starter()).orElseThrow();
        assertThat(task.starter()).isNotEqualTo(task.model());
        for (String line : task.composedLines()) {
            order = order.moved(order.lines().indexOf(line), 3);
        }
        assertThat(order.source()).isEqualTo(task.model());
        assertThat(TaskLineOrder.of(task, task.model().replace("b()", "d()"))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '@',
            textBlock =
                    """
                    ,task=write @ int a = 1; @ needs [| and |]
                    ,task=write @ int a = [|1; @ line 19: this [| is never closed
                    ,task=quiz @ int a = [|1|]; @ no kind of task
                    ,task=blanks @ [|~int a;~int b;~|] @ inside one line
                    ,task=order @ int a = [|1|]; @ lines of their own
                    ,task=write,predict=value @ int a = [|1|]; @ cannot also be predicted
                    ,value=1 @ int a = 1; @ must come directly before
                    """)
    void aTaskThatCannotWorkIsAPlainCellAndAWarning(String attributes, String code, String warning)
            throws Exception {
        Lesson lesson = read(BOX + cell(attributes, code));
        assertThat(lesson.warnings()).anyMatch(it -> it.contains(warning));
        assertThat(lesson.tasks()).isEmpty();
    }

    @Test
    void eachMediumHasItsOwnWords() throws Exception {
        Lesson lesson =
                read(
                        """
                        = Title
                        :part: Lists & sets
                        :route: short
                        :minutes: 50

                        One [.window]#click *it*# [.site.paper]#look# two.

                        [.paper]
                        Pencil.

                        [.teacher]
                        Note.
                        """);
        assertThat(lesson.place()).isEqualTo(new CoursePlace("Lists & sets", true, 50));
        assertThat(text(LearnerView.of(lesson, Medium.WINDOW).blocks()))
                .isEqualTo("One click it two.");
        assertThat(text(LearnerView.withNotes(lesson, Medium.PAPER).blocks()))
                .isEqualTo("One look two. Pencil. TEACHER'S NOTES Note.");
    }

    @Test
    void whatWouldGiveAPredictionAwayWaitsForIt() throws Exception {
        String rest = "<1> Callout.\n\nWhy.\n\n== Next\n\nFree.\n\n[after=it]\nLate.\n";
        Lesson lesson = read(cell(",predict=value", "1 <1>") + rest + "\n[after=no]\nLoose.");
        Lesson view = LearnerView.of(lesson, Medium.SITE);
        assertThat(text(LearnerView.answered(view.blocks(), _ -> false)))
                .endsWith("Callout. Next ==== Free. Loose.");
        assertThat(text(LearnerView.answered(view.blocks(), "it"::equals)))
                .endsWith("Callout. Why. Next ==== Free. Late. Loose.");
        assertThat(LearnerView.of(view, Medium.SITE).blocks()).isEqualTo(view.blocks());
        assertThat(lesson.warnings()).singleElement().asString().contains("after=\"no\"");
    }
}
