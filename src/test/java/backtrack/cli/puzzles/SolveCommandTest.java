package backtrack.cli.puzzles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import static java.nio.charset.StandardCharsets.UTF_8;

import backtrack.cli.CommandResult;
import backtrack.cli.Main;
import backtrack.platform.TextEncoding;
import backtrack.puzzle.PuzzleText;
import backtrack.puzzle.solving.Solver;
import backtrack.terminal.TerminalStreams;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

@Timeout(120)
class SolveCommandTest {
    private static final Path OUTSIDE = Path.of("../shared/puzzles");
    private static final String SMALL = "1.....2..3.....4";
    private static final String SOLVED = "1243342143122134";
    private static final String EASY =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    @ParameterizedTest
    @CsvSource({
        "0, 5.5, 78, 0",
        "71, 912345678., 0, 0",
        "0, 223434122143432., 0, 0",
        "0, 123....4........, 0, 0",
        "0, 1.....2..3.....4, 0, 1",
        "0, 1234341221434321, 0, 1",
        "0, 1.3.3.1.21434321, 0, 2",
        "0, AAAA BBBB CCCC DDDD, 0, 2",
        "0, AABA BBBB CCCC DDDD, 0, 1",
        "0, ABBC DDDD DDDD DDDD, 0, 0"
    })
    void edgeCasesHaveTheirCounts(int dotsBefore, String middle, int dotsAfter, int solutions) {
        String line = ".".repeat(dotsBefore) + middle + ".".repeat(dotsAfter);
        for (String text : List.of(line, line.replace(' ', '\n') + "\n")) {
            for (String strategy : List.of("fast", "fewest", "rows")) {
                CommandResult run =
                        CommandResult.withInput(
                                text, "solve", "-", "--count", "--strategy", strategy);
                assertThat(run.out().lines()).as(run.err()).containsExactly("" + solutions);
                assertThat(run.status()).isEqualTo(solutions > 0 ? 0 : 1);
            }
        }
    }

    @Test
    void progressThroughOneLongLineStartsNearNothing() throws Exception {
        byte[] line = (EASY + " ").repeat(5_000).getBytes(StandardCharsets.UTF_8);
        try (SolveQueue queue =
                new SolveQueue(new SolveOutput("line", Solver.FAST, 1, false, false), 1)) {
            queue.start(
                    new ByteArrayInputStream(line),
                    TextEncoding.DETECTED,
                    PuzzleText.Options.ANY,
                    false,
                    (_, _) -> {});
            long done = 0;
            while (!queue.isOver()) {
                SolveQueue.Batch batch = queue.poll();
                if (batch != null) {
                    done += batch.answers().size();
                    assertThat(batch.position()).isBetween(done * 82 - 82, done * 82 + 82);
                }
            }
            assertThat(done).isEqualTo(5_000);
        }
    }

    @Test
    void classicQueensHasItsKnownCounts() {
        String sizes =
                IntStream.rangeClosed(1, 10)
                        .mapToObj(size -> "classic queens " + size + "\n")
                        .collect(Collectors.joining());
        assertThat(CommandResult.withInput(sizes, "solve", "-", "--count").out().lines())
                .containsExactly("1", "0", "0", "2", "10", "4", "40", "92", "352", "724");
    }

