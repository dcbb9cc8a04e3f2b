package backtrack.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.syntax.StyledToken.Kind;

import org.junit.jupiter.api.Test;

import java.util.List;
import java.util.Random;

class TokenStylerTest {
    private static List<String> find(Kind kind, String text) {
        return TokenStyler.of(text).stream()
                .filter(token -> token.kind() == kind)
                .map(token -> text.substring(token.start(), token.end()))
                .toList();
    }

    @Test
    void contextualKeywordsCountOnlyWhereTheyAreKeywords() {
        assertThat(
                        find(
                                Kind.KEYWORD,
                                "sealed interface M permits P {} non-sealed class P; record R() var"
                                        + " x; case R r when !x -> { yield 1; }"))
                .containsExactly(
                        "sealed",
                        "interface",
                        "permits",
                        "non-sealed",
                        "class",
                        "record",
                        "var",
                        "case",
                        "when",
                        "yield");
        assertThat(find(Kind.KEYWORD, "record.add(when); var = when - 1; Thread.yield(); éint"))
                .isEmpty();
    }

    @Test
    void literalsHideWhatIsInsideThem() {
        String block = "\"\"\"\n if \" // \n\"\"\"";
        assertThat(find(Kind.STRING, "f(\"a\\\"//\", '\\'', " + block + ") /* \"x\" */"))
                .containsExactly("\"a\\\"//\"", "'\\''", block);
    }

    @Test
    void anUnclosedStringEndsWithItsLine() {
        assertThat(find(Kind.KEYWORD, "\"if\nreturn")).containsExactly("return");
    }

    @Test
    void numbersAndCallsAreRecognised() {
        String text = "if (x1.max(1_000L, 0xFF, .5, 1e-3, 2.)) go ()";
        assertThat(find(Kind.NUMBER, text)).containsExactly("1_000L", "0xFF", ".5", "1e-3", "2.");
        assertThat(find(Kind.CALL, text)).containsExactly("max", "go");
    }

    @Test
    void onlyMarkersThatEndALineCommentAreCallouts() {
        assertThat(find(Kind.CALLOUT, "a(); // <1> <2>\nb(); // <3> no\n\"// <4>\""))
                .containsExactly("<1>", "<2>");
    }

    @Test
    void anyTextIsCutIntoTokensInOrderWithOnlySpaceLeftOver() {
        var random = new Random(1);
        var pieces =
                List.of(
                        "\"", "\"\"\"", "'", "\\", "/", "*", "\n", " ", "1", ".", "a", "👑", "<1>",
                        "@", "{");
        for (int round = 0; round < 2000; round++) {
            String text =
                    String.join(
                            "", random.ints(12, 0, pieces.size()).mapToObj(pieces::get).toList());
            int at = 0;
            for (StyledToken token : TokenStyler.of(text)) {
                assertThat(text.substring(at, token.start())).isBlank();
                assertThat(token.end()).isGreaterThan(token.start());
                at = token.end();
            }
            assertThat(text.substring(at)).isBlank();
        }
    }
}
