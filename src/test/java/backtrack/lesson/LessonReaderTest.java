package backtrack.lesson;

import static backtrack.platform.TextEncoding.DETECTED;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import backtrack.Tiers;
import backtrack.lesson.Block.Box;
import backtrack.lesson.Block.Cell;
import backtrack.lesson.Block.Table.Tile;
import backtrack.lesson.TextSpan.Style;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

class LessonReaderTest {
    @TempDir Path temp;
    private Path folder;
    private LessonCache cache;

    @BeforeEach
    void makeFolders() throws IOException {
        folder = Files.createDirectory(temp.resolve("my course"));
        cache = new LessonCache(temp.resolve("cache"));
    }

    @Test
    void aLessonHasAnIdATitleAndANumber() throws Exception {
        Lesson lesson = tour();
        assertThat(List.of(lesson.id(), lesson.title(), lesson.number()))
                .containsExactly("tour", "Choose, explore, undo", 8);
        assertThat(lesson.warnings())
                .singleElement()
                .asString()
                .matches("08-tour.adoc, line \\d+: there is no picture missing.png.");
    }

    @Test
    void aFileWithNoTitleTakesItsName() throws Exception {
        assertThat(read("== A section\n\nText").title()).isEqualTo("01-test");
        assertThat(read("").blocks()).isEmpty();
    }

    @Test
    void inlineMarkupBecomesStyledSpans() throws Exception {
        List<TextSpan> text = all(tour(), Block.Paragraph.class).getFirst().text();
        assertThat(text)
                .contains(
                        TextSpan.of("safe", Style.BOLD),
                        TextSpan.of("no room", Style.ITALIC),
                        TextSpan.of("row <= n && isSafe(row, col)", Style.CODE),
                        TextSpan.of("take her back", Style.MARK),
                        TextSpan.of("Shift", Style.KEY),
                        TextSpan.of("6", Style.SUPERSCRIPT),
                        TextSpan.of("1", Style.SUBSCRIPT));
        assertThat(text)
                .extracting(TextSpan::link)
                .contains(
                        "#sudoku",
                        "#_footnotedef_1",
                        "03-sets.adoc#columns",
                        "https://example.org/queens");
    }

    @Test
    void aCellKeepsItsIdTitleAttributesAndLineAndItsCalloutsCompile() throws Exception {
        assertThat(tour().cells())
                .containsExactly(
                        new Cell(
                                "solve",
                                "List<Integer> queens = new ArrayList<>(); // <1>\nsolve(0) // <2>",
                                "The solver",
                                false,
                                false,
                                Map.of("board", "queens", "value", "true"),
                                new SourceLocation("08-tour.adoc", 12)));
    }

    @Test
    void quotesInACommentAndSlashesInAStringDoNotHideACallout() throws Exception {
        String code =
                "// \"\"\" opens a text block\n"
                        + "f(\"//\", '\"'); <.>\n"
                        + "/* a//b */ g(); <.>\n"
                        + "h(); // <.>";
        assertThat(read("[source,java]\n----\n" + code + "\n----").cells().getFirst().source())
                .endsWith("'); // <1>\n/* a//b */ g(); // <2>\nh(); // <3>");
    }

    @Test
    void codeComesThroughExactly() throws Exception {
        String code =
"""
\tMap<String, List<T>> m = f(\"{name} &amp; *x*\", a & b);

var s = \"\"\"
  <1>
  \"\"\";\
""";
        assertThat(
                        read(":name: no\n\n[source,java]\n----\n" + code + "\n----")
                                .cells()
                                .getFirst()
                                .source())
                .isEqualTo(code);
    }

    @Test
    void cellsAreFoundInEveryFormAndPlaceInReadingOrder() throws Exception {
        Lesson lesson =
                read(
                        """
                        :source-language: java

                        ```java
                        a
                        ```

                        * Item
                        +
                        [.fails]
                        ----
                        b
                        ----

                        [NOTE]
                        ====
                        [source.given]
                        c
                        ====

                        |===
                        a|
                        [source,java]
                        ----
                        a
                        ----
                        |===

                        [source.shown,java]
                        ----
                        d
                        ----

                        [source,python]
                        ----
                        e
                        ----
                        """);
        assertThat(lesson.cells())
                .extracting(Cell::source, Cell::meantToFail, Cell::given)
                .containsExactly(
                        tuple("a", false, false),
                        tuple("b", true, false),
                        tuple("c", false, true),
                        tuple("a", false, false));
        assertThat(lesson.cells())
                .extracting(Cell::id)
                .doesNotHaveDuplicates()
                .startsWith("cell-ca978112");
        assertThat(all(lesson, Block.Listing.class))
                .extracting(Block.Listing::language)
                .containsExactly("java", "python");
    }

