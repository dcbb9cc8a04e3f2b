package backtrack.lesson;

import static backtrack.platform.TextEncoding.DETECTED;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import backtrack.lesson.diagram.DiagramContent;
import backtrack.lesson.diagram.DiagramDescription;
import backtrack.lesson.diagram.DiagramException;
import backtrack.lesson.diagram.TerminalDiagram;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;

class DiagramBlocksTest {
    private static final Path SAMPLE = Path.of("src/test/resources/backtrack/lesson/diagrams.adoc");

    @TempDir Path folder;

    @Test
    void aBoardIsGivenInCharactersAndInSentences() throws DiagramException {
        DiagramContent board =
                DiagramContent.read(
                        "board", "AAB\nACB\nCCB\nqueens: [1]\ncrosses: 1,0\nlit: region B");
        assertThat(TerminalDiagram.of(board).stream().map(String::stripTrailing))
                .containsExactly("    0  1  2", " 0  a  Q [b]", " 1  ×  c [b]", " 2  c  c [b]");
        assertThat(DiagramDescription.of(board))
                .contains(
                        "Regions of row 1: A C B.",
                        "Queens: row 0, column 1.",
                        "Crosses: row 1, column 0.");
    }

    @Test
    void aSudokuReadsTheSameWithSpacesAndRules() throws DiagramException {
        assertThat(
                        DiagramContent.read(
                                "board", "0 3 | 0 0\n0 0 | 0 0\n----+----\n2 0 | 3 0\n0 0 | 1 2"))
                .isEqualTo(DiagramContent.read("board", ".3..\n....\n2.3.\n..12"));
    }

    @Test
    void aTreeReadsTheSameFromIndentsTabsAndStars() throws DiagramException {
        DiagramContent tree =
                DiagramContent.read("tree", "a #path\n  0 | b[0] #dead // no\n    c\n  d");
        assertThat(TerminalDiagram.of(tree))
                .containsExactly("a (on the path)", "├─ 0: b[0] (dead end, no)", "│  └─ c", "└─ d");
        assertThat(DiagramContent.read("tree", "a #path\n\t0 | b[0] // no #dead\n\t\tc\n\td"))
                .isEqualTo(tree);
        assertThat(DiagramContent.read("tree", "* a #path\n** 0 | b[0] #dead // no\n*** c\n** d"))
                .isEqualTo(tree);
    }

    @Test
    void aBoxThatIsGoneGivesUpItsIndex() throws DiagramException {
        assertThat(
                        DiagramDescription.of(
                                DiagramContent.read("list", "1 | 3 #gone\na || b <- last")))
                .isEqualTo("List: at index 0, 1; 3 (gone); at index 1, a || b (last).");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            textBlock =
                    """
                    board ~ AAB/AB/ABB ~ 2 ~ this row has 2 cells
                    board ~ AB/A1 ~ 2 ~ a region is a letter
                    board ~ 1.../..../..5./.... ~ 3 ~ holds 1 to 4
                    board ~ 12/21 ~ 1 ~ plain: 2
                    board ~ chess: 4//queens: 4,0 ~ 3 ~ off the board
                    board ~ chess: 4/queen: 0,0 ~ 2 ~ no "queen:"
                    board ~ chess: 4/lit: region A ~ 2 ~ no region A
                    board ~ chess: 4/lit: top ~ 2 ~ names no cells
                    board ~ chess: 4/labels: 0,0 ~ 2 ~ 0,0=text
                    board ~ chess: 99 ~ 1 ~ from 1 to 25
                    board ~ 1.../..../..../..../guesses: 0,0=2 ~ 5 ~ holds a given
                    board ~ queens: 0,0 ~ 0 ~ needs its rows
                    tree ~ a/b ~ 2 ~ one root
                    tree ~ a/    b/  c ~ 3 ~ indent
                    tree ~ a #daed ~ 1 ~ no mark #daed
                    map ~ a -> 1/b ~ 2 ~ key -> value
                    """)
    void badTextIsRefusedWithItsLine(String kind, String text, int line, String why) {
        DiagramException bad =
                catchThrowableOfType(
                        DiagramException.class,
                        () -> DiagramContent.read(kind, text.replace('/', '\n')));
        assertThat(bad).hasMessageContaining(why);
        assertThat(bad.line()).isEqualTo(line);
    }

    @Test
    void aBadDiagramWarnsAtItsLineOfTheFileAndIsShownAsTyped() throws Exception {
        Path file =
                Files.writeString(
                        folder.resolve("a.adoc"),
                        """
                        = A
                        :source-language: java

                        [board]
                        ----

                        chess: 4
                        lit: row 4
                        ----

                        [baord]
                        ....
                        x
                        ....
                        """);
        Lesson lesson = LessonReader.read(file, DETECTED, new LessonCache(folder));
        assertThat(lesson.warnings())
                .hasSize(2)
                .first()
                .isEqualTo("a.adoc, line 8: this board has no row 4.");
        assertThat(lesson.warnings().getLast()).contains("there is no [baord] block");
        assertThat(lesson.blocks()).hasSize(2).hasOnlyElementsOfType(Block.Listing.class);
    }

    @Test
    void diagramsComeBackFromTheCacheAndATypoNeverCrashesTheirReader() throws Exception {
        Lesson lesson = LessonReader.read(SAMPLE, DETECTED, new LessonCache(folder));
        assertThat(lesson.warnings()).isEmpty();
        assertThat(LessonReader.read(SAMPLE, DETECTED, new LessonCache(folder))).isEqualTo(lesson);
        List<Block.Diagram> diagrams =
                lesson.blocks().stream()
                        .filter(Block.Diagram.class::isInstance)
                        .map(Block.Diagram.class::cast)
                        .toList();
        assertThat(diagrams).hasSize(10);
        Random random = new Random(1);
        String keys = " \n.,:|#=\"-<>/[]*09Aé";
        int refused = 0;
        for (int round = 0; round < 3000; round++) {
            Block.Diagram diagram = diagrams.get(round % diagrams.size());
            StringBuilder text = new StringBuilder(diagram.source());
            int at = random.nextInt(text.length() + 1);
            text.replace(
                    at, at + random.nextInt(3), "" + keys.charAt(random.nextInt(keys.length())));
            try {
                DiagramContent drawing = DiagramContent.read(diagram.kind(), text.toString());
                assertThat(TerminalDiagram.of(drawing)).isNotEmpty();
                assertThat(DiagramDescription.of(drawing)).endsWith(".");
            } catch (DiagramException bad) {
                assertThat(bad.line()).isBetween(0, (int) text.toString().lines().count());
                refused++;
            }
        }
        assertThat(refused).as("typos refused, of 3,000").isBetween(1, 2999);
    }
}
