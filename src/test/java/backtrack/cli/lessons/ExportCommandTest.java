package backtrack.cli.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.RequiredTools;
import backtrack.Tiers;
import backtrack.cli.CommandResult;
import backtrack.platform.JsonObject;
import backtrack.terminal.ExitStatus;

import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

import javax.imageio.ImageIO;

/** One small course is exported once as a site, and once as a learner's PDF. */
class ExportCommandTest {
    private static final Path COURSE = Path.of("src/test/resources/export");
    private static final String PRINTED = "</script><b id=x>]{docdir} *bold*";

    @TempDir static Path shared;
    @TempDir Path folder;

    @BeforeAll
    static void export() {
        CommandResult run =
                CommandResult.of("export", "--course", COURSE, "--html", shared, "--timeout", 120);
        assertThat(run.status()).as(run.err()).isZero();
    }

    @Test
    void theSiteHasRealOutputAsTextAndOnlyLinksThatLeadSomewhere() throws IOException {
        Document page = Jsoup.parse(shared.resolve("tiny.html"));
        assertThat(page.select("h1").text()).isEqualTo("Four <queens> & more");
        assertThat(page.select("#safe .printed").text()).startsWith(PRINTED);
        assertThat(page.select("#x")).isEmpty();
        assertThat(page.select("#product details:not([open]) .value").text()).contains("product42");
        assertThat(page.select("#plain details:not([open]) .value").text()).contains("sum13");
        assertThat(page.select("main a").eachAttr("href")).containsExactly("glossary.html#undo");
        assertThat(Jsoup.parse(shared.resolve("glossary.html")).select("#undo")).hasSize(1);
        assertThat(page.select("figure svg")).hasSize(3);
        assertThat(page.html()).contains("Write eights").doesNotContain("eleven minutes");
    }

    @Test
    void aCellsWindowIsPicturedAsTheCellLeftIt() throws IOException {
        String name = Jsoup.parse(shared.resolve("tiny.html")).select("#window img").attr("src");
        BufferedImage picture = ImageIO.read(shared.resolve(name).toFile());
        assertThat(picture.getRGB(picture.getWidth() / 2, picture.getHeight() / 2))
                .isEqualTo(0xffff0000);
        assertThat(Jsoup.parse(shared.resolve("tiny.html")).select("#window img").attr("alt"))
                .isEqualTo("The window of cell 5, with 1 rectangle.");
    }

    @Test
    @Timeout(value = 15, unit = TimeUnit.MINUTES)
    @Tag(Tiers.RELEASE)
    void aLearnersPdfHasOutputsAndAFilmstripButNoAnswers() throws Exception {
        String reader = RequiredTools.program("pdftotext");
        Path pdf = folder.resolve("tiny.pdf");
        CommandResult run =
                CommandResult.of("export", "--course", COURSE, "--pdf", pdf, "--timeout", 120);
        assertThat(run.status()).as(run.err()).isZero();
        String text = output(List.of(reader, "-enc", "UTF-8", pdf.toString(), "-"));
        assertThat(text)
                .contains(
                        PRINTED,
                        "include::secret[]",
                        "Row 0, column 0",
                        "8 placed",
                        "Undo | redo",
                        "Look for the fours")
                .doesNotContain(
                        "product42", "sum13", "Reasons follow", "Write eights", "eleven minutes")
                .doesNotContain("ways +=", "KEY")
                .containsSubsequence(
                        "Second part", "Row 0, column 0", "Try each column", "The sum so far");
        String anchors =
                output(List.of(RequiredTools.program("pdfinfo"), "-dests", pdf.toString()));
        List<String> links =
                Pattern.compile("/Dest \\((at-\\w+)\\)")
                        .matcher(Files.readString(pdf, StandardCharsets.ISO_8859_1))
                        .results()
                        .map(it -> it.group(1))
                        .toList();
        assertThat(links).hasSizeGreaterThan(3);
        assertThat(anchors).contains(links);
    }