    @Test
    void boxesNestAndOnlyRevealsAndTeachersNotesStartFolded() throws Exception {
        List<Box> boxes = all(tour(), Box.class);
        assertThat(boxes.getFirst().kind()).isEqualTo(Box.Kind.PREDICT);
        assertThat(boxes.getFirst().children()).contains(boxes.get(1));
        assertThat(boxes)
                .filteredOn(Box::folded)
                .extracting(Box::kind)
                .containsExactly(Box.Kind.REVEAL, Box.Kind.TEACHER);
    }

    @Test
    void aRowSpanPushesTheCellsBelowItAlong() throws Exception {
        assertThat(all(tour(), Block.Table.class).getFirst().tiles())
                .extracting(Tile::row, Tile::column, Tile::rowSpan, Tile::columnSpan)
                .endsWith(
                        tuple(2, 0, 2, 1), tuple(2, 1, 1, 2), tuple(3, 1, 1, 1), tuple(3, 2, 1, 1));
    }

    @Test
    void theTerminalGetsEverythingWithinItsWidth() throws Exception {
        String text = text(tour(), 60);
        assertThat(text.lines()).allMatch(line -> line.length() <= 60);
        assertThat(text)
                .contains(
                        "6^6",
                        "III. Choose",
                        "[x] Run the cell",
                        "  • Nested, with a break\n    here.",
                        "│ PREDICT",
                        "<1> One column",
                        "> — A proverb, Traditional",
                        "1. Far fewer, with pruning.",
                        "What each costs");
        assertThat(text).containsPattern("Call +What it does +Steps\n─+\n`contains` +Tells");
    }

    @Test
    void whatCannotBeDrawnIsStillShown() throws Exception {
        Lesson lesson =
                read(
                        """
                        = Title
                        Straight under the title, with no gap.

                        ++++
                        <canvas>raw</canvas>
                        ++++

                        video::intro.mp4[]

                        A pass:[List<String>] and <<nowhere>>.

                        [verse]
                        one
                        two
                        """);
        assertThat(text(lesson, 80))
                .contains(
                        "Straight under the title, with no gap.",
                        "<canvas>raw</canvas>",
                        "intro.mp4",
                        "List<String>",
                        "> one\n> two");
        assertThat(lesson.warnings()).hasSize(3).last().asString().contains("line 10", "#nowhere");
    }

    @Test
    void slipsThatAsciiDocAcceptsGetAWarning() throws Exception {
        assertThat(
                        read(
"""
`row++` and `col++`

`i{pp}` and `j{pp}`

[source,java,fails]
----
x
----\
""")
                                .warnings())
                .satisfiesExactly(
                        first -> assertThat(first).contains("line 1", "{pp}"),
                        second -> assertThat(second).contains("[source.fails,java]"));
        assertThat(read("").warnings()).containsExactly("01-test.adoc: this lesson is empty.");
    }

    @Test
    void pastedSpacesKeepTheMarkupAndControlCharactersStayOutOfTheTerminal() throws Exception {
        assertThat(text(read("*\u00a0One\n*\u00a0Two\033[2J"), 80))
                .isEqualTo("• One\n• Two\uFFFD[2J");
    }