    @Test
    void clashingGivensAreNamed() {
        CommandResult run = CommandResult.withInput("\n5.5" + ".".repeat(78), "solve", "-");
        assertThat(run.out().lines()).containsExactly("no solution");
        assertThat(run.err()).contains("line 2", "row 0, column 0", "row 0, column 2");
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void aBadPuzzleIsReportedAndOutranksOneWithNoSolution() throws IOException {
        String text = String.join("\n", EASY, EASY.substring(1), "55" + EASY.substring(2), EASY);
        CommandResult run = CommandResult.withInput(text, "solve", "-", "--json");
        assertThat(run.json()).extracting(it -> it.get("index")).containsExactly(1, 3, 4);
        assertThat(run.err()).contains("standard input, line 2: this line has 80 cells");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void jsonHasEveryField() throws IOException {
        String text = EASY + "\n# Stripes\nAABA\nBBBB\nCCCC\nDDDD";
        var json =
                CommandResult.withInput(text, "solve", "-", "--json", "--strategy", "rows").json();
        assertThat(json.getFirst())
                .containsEntry("puzzle", "sudoku")
                .containsEntry("variant", "classic")
                .containsEntry("size", 9)
                .containsEntry("givens", EASY)
                .containsEntry("solutions", null)
                .containsEntry("placements", 4208);
        assertThat(json.getLast())
                .containsEntry("title", "Stripes")
                .containsEntry("variant", "regions")
                .containsEntry("solution", List.of(1, 3, 0, 2));
    }

    @Test
    void countingStopsAtTheLimit() {
        String empty = ".".repeat(16);
        assertThat(CommandResult.withInput(empty, "solve", "-", "--count").out().strip())
                .isEqualTo("288");
        assertThat(
                        CommandResult.withInput(empty, "solve", "-", "--count", "--limit", 7)
                                .out()
                                .strip())
                .isEqualTo("7");
    }

    @ParameterizedTest
    @CsvSource({
        "- --limit 3, needs --count",
        "- --count --limit 0, 1 or more",
        "- --threads 0, --threads must be",
        "- --variant y, is not one of",
        "- --variant samurai, have 9 rows",
        "no-such-file, there is no such file",
        "src, this is a folder"
    })
    void badArgumentsAreExplained(String arguments, String message) {
        CommandResult run =
                CommandResult.withInput(SMALL, (Object[]) ("solve " + arguments).split(" "));
        assertThat(run.err()).contains(message);
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void anAnswerComesBeforeTheInputEnds() throws IOException {
        PipedOutputStream keys = new PipedOutputStream();
        PipedWriter screen = new PipedWriter();
        BufferedReader seen = new BufferedReader(new PipedReader(screen));
        var nowhere = new PrintWriter(Writer.nullWriter());
        TerminalStreams streams =
                new TerminalStreams(
                        new PipedInputStream(keys), new PrintWriter(screen), nowhere, true);
        var status = CompletableFuture.supplyAsync(() -> Main.run(streams, "solve", "-"));
        for (String typed : List.of(SMALL + "\n", "1...\n..2.\n.3..\n...4\n")) {
            keys.write(typed.getBytes(UTF_8));
            keys.flush();
            assertThat(seen.readLine()).isEqualTo(SOLVED);
        }
        keys.close();
        assertThat(status.join()).isZero();
    }

    @Test
    @SuppressWarnings("InputStreamSlowMultibyteRead")
    void anEndlessInputStopsWhenNobodyReadsTheAnswers() {
        InputStream endless =
                new InputStream() {
                    private int at;

                    @Override
                    public int read() {
                        return (EASY + "\n").charAt(at++ % 82);
                    }
                };
        PrintWriter closed = new PrintWriter(new StringWriter());
        closed.close();
        StringWriter err = new StringWriter();
        Main.run(new TerminalStreams(endless, closed, new PrintWriter(err), false), "solve", "-");
        assertThat(err.toString()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"easy50", "top95", "top1465", "hardest-1000", "17clue-5000"})
    void publishedListsGiveTheirSolutionsInOrder(String name) throws IOException {
        assumeTrue(Files.isDirectory(OUTSIDE));
        CommandResult run =
                CommandResult.of(
                        "solve", OUTSIDE.resolve("bench/" + name + ".txt"), "--threads", 3);
        assertThat(run.out().lines().toList())
                .isEqualTo(Files.readAllLines(OUTSIDE.resolve("bench/" + name + ".solutions.txt")));
    }

    @Test
    void publishedCountsAreRight() throws IOException {
        assumeTrue(Files.isDirectory(OUTSIDE));
        Path counts = OUTSIDE.resolve("sudoku/counts.txt");
        assertThat(CommandResult.of("solve", counts, "--count").out().lines().toList())
                .isEqualTo(
                        Files.readAllLines(counts).stream()
                                .map(it -> it.split(":", -1)[1])
                                .toList());
        Path boards = OUTSIDE.resolve("queens/community.txt");
        assertThat(CommandResult.of("solve", boards, "--count", "--json").json())
                .extracting(it -> it.get("title") + " " + it.get("solutions"))
                .isEqualTo(
                        table("queens/community.expected.tsv").stream()
                                .map(it -> it.get(0) + " " + it.get(2))
                                .toList());
    }

    @Test
    void everyPublishedFormatGivesItsRows() throws IOException {
        assumeTrue(Files.isDirectory(OUTSIDE));
        Map<String, List<List<String>>> files =
                table("sudoku/formats/expected.tsv").stream()
                        .collect(Collectors.groupingBy(List::getFirst));
        assertThat(files).isNotEmpty();
        for (List<List<String>> rows : files.values()) {
            Path file = OUTSIDE.resolve("sudoku/formats/" + rows.getFirst().getFirst());
            String last = rows.getFirst().get(2).equals("x") ? "--variant=x" : "--threads=2";
            CommandResult run =
                    CommandResult.of("solve", file, "--json", "--count", "--limit=1000", last);
            assertThat(run.json())
                    .as(file + " " + run.err())
                    .extracting(
                            it ->
                                    List.of(
                                            "" + it.get("index"),
                                            it.get("givens"),
                                            "" + it.get("solutions"),
                                            it.get("solutions").equals(1)
                                                    ? it.get("solution")
                                                    : ""))
                    .isEqualTo(
                            rows.stream()
                                    .map(it -> List.of(it.get(1), it.get(3), it.get(4), it.get(5)))
                                    .toList());
            assertThat(run.status()).as(file + " " + run.err()).isLessThan(2);
        }
    }

    private static List<List<String>> table(String file) throws IOException {
        return Files.readAllLines(OUTSIDE.resolve(file)).stream()
                .skip(1)
                .map(it -> List.of(it.split("\t", -1)))
                .toList();
    }
}