    @Test
    void aBrowserPlaysStepsAndScrubsTheSearchFromAFile() throws Exception {
        assertThat(driven("tiny.html", "drive.js"))
                .containsExactly(
                        "start: 0 queens, line 0, The search is about to start.",
                        "step: 1 queens, line 5, Row 0, column 0: place a queen.",
                        "Line 5queens.add(col);",
                        "play: 1 queens, line 7, Where does the next queen go? Choose a cell, or"
                                + " play on.",
                        "arrow: 1 queens, line 7, Where does the next queen go? Choose a cell, or"
                                + " play on.",
                        "guess: 2 queens, line 5, Not there: the queen in row 0 is on this"
                                + " diagonal. The code places her on row 1, column 3.",
                        "play on: 4 queens, line 0, The search is over, and the puzzle is solved.",
                        "scrub: 1 queens, line 4, Row 1, column 0: column 0 already has a queen.",
                        "answer open false",
                        "answer open true",
                        "Not this time.");
    }

    @Test
    void aBrowserTakesGuessesAndTasksAndKeepsThePlaceInALongSearch() throws Exception {
        String mayWork = " Yours may work too: only the notebook can run it.";
        assertThat(driven("tasks.html", "drive-tasks.js"))
                .containsExactly(
                        "The pear comes before: false",
                        "Find the pear: false",
                        "Right.",
                        "The pear comes before: true",
                        "Find the pear: true",
                        "The model answer differs from the first line that you can move." + mayWork,
                        "Right. That is the model answer.",
                        "indents 4,4,8,4,4",
                        "The model answer has something else in blank 1." + mayWork,
                        "Right. That is the model answer.",
                        "solution 40 of 40",
                        "by line stays: true",
                        "and comes back: true",
                        "misread: ",
                        "stride line");
    }

    @Test
    void aModelAnswerIsOnlyBehindShowTheAnswer() throws IOException {
        Document page = Jsoup.parse(shared.resolve("tasks.html"));
        List<String> secrets = List.of("ways +=", "0 * 7", "Each way ends");
        assertThat(page.select("details.model:not([open])").text()).contains(secrets);
        assertThat(page.select("#write .hint .hint").text()).contains("shuffled");
        page.select(".model, .hint .hint").remove();
        page.select("[data-blanks]").removeAttr("data-blanks");
        assertThat(page.text() + page.data()).contains("Try each column.").doesNotContain(secrets);
        assertThat(page.text()).doesNotContain("Drag the speed");
    }

    @Test
    void anExercisesPageHasNeitherItsModelNorItsTests() throws IOException {
        String name = Jsoup.parse(shared.resolve("tasks.html")).select(".contents a").attr("href");
        assertThat(Jsoup.parse(shared.resolve(name)).text())
                .contains("Double a number.", "return 0;", "Think of a sum.")
                .doesNotContain("number + number", "doublesEleven");
    }

    @Test
    void theIndexHasThePartsAndMarksTheShortRoute() throws IOException {
        Document index = Jsoup.parse(shared.resolve("index.html"));
        assertThat(index.select("h2:contains(Second part) + ul a").text()).isEqualTo("3. Tasks");
        assertThat(index.select("li:has(.route) a").text()).isEqualTo("3. Tasks");
    }

    @Test
    void aGlossarysLinkLandsWhereTheTermIsExplained() throws IOException {
        String link = Jsoup.parse(shared.resolve("glossary.html")).select("dd a").attr("href");
        assertThat(link).startsWith("tasks.html#");
        assertThat(
                        Jsoup.parse(shared.resolve("tasks.html"))
                                .getElementById(link.substring(11))
                                .text())
                .startsWith("A running total grows");
    }

