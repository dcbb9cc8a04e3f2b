package backtrack.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.lesson.Block;
import backtrack.lesson.BlockPlainText;
import backtrack.lesson.Course;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonReader;
import backtrack.platform.JsonObject;
import backtrack.workspace.LessonEdits;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

class NotebookCopyTest {
    @TempDir private Path folder;
    @TempDir private Path elsewhere;

    /** The copy, as someone who is sent only that file would have it. */
    private Lesson sent(Lesson lesson, LessonEdits edits) throws Exception {
        Path file =
                Files.writeString(elsewhere.resolve("copy.adoc"), NotebookCopy.of(lesson, edits));
        assertThat(OwnNotebook.isOne(file)).isTrue();
        return LessonReader.read(file);
    }

    private static List<String> prose(Lesson lesson) {
        return prose(lesson.blocks());
    }

    private static List<String> prose(List<Block> blocks) {
        return Block.walk(blocks).stream()
                .filter(it -> it.children().isEmpty() && !(it instanceof Block.Cell))
                .map(it -> it.getClass().getSimpleName() + ": " + BlockPlainText.of(it, 10_000))
                .toList();
    }

    @Test
    void itHoldsTheEditsTheIncludesAndThePictures() throws Exception {
        Files.writeString(
                folder.resolve("Part.java"), "// tag::a[]\nint part;\n// end::a[]\nint other;\n");
        Path picture =
                Files.copy(
                        Path.of("lessons/images/calls-and-returns.png"), folder.resolve("p.png"));
        String text =
                """
                = Mine
                :lesson: 4
                :part: Part.java

                image::p.png[A stack]

                [source#a,java]
                ----
                include::{part}[tag=a]
                ----

                [source#b,java]
                ----
                f(); // <1>
                ----
                <1> A call.

                ====
                [source#c,java]
                ----
                g();
                ----
                ====
                """;
        Lesson lesson = LessonReader.read(Files.writeString(folder.resolve("l.adoc"), text));
        Lesson copy =
                sent(
                        lesson,
                        new LessonEdits(
                                Map.of("c", "/*\n----\n*/"),
                                List.of(
                                        new LessonEdits.Scratch("s", "b", "h();"),
                                        new LessonEdits.Scratch("t", "", "top();")),
                                Set.of()));
        assertThat(copy.cells())
                .extracting(Block.Cell::source)
                .containsExactly("top();", "int part;", "f(); // <1>", "h();", "/*\n----\n*/");
        assertThat(copy.cells())
                .extracting(Block.Cell::isOwn)
                .containsExactly(true, false, false, true, false);
        assertThat(Block.Items.areCallouts(copy.blocks().get(4))).isTrue();
        assertThat(((Block.Image) copy.blocks().get(1)).file()).hasSameBinaryContentAs(picture);
        assertThat(copy.warnings()).isEmpty();
        assertThat(lesson.file()).hasContent(text);
    }

    @Test
    void aLearnersCopyHasTheirAttemptsAndTheHintsButNoAnswerAndNoCheck() throws Exception {
        Lesson lesson =
                LessonReader.read(Path.of("src/test/resources/backtrack/exercise/tasks.adoc"));
        LessonEdits edits = new LessonEdits(Map.of("solve", "// mine"), List.of(), Set.of());
        Lesson copy = sent(lesson, edits);
        assertThat(copy.file())
                .content()
                .doesNotContain("removeLast", "@Test", "[|", "leaves nothing");
        assertThat(copy.cells())
                .extracting(Block.Cell::source)
                .containsSubsequence("// mine", lesson.tasks().getLast().source());
        assertThat(Block.walk(copy.blocks()))
                .filteredOn(it -> it instanceof Block.Box box && box.folded())
                .hasSize(2);
        assertThat(copy.warnings()).isEmpty();
        String own = Files.readString(lesson.file());
        assertThat(NotebookCopy.inPlace(lesson, edits, own))
                .as("saved over the lesson itself")
                .contains("removeLast", "@Test", "// mine");
    }

    @Test
    void aJupyterNotebookKeepsItsWordsWhateverTheyLookLikeToAsciiDoc() throws Exception {
        String markdown =
                """
                # C++ & `i++`

                Use `a[i++] + b[j++]`, **bold**, snake_case_name, 2 \\* 3 \\* 4, {empty}, a\\\\b, List<String\\>, x -> y.

                NOTE: not a note

                \\[1, 3]

                .dot

                Math::max and a:: b, [a *link*](https://example.org/a_b_c).

                ## Lists

                3. one
                   - inner
                4. two

                   more

                - other

                > quoted

                a|b
                -|-:
                1 \\| 2|`x`

                ```java
                ----
                ```
                """;
        String json =
                new JsonObject()
                        .with(
                                "cells",
                                List.of(
                                        new JsonObject()
                                                .with("cell_type", "markdown")
                                                .with("source", markdown),
                                        new JsonObject()
                                                .with("cell_type", "code")
                                                .with("source", "1 + 1")))
                        .text();
        Lesson lesson = LessonReader.read(Files.writeString(folder.resolve("n.ipynb"), json));
        Lesson copy =
                sent(
                        lesson,
                        new LessonEdits(
                                Map.of(lesson.cells().getFirst().id(), "2 + 2"),
                                List.of(),
                                Set.of()));
        assertThat(copy.title()).isEqualTo("C++ & i++");
        assertThat(prose(copy)).containsExactlyElementsOf(prose(lesson));
        assertThat(copy.cells()).extracting(Block.Cell::source).containsExactly("2 + 2");
        assertThat(copy.warnings()).isEmpty();
    }

    @Test
    @Tag(Tiers.RELEASE)
    void everyLessonIsCopiedWithEachOfItsCellsEdited() throws Exception {
        for (Path file : Course.bundled().files()) {
            Lesson lesson = LessonReader.read(file);
            Map<String, String> edits = new HashMap<>();
            List<String> wanted = new ArrayList<>();
            for (Block.Cell cell : lesson.cells()) {
                wanted.add(cell.source() + "\n// " + cell.id());
                edits.put(cell.id(), wanted.getLast());
            }
            Lesson copy = sent(lesson, new LessonEdits(edits, List.of(), Set.of()));
            assertThat(copy.cells())
                    .extracting(Block.Cell::source)
                    .as(lesson.id())
                    .isEqualTo(wanted);
            // A task keeps its hints to itself, but a copy has them in its text.
            List<String> rest = new ArrayList<>(prose(copy));
            lesson.cells().stream()
                    .flatMap(cell -> cell.task().stream())
                    .flatMap(task -> task.hints().stream())
                    .flatMap(hint -> prose(hint).stream())
                    .forEach(hint -> assertThat(rest.remove(hint)).as(hint).isTrue());
            assertThat(rest).containsExactlyElementsOf(prose(lesson));
            assertThat(copy.warnings()).isEmpty();
        }
    }
}
