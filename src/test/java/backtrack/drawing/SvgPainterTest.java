package backtrack.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;

import java.io.StringReader;
import java.util.Random;

import javax.xml.parsers.DocumentBuilderFactory;

class SvgPainterTest {
    private static final TextStyle CODE = TextStyle.code(13, Colour.TEXT);

    private static Element parsed(Drawing drawing) throws Exception {
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(SvgPainter.paint(drawing))))
                .getDocumentElement();
    }

    private static Drawing saying(String words) {
        return new DrawingBuilder().text(words, 0, 0, CODE).build(10, 10, words);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "List<Integer>",
                "a && b",
                "\"</text></svg>\"",
                "100%s %1$d",
                "&lt;",
                "Zoë 皇后 👑"
            })
    void aProgramsTextStaysText(String words) throws Exception {
        Element svg = parsed(saying(words));

        assertThat(svg.getTextContent()).isEqualTo(words);
        assertThat(svg.getAttribute("aria-label")).isEqualTo(words);
    }

    @Test
    void spacesAndLineBreaksInAValueCanBeSeen() throws Exception {
        assertThat(parsed(saying("\"a  b\n\"")).getTextContent()).isEqualTo("\"a\u00a0\u00a0b↵\"");
    }

    @Test
    void anyCharactersMakeWellFormedXml() throws Exception {
        StringBuilder all = new StringBuilder();
        for (int unit = Character.MAX_VALUE; unit >= 0; unit--) {
            all.append((char) unit);
        }

        assertThat(parsed(saying(all.toString())).getTextContent())
                .contains("zyx")
                .doesNotContain("\u001b");
    }

    @Test
    void aColourIsLightInItsAttributeAndDarkByItsClass() throws Exception {
        ShapeStyle style = ShapeStyle.of(Colour.PLAIN_FILL, Colour.INK_WASH, 1);
        Element box =
                (Element)
                        parsed(
                                        new DrawingBuilder()
                                                .box(new Area(0, 0, 5, 5), 0, style)
                                                .build(5, 5, ""))
                                .getFirstChild();

        assertThat(box.getAttribute("fill")).isEqualTo("#f6f8fa");
        assertThat(box.getAttribute("stroke")).isEqualTo("#1f2328");
        assertThat(box.getAttribute("stroke-opacity")).isEqualTo("0.2");
        assertThat(SvgPainter.darkStyles(".dark"))
                .contains(".dark ." + box.getAttribute("class") + " { fill: #161b22; }");
    }

    @Test
    void aTextIsNeverCutInsideANumber() {
        TextStyle style = TextStyle.code(10, Colour.TEXT);

        assertThat(style.shortened("[7, 1234, 5]", style.width("[7, 12…") + 1)).isEqualTo("[7, …");
    }

    @Test
    void shortenedTextFitsAndKeepsWholeCharacters() {
        Random random = new Random(1);
        int[] letters = "iW m皇👑".codePoints().toArray();
        for (int trial = 0; trial < 500; trial++) {
            int[] points =
                    random.ints(random.nextInt(20), 0, letters.length)
                            .map(it -> letters[it])
                            .toArray();
            String words = new String(points, 0, points.length);
            TextStyle style = trial % 2 == 0 ? CODE : TextStyle.prose(13, Colour.TEXT);
            double room = random.nextDouble(13, 200);
            String shown = style.shortened(words, room);

            assertThat(style.width(shown)).isLessThanOrEqualTo(room);
            assertThat(words).startsWith(shown.replace("…", ""));
            assertThat(shown.codePoints())
                    .noneMatch(it -> Character.getType(it) == Character.SURROGATE);
            assertThat(shown.equals(words)).isEqualTo(style.width(words) <= room);
        }
    }
}
