package backtrack.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.UTF_8;

import backtrack.puzzle.PuzzleReader.Entry;
import backtrack.puzzle.PuzzleReader.Found;
import backtrack.puzzle.PuzzleReader.Problem;
import backtrack.puzzle.PuzzleText.Options;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

@Timeout(120)
class PuzzleReaderTest {
    private static final String LINE =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    private static final String SOLVED =
            "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
    private static final Sudoku SUDOKU = Sudoku.of(LINE);
    private static final String GRID = LINE.replaceAll("(.{9})", "$1\n");
    private static final String ZEROS = GRID.replace('.', '0');
    private static final String BANDS = GRID.replaceAll("(?s)(.{30})(?=.)", "$1\n");
    private static final String REGIONS = "AABB\nACBB\nCCDB\nCDDD\n";
    private static final Queens QUEENS = Queens.of(REGIONS.lines().toList());

    /** Each entry as its puzzle, or as the line of its problem. */
    private static List<Object> read(byte[] bytes, Options options) {
        PuzzleReader reader = new PuzzleReader(new ByteArrayInputStream(bytes), options);
        List<Object> all = new ArrayList<>();
        try {
            for (Optional<Entry> next = reader.next(); next.isPresent(); next = reader.next()) {
                all.add(
                        switch (next.get()) {
                            case Found found -> found.puzzle();
                            case Problem problem -> problem.line();
                        });
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return all;
    }

    private static List<Object> read(String text) {
        return read(text.getBytes(UTF_8), Options.ANY);
    }

    /** A grid with text before, between and after the cells of each row. */
    private static String rows(String grid, String before, String between, String after) {
        return grid.lines()
                .map(row -> before + String.join(between, row.split("")) + after)
                .collect(Collectors.joining());
    }

    private static String labelled(String grid, IntFunction<String> label) {
        List<String> rows = grid.lines().toList();
        return IntStream.range(0, rows.size())
                .mapToObj(at -> label.apply(at) + rows.get(at) + "\n")
                .collect(Collectors.joining());
    }

    static Stream<String> sudokus() {
        String boxed = BANDS.replaceAll("(?m)^(...)(...)(...)$", "|$1|$2|$3|");
        String table = rows(GRID, "| ", " | ", " |\n").replace('.', ' ');
        String rule = "|---".repeat(9) + "|\n";
        String saved = LINE.replaceAll("\\d", "$0|-|0|").replace(".", "7|1,2,|1|");
        return Stream.of(
                "#AMe\n#DA puzzle\n#B03-08-2006\n" + GRID,
                "[Puzzle]\n" + GRID + "[State]\n" + GRID.replace("53.", "534"),
                "*-----------*\n"
                        + boxed.replace("\n\n", "\n|---+---+---|\n")
                        + "*-----------*\nVersion 4.2n",
                boxed.replace('|', '│').replace("\n\n", "\n├───┼───┼───┤\n"),
                boxed.replace('|', '!').replace('.', 'X').replace("\n\n", "\n---!---!---\n"),
                BANDS.replace("\n\n", "\n---------\n"),
                BANDS.replace('.', '-').replace("\n\n", "\n-----------\n"),
                "9\n" + BANDS,
                "9 9\n" + rows(ZEROS, "", " ", "\n\n"),
                "EASY\n" + GRID + "2024-01-05\n",
                "SUDOKU 12\n" + GRID.replace('.', 'o'),
                GRID.replace('.', '□'),
                GRID.replace('.', ' '),
                GRID.replace("...", "…"),
                GRID.replace("\n", "\r"),
                GRID.replace("\n", "/"),
                GRID.replace("\n", " "),
                GRID + "\nSolution:\n" + SOLVED.replaceAll("(.{9})", "$1\n"),
                LINE.replace('.', ' '),
                LINE.replaceAll("(.)", "$1\n"),
                LINE + "\n" + SOLVED,
                "1\n" + LINE + "  ED=1.2/1.2/1.2",
                "quizzes,solutions\n" + LINE.replace('.', '0') + "," + SOLVED,
                "id;solution;rating;puzzle\n7;" + SOLVED + ";2.5;\"" + LINE + "\"",
                "mask,puzzle\n" + "01".repeat(40) + "0," + LINE,
                "0000183b305c " + LINE + "  1.2",
                "https://example.org/solve?bd=" + LINE,
                ":0000:x:" + LINE.replace("53.", "53+4") + "::",
                "<opensudoku version=\"2\"><folder name=\"A\">\n<game\n data=\"version: 1&#10;"
                        + saved
                        + "\"/></folder></opensudoku>",
                "<?xml version='1.0'?><opensudoku><!-- <game data='1'/> --><game data='"
                        + LINE
                        + "'/>",
                rows(GRID, "", "\t", "\n").replace(".", ""),
                rows(GRID, "", "\t", "\n").replace(".", "").replaceAll("\t+\n", "\n"),
                rows(GRID, "\"", "\",\"", "\"\n").replace(".", ""),
                rows(GRID, "", ";", ";;\n").replace(".", ""),
                rows(ZEROS, "", ".0,", ".0\n"),
                rows(ZEROS, "", ", ", ",\n"),
                "My puzzle,,,,,,,,\n,,,,,,,,\n" + rows(ZEROS, "", ",", "\n") + ",,,,,,,,\n",
                "0,1,2,3,4,5,6,7,8\n" + rows(ZEROS, "", ",", "\n"),
                ",0,1,2,3,4,5,6,7,8\n" + labelled(rows(ZEROS, ",", ",", "\n"), at -> "" + at),
                "  1 2 3 4 5 6 7 8 9\n"
                        + labelled(rows(GRID, " ", " ", "\n"), at -> "" + (char) ('A' + at)),
                labelled(GRID, at -> "Row " + (at + 1) + ": "),
                table.replaceFirst("\n", "\n" + rule),
                "|   ".repeat(9) + "|\n" + rule + table,
                rows(GRID, "", " ", "\n")
                        .replaceAll("(. . .) (. . .) (. . .)", "| $1 | $2 | $3 |")
                        .replace('.', ' '),
                "<table>"
                        + rows(GRID, "<tr><td>", "</td>\n<td class=a>", "</td></tr>")
                                .replace(".", "&nbsp;"),
                "<html><script>if (a<b) x=[1,2,3,4]</script><h1>Daily</h1><table>"
                        + rows(GRID, "<tr><td><input value='", "'><td><input value='", "'>")
                                .replace(".", "")
                        + "</table>",
                "<pre>\n" + GRID + "</pre>",
                rows(GRID, "<p>", "&nbsp;", "</p><p>&nbsp;</p>\n").replace(".", "&middot;"),
                rows(GRID, "<tr><td>", "<td>", "\n").replace(".", "&#x2013;") + "</table>",
                rows(GRID, "<TR><TD><INPUT VALUE=", "/><TD><INPUT VALUE=", "/>").replace("./", "")
                        + "</TABLE>",
                "<div data-puzzle='" + LINE + "' onclick=\"it => go(it)\"></div>",
                "<opensudoku><!-- <game data='"
                        + SOLVED.replace('1', '0')
                        + "'/> --><game data="
                        + LINE
                        + "/>",
                "class A {\n  int[][] b = new int[][] {\n"
                        + rows(ZEROS, "{", ", ", "}, // a row\n")
                        + "};\n"
                        + "  void f() {\n"
                        + "    for (int i = 0; i < 9; i++) {\n"
                        + "      g(b[i][0]);\n"
                        + "    }\n"
                        + "  }\n"
                        + "}",
                "char[][] b = {" + rows(GRID, "{'", "','", "'},") + "};",
                "Input: board = [" + rows(GRID, "[\"", "\",\"", "\"]\n,") + "]",
                "board = [\n"
                        + rows(GRID, "[", ", ", "],\n").replace(".", "None")
                        + "]\nprint(board)",
                "[" + rows(ZEROS, " [", " ", "]\n").strip() + "]",
                rows(ZEROS, "[", ", ", "]\n"),
                "const rows = [\n" + rows(GRID, "'", "", "',\n") + "];",
                "String p = " + rows(GRID, "\"", "", "\" +\n"),
                "var b = List.of(\n" + rows(ZEROS, "List.of(", ", ", "),\n") + ");",
                "int[] b = {\n" + rows(ZEROS, "", ", ", ",\n") + "};",
                "{\"id\": 7, \"solution\": \"" + SOLVED + "\", \"puzzle\": \"" + LINE + "\"}");
    }

    @ParameterizedTest
    @MethodSource("sudokus")
    void aSudokuReadsTheSameInEveryForm(String text) {
        assertThat(read(text)).as(text).containsExactly(SUDOKU);
        assertThat(read(text + "\n\n" + text)).as(text).containsExactly(SUDOKU, SUDOKU);
    }

    static Stream<String> boards() {
        UnaryOperator<String> colours =
                it ->
                        it.replace("A", "red")
                                .replace("B", "light blue")
                                .replace("C", "green")
                                .replace("D", "grey");
        String numbers =
                REGIONS.replace('A', '0').replace('B', '1').replace('C', '2').replace('D', '3');
        return Stream.of(
                REGIONS,
                "4\n" + REGIONS.replace('A', 'a'),
                REGIONS.replace('\n', ' ') + "\n",
                REGIONS.replace("\n", "") + "\n",
                "id,board\n1," + REGIONS.replace('\n', '/') + "\n",
                numbers,
                rows(numbers, "1", " 1", "\n"),
                colours.apply(rows(REGIONS, "", ",", "\n")),
                colours.apply(rows(REGIONS, "", " ", "\n")).replace("light ", ""),
                rows(REGIONS, "#ff000", " #ff000", "\n"),
                "[" + rows(numbers, "[", ",", "],") + "]\n",
                "[" + rows(REGIONS, "\"", "", "\",") + "]\n",
                colours.apply("[" + rows(REGIONS, "[\n\"", "\",\n\"", "\"\n],\n") + "]\n"),
                "{\"name\": \"One\", \"colours\": [\"red\", \"tan\", \"blue\", \"pink\"],"
                        + " \"regions\": ["
                        + rows(numbers, "[", ",", "],")
                        + "], \"solution\": [[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]]}\n");
    }

    @ParameterizedTest
    @MethodSource("boards")
    void aQueensBoardReadsTheSameInEveryForm(String text) {
        for (int copies : List.of(1, 4, 16)) {
            assertThat(read(text.repeat(copies)))
                    .as(text)
                    .hasSize(copies)
                    .allSatisfy(
                            it ->
                                    assertThat(cellsByRegion((Queens) it))
                                            .isEqualTo(cellsByRegion(QUEENS)));
        }
    }

    private static List<Integer> cellsByRegion(Queens queens) {
        String cells = String.join("", queens.regions());
        return cells.chars().map(cells::indexOf).boxed().toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE", "windows-1252"})
    void anyCommonEncodingIsRead(String name) {
        String text = "# Très dur\r\n" + GRID.replace('.', '·');
        for (String mark :
                name.equals("UTF-8")
                        ? List.of("", "\uFEFF")
                        : List.of(name.startsWith("UTF") ? "\uFEFF" : "")) {
            assertThat(read((mark + text).getBytes(Charset.forName(name)), Options.ANY))
                    .containsExactly(SUDOKU);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ".0123456789ABCDEF",
                "0123456789ABCDEFG",
                "-123456789abcdefg",
                ".ABCDEFGHIJKLMNOP",
                ".ABCDEFGHIJKLMNOPQRSTUVWXY",
                "0123456789ABCDEFGHIJKLMNOP"
            })
    void largeGridsUseAnyAlphabet(String alphabet) {
        int size = alphabet.length() - 1;
        int box = (int) Math.sqrt(size);
        Random random = new Random(1);
        int[] digits = new int[size * size];
        StringBuilder line = new StringBuilder();
        for (int at = 0; at < digits.length; at++) {
            int row = at / size;
            digits[at] = random.nextBoolean() ? 0 : (row * box + row / box + at) % size + 1;
            line.append(alphabet.charAt(digits[at]));
        }
        String grid = line.toString().replaceAll(".{" + size + "}", "$0\n");
        Sudoku sudoku = new Sudoku(Board.of(digits));
        for (String text :
                List.of(
                        line.toString(),
                        grid,
                        rows(grid, "", " ", "\n"),
                        grid.replaceAll(".{" + box + "}", "$0 "),
                        PuzzleText.line(sudoku, sudoku.givens()))) {
            assertThat(read(text)).as(text).containsExactly(sudoku);
        }
    }

    @Test
    void overlappingGridsAreReadHoweverTheyArePacked() {
        for (Puzzle puzzle : PuzzleWritingTest.everyVariant(new Random(2)).subList(0, 2)) {
            String picture = PuzzleText.write(puzzle).replaceAll("  #.*", "");
            List<String> full =
                    picture.lines().map(it -> "%-21s".formatted(it).replace(' ', '0')).toList();
            for (String text :
                    List.of(
                            picture,
                            picture.replace(" ", ""),
                            picture.replaceAll("(.*\n){3}", "$0\n"),
                            String.join("\n", full),
                            String.join("", full),
                            PuzzleText.line(puzzle, puzzle.givens()))) {
                assertThat(read(text)).as(text).containsExactly(puzzle);
            }
            StringBuilder grids = new StringBuilder();
            for (int corner : List.of(0, 12, 132, 252, 264)) {
                for (int row = 0;
                        row < 9
                                && puzzle.has(Cell.at(corner + 8, 21))
                                && puzzle.has(Cell.at(corner + 8 * 21, 21));
                        row++) {
                    grids.append(full.get(corner / 21 + row), corner % 21, corner % 21 + 9)
                            .append('\n');
                }
            }
            Options said = new Options(Optional.empty(), Optional.of(puzzle.variant()));
            assertThat(read(grids.toString().getBytes(UTF_8), said)).containsExactly(puzzle);
        }
    }

    @Test
    void puzzlesOfEveryVariantCanShareAFile() {
        for (int seed = 0; seed < 6; seed++) {
            List<Puzzle> puzzles = PuzzleWritingTest.everyVariant(new Random(seed));
            Collections.shuffle(puzzles, new Random(seed));
            String text = puzzles.stream().map(PuzzleText::write).collect(Collectors.joining("\n"));
            assertThat(read(text)).as(text).isEqualTo(puzzles);
        }
    }

    @Test
    void aBadPuzzleIsReportedWithItsLineAndTheRestAreRead() {
        String shortRow = GRID.replace("8...6...3", "8...6..3");
        String lostRow = GRID.replace("8...6...3\n", "");
        assertThat(read(GRID + shortRow + GRID)).containsExactly(SUDOKU, 13, SUDOKU);
        assertThat(read(lostRow + "\n" + GRID)).containsExactly(8, SUDOKU);
        assertThat(read(BANDS.replace("8...6...3\n", "") + "\n" + BANDS))
                .containsExactly(10, SUDOKU);
        assertThat(read(GRID.replace("8.3", "8x3") + GRID)).containsExactly(5, SUDOKU);
        assertThat(read(lostRow + "---------\n")).containsExactly(8);
        for (String bad :
                List.of(
                        LINE + "1",
                        LINE.substring(50),
                        "12345",
                        LINE.replace('9', 'Z'),
                        "z".repeat(81),
                        LINE.substring(1) + "," + SOLVED,
                        LINE.substring(60) + "," + SOLVED)) {
            assertThat(read(LINE + "\n" + bad + "\n" + LINE))
                    .as(bad)
                    .containsExactly(SUDOKU, 2, SUDOKU);
        }
        assertThat(read("puzzle,solution\n," + SOLVED)).containsExactly(2);
        assertThat(read("# variant: killer\n" + LINE)).containsExactly(2);
    }

    private static String grid(Puzzle puzzle) {
        return PuzzleText.line(puzzle, puzzle.givens()).replaceAll("(.{9})", "$1\n");
    }

    @Test
    void aGridThatLostABandIsTheOneThatIsBlamed() {
        for (int seed = 0; seed < 60; seed++) {
            Random random = new Random(seed);
            int count = 2 + random.nextInt(4);
            int damaged = random.nextInt(count);
            String title = List.of("", "\n", "Puzzle\n").get(seed % 3);
            StringBuilder text = new StringBuilder();
            List<Object> expected = new ArrayList<>();
            for (int at = 0; at < count; at++) {
                Puzzle puzzle = Generator.sudoku(Layout.classic(9), seed * 10L + at);
                List<String> bands =
                        new ArrayList<>(List.of(grid(puzzle).split("(?s)(?<=\\G.{30})")));
                if (at == damaged) {
                    bands.remove(random.nextInt(3));
                }
                text.append(title).append(String.join("\n", bands));
                expected.add(
                        at == damaged ? (Object) (int) text.toString().lines().count() : puzzle);
                text.append('\n');
            }
            assertThat(read(text.toString())).as("%s", text).isEqualTo(expected);
        }
    }

    @Test
    void aLostBandIsFoundInASheetAndUnderANumber() {
        String empty = ",,,,,,,,\n";
        String zeros = rows(ZEROS, "", ",", "\n").replaceAll("(.*\n){3}", "$0" + empty);
        String sheet = zeros.replace("0", "");
        assertThat(read(zeros.replaceFirst("(.*\n){4}\\z", "") + zeros)).containsExactly(7, SUDOKU);
        assertThat(read(sheet.replaceFirst("(.*\n){4}\\z", "") + sheet)).containsExactly(7, SUDOKU);
        assertThat(read("1\n" + BANDS.substring(31) + "\n2\n" + BANDS)).containsExactly(8, SUDOKU);
    }

    @Test
    void whereNothingShowsWhichBoardLostARowNoneIsRead() {
        String spaced = REGIONS.replace("\n", "\n\n");
        assertThat(read(spaced.substring(6) + spaced)).containsExactly(1);
        assertThat(read(spaced.substring(6) + "\n" + spaced)).containsExactly(5, QUEENS);
    }

    @Test
    void aSpreadsheetsEmptyRowsAreToldFromAGridsOwn() {
        int withEmptyRow = 0;
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(seed);
            String separator = List.of(",", ";", "\t").get(seed % 3);
            String empty = separator.repeat(8) + "\n";
            StringBuilder text = new StringBuilder(seed % 2 == 0 ? "Monday" + empty : "");
            List<Puzzle> puzzles = new ArrayList<>();
            for (int at = random.nextInt(3); at >= 0; at--) {
                Puzzle puzzle = Generator.sudoku(Layout.classic(9), seed * 10L + at);
                // Two empty rows can look just like the gaps between bands.
                puzzles.add(grid(puzzle).matches("(?s)(.*\\.{9}){2}.*") ? SUDOKU : puzzle);
                String grid = rows(grid(puzzles.getLast()), "", separator, "\n").replace(".", "");
                withEmptyRow += grid.lines().anyMatch(it -> empty.equals(it + "\n")) ? 1 : 0;
                text.append(empty.repeat(random.nextInt(3)))
                        .append(
                                seed % 5 == 0
                                        ? grid.replaceAll("(.*\n){3}(?=.)", "$0" + empty)
                                        : grid);
            }
            text.append(empty.repeat(random.nextInt(12)));
            assertThat(read(text.toString())).as("%s", text).isEqualTo(puzzles);
        }
        assertThat(withEmptyRow).isPositive();
    }

    @Test
    void anEmptyRowThatCouldBeAtEitherEndOfAGridIsAskedAbout() {
        String empty = ",,,,,,,,\n";
        String eight =
                IntStream.rangeClosed(1, 8)
                        .mapToObj(it -> it + empty)
                        .collect(Collectors.joining());
        assertThat(read(empty + eight + empty)).containsExactly(1);
    }

    @Test
    void aLineThatWasCutIntoPuzzlesIsNamed() throws IOException {
        List<String> notices = new ArrayList<>();
        new PuzzleReader(new StringReader("\n" + LINE.repeat(3)), Options.ANY)
                .onNotice((message, line) -> notices.add(line + ": " + message))
                .next();
        assertThat(notices)
                .singleElement()
                .asString()
                .startsWith("2: ")
                .contains("every 81 digits");
    }

    @Test
    void boardsPastTheLimitsAreRefusedOnce() {
        for (int size : List.of(33, 36, 49, 100)) {
            String row = "AB".repeat(size).substring(size) + "\n";
            assertThat(read(row.repeat(size) + "\n" + LINE)).containsExactly(1, SUDOKU);
        }
        assertThat(read("1".repeat(2_500_000) + "\n" + LINE)).containsExactly(1, SUDOKU);
    }

    @Test
    void aLongFileNeedsNoLineBreaks() {
        assertThat(read(LINE.repeat(13_500))).hasSize(13_500).containsOnly(SUDOKU);
        assertThat(read((BANDS + "\n").repeat(500))).hasSize(500).containsOnly(SUDOKU);
        String sheet = rows(GRID, "", ",", "\n").replace(".", "") + ",,,,,,,,\n";
        assertThat(read(sheet.repeat(500))).hasSize(500).containsOnly(SUDOKU);
        assertThat(read(GRID.repeat(500))).hasSize(500).containsOnly(SUDOKU);
        assertThat(read((GRID + REGIONS).repeat(200))).hasSize(400).containsOnly(SUDOKU, QUEENS);
    }

    @Test
    void mangledTextAlwaysGivesAnAnswer() {
        List<String> texts = new ArrayList<>(Stream.concat(sudokus(), boards()).toList());
        PuzzleWritingTest.everyVariant(new Random(0))
                .forEach(it -> texts.add(PuzzleText.write(it)));
        String noise = "\n\n\n\t ,;|[]{}()<>\"'#/\\-.019AXx&:=%\u0000é";
        for (int seed = 0; seed < Integer.getInteger("fuzz", 1500); seed++) {
            Random random = new Random(seed);
            StringBuilder text = new StringBuilder(texts.get(random.nextInt(texts.size())));
            for (int edits = 1 + random.nextInt(6); edits > 0 && !text.isEmpty(); edits--) {
                int at = random.nextInt(text.length());
                int to = Math.min(text.length(), at + 1 + random.nextInt(30));
                switch (random.nextInt(5)) {
                    case 0 -> text.delete(at, to);
                    case 1 -> text.insert(at, text.substring(at, to).repeat(random.nextInt(9)));
                    case 2 -> text.insert(at, texts.get(random.nextInt(texts.size())));
                    default -> text.setCharAt(at, noise.charAt(random.nextInt(noise.length())));
                }
            }
            Options options =
                    new Options(
                            Optional.of(PuzzleText.Kind.values()[seed % 2])
                                    .filter(_ -> random.nextInt(4) == 0),
                            Optional.of(Variant.values()[random.nextInt(6)])
                                    .filter(_ -> random.nextInt(4) == 0));
            assertThat(read(text.toString().getBytes(UTF_8), options))
                    .as("seed " + seed)
                    .isNotEmpty();
        }
    }
}
