package backtrack.ui.present;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.lesson.Block;
import backtrack.lesson.Block.Box.Kind;
import backtrack.lesson.Course;
import backtrack.lesson.LearnerView;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonException;
import backtrack.lesson.LessonReader;
import backtrack.lesson.Medium;
import backtrack.lesson.SourceLocation;
import backtrack.lesson.TextSpan;
import backtrack.platform.TextEncoding;
import backtrack.workspace.LessonEdits;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

class SlideDeckTest {
    static Stream<Path> bundled() {
        String only = System.getProperty("lesson", ".*").replace(',', '|');
        return Course.bundled().entries().stream()
                .filter(it -> it.id().matches(only))
                .map(Course.Entry::file);
    }

    @ParameterizedTest
    @MethodSource("bundled")
    void aBundledLessonIsCutWithNothingLostAndNoNoteShown(Path file) throws LessonException {
        check(LessonReader.read(file));
    }

    @Test
    void soIsAnyNestOfBlocks() {
        for (int seed = 0; seed < 150; seed++) {
            check(lesson(new Jumble(new Random(seed)).blocks(3)));
        }
    }

    private static void check(Lesson lesson) {
        List<Slide> slides = SlideDeck.of(lesson, List.of()).slides();
        List<Block> expected = new ArrayList<>();
        collectPublic(SlideDeck.forClass(LearnerView.of(lesson, Medium.WINDOW).blocks()), expected);
        List<Block> shown =
                slides.stream().flatMap(it -> Block.walk(it.blocks()).stream()).toList();

        assertThat(shown)
                .noneMatch(
                        it ->
                                it instanceof Block.Box box
                                        && (box.folded() || box.kind() == Kind.TEACHER));
        assertThat(shown)
                .filteredOn(Block.Cell.class::isInstance)
                .satisfies(
                        cells ->
                                assertThat(
                                                cells.stream()
                                                        .distinct()
                                                        .map(Block.class::cast)
                                                        .toList())
                                        .isEqualTo(
                                                expected.stream()
                                                        .filter(Block.Cell.class::isInstance)
                                                        .distinct()
                                                        .toList()));
        assertThat(Set.copyOf(words(expected)).containsAll(words(shown))).isTrue();
        // A listing that changes a cell is shown in that cell.
        Set<String> changes =
                slides.stream()
                        .flatMap(it -> it.changes().values().stream())
                        .collect(Collectors.toSet());
        expected.removeIf(
                it -> it instanceof Block.Listing code && changes.contains(code.source()));
        assertThat(Set.copyOf(words(shown)).containsAll(words(expected))).isTrue();
        assertThat(words(shown).size()).isGreaterThanOrEqualTo(words(expected).size());
        assertThat(slides).extracting(Slide::last).isSorted();
        for (Slide slide : slides) {
            assertThat(Block.cellsIn(slide.blocks())).hasSizeLessThan(2);
            if (slide.cell().isEmpty() && !slide.isPicture()) {
                assertThat(BlockHeightEstimate.height(slide.blocks(), BlockHeightEstimate.WIDTH))
                        .as("%s", slide.blocks())
                        .isLessThanOrEqualTo(BlockHeightEstimate.HEIGHT);
            }
        }
    }

    /** Every block but the notes, and the questions that cells draw for themselves. */
    private static void collectPublic(List<Block> blocks, List<Block> into) {
        for (int at = 0; at < blocks.size(); at++) {
            Block block = blocks.get(at);
            if (!(block instanceof Block.Box box && box.kind() == Kind.TEACHER)
                    && !SlideBlock.isDrawnByItsCell(blocks, at)) {
                into.add(block);
                collectPublic(block.children(), into);
            }
        }
    }

