package backtrack.ui.editor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** In these texts one | is the caret, and two are the ends of a selection. */
class EditingRulesTest {
    private interface Rule {
        TextEdit edit(String text, int from, int to);
    }

    private static String after(Rule rule, String marked) {
        String text = marked.replace("|", "");
        int from = marked.indexOf('|');
        TextEdit edit = rule.edit(text, from, Math.max(from, marked.lastIndexOf('|') - 1));
        var result =
                new StringBuilder(text)
                        .replace(edit.start(), edit.end(), edit.text())
                        .insert(edit.caret(), '|');
        return (edit.anchor() == edit.caret() ? result : result.insert(edit.anchor(), '|'))
                .toString();
    }

    @Test
    void enterKeepsTheIndentAndGoesDeeperAfterAnOpeningBrace() {
        assertThat(after(Indentation::newLine, "|")).isEqualTo("\n|");
        assertThat(after(Indentation::newLine, "    a();|")).isEqualTo("    a();\n    |");
        assertThat(after(Indentation::newLine, "if (a) { // why|"))
                .isEqualTo("if (a) { // why\n    |");
        assertThat(after(Indentation::newLine, "a(); // {|")).isEqualTo("a(); // {\n|");
        assertThat(after(Indentation::newLine, "  |  a();")).isEqualTo("\n    |a();");
    }

    @Test
    void enterBetweenBracesOpensABlock() {
        assertThat(after(Indentation::newLine, "    if (a) {|}"))
                .isEqualTo("    if (a) {\n        |\n    }");
    }

    @Test
    void aBlockWithAWrappedHeaderIsIndentedFromTheHeadersStart() {
        assertThat(after(Indentation::newLine, "if (a\n        && b) {|")).endsWith("{\n    |");
    }

    @Test
    void aClosingBraceLinesUpWithItsBlock() {
        assertThat(after(Indentation::closeBrace, "{\n    if (a) {\n        |\n}"))
                .isEqualTo("{\n    if (a) {\n    }|\n}");
        assertThat(after(Indentation::closeBrace, "{\n    a(); |")).isEqualTo("{\n    a(); }|");
        assertThat(after(Indentation::closeBrace, "{ /*\n    |")).isEqualTo("{ /*\n    }|");
    }

    @Test
    void tabAndShiftTabMoveTheSelectedLines() {
        assertThat(after(Indentation::indent, "a|a\n\nb\n|c")).isEqualTo("|    aa\n\n    b|\nc");
        assertThat(after(Indentation::indent, "a|")).isEqualTo("a   |");
        assertThat(after(Indentation::dedent, "|      a\n  b\n\tc|")).isEqualTo("|  a\nb\nc|");
        assertThat(after(Indentation::dedent, " |   a")).isEqualTo("|a");
    }

    @Test
    void backspaceInAnIndentTakesBackOneStep() {
        assertThat(Indentation.backspace("        a", 8)).contains(TextEdit.typing(4, 8, ""));
        assertThat(Indentation.backspace("a   ", 4)).isEmpty();
    }

    @Test
    void togglingCommentsTwiceChangesNothing() {
        String code = "|  a();\n\n    // b|";
        assertThat(after(LineComments::toggle, code)).isEqualTo("|  // a();\n\n  //   // b|");
        assertThat(after(LineComments::toggle, after(LineComments::toggle, code))).isEqualTo(code);
    }

    @Test
    void bracketsPairAcrossStringsAndComments() {
        var pairs = new BracketPairs("f(\")\", /* ( */ g[0]) {");
        assertThat(pairs.at(2)).containsExactly(1, 19);
        assertThat(pairs.at(16)).containsExactly(16, 18);
        assertThat(pairs.at(22)).isEmpty();
        assertThat(pairs.around(15, '(')).contains(1);
        assertThat(pairs.around(20, '(')).isEmpty();
    }
}