    @Test
    @Tag(Tiers.RELEASE)
    void aLessonRunsAgainOnlyIfItsResultsCouldDiffer() throws IOException {
        Path lesson = folder.resolve("again.adoc");
        Path site = folder.resolve("site");
        record Version(String prose, String code, boolean runs, String shows) {}
        for (Version it :
                List.of(
                        new Version("Old.", "6 * 7", true, "42"),
                        new Version("New.", "6 * 7", false, "42"),
                        new Version("New.", "System.nanoTime() * 0 + 56", true, "56"),
                        new Version("New.", "System.nanoTime() * 0 + 56", true, "56"))) {
            Files.writeString(
                    lesson, it.prose() + "\n\n[source#c,java]\n----\n" + it.code() + "\n----\n");
            CommandResult run =
                    CommandResult.of("export", lesson, "--html", site, "--timeout", 120);
            assertThat(run.err().contains("again ran 1 cell")).as(run.err()).isEqualTo(it.runs());
            Document page = Jsoup.parse(site.resolve("again.html"));
            assertThat(page.select(".value").text()).isEqualTo(it.shows());
            assertThat(page.text()).contains(it.prose());
        }
    }

    @Test
    void sheetsNameEachPuzzleAndEndWithAKey() throws IOException {
        CommandResult run =
                CommandResult.of(
                        "export",
                        "--puzzles",
                        "queens",
                        "--size",
                        5,
                        "--seed",
                        7,
                        "--number",
                        2,
                        "--html",
                        folder);
        assertThat(run.status()).isZero();
        var pages = Jsoup.parse(folder.resolve("index.html")).select("svg");
        assertThat(pages).hasSize(2);
        assertThat(pages.get(0).text()).contains("1. queens-5-7", "2. queens-5-8");
        assertThat(pages.get(0).select("path[d^=M-29]")).isEmpty();
        assertThat(pages.get(1).select("path[d^=M-29]")).hasSize(10);
    }

    @Test
    void theKeySaysWhenAPuzzleHasSeveralSolutions() throws IOException {
        CommandResult run =
                CommandResult.withInput(
                        "12..............\n", "export", "--puzzles", "-", "--html", folder);
        assertThat(run.status()).isEqualTo(ExitStatus.NO);
        assertThat(Jsoup.parse(folder.resolve("index.html")).text())
                .contains("1. several solutions");
    }