    private static List<String> words(List<Block> blocks) {
        return blocks.stream()
                .map(
                        block ->
                                switch (block) {
                                    case Block.Paragraph it -> TextSpan.textOf(it.text());
                                    case Block.Listing it -> it.source();
                                    case Block.Definition it -> TextSpan.textOf(it.term());
                                    default -> "";
                                })
                .flatMap(text -> Stream.of(text.split("\\s+")))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    private static List<String> read(Slide slide) {
        return words(Block.walk(slide.blocks()));
    }

    @Test
    void longProseIsCutBetweenSentencesAndKeepsItsStyles() {
        String text = "A queen looks safe until the row below her has no room. ".repeat(60);
        List<Slide> slides =
                deck(new Block.Paragraph(List.of(TextSpan.of(text, TextSpan.Style.BOLD)))).slides();
        assertThat(slides).hasSizeBetween(4, 6);
        for (Slide slide : slides) {
            List<TextSpan> spans = ((Block.Paragraph) slide.blocks().getLast()).text();
            assertThat(TextSpan.textOf(spans)).startsWith("A queen").endsWith("room. ");
            assertThat(spans).allMatch(it -> it.is(TextSpan.Style.BOLD));
        }
    }

    @Test
    void anAnswerComesOneStepAfterItsQuestionAndUnderIt() {
        List<Slide> slides =
                deck(box(Kind.TRY, say("Why?"), box(Kind.REVEAL, say("Because."))), say("Onward."))
                        .slides();
        assertThat(slides)
                .map(SlideDeckTest::read)
                .containsExactly(List.of("Why?"), List.of("Why?", "Because."), List.of("Onward."));
        assertThat(slides).map(Slide::reveals).containsExactly(false, true, false);
    }

    @Test
    void theAnswerToAQuestionAboutACellComesAfterThatCell() {
        List<Slide> slides =
                deck(
                                box(Kind.PREDICT, say("What?"), box(Kind.REVEAL, say("Two."))),
                                cell("a"),
                                say("Onward."))
                        .slides();
        assertThat(slides)
                .map(SlideDeckTest::read)
                .containsExactly(List.of("What?"), List.of("What?", "Two."), List.of("Onward."));
        assertThat(slides).map(it -> it.cell().isPresent()).containsExactly(true, false, false);
    }

    @Test
    void anExperimentBringsItsCellsBetweenItsQuestionAndItsAnswer() {
        Block change = new Block.Listing("n = 8;", "java", Map.of("replaces", "a", "then", "b"));
        SlideDeck deck =
                deck(
                        cell("a"),
                        cell("b"),
                        box(Kind.TRY, say("Try eight."), box(Kind.REVEAL, say("Slower."), change)),
                        say("Onward."));
        List<Slide> slides = deck.slides().subList(deck.stepOf("b") + 1, deck.slides().size());
        assertThat(slides)
                .map(it -> it.cell().map(Block.Cell::id).orElse(""))
                .containsExactly("a", "b", "", "");
        assertThat(slides)
                .map(SlideDeckTest::read)
                .containsExactly(
                        List.of("Try", "eight."),
                        List.of(),
                        List.of("Try", "eight.", "Slower."),
                        List.of("Onward."));
        assertThat(slides)
                .map(it -> it.changes().get("a"))
                .containsExactly("n = 8;", "n = 8;", "n = 8;", null);
        assertThat(deck.nameOf(deck.slides().size() - 2)).isEqualTo("The answer");
    }

    @Test
    void notesGoWithTheirSectionAndTheLastWithTheWholeLesson() {
        SlideDeck deck =
                deck(
                        say("Start."),
                        heading("One"),
                        box(Kind.NOTE, say("Public."), box(Kind.TEACHER, say("Nested."))),
                        heading("Two"),
                        say("End."),
                        box(Kind.TEACHER, say("Plan.")));
        assertThat(deck.slides())
                .map(Slide::notes)
                .containsExactly(List.of(), List.of(say("Nested.")), List.of());
        assertThat(deck.plan()).containsExactly(say("Plan."));
        assertThat(IntStream.range(0, 6).map(deck::stepAt)).containsExactly(0, 1, 1, 2, 2, 2);
    }

    @Test
    void aNoteInsideAQuestionIsNotAsked() {
        Block.Cell asked =
                new Block.Cell(
                        "a",
                        "1",
                        "",
                        false,
                        false,
                        Map.of("predict", "value"),
                        new SourceLocation("", 1));
        SlideDeck deck =
                deck(box(Kind.PREDICT, say("What?"), box(Kind.TEACHER, say("Wait."))), asked);
        assertThat(deck.predictions().get("a").question()).containsExactly(say("What?"));
    }

    @Test
    void theTeachersOwnCellsAreStepsInTheirPlaces() {
        List<LessonEdits.Scratch> own =
                List.of(
                        new LessonEdits.Scratch("top", "", "1"),
                        new LessonEdits.Scratch("mine", "a", "2"));
        assertThat(SlideDeck.of(lesson(List.of(cell("a"), cell("b"))), own).slides())
                .flatMap(it -> it.cell().map(Block.Cell::id).stream().toList())
                .containsExactly("top", "a", "mine", "b");
    }

    @Test
    void aCellKeepsItsCalloutsWhenTheTeacherAddsOneBelowIt() {
        Block callouts =
                new Block.Items(
                        Block.Items.Kind.CALLOUTS,
                        List.of(new Block.Items.Item("1", List.of(say("One.")))));
        List<LessonEdits.Scratch> own = List.of(new LessonEdits.Scratch("mine", "a", "2"));
        assertThat(
                        SlideDeck.of(lesson(List.of(cell("a"), callouts)), own)
                                .slides()
                                .getLast()
                                .blocks())
                .extracting(Block::id)
                .containsExactly("mine");
    }

    @Test
    void anEmptyLessonHasItsTitle() {
        assertThat(deck().slides()).singleElement().extracting(Slide::section).isEqualTo("Title");
    }

    private static SlideDeck deck(Block... blocks) {
        return SlideDeck.of(lesson(List.of(blocks)), List.of());
    }

    static Lesson lesson(List<Block> blocks) {
        return new Lesson(
                "made",
                "Title",
                0,
                Path.of("made.adoc"),
                blocks,
                List.of(),
                List.of(),
                List.of(),
                TextEncoding.DETECTED);
    }

    static Block say(String text) {
        return new Block.Paragraph(List.of(TextSpan.of(text)));
    }

    static Block heading(String text) {
        return new Block.Heading(text, 1, List.of(TextSpan.of(text)));
    }

    static Block box(Kind kind, Block... blocks) {
        return new Block.Box(
                kind, List.of(), kind == Kind.TEACHER || kind == Kind.REVEAL, List.of(blocks));
    }

    private static Block cell(String id) {
        return new Block.Cell(id, "1 + 1", "", false, false, Map.of(), new SourceLocation("", 1));
    }

    /** Random blocks in which no word comes twice. */
    private static final class Jumble {
        private final Random random;
        private int words;

        Jumble(Random random) {
            this.random = random;
        }

        List<Block> blocks(int depth) {
            return Stream.generate(() -> block(depth)).limit(1 + random.nextInt(4)).toList();
        }

        private String text(int most, String between) {
            return Stream.generate(() -> "w" + words++ + (random.nextInt(12) == 0 ? "." : ""))
                    .limit(1 + random.nextInt(most))
                    .collect(Collectors.joining(between));
        }

        private Block block(int depth) {
            return switch (random.nextInt(depth == 0 ? 4 : 10)) {
                case 0, 1 -> say(text(250, " "));
                case 2 -> cell(text(1, ""));
                case 3 -> new Block.Listing(text(60, "\n"), "java", Map.of());
                case 4 -> new Block.Quote(blocks(depth - 1), List.of());
                case 5 ->
                        new Block.Definition(List.of(TextSpan.of(text(2, " "))), blocks(depth - 1));
                case 6 ->
                        new Block.Items(
                                Block.Items.Kind.BULLETS,
                                Stream.generate(() -> new Block.Items.Item("•", blocks(depth - 1)))
                                        .limit(2)
                                        .toList());
                case 7 ->
                        new Block.Table(
                                List.of(1, 1),
                                IntStream.range(0, 2 * random.nextInt(20))
                                        .mapToObj(
                                                at ->
                                                        new Block.Table.Tile(
                                                                at / 2,
                                                                at % 2,
                                                                1,
                                                                1,
                                                                at < 2,
                                                                Block.Table.Align.LEFT,
                                                                List.of(say(text(4, " ")))))
                                        .toList());
                default ->
                        box(
                                List.of(Kind.TEACHER, Kind.REVEAL, Kind.TRY).get(random.nextInt(3)),
                                blocks(depth - 1).toArray(Block[]::new));
            };
        }
    }
}