    @Test
    void anAttributeSetInTheBodyAppliesFromThereOn() throws Exception {
        assertThat(text(read("= T\n:n: 4\n\nFirst {n}\n\n:n: 8\n\nThen {n}"), 80))
                .isEqualTo("First 4\nThen 8");
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8,true,CRLF",
        "UTF-8,false,CR",
        "UTF-16LE,true,CRLF",
        "UTF-16BE,true,LF",
        "windows-1252,false,CRLF"
    })
    void anyEditorsFileReadsAsTheCleanOneDoes(String charset, boolean bom, String ends)
            throws Exception {
        Map<String, String> files =
                Map.of(
                        "01-test.adoc",
                        "= Café\n\n“Hi”\n\ninclude::part.adoc[]\n",
                        "part.adoc",
                        "[source,java]\n----\nvar é = 1;\né++\n----\n");
        write("part.adoc", files.get("part.adoc"));
        Lesson clean = read(files.get("01-test.adoc"));
        for (var file : files.entrySet()) {
            String text =
                    (bom ? "\uFEFF" : "")
                            + file.getValue()
                                    .replace("\n", ends.replace("CR", "\r").replace("LF", "\n"));
            Files.writeString(folder.resolve(file.getKey()), text, Charset.forName(charset));
        }
        assertThat(
                        LessonReader.read(
                                clean.file(), DETECTED, new LessonCache(temp.resolve("empty"))))
                .isEqualTo(clean);
    }

    @Test
    void includesNestAndSelectTagsAndLines() throws Exception {
        write(
                "parts/a.adoc",
"""
[source,java]
----
include::A.java[tag=x,indent=0]
include::A.java[lines=5..-1]
----
include::../b.adoc[]\
""");
        write("parts/A.java", "no\n// tag::x[]\n    yes\n// end::x[]\nlast\n");
        write("b.adoc", "Bee");
        Lesson lesson =
                read(
"""
include::parts/a.adoc[]

include::b.adoc[]

include::none.adoc[opts=optional]\
""");
        assertThat(lesson.cells().getFirst().source()).isEqualTo("yes\nlast");
        assertThat(all(lesson, Block.Paragraph.class)).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({
        "../outside.adoc[],outside the lesson's folder",
        "/outside.adoc[],absolute path",
        "C:\\outside.adoc[],absolute path",
        "link.adoc[],link that leads outside",
        "file:outside.adoc[],is a URL",
        "none.adoc[],no such file",
        "01-test.adoc[],circle",
        "part.adoc[tag=none],no tag::none",
        "part.adoc[lines=9],no lines 9"
    })
    void aBadIncludeIsRefusedWithItsLine(String include, String cause) throws Exception {
        Files.createSymbolicLink(
                folder.resolve("link.adoc"),
                Files.writeString(temp.resolve("outside.adoc"), "Outside"));
        write("part.adoc", "Part");
        assertThatThrownBy(() -> read("= T\n\ninclude::" + include + "\n\nMore"))
                .isInstanceOf(LessonException.class)
                .hasMessageStartingWith("01-test.adoc, line 3: ")
                .hasMessageContaining(cause);
    }

    @Test
    void aLongerCycleNamesItsFiles() throws Exception {
        write("a.adoc", "include::b.adoc[]");
        write("b.adoc", "Text\n\ninclude::a.adoc[]");
        assertThatThrownBy(() -> read("include::a.adoc[]"))
                .hasMessageContainingAll("b.adoc, line 3", "a.adoc → b.adoc → a.adoc");
    }

    @Test
    void includesThatMultiplyAreStopped() throws Exception {
        for (int i = 0; i < 30; i++) {
            write(i + ".adoc", i == 29 ? "x" : ("include::" + (i + 1) + ".adoc[]\n").repeat(2));
        }
        assertThatThrownBy(() -> read("include::0.adoc[]")).hasMessageContaining("500 includes");
    }

    @Test
    void aPictureFromOutsideIsRefusedAndTheLessonOpens() throws Exception {
        write("art/my board.png", "");
        Lesson lesson =
                read(
"""
:imagesdir: art

image::my board.png[Board,200]

image::../../a.png[]

An image:/b.png[] here\
""");
        assertThat(all(lesson, Block.Image.class))
                .extracting(Block.Image::file)
                .containsExactly(folder.toRealPath().resolve("art/my board.png"), null);
        assertThat(lesson.warnings())
                .satisfiesExactly(
                        first -> assertThat(first).contains("line 5", "outside"),
                        second -> assertThat(second).contains("line 7", "absolute"));
    }

    @Test
    void whatIsNotALessonGetsAClearError() throws Exception {
        assertThatThrownBy(() -> LessonReader.read(folder, DETECTED, cache))
                .hasMessageContaining("is a folder");
        assertThatThrownBy(() -> LessonReader.read(folder.resolve("x.adoc"), DETECTED, cache))
                .hasMessageContaining("x.adoc: there is no such file");
        assertThatThrownBy(() -> read("PK\3\4\0\0\0\0data")).hasMessageContaining("binary");
        assertThatThrownBy(() -> read("x".repeat(TextFileReader.MAX_BYTES + 1)))
                .hasMessageContaining("1 MB");
        assertThatThrownBy(() -> read("= T\n\n[source,java]\n----\nint x;"))
                .hasMessageContaining("01-test.adoc, line 4: unterminated");
        assertThatThrownBy(() -> read("= T\n\n////\nThe rest"))
                .hasMessageContaining("line 3: unterminated");
    }

    @Test
    void theCacheGivesBackTheWholeLesson() throws Exception {
        Lesson parsed = tour();
        assertThat(
                        cache.find(
                                LessonCache.key(parsed.file(), TextFileReader.read(parsed.file())),
                                parsed.file(),
                                DETECTED))
                .contains(parsed);
    }

    @Test
    void aChangedIncludeOrANewPictureIsNoticed() throws Exception {
        String lesson = "include::part.adoc[]\n\nimage::a.png[]";
        write("part.adoc", "Old");
        assertThat(text(read(lesson), 80)).startsWith("Old");
        write("part.adoc", "New");
        assertThat(text(read(lesson), 80)).startsWith("New");
        write("a.png", "");
        assertThat(read(lesson).warnings()).isEmpty();
    }

    @Test
    void aDamagedOrUnwritableCacheIsIgnored() throws Exception {
        Lesson lesson = read("Text");
        Path entry = cache.folder().resolve(LessonCache.key(lesson.file(), "Text"));
        byte[] bytes = Files.readAllBytes(entry);
        bytes[bytes.length / 2] ^= 1;
        for (byte[] damaged : List.of(bytes, new byte[0])) {
            Files.write(entry, damaged);
            assertThat(read("Text")).isEqualTo(lesson);
        }
        assertThat(
                        LessonReader.read(
                                lesson.file(),
                                DETECTED,
                                new LessonCache(entry.resolve("under-a-file"))))
                .isEqualTo(lesson);
    }

    @Test
    void anEntryHoldsWhereverItsFolderMoves() throws Exception {
        write("a.png", "");
        Lesson lesson = read("image::a.png[]");
        Path moved = Files.move(folder, temp.resolve("moved")).toRealPath();
        Path file = moved.resolve("01-test.adoc");
        Lesson found =
                cache.find(LessonCache.key(file, "image::a.png[]"), file, DETECTED).orElseThrow();
        assertThat(found.parts()).containsExactly(moved.resolve("a.png"));
        assertThat(found.blocks()).hasSameSizeAs(lesson.blocks());
        assertThat(all(found, Block.Image.class))
                .extracting(Block.Image::file)
                .isEqualTo(found.parts());
    }

    @Test
    void noDamageToAnEntryGivesAnotherLesson() throws Exception {
        Lesson lesson = read("Some *text*");
        LessonFolder used = LessonFolder.of(lesson.file(), DETECTED);
        byte[] whole = CacheEntry.bytes(lesson, used);
        assertThat(CacheEntry.read(whole, lesson.file(), used)).contains(lesson);
        for (int at = 0; at < whole.length; at++) {
            byte[] flipped = whole.clone();
            flipped[at] ^= 4;
            assertThat(CacheEntry.read(flipped, lesson.file(), used).orElse(lesson))
                    .isEqualTo(lesson);
            assertThat(CacheEntry.read(Arrays.copyOf(whole, at), lesson.file(), used)).isEmpty();
        }
    }

    @Test
    void anEntryWhoseRecordsHadOtherFieldsIsAMiss() throws Exception {
        Lesson lesson = read("Text");
        LessonFolder used = LessonFolder.of(lesson.file(), DETECTED);
        String plain;
        try (var in =
                new GZIPInputStream(new ByteArrayInputStream(CacheEntry.bytes(lesson, used)))) {
            plain = new String(in.readAllBytes(), ISO_8859_1);
        }
        byte[] older = plain.replace("title", "label").getBytes(ISO_8859_1);
        assertThat(CacheEntry.read(gzip(plain.getBytes(ISO_8859_1)), lesson.file(), used))
                .contains(lesson);
        assertThat(CacheEntry.read(gzip(older), lesson.file(), used)).isEmpty();
    }

    @Test
    void anEntryMakesNoObjectThatALessonDoesNotHave() throws Exception {
        Path file = folder.resolve("01-test.adoc");
        LessonFolder used = LessonFolder.of(file, DETECTED);
        Map<List<Block>, Boolean> isRead =
                Map.of(List.of(), true, new ArrayList<>(List.of(new Block.Rule())), false);
        for (var blocks : isRead.entrySet()) {
            var bytes = new ByteArrayOutputStream();
            try (var out = new ObjectOutputStream(bytes)) {
                out.writeObject(
                        new CacheEntry(
                                new LessonFolder.Used(Map.of(), Map.of()),
                                "",
                                "",
                                0,
                                blocks.getKey(),
                                List.of(),
                                List.of(),
                                List.of(),
                                List.of(),
                                CoursePlace.NONE));
            }
            assertThat(CacheEntry.read(gzip(bytes.toByteArray()), file, used).isPresent())
                    .isEqualTo(blocks.getValue());
        }
    }

    private static byte[] gzip(byte[] plain) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(bytes)) {
            out.write(plain);
        }
        return bytes.toByteArray();
    }

    @Test
    void aCourseListsItsLessonsInOrderAndFindsThem() throws Exception {
        write("03-sets.adoc", "= Sets\n:lesson: 3");
        write("01-broken.adoc", "----");
        write("_part.adoc", "Part");
        Course course = Course.in(folder);
        assertThat(course.entries())
                .extracting(Course.Entry::id, Course.Entry::title)
                .containsExactly(tuple("broken", "01-broken.adoc"), tuple("sets", "Sets"));
        assertThat(Stream.of("sets", "Sets", "3", "03", "03-sets.adoc"))
                .allSatisfy(
                        name -> assertThat(course.find(name)).contains(course.entries().getLast()));
        assertThat(course.find("0")).isEmpty();
        assertThatThrownBy(() -> Course.in(folder.resolve("none")))
                .hasMessageContaining("no such folder");
    }

    @Test
    @Tag(Tiers.RELEASE)
    void theBuildStepPrintsOnlyBrokenLessonsAndLeavesNoWorkForJRuby() throws Exception {
        write("01-good.adoc", "= Good\n\nText");
        Path broken = write("02-broken.adoc", "----");
        Path classes = temp.resolve("built classes");
        assertThat(
                        java(
                                        classes,
                                        LessonBundler.class.getName(),
                                        folder.toString(),
                                        classes.toString())
                                .lines())
                .singleElement()
                .asString()
                .startsWith("02-broken.adoc, line 1: unterminated");
        Files.delete(broken);
        assertThat(java(classes, "-verbose:class", Titles.class.getName(), folder.toString()))
                .contains("title=Good")
                .doesNotContain("org.jruby", "org.asciidoctor");
    }

    static final class Titles {
        private Titles() {}

        public static void main(String[] args) throws LessonException {
            System.out.println(Course.in(Path.of(args[0])).entries());
        }
    }

    private String java(Path classes, String... arguments) throws Exception {
        ProcessBuilder builder =
                new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "--sun-misc-unsafe-memory-access=allow",
                        "-XX:TieredStopAtLevel=1",
                        "-Dbacktrack.cache=" + cache.folder(),
                        "-cp",
                        classes + File.pathSeparator + System.getProperty("java.class.path"));
        builder.command().addAll(List.of(arguments));
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        Process process = builder.redirectErrorStream(true).start();
        String output = process.inputReader().readAllAsString();
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    private Lesson tour() throws Exception {
        return LessonReader.read(
                write(
                        "08-tour.adoc",
                        Files.readString(Path.of(getClass().getResource("tour.adoc").toURI()))),
                DETECTED,
                cache);
    }

    private Lesson read(String text) throws Exception {
        return LessonReader.read(write("01-test.adoc", text), DETECTED, cache);
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private static String text(Lesson lesson, int width) {
        return lesson.blocks().stream()
                .map(block -> BlockPlainText.of(block, width))
                .collect(Collectors.joining("\n"));
    }

    private static <T> List<T> all(Lesson lesson, Class<T> type) {
        return Block.walk(lesson.blocks()).stream()
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }
}
