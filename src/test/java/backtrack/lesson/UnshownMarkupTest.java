package backtrack.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

class UnshownMarkupTest {
    /** After "⇒" come words of the warning that its line must get. No other line may get one. */
    private static final String LESSON =
            """
            = Markup
            :stem:
            :toc: ⇒ :toc: has no effect

            It takes
            stem:[O(n^2)] steps, or ⇒ formula
            latexmath:[\\log n] with luck. `\\(` and `\\)` are code. ⇒ formula

            * One
            * An icon:heart[] here ⇒ icon: is shown as [heart]

            Some [.underline]#lined#, [.window.line-through]#struck# and
            [.red]*red* words, kbd:[F5], btn:[Run], menu:File[Open] and https://example.org. ⇒ role .red
            A pass:[List<String>] and a note.footnote:[Below.]
            A pass:[<small>tag</small>]. ⇒ <small>

            [.lead] ⇒ role .lead
            .Title
            A paragraph.

            [source,java,highlight=2] ⇒ highlight=
            ----
            int n = 1;
            ----

            [source.shown%linenums,java] ⇒ linenums
            ----
            int n = 1;
            ----

            [source,text,subs="attributes+"] ⇒ subs=
            ----
            {docname}
            ----

            [qanda] ⇒ [qanda]
            Why?:: Because.

            [%collapsible] ⇒ %collapsible
            --
            Aside.
            --

            .Answer
            [%collapsible]
            ====
            NOTE: Fine.
            ====

            [%footer] ⇒ %footer
            |===
            |a |b
            |c |stem:[d] ⇒ formula
            |===

            plantuml::figure.puml[] ⇒ plantuml::

            image::photo.webp[A photo] ⇒ photo.webp cannot be drawn

            image::fine.svg[Fine,width=50%] ⇒ width=50%

            image::fine.svg[Fine,align=center] ⇒ align=

            image::broken.svg[Broken] ⇒ broken.svg cannot be drawn

            image::moving.svg[Moving] ⇒ still picture
            """;

    @Test
    void eachThingThatIsNotShownGetsAWarningOnItsLine(@TempDir Path folder)
            throws IOException, LessonException {
        String svg = "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'>%s</svg>";
        Files.writeString(folder.resolve("photo.webp"), "RIFF");
        Files.writeString(folder.resolve("fine.svg"), svg.formatted(""));
        Files.writeString(folder.resolve("broken.svg"), "<svg");
        Files.writeString(folder.resolve("moving.svg"), svg.formatted("<script>go()</script>"));
        Path file = Files.writeString(folder.resolve("a.adoc"), LESSON.replaceAll(" ⇒ .*", ""));
        Lesson lesson = LessonReader.read(file);

        List<AuthorWarning> left = new ArrayList<>(lesson.remarks());
        List<String> lines = LESSON.lines().toList();
        for (int at = 0; at < lines.size(); at++) {
            String[] parts = lines.get(at).split(" ⇒ ", -1);
            int line = at + 1;
            if (parts.length > 1) {
                assertThat(
                                left.removeIf(
                                        it ->
                                                it.place().line() == line
                                                        && it.message().contains(parts[1])))
                        .as("line %d in %s", line, lesson.warnings())
                        .isTrue();
            }
        }
        assertThat(left).isEmpty();
        assertThat(((Block.Paragraph) lesson.blocks().getFirst()).text())
                .contains(TextSpan.of("O(n^2)", TextSpan.Style.CODE));
    }
}