    @Test
    void noFileOfAnExportNamesAFolderOfThisComputer() throws IOException {
        Path photo = folder.resolve("photo.jpg");
        ImageIO.write(new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB), "jpg", photo.toFile());
        String jpeg = Files.readString(photo, StandardCharsets.ISO_8859_1);
        String here = System.getProperty("user.dir");
        String comment = "\u00ff\u00fe\0" + (char) (here.length() + 2) + here;
        Files.writeString(
                photo,
                jpeg.substring(0, 20) + comment + jpeg.substring(20),
                StandardCharsets.ISO_8859_1);
        Path lesson =
                Files.writeString(
                        folder.resolve("paths.adoc"),
                        """
                        image::photo.jpg[]

                        [source,java,predict="value"]
                        ----
                        String where(String name) {
                            String whole = new java.io.File(name).getAbsolutePath();
                            return whole;
                        }
                        IO.println("See " + where("a.txt") + " and " + System.getProperty("java.home"));
                        where("b.txt")
                        ----

                        [source.fails,java]
                        ----
                        new java.io.FileReader(where("absent.txt"));
                        ----

                        [source#window,java]
                        ----
                        show(new javafx.scene.control.Label(where("")));
                        ----
                        """);
        Path site = folder.resolve("site");
        CommandResult run = CommandResult.of("export", lesson, "--html", site, "--timeout", 120);
        assertThat(run.status()).as(run.err()).isZero();
        Document page = Jsoup.parse(site.resolve("paths.html"));
        assertThat(page.text())
                .contains(
                        "See <folder>/a.txt and <folder>", "<folder>/b.txt", "<folder>/absent.txt");
        assertThat(ImageIO.read(site.resolve(page.select("img").attr("src")).toFile()).getWidth())
                .isEqualTo(8);
        BufferedImage window =
                ImageIO.read(site.resolve(page.select("#window img").attr("src")).toFile());
        assertThat(window.getRGB(window.getWidth() / 2, window.getHeight() / 2))
                .isEqualTo(0xffc8c8c8);
        for (File file : site.toFile().listFiles()) {
            assertThat(Files.readString(file.toPath(), StandardCharsets.ISO_8859_1))
                    .doesNotContain(here, System.getProperty("java.home"));
        }
    }

    @Test
    void aLessonThatIsNamedAsThePdfIsNotLost() throws IOException {
        Path lesson = Files.writeString(folder.resolve("mine.adoc"), "= Mine");
        CommandResult run = CommandResult.of("export", "--course", COURSE, "--pdf", lesson);
        assertThat(run.status()).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(run.err()).contains("mine.adoc", "is not a PDF that backtrack made");
        assertThat(lesson).hasContent("= Mine");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    tiny                                   | Say what to make
                    --html OUT --worksheet                 | --worksheet needs --pdf
                    --html OUT --seed 3                    | go with --puzzles
                    --html OUT --puzzles queens --size 3   | 4 to 18 rows
                    --html OUT --puzzles sudoku --number 0 | from 1 to 200
                    --html OUT --puzzles absent.txt        | no such file
                    --html OUT absent                      | no command, lesson or file
                    --gif OUT                              | --gif takes one lesson
                    tiny --gif OUT --cell 9                | 1 (safe), 2 (solve), 3 (product)
                    """)
    void badInputIsExplainedAndWritesNothing(String arguments, String message) {
        Path out = folder.resolve("out");
        Stream<Object> words =
                Stream.of(arguments.split(" ")).map(it -> it.equals("OUT") ? out : it);
        CommandResult run =
                CommandResult.of(
                        Stream.concat(Stream.of("export", "--course", COURSE), words).toArray());
        assertThat(run.status()).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(run.err()).contains(message);
        assertThat(out).doesNotExist();
    }

    /** What a script saw when Chromium ran it on a page of the site, from a file. */
    private String[] driven(String name, String script) throws Exception {
        Path cases = Path.of("src/test/resources/backtrack/notebook/guesses.txt");
        String guesses =
                "const GUESSES = "
                        + new JsonObject().with("all", Files.readAllLines(cases)).text()
                        + ".all;";
        List<String> command = new ArrayList<>(List.of(RequiredTools.program("chromium")));
        Path page = shared.resolve("driven.html");
        String driver =
                "<script>" + guesses + Files.readString(COURSE.resolve(script)) + "</script>";
        Files.writeString(page, Files.readString(shared.resolve(name)) + driver);
        String flags =
                "--headless --disable-gpu --disable-quic --no-first-run --disable-sync"
                        + " --disable-background-networking --disable-component-update"
                        + " --virtual-time-budget=90000 --dump-dom";
        command.addAll(List.of(flags.split(" ")));
        if (System.getProperty("user.name").equals("root")) {
            // Chromium does not start as root without this.
            command.add("--no-sandbox");
        }
        command.add("--user-data-dir=" + folder.resolve("profile"));
        command.add(page.toUri().toString());
        return Jsoup.parse(output(command)).title().split("\\|", -1);
    }

    private String output(List<String> command) throws IOException, InterruptedException {
        Path out = folder.resolve("output");
        Process process =
                new ProcessBuilder(command)
                        .redirectOutput(out.toFile())
                        .redirectError(ProcessBuilder.Redirect.DISCARD)
                        .start();
        try {
            assertThat(process.waitFor(3, TimeUnit.MINUTES)).isTrue();
        } finally {
            process.destroy();
        }
        return Files.readString(out, StandardCharsets.UTF_8);
    }
}
